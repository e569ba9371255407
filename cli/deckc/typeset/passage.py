"""A text with tables or lists in it, which measures and draws like a paragraph."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from deckc.shapes import Shape
from deckc.typeset.fonts import Font
from deckc.typeset.grid import Cell, Grid
from deckc.typeset.paragraph import MOST_CENTRED_LINES, Align, Paragraph

_TABLE_GAP = 0.4
MARKER_GAP = 0.4
"""In ems, between a list's marker and its text."""


class Indented(NamedTuple):
    """A paragraph, or an item of a list, whose marker hangs in the indent."""

    text: Paragraph
    indent: float = 0.0
    """In ems."""
    marker: Paragraph | None = None


class Passage(Paragraph):
    __slots__ = ("_parts",)

    def __init__(self, parts: Sequence[Indented | Grid], font: Font, backward: bool) -> None:
        super().__init__([], font, backward)
        self._parts = parts
        for part in parts:
            self.texts += _words(chain(*part.rows)) if isinstance(part, Grid) else part.text.texts

    def lines(self, size: float, width: float) -> list[tuple[int, float]]:
        """Each line's width in ems, with a table's row as one line. No word is counted."""
        lines = []
        for part in self._parts:
            if isinstance(part, Grid):
                lines += [(0, part.width(size, width) / size)] * len(part.rows)
            else:
                own = part.text.lines(size, width - part.indent * size)
                lines += [(0, used + part.indent) for _, used in own]
        return lines

    def height(self, size: float, width: float) -> float:
        return sum(
            self._gap(n) * size + _height(part, size, width) for n, part in enumerate(self._parts)
        )

    def too_wide(self, size: float, width: float) -> str | None:
        """A word that is too wide for its line, or the first row of a table that is."""
        for part in self._parts:
            if isinstance(part, Grid):
                if part.least_width(size) > width + 0.001:
                    return "| " + " | ".join(" ".join(_words([cell])) for cell in part.rows[0])
            elif word := part.text.too_wide(size, width - part.indent * size):
                return word
        return None

    def balanced(self, size: float, width: float) -> float:
        return width

    def draw(
        self, x: float, y: float, size: float, width: float, colour: str, align: Align = "start"
    ) -> list[Shape]:
        """Asked to centre, it centres the whole, and its lines start level with each other."""
        shapes: list[Shape] = []
        used = min(self.width(size, width), width)
        shift = (width - used) * (self._share(align) - self.backward)
        short = len(self.lines(size, width)) <= MOST_CENTRED_LINES
        for n, part in enumerate(self._parts):
            y += self._gap(n) * size
            if isinstance(part, Grid):
                table = part.block(size, width, colour)
                shapes.append(table.at(x + (width - table.width) * self._share(align), y))
            elif short and not part.marker:
                shapes += part.text.draw(x, y, size, width, colour, align)
            else:
                shapes += self._indented(part, x + shift, y, size, width, colour)
            y += _height(part, size, width)
        return shapes

    def _indented(
        self, part: Indented, x: float, y: float, size: float, width: float, colour: str
    ) -> list[Shape]:
        indent, shapes = part.indent * size, []
        if part.marker:
            room = indent - MARKER_GAP * size
            left = x + width - room if self.backward else x
            drop = part.text.first_baseline(size, width - indent)
            drop -= part.marker.first_baseline(size, room)
            shapes = part.marker.draw(left, y + drop, size, room, colour, "end")
        left = x if self.backward else x + indent
        return shapes + part.text.draw(left, y, size, width - indent, colour)

    def _gap(self, index: int) -> float:
        """The space above a part, in ems."""
        beside = self._parts[max(index - 1, 0) : index + 1]
        return _TABLE_GAP if index and any(isinstance(part, Grid) for part in beside) else 0.0


def _height(part: Indented | Grid, size: float, width: float) -> float:
    if isinstance(part, Grid):
        return part.height(size, width)
    return part.text.height(size, width - part.indent * size)


def _words(cells: Iterable[Cell]) -> list[str]:
    return [word for c in cells if isinstance(c.content, Paragraph) for word in c.content.texts]
