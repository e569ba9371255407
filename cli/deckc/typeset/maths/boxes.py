"""The boxes that a formula is built from. Lengths are in ems, and y runs down from the baseline."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from deckc.latex.nodes import SCRIPT, SCRIPT_SCRIPT, TEXT
from deckc.shapes import Point
from deckc.typeset.fonts import Font

AXIS = 0.258
"""The height of a minus sign, on which fractions and brackets are centred."""
RULE = 0.058
# The maths font's letters are small beside those of the text.
_ENLARGED = 1.1


class Setting(NamedTuple):
    """How the part in hand is set."""

    fonts: tuple[Font, ...]
    """The fonts of the text round the formula."""
    as_text: bool
    """Whether upright letters come from those, as for chemistry and units."""
    style: int = TEXT
    scale: float = 1.0
    cramped: bool = False
    """Under a bar or a root, powers are raised less."""

    @property
    def size(self) -> float:
        if self.as_text:
            return self.scale * (1, 1, 0.75, 0.6)[self.style]
        return self.scale * _ENLARGED * (1, 1, 0.7, 0.55)[self.style]

    def for_script(self) -> Setting:
        return self._replace(style=SCRIPT if self.style < SCRIPT else SCRIPT_SCRIPT)


class Letter(NamedTuple):
    font: Font
    glyph: int
    size: float
    text: str


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    width: float
    closed: bool = False


class MathBox(NamedTuple):
    width: float
    ascent: float = 0.0
    descent: float = 0.0
    parts: tuple[Placed, ...] = ()
    lean: float = 0.0
    """How much of the width is there because the last letter is italic. A subscript tucks in."""
    accent_at: float | None = None
    """Where an accent goes, if it is one letter."""
    colour: str | None = None


Placed = tuple[float, float, MathBox | Letter | Stroke]


def holding(width: float, *placed: tuple[float, float, MathBox]) -> MathBox:
    """A box that is as tall as the boxes in it, each at its (x, y)."""
    ascent = max([box.ascent - y for _, y, box in placed], default=0.0)
    descent = max([box.descent + y for _, y, box in placed], default=0.0)
    return MathBox(width, ascent, descent, placed)


def side_by_side(boxes: Iterable[MathBox]) -> MathBox:
    placed, x = [], 0.0
    for box in boxes:
        placed.append((x, 0.0, box))
        x += box.width
    return placed[0][2] if len(placed) == 1 else holding(x, *placed)


def centred(*rows: tuple[float, MathBox], least: float = 0.0) -> MathBox:
    """Boxes above each other, each with its baseline at its y."""
    width = max(least, *(box.width for _, box in rows))
    return holding(width, *(((width - box.width) / 2, y, box) for y, box in rows))


def bar(width: float, thickness: float) -> MathBox:
    """A level rule whose middle is on the baseline."""
    stroke = Stroke(((0, 0), (width, 0)), thickness)
    return MathBox(width, thickness / 2, thickness / 2, ((0, 0, stroke),))


def on_axis(box: MathBox, size: float) -> MathBox:
    shift = (box.ascent - box.descent) / 2 - AXIS * size
    return holding(box.width, (0, shift, box))._replace(lean=box.lean)
