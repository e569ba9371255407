"""Made-up classes that sit a quiz, with faults planted in chosen cards."""

import math
from random import Random

from tests.support import write_deck

CARDS = 24
FAULTS = ("suspect-key", "split-answers", "too-hard", "slow-card", "too-easy", "dead-option")
"""Those that `quiz` can plant, besides `common-misconception`."""
CATEGORIES = ("life", "earth", "physical", "mixed")
DECK = "format: 1\ntitle: Quiz\ngame: collect\ncategories:\n" + "".join(
    f"  - {{id: {name}}}\n" for name in CATEGORIES
)
WRONG_PICKS = {"dead-option": (2,), "suspect-key": (1, 3), "common-misconception": (2, 2, 2, 3)}


def write_cards(folder, keys=None):
    """Cards Q-0 to Q-23, of three options. The true answer is 1; `keys` may say otherwise."""
    cards = [
        {
            "id": f"Q-{n}",
            "category": CATEGORIES[n % 4],
            "question": f"What is fact {n}?",
            "options": ["This", "That", "Neither"],
            "key": (keys or {}).get(n, 1),
            "standards": [f"S-{n % 2}"],
            "tags": ["first"] * (n < 4),
        }
        for n in range(CARDS)
    ]
    return write_deck(folder, cards, DECK)


def quiz(players, seed, planted=None):
    """Players and cards both vary (a Rasch model), about a mean of two right in three."""
    rng, planted = Random(seed), planted or {}
    eases = [rng.uniform(0.1, 1.5) for _ in range(CARDS)]
    rows = ["player,card,answer,seconds"]
    for player in range(players):
        skill = rng.gauss(0, 1)
        for card, ease in enumerate(eases):
            fault = planted.get(card)
            ease = {
                "too-hard": -2.0,
                "too-easy": 5.0,
                "common-misconception": -0.8,
            }.get(fault, ease)
            if rng.random() < 1 / (1 + math.exp(-skill - ease)):
                pick = rng.choice((1, 2)) if fault == "split-answers" else 1
                pick = 2 if fault == "suspect-key" else pick
            else:
                pick = rng.choice(WRONG_PICKS.get(fault, (2, 3)))
            seconds = rng.lognormvariate(3, 0.35) * (2.5 if fault == "slow-card" else 1)
            answer = ("right" if pick == 1 else "wrong") if fault == "too-hard" else pick
            rows.append(f"P{player},Q-{card},{answer},{seconds:.0f}")
    return "\n".join(rows) + "\n"
