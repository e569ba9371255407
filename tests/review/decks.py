"""A deck with one card of each type. Every word that only a back holds starts with `secret`."""

import io
from copy import deepcopy

from PIL import Image

from tests.support import write_deck

DECK = """
format: 1
title: Test
game: race
categories:
  - {id: red, terms: [Friction, Gravity, Lift]}
"""
HIDDEN = {"text": "secret5", "hidden": True}
CARDS = [
    {"id": "choice", "question": "Which is a noble gas?", "key": 2, "explanation": "secret1"}
    | {"options": [{"text": "Iron", "why": "secret2"}, "Neon", "Tin", "Argon"]},
    {"id": "true", "type": "which-true", "key": 2}
    | {"options": ["Ice sinks.", "Ice floats.", "Ice burns."]},
    {"id": "false", "type": "which-false", "key": 1}
    | {"options": ["Bats are birds.", "Bats fly.", "Bats have fur."]},
    {"id": "select", "type": "select", "question": "Which are metals?", "key": [1, 3]}
    | {"options": ["Zinc", "Sulfur", "Gold", "Carbon"]},
    {"id": "order", "type": "order", "question": "Order a moth's life."}
    | {"steps": ["Egg", "Larva", "Pupa", "Adult"]},
    {"id": "match", "type": "match", "question": "Match the units.", "extra": ["volt"]}
    | {"pairs": [["Force", "newton"], ["Power", "watt"], ["Work", "joule"]]},
    {"id": "classify", "type": "classify", "question": "What pulls rain down?"}
    | {"answer": "Gravity"},
    {"id": "open", "type": "open", "question": "=1+1 is how much H~2~O?"}
    | {"answer": "**secret3** drops", "also": ["secret4"]},
    {"id": "diagram", "type": "diagram", "question": "What is missing?", "answer": "secret5"}
    | {"figure": {"table": {"rows": [["Day", "Rain"], ["One", HIDDEN]]}}},
    {"id": "listing", "type": "listing", "question": "Name planets.", "need": 1}
    | {"accept": ["secret6", "secret7"]},
    {"id": "evidence", "type": "evidence", "question": "What shows heat?", "accept": ["secret8"]},
    {"id": "interactions", "type": "interactions", "question": "What acts on a kite?"}
    | {"accept": [{"text": "secret9", "why": "secret10"}]},
]  # fmt: skip
PHOTO = {"id": "photo", "question": "Which colour?", "options": ["Red", "Blue"], "key": 1}
PHOTO |= {"figure": "secret-red.png"}


def cards(*ids, **changes):
    """Those with these ids, or all; `changes` maps an id to keys to replace."""
    chosen = [card for card in [*CARDS, PHOTO] if card["id"] in ids] or CARDS
    return [deepcopy(card) | changes.get(card["id"], {}) for card in chosen]


def deck(tmp_path, *ids, settings="", **changes):
    picture = io.BytesIO()
    Image.new("RGB", (400, 300), "red").save(picture, "PNG")
    files = {"secret-red.png": picture.getvalue()}
    return write_deck(tmp_path / "deck", cards(*ids, **changes), DECK + settings, files)
