"""Lays out and draws a ruled table, for tables in text and for table figures."""

from collections.abc import Sequence
from typing import NamedTuple

from deckc.shapes import Block, Box, Path, Shape
from deckc.shapes.outlines import line, rectangle
from deckc.typeset.paragraph import LEADING, Align, Paragraph

# In ems: the room on each side of a cell's content, at least and at most, and above and below it.
_TIGHT, _ROOMY, _ABOVE = 0.22, 0.7, 0.16
_NARROWEST = 1.0
_SLACK = 1e-6


class Cell(NamedTuple):
    content: Paragraph | Block
    """A block is drawn as it is, in the middle of its cell."""
    align: Align = "centre"
    point: float | None = None
    """For a number: the width before its decimal point, in ems. The points of a column line up."""

    def width(self, size: float, room: float) -> float:
        content = self.content
        return content.width if isinstance(content, Block) else content.width(size, room)

    def height(self, size: float, room: float) -> float:
        content = self.content
        return content.height if isinstance(content, Block) else content.height(size, room)


class Grid:
    """Rows of cells, all of one length. `Typesetter.table` makes one from markup."""

    def __init__(
        self, rows: Sequence[Sequence[Cell]], head: bool, row_heads: bool, backward: bool
    ) -> None:
        self.rows, self.head, self.row_heads, self.backward = rows, head, row_heads, backward
        self._columns = list(zip(*rows, strict=True))

    def least_width(self, size: float) -> float:
        """The width with every cell wrapped as far as it can be."""
        return sum(self._needs(size, 0)) + 2 * _TIGHT * size * len(self._columns)

    def width(self, size: float, width: float) -> float:
        """The width that it takes, which is more than `width` if it doesn't fit."""
        rooms, padding = self._rooms(size, width)
        return sum(rooms) + 2 * padding * len(rooms)

    def height(self, size: float, width: float) -> float:
        return sum(self._heights(size, self._rooms(size, width)[0]))

    def block(
        self,
        size: float,
        width: float,
        colour: str,
        rules: str | None = None,
        head_fill: str | None = None,
        stretched: tuple[float, float] = (0, 0),
    ) -> Block:
        """The table, no wider than it needs. The rules take the text's colour unless given one.

        Its cells are padded evenly until it has at least the `stretched` width and height.
        """
        rooms, padding = self._rooms(size, width)
        heights, widths = self._heights(size, rooms), [room + 2 * padding for room in rooms]
        widths, heights = (
            [each + max(wanted - sum(lengths), 0) / len(lengths) for each in lengths]
            for lengths, wanted in zip((widths, heights), stretched, strict=True)
        )
        whole = Box(0, 0, sum(widths), sum(heights))
        tops = [sum(heights[:n]) for n in range(len(heights))]
        starts = [sum(widths[:n]) for n in range(len(widths))]
        fills: list[Shape] = []
        texts: list[Shape] = []
        for n, column in enumerate(self._columns):
            left = whole.width - starts[n] - widths[n] if self.backward else starts[n]
            before, after = _round_the_point(column, size)
            for row, cell in enumerate(column):
                box = Box(left, tops[row], widths[n], heights[row])
                if head_fill and ((self.head and row == 0) or (self.row_heads and n == 0)):
                    fills.append(Path(rectangle(box), head_fill))
                texts += _content(cell, box, size, rooms[n], colour, (before - after) / 2)
        pen, thin = rules or colour, max(size * 0.04, 0.4)
        edges = [whole.width - x if self.backward else x for x in starts[1:]]
        across = [line((0, y), (whole.width, y)) for y in tops[1:]]
        down = [line((x, 0), (x, whole.height)) for x in edges]
        heavy = across[: self.head] + down[: self.row_heads]
        lines = [
            Path(sum(across + down, rectangle(whole)), None, pen, thin),
            Path(sum(heavy, ()), None, pen, 2.4 * thin),
        ]
        return Block([*fills, *lines, *texts], whole.width, whole.height)

    def _needs(self, size: float, room: float) -> list[float]:
        """The width of each column's content, when a cell wraps at `room`."""
        return [
            max(
                _NARROWEST * size,
                sum(_round_the_point(column, size)),
                *(cell.width(size, room) for cell in column),
            )
            for column in self._columns
        ]

    def _rooms(self, size: float, width: float) -> tuple[list[float], float]:
        """The width for each column's content, and the padding on each side of it."""
        sides = 2 * len(self._columns)
        rooms, free = self._needs(size, 1e9), width - sides * _TIGHT * size
        if sum(rooms) > free + _SLACK:
            # The columns that would gain most from more room get most of it.
            least = self._needs(size, 0)
            free -= min(max(free - sum(least), 0), sides * 0.1 * size)
            share = max(free - sum(least), 0) / (sum(rooms) - sum(least) or 1)
            rooms = [a + (b - a) * share for a, b in zip(least, rooms, strict=True)]
        padding = (width - sum(rooms)) / sides
        return rooms, min(max(padding, _TIGHT * size), _ROOMY * size)

    def _heights(self, size: float, rooms: list[float]) -> list[float]:
        return [
            max(LEADING * size, *(c.height(size, room) for c, room in zip(row, rooms, strict=True)))
            + 2 * _ABOVE * size
            for row in self.rows
        ]


def _round_the_point(column: Sequence[Cell], size: float) -> tuple[float, float]:
    """How far a column's numbers reach before and after their decimal points."""
    numbers = [(c.point * size, c.width(size, 1e9)) for c in column if c.point is not None]
    return (
        max((point for point, _ in numbers), default=0.0),
        max((width - point for point, width in numbers), default=0.0),
    )


def _content(
    cell: Cell, box: Box, size: float, room: float, colour: str, point_offset: float
) -> list[Shape]:
    x, y = box.centre
    if isinstance(cell.content, Block):
        return [cell.content.centred(x, y)]
    left = x - room / 2
    if cell.point is not None:
        left, room = x + point_offset - cell.point * size, cell.width(size, 1e9)
    return cell.content.draw(left, y - cell.height(size, room) / 2, size, room, colour, cell.align)
