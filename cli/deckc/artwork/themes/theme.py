"""A theme, its palette, and its black-and-white form for `--ink-saver`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deckc.shapes import Bitmap
from deckc.shapes.colour import BLACK, WHITE
from deckc.typeset.fonts import Family

DARKEST_PAPER = "#E4E4E4"
"""Nothing darker lies behind a card's own text, in any theme."""


class Palette(NamedTuple):
    """The colours that belong to no category."""

    accent: str
    """Dark enough to carry white text: titles, the lid, the Risk It! strip."""
    highlight: str
    """A bright colour that stands out on the accent."""
    paper: str
    """Behind a card's text."""
    ink: str
    """A card's text."""


_BLACK_AND_WHITE = Palette(accent=BLACK, highlight="#1C1C1C", paper=WHITE, ink="#1C1C1C")


@dataclass(frozen=True)
class Theme:
    name: str
    """Chooses the painters: cards, the board and the pieces each keep a table of theirs."""
    palette: Palette
    display_font: Path | None = None
    """For titles. Without one, titles are set in the bold of the text."""
    text_fonts: tuple[Family, ...] = ()
    """Tried after the deck's own fonts, and before the shipped ones."""
    logo: Bitmap | None = None
    """For every card, and for the rest of the kit if the deck has no logo of its own."""
    backgrounds: Mapping[str, Bitmap] = field(default_factory=dict)
    """By part: `front`, `back`, `board` or `lid`."""
    files: tuple[Path, ...] = ()
    """A theme file and those that it names, whether they are there or not."""
    in_colour: bool = True

    @property
    def illustrated(self) -> bool:
        return self.name != "plain"

    def black_and_white(self) -> "Theme":
        return replace(self, palette=_BLACK_AND_WHITE, backgrounds={}, in_colour=False)

    def fill(self, colour: str) -> str:
        """For an area that hides what is behind it: the colour, or white."""
        return colour if self.in_colour else WHITE

    def wash(self, colour: str) -> str | None:
        """For decoration: the colour, or nothing."""
        return colour if self.in_colour else None

    def ink(self, colour: str, otherwise: str = BLACK) -> str:
        """For lines and text: the colour, or black."""
        return colour if self.in_colour else otherwise

    def edge(self, colour: str = BLACK) -> str | None:
        """The outline that an area needs only once it has lost its colour."""
        return None if self.in_colour else colour

    def plate(self, colour: str) -> tuple[str, str]:
        """The fill and the text of a dark plate: white on the colour, or black on white."""
        return self.fill(colour), self.ink(WHITE)


PLAIN = Theme("plain", Palette(accent="#1F2A44", highlight="#FFD84D", paper=WHITE, ink="#1C1C1C"))
