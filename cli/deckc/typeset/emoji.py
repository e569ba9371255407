"""Finds the emoji in a text, which print as pictures from the art library."""

import unicodedata
from collections.abc import Iterable, Sequence

from deckc import art
from deckc.shapes import Block
from deckc.typeset.fonts import Font

# In ems: an emoji's side, the space beside it, and how far it reaches above the baseline.
_SIDE, _MARGIN, _ASCENT = 1.08, 0.05, 0.9
_ASKS_FOR_PICTURE = "\ufe0f\u20e3"


def with_emoji(text: str, fonts: Sequence[Font]) -> Iterable[tuple[str, art.Art | None]]:
    """The text in pieces, each emoji with its picture. Signs such as ©, ↔ and ♂ stay letters."""
    if text.isascii() or not _wants_picture(text, fonts):
        return [(text, None)]
    pieces = art.split_emoji(text)
    return [(piece, found if _wants_picture(piece, fonts) else None) for piece, found in pieces]


def emoji_picture(emoji: art.Art, scale: float, in_colour: bool) -> Block:
    """In ems, from the left end of the baseline."""
    picture = art.draw(emoji, _SIDE * scale, _SIDE * scale, line=not in_colour)
    shapes = [picture.at(_MARGIN, -_ASCENT * scale)]
    return Block(shapes, picture.width + 2 * _MARGIN, picture.height)


def _wants_picture(text: str, fonts: Sequence[Font]) -> bool:
    return any(
        character in _ASKS_FOR_PICTURE
        or "\U0001f000" <= character < "\U0001fb00"
        or (unicodedata.category(character) == "So" and _shows_as_picture(character, fonts))
        for character in text
    )


def _shows_as_picture(sign: str, fonts: Sequence[Font]) -> bool:
    # Unicode makes a sign wide if it shows as a picture by default.
    wide = unicodedata.east_asian_width(sign) == "W"
    return wide or not any(sign in font.characters for font in fonts)
