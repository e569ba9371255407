"""How many tests come in whole, when real questions are typed up in many usual ways.

    python -m tests.bench.retyped TYPIST FIRST LAST BANK.jsonl... [--show]

TYPIST is a module of `tests/exchange/banks/written/typist`, such as `choices`. Each seed from FIRST
to LAST types 20 of the banks' questions with one mix of habits. The banks are as for `lint_banks`.
`--show` prints each misreading; with only one seed, also the file and the findings.
"""

import io
import json
import random
import re
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from tests.exchange.banks.written.typist.known import Known, misreadings

QUESTIONS_A_TEST = 20


def questions_in(paths):
    """Each once, less those that would make no card or that Markdown would change."""
    found = {}
    for path in paths:
        for row in map(json.loads, filter(None, Path(path).read_text("utf-8").split("\n"))):
            question, *options = (" ".join(t.split()) for t in (row["question"], *row["choices"]))
            distinct = {re.sub(r"[\W_]", "", option).lower() for option in options} - {""}
            is_plain = not re.search(r"[*$\\<>`^&~|]|_[^_\s]", "".join([question, *options]))
            if is_plain and len(distinct) == len(options):
                found[re.sub(r"\W", "", question).lower()] = Known(
                    question, options, row["answer"] + 1
                )
    return list(found.values())


def main(typist, seeds, paths, show):
    typed = import_module(f"tests.exchange.banks.written.typist.{typist}").typed
    bank, tried, failed, counts = questions_in(paths), Counter(), Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            chance = random.Random(seed)
            start = chance.randrange(len(bank) - QUESTIONS_A_TEST)
            test = typed(bank[start : start + QUESTIONS_A_TEST], chance)
            plan = test.plan(Path(folder))
            faults = list(misreadings(test.questions, plan))
            warnings = [each for each in plan.findings + plan.skipped if each.severity != "advice"]
            tried.update(test.habits.items())
            failed.update(test.habits.items() if faults else ())
            counts["whole"] += not faults
            counts["with a wrong key"] += any(kind == "wrong key" for kind, _ in faults)
            counts["misread with no warning"] += bool(faults) and not warnings
            if show and len(seeds) == 1:
                print(_readable(test.content), *(each.message for each in warnings), sep="\n")
            if show and faults:
                print(f"seed {seed}: {len(faults)} faults", list(test.habits.values()))
                print(*(f"    {kind}: {what!r}" for kind, what in faults[:4]), sep="\n")
    print(f"Of {len(seeds)} tests:", ", ".join(f"{n} {what}" for what, n in counts.items()))
    for habit in sorted(failed, key=lambda each: -failed[each] / tried[each])[:10]:
        print(f"{failed[habit]:5} of {tried[habit]:4} misread where {habit[0]} is {habit[1]!r}")


def _readable(content):
    if isinstance(content, str):
        return content
    xml = ZipFile(io.BytesIO(content)).read("word/document.xml").decode()
    return re.sub(r"<[^>]*>", "", re.sub("</w:p>|<w:br/>", "\n", xml).replace("<w:tab/>", "\t"))


if __name__ == "__main__":
    name, first, last, *banks = (word for word in sys.argv[1:] if word != "--show")
    main(name, range(int(first), int(last) + 1), banks, "--show" in sys.argv)
