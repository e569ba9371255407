"""Papers, card layouts and the settings of a print run. Lengths are in points."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from deckc.findings.source import NOWHERE, Node

INCH = 72.0
MM = INCH / 25.4


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def in_words(self) -> str:
        millimetres = " × ".join(f"{round(side / MM, int(side < 200 * MM)):g}" for side in self)
        return f"{millimetres} mm ({self.width / INCH:.3g} × {self.height / INCH:.3g} in)"


PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
_POSTERS = {
    **PAPERS,
    "a2": Size(420 * MM, 594 * MM),
    "a1": Size(594 * MM, 841 * MM),
    "a0": Size(841 * MM, 1189 * MM),
}
DUPLEX_MODES = ("long-edge", "short-edge", "manual", "fold")
MAX_OFFSET_MM = 6
PRINTER_MARGIN = 6 * MM
"""The border of a sheet that desk printers can't reach."""

_CHIPS_A_WIN = 8
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_NUMBER = r"\s*([0-9]{1,5}(?:\.[0-9]+)?)\s*"


def parse_length(text: str) -> float | None:
    """The points in `2.5in` or `3 mm`."""
    match = re.fullmatch(_NUMBER + r"(mm|cm|in|pt)\s*", text.lower())
    return float(match[1]) * _UNITS[match[2]] if match else None


def parse_poster(text: str) -> Size | None:
    """A paper's name, laid on its side, or a width and height such as `24x18in`."""
    text = text.strip().lower()
    if text in _POSTERS:
        return _POSTERS[text].turned()
    match = re.fullmatch(_NUMBER + r"(mm|cm|in)?\s*[x×]" + _NUMBER + r"(mm|cm|in)", text)
    if not match:
        return None
    size = Size(float(match[1]) * _UNITS[match[2] or match[4]], float(match[3]) * _UNITS[match[4]])
    # A PDF page ends at 200 inches.
    return size if min(size) > 0 and max(size) < 199 * INCH else None


@dataclass(frozen=True, slots=True)
class Stock:
    """Perforated sheets, on which the cards' places are fixed."""

    paper: str
    columns: int
    rows: int
    origin: tuple[float, float]
    pitch: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Layout:
    """A card size, and how such cards lie on a sheet."""

    name: str
    card: Size
    sizes: tuple[float, ...]
    """The text sizes to try, largest first."""
    safe: float = 4 * MM
    """How far text stays inside the cut."""
    gutter: float = 3 * MM
    bleed: float = 1.5 * MM
    stock: Stock | None = None
    one_per_page: bool = False
    node: Node = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class PrintSettings:
    """A deck's `print` section, with the flags of one run laid over it."""

    layout: str = "poker"
    auto_layout: bool = False
    """Whether `auto` was asked for, and `layout` is what it chose."""
    paper: str | None = None
    """None leaves it to the layout's stock, else Letter."""
    duplex: str = "long-edge"
    offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres by which the backs move right and down."""
    ink_saver: bool = False
    cmyk: bool = False
    board_size: str | None = None
    chips: int | None = None
    """Chips of each colour; None for eight for each chip that a win needs."""
    players: int = 6
    card_thickness: float = 0.3
    """Millimetres; it sets the depth of the box."""

    def chip_count(self, chips_to_win: int) -> int:
        """How many chips of each colour a kit holds."""
        return self.chips or _CHIPS_A_WIN * chips_to_win
