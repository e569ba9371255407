"""Warnings about colours and settings that would print badly."""

from collections.abc import Iterator
from itertools import combinations

from deckc.artwork.design import Design
from deckc.compose.request import Setup
from deckc.findings import Finding, warning
from deckc.model import Deck
from deckc.model.printing import INCH, Size
from deckc.press.imposition import offset_clips_text
from deckc.shapes.colour import colour_blind_distance

_LEAST_DISTANCE = 15
_LEAST_POSTER_DPI = 60
"""A poster is seen from further off than a card."""


def print_warnings(deck: Deck, setup: Setup) -> Iterator[Finding]:
    for first, second in () if setup.settings.ink_saver else combinations(deck.categories, 2):
        if colour_blind_distance(first.color, second.color) < _LEAST_DISTANCE:
            yield warning(
                "similar-colors",
                second.node.at("color"),
                f"To a player with red-green colour blindness, `{first.id}` ({first.color}) "
                f"and `{second.id}` ({second.color}) look alike.",
                "make one much lighter or darker, or leave `color` out and let deckc choose",
                related=first.node.at("color"),
            )
    x, y = offset = setup.settings.offset
    if offset_clips_text(setup.grid, offset):
        yield warning(
            "offset-clips",
            deck.node.given_at("print", "layout"),
            f"With the offset {x:g},{y:g}, text on the outer backs comes within 6 mm of the "
            "paper's edge, where many printers clip it.",
            "use a layout with wider margins, such as bridge, or --duplex fold",
        )


def background_warnings(design: Design, poster: Size) -> Iterator[Finding]:
    board = design.deck.board
    picture = design.pictures.get(board.background) if board else None
    if not (board and picture and design.theme.in_colour) or picture.vector:
        return
    dpi = min(picture.width / poster.width, picture.height / poster.height) * INCH
    if dpi < _LEAST_POSTER_DPI:
        width, height = (int(side / INCH * _LEAST_POSTER_DPI) + 1 for side in poster)
        yield warning(
            "low-resolution",
            board.node.at("background"),
            f"`{board.background}` covers the board at {dpi:.0f} dpi, and will look blurred.",
            f"use a copy that is at least {width} by {height} pixels",
        )
