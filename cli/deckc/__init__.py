"""Validate, print and playtest classroom card and board games.

The names below are all that deckc offers to Python programs. Every module is private.
"""

from typing import TYPE_CHECKING

from deckc.lazy import lazy_exports as _lazy_exports

if TYPE_CHECKING:
    from deckc.api import (
        Card,
        Deck,
        DeckError,
        Finding,
        Game,
        Kit,
        LogCheck,
        check_log,
        load_deck,
        print_kit,
        validate_deck,
    )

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

# Loaded on first use, so that the command line starts quickly.
__getattr__, __dir__ = _lazy_exports(__name__, "deckc.api", __all__)
