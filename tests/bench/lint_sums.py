"""How often `wrong-sum` flags sums that people wrote, and how many planted slips it finds.

    python -m tests.bench.lint_sums SOLUTIONS.jsonl [show]

Each line holds a worked solution as `answer`, as in GSM8K, whose notes for a calculator are taken
out. A slip is planted in each sum that holds, by changing one digit of its last number.
"""

import json
import random
import re
import sys
from pathlib import Path

from deckc.lint.locale import Locale
from deckc.lint.sums import equations, lines_of
from deckc.markup import escape

ENGLISH = Locale.of("en")


def with_slip(line, equation, rng):
    number = list(re.finditer(r"(?<![\^\d])(?<!\^-)\d(?:[\d.,]*\d)?", equation.text))[-1]
    at = equation.start + rng.choice(
        [n for n in range(*number.span()) if equation.text[n].isdigit()]
    )
    return line[:at] + rng.choice([d for d in "123456789" if d != line[at]]) + line[at + 1 :]


def main(solutions, show=""):
    rng = random.Random(0)
    signs = checked = flagged = planted = found = 0
    for row in Path(solutions).read_text(encoding="utf-8").split("\n")[:-1]:
        row = json.loads(row)
        markup = row.get("markup") or escape(re.sub(r"<<.*?>>", "", row["answer"]))
        for line in lines_of(markup):
            signs += line.count("=")
            for each in equations(line, ENGLISH):
                checked += 1
                if each.fault:
                    flagged += 1
                    if show:
                        print(f"{line[max(each.start - 30, 0) : each.end + 25]!r}: {each.fault}")
                elif re.search(r"= ?\$?\d", each.text):
                    planted += 1
                    slipped = equations(with_slip(line, each, rng), ENGLISH)
                    found += any(s.fault and s.start == each.start for s in slipped)
    print(f"{signs} equals signs, {checked} sums checked, {flagged} flagged")
    print(f"{found} of {planted} planted slips found, {found / planted:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
