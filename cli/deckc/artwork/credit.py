"""The small print that says whose a kit is, and whose pictures it shows."""

from collections.abc import Iterable

from deckc import art
from deckc.artwork.design import Design
from deckc.markup import escape
from deckc.shapes import Shape


def art_credit(design: Design, drawn: Iterable[Shape]) -> str:
    """Empty if none of the shapes is a picture of the library."""
    credits = art.credits(drawn)
    return design.words("common.art_credit", credits=escape("; ".join(credits))) if credits else ""


def small_print(design: Design, drawn: Iterable[Shape]) -> str:
    return " · ".join(filter(None, (design.stamp(), design.deck.credit, art_credit(design, drawn))))
