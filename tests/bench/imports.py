"""The processor time that importing a long written test takes: `python -m tests.bench.imports`.

Each typist types 500 and 2,000 questions with the habits of a few seeds. A reader that slows down
on long files shows in the ratio, which should be near 4.
"""

import random
import tempfile
import time
from pathlib import Path

from tests.exchange.banks.written.typist import choices, markdown, records, word
from tests.exchange.banks.written.typist.known import Known

SIZES = (500, 2000)
SEEDS = range(3)


def seconds(typist, seed, size, folder):
    questions = [
        Known(f"Which sample is in jar {n}?", [f"Salt {n}", "Sand", "Sugar", "Soda"], n * 7 % 4 + 1)
        for n in range(size)
    ]
    test, start = typist.typed(questions, random.Random(seed)), time.process_time()
    cards = len(test.plan(folder).cards)
    return time.process_time() - start, cards


def main(folder):
    seconds(choices, 0, 20, folder)  # Loads the modules.
    for typist in (choices, markdown, records, word):
        for seed in SEEDS:
            (short, _), (long, cards) = (seconds(typist, seed, size, folder) for size in SIZES)
            name = typist.__name__.rpartition(".")[2]
            print(f"{name:9} seed {seed}: {long:5.1f} s, {cards} cards, ratio {long / short:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
