"""Small decks and scenarios whose results can be worked out by hand."""

from dataclasses import replace
from pathlib import Path

from deckc.model import Board, Category, Deck, Rules, Square
from deckc.playtest.simulation.settings import Settings, build_scenario
from tests.support import make_card


def category(name):
    return Category(name, name.title(), "#C8371B", "circle")


def race(squares, cards=50, bonus=None, **rules):
    """`squares` is a number of plain squares, or a list of each square's own settings."""
    squares = [{}] * squares if isinstance(squares, int) else squares
    board = Board(tuple(Square("red", **each) for each in squares), ("red", "red"))
    stack = tuple(make_card(f"R-{n}", "red", "evidence", bonus=bonus) for n in range(cards))
    return Deck(Path(), "Test", "race", (category("red"),), stack, (), board, Rules(**rules))


def collect(names="ab", cards=20, flags=None, **rules):
    stack = tuple(
        make_card(f"{name}{n}", name, "listing", **(flags or {}))
        for name in names
        for n in range(cards)
    )
    categories = tuple(map(category, names))
    return Deck(Path(), "Test", "collect", categories, stack, rules=Rules(**rules))


def scenario(deck, accuracy="0.65", games=2000, **settings):
    built = build_scenario(deck, Settings(accuracy=(accuracy,), **settings), [])
    return replace(built, games=games)


def holds(estimate, exact):
    """Within twice the interval's reach: chance alone fails this once in ten thousand."""
    return abs(estimate.value - exact) <= estimate.high - estimate.low
