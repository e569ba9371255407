"""Two small decks, and logs played on them, whose results can be worked out by hand."""

import tempfile
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from deckc.model import Board, Bonus, Category, Deck, Item, Square
from deckc.playtest.checking import check_log
from tests.support import make_card

OPTIONS = (Item("one"), Item("two"), Item("three"))


def category(name, **more):
    return Category(name, name.title(), "#0064A8", "circle", **more)


BOARD = Board(
    (
        Square("blue"),  # 0
        Square("blue"),
        Square("blue"),
        Square("red"),  # 3
        Square("blue", stop=True),  # 4
        Square("blue", bridge=11),  # 5
        Square("green"),  # 6
        Square("blue", trap=2),  # 7
        Square("green", bridge=12),  # 8
        Square("blue"),
        Square("blue"),
        Square("blue"),  # 11
        Square("blue", stop=True),  # 12
        Square("blue"),  # 13; Wait is 14 and Finish 15
    ),
    ("red", "blue"),
)
RACE = Deck(
    Path(),
    "Race",
    "race",
    (category("red"), category("blue"), category("green", seconds=60)),
    (
        *(make_card(f"R-{n}", "red", "choice", options=OPTIONS, key=2) for n in range(1, 10)),
        *(make_card(f"B-{n}", "blue", "open", tags=("few",) * (n < 3)) for n in range(1, 20)),
        *(
            make_card(f"G-{n}", "green", "evidence", need=2, bonus=Bonus(1, 2))
            for n in range(1, 10)
        ),
    ),
    board=BOARD,
    qr="https://example.org/c/{id}",
)

# In each category, card 4 is a Risk It!, 5 says Must choose earth, 6 does both, and 7 is a list.
COLLECT = Deck(
    Path(),
    "Collect",
    "collect",
    (category("life"), replace(category("earth"), name="Earth and Space"), category("mixed")),
    tuple(
        make_card(
            f"{name[0].upper()}-{n}",
            name,
            "listing" if n == 7 else "choice",
            options=() if n == 7 else OPTIONS,
            key=None if n == 7 else 2,
            need=3 if n == 7 else 1,
            risk_it=n in (4, 6),
            must_choose="earth" if n in (5, 6) else None,
        )
        for name in ("life", "earth", "mixed")
        for n in range(1, 8)
    ),
)


def check(deck, text, **more):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return check_log(deck, path, **more)


class Played:
    """A checked log. Rows are counted from the first under the header."""

    def __init__(self, deck, above, header, rows):
        lines = [*filter(None, above.split(";")), header]
        checked = check(deck, "\n".join([*lines, *rows.split()]) + "\n", trace=True)
        self.findings, (self.game,) = checked.findings, checked.games
        self.found = [(f.place.line - len(lines), f.code) for f in self.findings]
        self.squares = list((self.game.squares or {}).values())
        self.chips = ["".join(map(str, held.values())) for held in (self.game.chips or {}).values()]


def race(rows, above="teams,Owls,Foxes", deck=RACE):
    return Played(deck, above, "team,card,answer,cross,roll,square,seconds", rows)


def collect(rows, above="", deck=COLLECT):
    """A player's chips read `102`: one life, no earth, two mixed."""
    return Played(deck, above, "reader,card,risk,returns,Ann,Bo,Cy", rows)
