"""The kinds of shape, and the boxes, blocks and pages that hold them.

Lengths are points, from the top left corner, with y running down. Colours are `#RRGGBB`.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Step = tuple[float, ...]
"""Of a path: two numbers draw a line, six a curve, and none close it."""
Outline = tuple[tuple[Step, ...], ...]
"""Subpaths, each starting at its first step."""
Matrix = tuple[float, float, float, float, float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Box:
        """The box of this size whose centre is at the point."""
        return cls(x - width / 2, y - height / 2, width, height)

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: Box) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return (
            min(x + width, left + across) - max(x, left) > 0.01
            and min(y + height, top + down) - max(y, top) > 0.01
        )


class Glyph(NamedTuple):
    """A shaped glyph, placed in ems from the start of its text."""

    id: int
    x: float
    y: float
    text: str


class Text(NamedTuple):
    """One line in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: str
    """The font file's path."""
    size: float
    colour: str
    width: float
    glyphs: tuple[Glyph, ...] | None = None


class Path(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    round: bool = False


class Bitmap(NamedTuple):
    """A picture that has been checked. Its pixels are read only when a page is written."""

    digest: str
    width: int
    height: int
    source: str | bytes
    """The file's path, or a PNG that deckc has drawn."""
    vector: bool = False
    """Whether it was drawn from an SVG, and so is sharp at any size."""
    grey: bool = False
    word_size: float = 0.0
    """The type size of the words in it, as a share of its width; 0 if none were found."""
    detailed: bool = False
    """Whether it is a drawing of many separate marks."""
    black: int = 0
    """The grey, up to 255, that its black prints as."""


class Picture(NamedTuple):
    box: Box
    bitmap: Bitmap


class Code(NamedTuple):
    """A QR code, without its quiet zone. It is encoded only when it is drawn."""

    box: Box
    text: str


class Group(NamedTuple):
    shapes: Sequence[Shape]
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    """Degrees clockwise, about (x, y)."""
    scale: float = 1.0
    clip: Outline | None = None
    """In the group's own coordinates."""
    reuse: bool = False
    """Whether this very sequence of shapes recurs, and is worth storing once."""

    @property
    def matrix(self) -> Matrix:
        cos = round(math.cos(math.radians(self.angle)), 9) * self.scale
        sin = round(math.sin(math.radians(self.angle)), 9) * self.scale
        return cos, sin, -sin, cos, self.x, self.y


Shape = Text | Path | Picture | Code | Group


class Block(NamedTuple):
    """Shapes that fill a rectangle from (0, 0)."""

    shapes: Sequence[Shape]
    width: float
    height: float

    def at(self, x: float, y: float) -> Group:
        return Group(self.shapes, x, y)

    def centred(self, x: float, y: float) -> Group:
        return Group(self.shapes, x - self.width / 2, y - self.height / 2)


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    bleed: float = 0.0
    """For a print shop: how much of each edge is trimmed away."""


class Bookmark(NamedTuple):
    page: int
    """From 0."""
    level: int
    title: str


def text_boxes(shapes: Sequence[Shape]) -> Iterator[tuple[Text, Box]]:
    """Every text, with the upright box that its letters cover."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape, Box(shape.x, shape.y - 0.76 * shape.size, shape.width, 0.98 * shape.size)
        elif isinstance(shape, Group) and (inner := list(text_boxes(shape.shapes))):
            a, b, c, d, e, f = shape.matrix
            for text, box in inner:
                corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
                yield text, bounds([(a * x + c * y + e, b * x + d * y + f) for x, y in corners])


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)
