"""How often `deckc report` finds a planted fault among 24 cards, and how often it cries wolf.

The games come from the simulator, and the quizzes from a model of a class.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from deckc.playtest.analysis.report import report_on
from deckc.playtest.logs import Kits
from deckc.playtest.simulation.logs import LogFolder
from deckc.playtest.simulation.playing import no_progress, play_games
from deckc.playtest.simulation.scenario import Scenario
from deckc.playtest.simulation.simulators import simulator_for
from deckc.reading.deck import read_deck
from tests.playtest.analysis.classes import CARDS, CATEGORIES, FAULTS, quiz, write_cards

ACCURACIES = {"all 65%": [0.65] * 6, "45% to 85%": [0.45, 0.53, 0.61, 0.69, 0.77, 0.85]}


def faults(deck, files):
    found = report_on(Kits(deck), files).findings
    return {(f.card, f.code) for f in found if f.code != "common-misconception"}


def games(folder, sound, trials):
    print("Six-player games: wrong key found | found and nothing else | any alarm on a sound deck")
    for name, accuracies in ACCURACIES.items():
        seats = tuple(dict.fromkeys(CATEGORIES, accuracy) for accuracy in accuracies)
        for count in (10, 20, 60):
            tally = Counter()
            for seed in range(trials):
                scenario = Scenario(sound, seats, games=count, seed=seed)
                logs = LogFolder(folder / "logs", sound, scenario)
                for game in play_games(simulator_for(scenario), count, seed, no_progress):
                    logs.add(game)
                files, card = sorted(logs.folder.iterdir()), Random(seed).randrange(CARDS)
                found = faults(read_deck(write_cards(folder / "bad", {card: 2})).deck, files)
                planted = (f"Q-{card}", "suspect-key")
                tally.update(
                    found=planted in found,
                    alone=found == {planted},
                    alarm=bool(faults(sound, files)),
                )
            shares = (f"{tally[key] / trials:6.1%}" for key in ("found", "alone", "alarm"))
            print(f"  {count} games, {name:<10}", *shares, flush=True)


def quizzes(folder, sound, trials):
    print("Quizzes:", " | ".join(FAULTS), "| any alarm on a sound deck")
    path = folder / "quiz.csv"
    for players in (30, 60, 120):
        tally = Counter()
        for seed in range(trials):
            path.write_text(quiz(players, seed, dict(enumerate(FAULTS))))
            found = faults(sound, [path])
            tally.update(code for n, code in enumerate(FAULTS) if (f"Q-{n}", code) in found)
            path.write_text(quiz(players, seed))
            tally["alarm"] += bool(faults(sound, [path]))
        shares = (f"{tally[key] / trials:6.1%}" for key in (*FAULTS, "alarm"))
        print(f"  {players:>3} players", *shares, flush=True)


def main(trials=200):
    print(f"{trials} seeded trials a figure.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sound = read_deck(write_cards(folder / "sound")).deck
        games(folder, sound, trials)
        quizzes(folder, sound, trials)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
