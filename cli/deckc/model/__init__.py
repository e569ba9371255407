"""A deck as plain, frozen data. All text in it is markup."""

from deckc.model.board import Board, Square, standard_board
from deckc.model.card import CARD_TYPES, Bonus, Card, CardType, Item
from deckc.model.deck import Category, Deck, Rules, Source, name_key
from deckc.model.game import GAMES, Game

__all__ = [
    "CARD_TYPES",
    "GAMES",
    "Board",
    "Bonus",
    "Card",
    "CardType",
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
