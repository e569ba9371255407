"""A group of like pieces, and the two lines that mark them: solid to cut, dashed to fold."""

from collections.abc import Sequence
from typing import NamedTuple

from deckc.shapes import Block, Outline, Path
from deckc.shapes.colour import BLACK

FOLD_DASH = (3.0, 2.5)


class Section(NamedTuple):
    name: str
    note: str
    """How to cut, fold and glue them."""
    pieces: Sequence[Block]
    quantity: int
    spaced: bool = True
    """False where neighbours share their cuts."""
    picture: Block | None = None
    """How they fold."""
    copies: int = 1
    """How many times the pieces must be printed."""


def cut(outline: Outline) -> Path:
    return Path(outline, None, BLACK, 0.5)


def fold(outline: Outline) -> Path:
    return Path(outline, None, BLACK, 0.4, FOLD_DASH)
