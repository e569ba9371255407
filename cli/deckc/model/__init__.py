"""A deck as plain, frozen data. All text in it is markup."""

from deckc.model.board import Board, Square, standard_board
from deckc.model.card import Bonus, Card
from deckc.model.deck import Category, Deck, Rules, Source, name_key
from deckc.model.game import GAMES, Game
from deckc.model.responses.base import Item
from deckc.model.responses.card_types import CARD_TYPES

__all__ = [
    "CARD_TYPES",
    "GAMES",
    "Board",
    "Bonus",
    "Card",
    "Category",
    "Deck",
    "Game",
    "Item",
    "Rules",
    "Source",
    "Square",
    "name_key",
    "standard_board",
]
