"""Checks the `art` of a card, its options and a category."""

from collections.abc import Iterator

from deckc import art
from deckc.findings import Finding, Place, error, listed, shortened
from deckc.model import Card


def unknown_art(name: str, place: Place) -> Iterator[Finding]:
    """A file is checked later, when it is loaded."""
    if name and not art.is_path(name) and art.find(name) is None:
        message = f"The art library has no picture `{shortened(name)}`."
        yield error("unknown-art", place, message, art.suggestion(name))


def art_faults(card: Card) -> Iterator[Finding]:
    for name, trail in card.pictures():
        yield from unknown_art(name, card.at(*trail))
    bare = [index for index, option in enumerate(card.options) if not option.art]
    if 0 < len(bare) < len(card.options):
        numbers = listed([str(index + 1) for index in bare], "and")
        lacking = f"option {numbers} has" if len(bare) == 1 else f"options {numbers} have"
        message = f"Some options have `art` and {lacking} none, which players would take as a hint."
        hint = "give every option a picture, or none of them"
        yield error("partial-art", card.at("options", bare[0]), message, hint)
