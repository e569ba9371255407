"""The CPU seconds that lint takes, on plain cards and on cards that are nearly alike.

python -m tests.bench.lint_speed
"""

import gc
import random
import time
from pathlib import Path

from deckc.lint import lint_deck
from deckc.model import Category, Deck, Item
from tests.support import make_card


def word(rng):
    return "".join(rng.choice("bdfglmnprstv") + rng.choice("aeiou") for _ in range(3))


def plain(rng, words, number):
    question = "Which {} of the {} makes a {} {} when the {} is {}?".format(*rng.sample(words, 6))
    return question, [" ".join(rng.sample(words, rng.randint(1, 4))) for _ in range(4)]


def numeric(rng, words, number):
    question = f"A cart of {number} kg speeds up by 2 m/s each second. What is the net force?"
    return question, [f"{number * factor} N" for factor in (1, 2, 3, 4)]


def templated(rng, words, number):
    question = f"Which force holds the {word(rng)} {word(rng)} still on the level table?"
    return question, ["Friction", "Gravity", "Drag", "Lift"]


def deck_of(make, size):
    rng = random.Random(size)
    words = [word(rng) for _ in range(3000)]
    cards = []
    for number in range(1, size + 1):
        question, options = make(rng, words, number)
        items = tuple(map(Item, options))
        cards.append(make_card(str(number), "all", "choice", question, items, number % 4 + 1))
    return Deck(Path(), "Bench", "race", (Category("all", "All", "#000000", ""),), tuple(cards))


def seconds(deck, advice=False):
    start = time.process_time()
    lint_deck(deck, advice)
    return time.process_time() - start


def main():
    gc.set_threshold(200_000, 20, 100)  # As the command line does.
    print(f"loading the rules: {seconds(deck_of(plain, 1)):.3f} s")
    for make in (plain, numeric, templated):
        for size in (2000, 20_000):
            deck = deck_of(make, size)
            times = f"{seconds(deck):.2f} s, with advice {seconds(deck, True):.2f} s"
            print(f"{make.__name__:10} {size:6,} cards: {times}")


if __name__ == "__main__":
    main()
