"""Places the cells of an array, and draws its rules."""

from itertools import accumulate

from deckc.latex.nodes import SCRIPT, Array
from deckc.typeset.maths.boxes import MathBox, Placed, Setting, Stroke, on_axis

_SHARES = {"l": 0.0, "c": 0.5, "r": 1.0}
_DOUBLE = 0.14
"""The space within a double rule."""


def array_box(array: Array, cells: list[list[MathBox]], setting: Setting) -> MathBox:
    size, ruled = setting.size, bool(array.column_rules or array.row_rules)
    clear = (0.16 if ruled else 0.1 if setting.style < SCRIPT else 0.03) * size
    ascents = [max(0.66 * size, *(cell.ascent for cell in row)) + clear for row in cells]
    descents = [max(0.18 * size, *(cell.descent for cell in row)) + clear for row in cells]
    tops = [0.0, *accumulate(map(sum, zip(ascents, descents, strict=True)))]
    widths = [max(cell.width for cell in column) for column in zip(*cells, strict=True)]
    margin = (0.35 if ruled else 0.08) * size
    halves = [margin, *(gap * size / 2 for gap in array.gaps), margin]
    edges = [0.0, *accumulate(halves[n] + width + halves[n + 1] for n, width in enumerate(widths))]
    parts: list[Placed] = []
    for top, ascent, row in zip(tops, ascents, cells, strict=False):
        for n, cell in enumerate(row):
            x = edges[n] + halves[n] + (widths[n] - cell.width) * _SHARES[array.aligns[n]]
            parts.append((x, top + ascent, cell))
    pen = 0.045 * size
    for n, column in enumerate(array.column_rules):
        x = edges[column] + array.column_rules[:n].count(column) * _DOUBLE * size
        parts.append((x, 0, Stroke(((0, 0), (0, tops[-1])), pen)))
    for n, (above, first, last) in enumerate(array.row_rules):
        y = tops[above] + array.row_rules[:n].count((above, first, last)) * _DOUBLE * size / 1.5
        parts.append((0, y, Stroke(((edges[first], 0), (edges[last + 1], 0)), pen)))
    # Without rules, the room above the first row and below the last is not needed.
    trim = 0.0 if ruled else clear
    return on_axis(MathBox(edges[-1], -trim, tops[-1] - trim, tuple(parts)), size)
