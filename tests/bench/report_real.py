"""How `deckc report` does on classes drawn from real test results.

    python -m tests.bench.report_real [--pupils 30] [--trials 500] FILE...

A file has a heading row, a row of keys and a row for each pupil. Its first column is a label, and
each other holds letters. A trial draws the pupils, and up to 25 questions. It is judged with the
true keys, and again with one key moved to another option.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path
from random import Random

from deckc.model import Card, Category, Deck, Item
from deckc.model.responses.pick_one import Choice
from deckc.playtest.analysis.card_stats import card_stats
from deckc.playtest.analysis.check_first import check_first
from deckc.playtest.analysis.faults import find_faults
from deckc.playtest.analysis.plays import Play, Plays

MOST_QUESTIONS = 25
COLUMNS = ("first", "listed", "found", "lure first", "lure found", "false key", "any warning")


def read(path):
    keys, *pupils = (
        [ord(cell) - 64 if cell else None for cell in row[1:]]
        for row in csv.reader(path.read_text(encoding="utf-8").splitlines()[1:])
    )
    return keys, pupils


def judge(keys, pupils, sizes):
    """The findings, and the ids to check first. `keys` is by question."""
    plays, cards = Plays(), []
    for n, key in keys.items():
        cards.append(Card(str(n), "all", Choice((Item("x"),) * sizes[n], key)))
        for seat, picks in enumerate(pupils):
            if picks[n]:
                plays.first[str(n)][0, seat] = Play(picks[n] == key, picks[n], False)
    deck = Deck(Path(), "", "race", (Category("all", "All", "", ""),), tuple(cards))
    stats = card_stats(cards, plays)
    faults = list(find_faults(deck, stats))
    by_card = {card.id: [f for f in faults if f.card == card.id] for card in cards}
    return faults, [suspect.stats.card.id for suspect in check_first(stats, by_card)]


def measure(path, size, trials):
    true_keys, everyone = read(path)
    picks = [Counter(filter(None, column)) for column in zip(*everyone, strict=True)]
    sizes, tally = [max(each) for each in picks], Counter()
    for seed in range(trials):
        rng = Random(seed)
        asked = rng.sample(range(len(true_keys)), min(len(true_keys), MOST_QUESTIONS))
        keys, pupils = {n: true_keys[n] for n in asked}, rng.sample(everyone, size)
        warned = {f.code for f in judge(keys, pupils, sizes)[0] if f.severity == "warning"}
        tally.update({"false key": "suspect-key" in warned, "any warning": bool(warned)})
        n = asked[0]
        wrong = [option for option in range(1, sizes[n] + 1) if option != keys[n]]
        for name, key in (("", rng.choice(wrong)), ("lure ", max(wrong, key=picks[n].__getitem__))):
            faults, listed = judge(keys | {n: key}, pupils, sizes)
            tally[name + "first"] += listed[0] == str(n)
            tally[name + "listed"] += str(n) in listed
            tally[name + "found"] += any(
                (f.card, f.code) == (str(n), "suspect-key") for f in faults
            )
    return [tally[column] / trials for column in COLUMNS]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--trials", type=int, default=500)
    flags = parser.parse_args()
    print(f"{flags.pupils} pupils".ljust(12), *(f"{column:>11}" for column in COLUMNS))
    for path in flags.files:
        shares = measure(path, flags.pupils, flags.trials)
        print(f"{path.stem:<12}", *(f"{share:11.1%}" for share in shares), flush=True)


if __name__ == "__main__":
    main()
