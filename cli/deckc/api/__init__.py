"""The functions and values that `import deckc` offers."""

from deckc.api.functions import check_log, load_deck, print_kit, validate_deck
from deckc.api.values import Card, Deck, DeckError, Finding, Game, Kit, LogCheck

__all__ = [
    "Card",
    "Deck",
    "DeckError",
    "Finding",
    "Game",
    "Kit",
    "LogCheck",
    "check_log",
    "load_deck",
    "print_kit",
    "validate_deck",
]
