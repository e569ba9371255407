"""A formula as measured parts, between which a line may break, and their shapes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from deckc.latex import BadFormula, parse_formula
from deckc.latex.extensions import only_extensions
from deckc.shapes import Glyph, Path, Shape, Text
from deckc.shapes.colour import WHITE
from deckc.typeset.fonts import Font
from deckc.typeset.maths.boxes import Letter, MathBox, Setting, Stroke
from deckc.typeset.maths.layout import Item, items_of, row_box

_UNBROKEN = 12.0
"""A formula of up to this many ems is better set smaller than broken."""
_Mark = tuple[float, float, Letter | Stroke, str | None]


class _Line(NamedTuple):
    """Letters of one font, size and colour on one baseline."""

    text: Text
    colour: str | None


class Formula(NamedTuple):
    """A formula, or a part of one. Lengths are in ems, from the left end of its baseline."""

    width: float
    ascent: float
    descent: float
    lines: tuple[_Line, ...]
    strokes: tuple[tuple[Stroke, str | None], ...]
    gap: float = 0.0
    """The space before the next part."""
    bond: int = 0
    """How unwilling it is to end a line: 1 after a relation or an arrow, 2 after a sign."""

    def without_colour(self) -> "Formula":
        """White stays, as it is there to hide a part."""
        return self._replace(
            lines=tuple(_Line(text, own if own == WHITE else None) for text, own in self.lines),
            strokes=tuple((stroke, own if own == WHITE else None) for stroke, own in self.strokes),
        )

    def shapes(self, x: float, y: float, size: float, colour: str) -> list[Shape]:
        shapes: list[Shape] = [
            Text(
                x + t.x * size,
                y + t.y * size,
                t.text,
                t.font,
                t.size * size,
                own or colour,
                t.width * size,
                t.glyphs,
            )
            for t, own in self.lines
        ]
        for stroke, own in self.strokes:
            points = tuple((x + px * size, y + py * size) for px, py in stroke.points)
            outline = (*points, ()) if stroke.closed else points
            shapes.append(Path((outline,), None, own or colour, stroke.width * size))
        return shapes


@lru_cache(maxsize=4096)
def formulas(latex: str, fonts: tuple[Font, ...], narrow: bool = False) -> tuple[Formula, ...]:
    """The formula in one part; or, if it is long or its place is `narrow`, in several.

    `fonts` are those of the text round it. Raises `BadFormula`.
    """
    items = items_of(parse_formula(latex), Setting(fonts, only_extensions(latex)))
    whole = row_box(items)
    if not any(_marks(whole, 0, 0, None)) and whole.width <= 0:
        raise BadFormula("This formula prints nothing.", r"write \$ for a dollar sign")
    if whole.width <= _UNBROKEN and not narrow:
        return (_formula(whole),)
    parts, start = [], 0
    for end, bond in _breaks(items):
        box = row_box([items[start]._replace(gap=0.0), *items[start + 1 : end]])
        parts.append(_formula(box)._replace(gap=items[end].gap if bond else 0.0, bond=bond))
        start = end
    return tuple(parts)


def _breaks(items: Sequence[Item]) -> Iterator[tuple[int, int]]:
    """Where each part ends, with its bond. Within brackets, a break is the last resort."""
    depth = 0
    for n, (item, following) in enumerate(pairwise(items), 1):
        depth = max(depth + (item.kind == "open") - (item.kind == "close"), 0)
        if n > 1 and item.kind in ("relation", "binary", "punctuation") and following.gap:
            yield n, (2 if item.kind == "binary" else 1) + 2 * bool(depth)
    yield len(items), 0


def _marks(box: MathBox, x: float, y: float, colour: str | None) -> Iterator[_Mark]:
    colour = box.colour or colour
    for dx, dy, part in box.parts:
        if isinstance(part, MathBox):
            yield from _marks(part, x + dx, y + dy, colour)
        else:
            yield x + dx, y + dy, part, colour


def _formula(box: MathBox) -> Formula:
    marks = list(_marks(box, 0, 0, None))
    letters = [(x, y, part, colour) for x, y, part, colour in marks if isinstance(part, Letter)]
    lines = []
    for (y, font, size, colour), group in groupby(
        letters, key=lambda mark: (mark[1], mark[2].font, mark[2].size, mark[3])
    ):
        placed = [(x, letter) for x, _, letter, _ in group]
        left, (right, last) = placed[0][0], placed[-1]
        glyphs = tuple(Glyph(each.glyph, (x - left) / size, 0.0, each.text) for x, each in placed)
        width = (
            right
            - left
            + font.shaper.get_glyph_h_advance(last.glyph) / font.shaper.face.upem * size
        )
        text = "".join(glyph.text for glyph in glyphs)
        lines.append(_Line(Text(left, y, text, font.name, size, "", width, glyphs), colour))
    strokes = tuple(
        (part._replace(points=tuple((x + px, y + py) for px, py in part.points)), colour)
        for x, y, part, colour in marks
        if isinstance(part, Stroke) and part.width and len(set(part.points)) > 1
    )
    return Formula(max(box.width, 0.0), box.ascent, box.descent, tuple(lines), strokes)
