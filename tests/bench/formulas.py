"""The CPU time of printing cards that each have a formula of their own, beside cards with none.

`python -m tests.bench.formulas [CARDS] [COMMAND]`, where COMMAND runs another deckc to compare.
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support import choice, write_deck

FORMULAS = (
    r"$\frac{{{a}}}{{{b}}} + \sqrt{{x^2 + {a}}}$",
    r"$v = \frac{{{a}\,\text{{m}}}}{{{b}\,\text{{s}}}}$",
    r"${a} \times 10^{{-{b}}}\,\mathrm{{kg}}$",
    r"$E_k = \tfrac12 \cdot {a} \cdot {b}^2$",
)


def cpu_seconds(command, questions):
    with tempfile.TemporaryDirectory() as folder:
        cards = [choice(n, question=question) for n, question in enumerate(questions)]
        deck = write_deck(Path(folder) / "deck", json.dumps(cards))
        flags = ["print", "--deck", deck, "--out", Path(folder) / "kit", "--only", "cards"]
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*command, *flags], check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(count="2000", *other):
    numbers = range(int(count))
    plain = [f"What is {n} times {n % 17 + 2}?" for n in numbers]
    maths = [f"What is {FORMULAS[n % 4].format(a=n, b=n % 17 + 2)}?" for n in numbers]
    for command in filter(None, ([sys.executable, "-m", "deckc"], other)):
        times = cpu_seconds(command, maths), cpu_seconds(command, plain)
        print("{}: {:.1f} s with formulas, {:.1f} s without".format(" ".join(command), *times))


if __name__ == "__main__":
    main(*sys.argv[1:])
