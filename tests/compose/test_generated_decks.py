"""Well-formed decks of every shape: each gives findings, or a kit whose text is on its pages."""

import json
import random

import pytest

from deckc.compose.proof import prove
from deckc.compose.request import PARTS, Request
from deckc.findings import failed
from deckc.kit.printing import render_files
from deckc.model.printing import DUPLEX_MODES, PAPERS
from deckc.reading.layouts import shipped_layouts
from deckc.shapes import text_boxes
from tests.support import write_deck

WORDS = [
    "air",
    "mass",
    "**key**",
    "H~2~O",
    "$x^2$",
    "40",
    "N",
    "thermometer",
    "שלום",
    "a",
    "→",
    "(so)",
    "it's",
    "light-year",
]
WAYS = ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"]
CIRCUIT = [
    "cell",
    "battery",
    "bulb",
    "resistor",
    "switch",
    "motor",
    "buzzer",
    "ammeter",
    "voltmeter",
]


class Author(random.Random):
    def text(self, most=3):
        return " ".join(self.choices(WORDS, k=self.randint(1, most)))

    def some(self, least, most, make):
        return [make() for _ in range(self.randint(least, most))]

    def maybe(self, **keys):
        return {key: value for key, value in keys.items() if self.random() < 0.4}

    def label(self):
        return {"text": self.text(2), **self.maybe(hidden=True)}

    def force(self):
        hidden = self.choice(["label", "size", True])
        force = {"direction": self.choice(WAYS), "size": self.randint(2, 9)}
        return force | self.maybe(label=self.text(1), hidden=hidden)

    def line(self):
        scale = 10.0 ** self.randint(-6, 6)
        points = self.some(2, 5, lambda: [self.randint(-3, 3) * scale for _ in "xy"])
        return {"points": points, **self.maybe(label=self.label(), smooth=True, hidden=True)}

    def part(self):
        return {"part": self.choice(CIRCUIT), **self.maybe(label=self.label(), hidden=True)}

    def figure(self):
        axes = {name: {"label": self.label(), **self.maybe(numbers=False)} for name in "xy"}
        motion = {"direction": self.choice([*WAYS, "none"]), **self.maybe(hidden=True)}
        ends = {"source": self.label(), "receiver": self.label()}
        arrows = {"object": self.label(), "arrows": self.some(1, 4, self.force)}
        branches = self.some(0, 1, lambda: {"parallel": self.some(2, 3, lambda: [self.part()])})
        parts = self.some(1, 3, self.part) + branches
        return self.choice(
            [
                {"energy": ends | self.maybe(type=self.label(), source_change=self.label())},
                {"forces": arrows | self.maybe(unit="N", motion=motion)},
                {"graph": {**axes, "lines": self.some(1, 3, self.line)}},
                {"circuit": {"parts": self.sample(parts, len(parts))}},
            ]
        )

    def card(self, number, ids, race):
        card = {"id": f"C{number}", "category": ids[number % len(ids)], "question": self.text(6)}
        card |= self.maybe(explanation=self.text(6), standards=["MS-PS2-2"])
        card |= {} if race else self.maybe(risk_it=True, must_choose=self.choice(ids))
        options = [f"{self.text()} {n}" for n in range(3)]
        kinds = [
            {"options": options, "key": 2},
            {"type": "which-true", "options": options, "key": 1},
            {"type": "listing", "accept": options},
            {"type": "evidence", "accept": options, "bonus": {"spaces": 1, "max": 2}},
            {"type": "diagram", "figure": self.figure(), "answer": self.text()},
        ]
        return card | self.choice(kinds if race else kinds[:3])

    def board(self, ids):
        squares = self.some(2, self.choice([4, 20, 120]), lambda: {"category": self.choice(ids)})
        for n, square in enumerate(squares[1:-1], 1):
            ahead, behind = self.randrange(n + 1, len(squares)), self.randrange(n)
            square |= self.choice([{"stop": True}, {"bridge": ahead}, {"trap": behind}, *[{}] * 9])
        return {"squares": squares, "wait": self.some(0, 4, lambda: self.choice(ids))}


def try_deck(folder, seed):
    author = Author(seed)
    race = author.random() < 0.6
    ids = [f"c{n}" for n in range(author.randint(2 - race, 8))]
    rules = author.maybe(dice=2, streak=9, time_limit=True, move_first=True, wait_ends_turn=True)
    deck = {
        "format": 1,
        "title": author.text(),
        "game": "race" if race else "collect",
        "language": author.choice(["en", "es", "he"]),
        "categories": [{"id": name} for name in ids],
        "rules": rules if race else author.maybe(chips_to_win=3, risk_penalty=0),
    }
    cards = [author.card(n, ids, race) for n in range(len(ids) + author.randrange(4))]
    files = {"board.yaml": json.dumps(author.board(ids))} if race else {}
    settings = {"layout": author.choice(shipped_layouts())} | author.maybe(
        paper=author.choice(list(PAPERS)), duplex=author.choice(DUPLEX_MODES), ink_saver=True
    )
    proof = prove(write_deck(folder, cards, json.dumps(deck), files), Request(settings, only=PARTS))
    if failed(proof.findings):
        return [finding for finding in proof.findings if finding.severity == "error"]
    for document in proof.sets[""]:
        for page in document.pages if document.order.file != "board-tiles.pdf" else ():
            for text, box in text_boxes(page.shapes):
                assert 0 < box.x <= box.right < page.width, (document.order.file, text.text)
                assert 0 < box.y <= box.bottom < page.height, (document.order.file, text.text)
    assert all(render_files(proof, proof.sets[""]).values())
    return []


@pytest.mark.parametrize("batch", range(3))
def test_generated_decks(tmp_path, batch):
    errors = [try_deck(tmp_path / str(seed), seed) for seed in range(batch * 8, batch * 8 + 8)]
    assert [] in errors
    assert {f.code for found in errors for f in found} <= {"text-overflow", "bad-layout"}
