"""Small decks built in memory, for the rules' tables of cases."""

from pathlib import Path

from deckc.lint import lint_deck
from deckc.model import Category, Deck, Item
from tests.support import make_card


def card(question="What is it?", options=(), key=1, *, accept=(), **fields):
    def items(texts):
        return tuple(Item(*text) if isinstance(text, tuple) else Item(text) for text in texts)

    fields = {"id": "A", "category": "red", "type": "choice" if options else "open", **fields}
    return make_card(
        question=question,
        options=items(options),
        key=key if options else None,
        accept=items(accept),
        **fields,
    )


def deck(*cards, **fields):
    names = dict.fromkeys(each.category for each in cards)
    categories = tuple(Category(name, name, "#000000", "") for name in names)
    return Deck(Path(), "Test", "race", categories, cards, **fields)


def found(code, *cards, **fields):
    return [f for f in lint_deck(deck(*cards, **fields), advice=True) if f.code == code]
