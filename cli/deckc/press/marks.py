"""Cut and fold marks, all of them where a desk printer can reach."""

from collections.abc import Sequence

from deckc.model.printing import MM, PRINTER_MARGIN, Layout, Size
from deckc.shapes import Box, Outline, Path, Shape
from deckc.shapes.colour import BLACK, WHITE
from deckc.shapes.outlines import line, rectangle

_LENGTH = 5 * MM
_GUIDE = "#8C8C8C"


def cut_marks(layout: Layout, page: Size, slots: Sequence[Box], fold: bool) -> list[Shape]:
    if layout.stock or layout.one_per_page:
        return []
    shapes: list[Shape] = []
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    across = _free_spans(xs, page.width, layout.gutter)
    down = _free_spans(ys, page.height, layout.gutter)
    marks: Outline = tuple(((a, y), (b, y)) for y in ys for a, b in across)
    marks += tuple(((x, a), (x, b)) for x in xs for a, b in down)
    # The white shows a mark up where it crosses a dark bleed.
    shapes += [Path(marks, None, WHITE, 1.0), Path(marks, None, BLACK, 0.4)]
    if not layout.bleed:
        # With no colour at the edge to show where a card ends, a faint line does.
        shapes.append(Path(sum(map(rectangle, slots), ()), None, _GUIDE, 0.25))
    if fold:
        folds = (line((s.centre[0], s.y), (s.centre[0], s.bottom)) for s in slots)
        shapes.append(Path(sum(folds, ()), None, _GUIDE, 0.4, (3, 3)))
    return shapes


def _free_spans(cuts: list[float], span: float, gutter: float) -> list[tuple[float, float]]:
    """Where along one direction a mark may run: outside the cards, and across the gutters."""
    first, last = cuts[0], cuts[-1]
    outer = [
        (max(first - _LENGTH, PRINTER_MARGIN + 0.3), first - 0.5),
        (last + 0.5, min(last + _LENGTH, span - PRINTER_MARGIN - 0.3)),
    ]
    inner = zip(cuts[1:-1:2], cuts[2:-1:2], strict=True) if gutter > 0.01 else ()
    return [(a, b) for a, b in (*outer, *((a + 0.5, b - 0.5) for a, b in inner)) if b - a > 1]
