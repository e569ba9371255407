"""Cut and fold marks: where a desk printer can reach, and clear of a card that is cut 1 mm off."""

from collections.abc import Sequence

from deckc.artwork.pieces.section import fold as fold_line
from deckc.model.printing import MM, PRINTER_MARGIN, Layout, Size
from deckc.shapes import Box, Outline, Path, Shape
from deckc.shapes.colour import BLACK, WHITE
from deckc.shapes.outlines import line, polygon

_LENGTH = 6 * MM
_CLEAR = 1.08 * MM
_SHORTEST = 0.5 * MM
_WEDGE = 1.1 * MM
_TICK = "#8C8C8C"

Span = tuple[float, float]


def cut_marks(layout: Layout, page: Size, slots: Sequence[Box], fold: bool) -> list[Shape]:
    if layout.stock or layout.one_per_page:
        return []
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    shapes = _marks(xs, ys, page.height, layout.gutter)
    shapes += [_transposed(path) for path in _marks(ys, xs, page.width, layout.gutter)]
    if fold:
        spans = [*_margins(ys, page.height), *_gutters(ys, layout.gutter)]
        middles = sorted({round(slot.centre[0], 3) for slot in slots})
        shapes.append(fold_line(tuple(((x, a), (x, b)) for x in middles for a, b in spans)))
    return list(shapes)


def _marks(xs: list[float], ys: list[float], height: float, gutter: float) -> list[Path]:
    """The marks of the upright cuts at `xs`, above, between and below the cards."""
    margins = _margins(ys, height)
    lines: Outline = tuple(((x, a), (x, b)) for x in xs for a, b in margins + _gutters(ys, gutter))
    # The white shows a mark up where it crosses a dark bleed.
    paths = [Path(lines, None, WHITE, 1.0), Path(lines, None, BLACK, 0.4)]
    # A narrow margin leaves a line too short to find, so it gets an arrowhead.
    wedges = (
        polygon([(x, near), (x - _WEDGE, far), (x + _WEDGE, far)])
        for near, far in margins
        for x in xs
        if abs(near - far) < 2 * MM
    )
    paths.append(Path(sum(wedges, ()), BLACK))
    # Where the cards fill the printer's reach, only their corners can be marked.
    ends = [(ys[0], ys[0] + MM)] * all(near > ys[0] for near, _ in margins)
    ends += [(ys[-1], ys[-1] - MM)] * all(near < ys[-1] for near, _ in margins)
    ticks = (line((x, a), (x, b)) for x in xs for a, b in ends)
    paths.append(Path(sum(ticks, ()), None, _TICK, 0.3))
    return paths


def _margins(cuts: list[float], span: float) -> list[Span]:
    """Where a mark may run outside the cards, from its end that is nearer to them."""
    first, last, reach = cuts[0], cuts[-1], PRINTER_MARGIN + 0.3
    before = first - _CLEAR, max(first - _LENGTH, reach)
    after = last + _CLEAR, min(last + _LENGTH, span - reach)
    return [before] * (before[0] - before[1] > _SHORTEST) + [after] * (
        after[1] - after[0] > _SHORTEST
    )


def _gutters(cuts: list[float], gutter: float) -> list[Span]:
    if gutter - 2 * _CLEAR < _SHORTEST:
        return []
    return [(a + _CLEAR, b - _CLEAR) for a, b in zip(cuts[1:-1:2], cuts[2:-1:2], strict=True)]


def _transposed(path: Path) -> Path:
    return path._replace(outline=tuple(tuple(step[::-1] for step in part) for part in path.outline))
