"""The illustrated board's size, and the parts of it for the title, the road and the legend."""

from typing import NamedTuple

from deckc.artwork.board.landscape.road import widest_side
from deckc.artwork.board.plan import SMALLEST_SQUARE
from deckc.model import Board
from deckc.model.printing import INCH, MM, Size
from deckc.shapes import Box

# Sizes that print shops and frame makers stock.
_IN_INCHES = ((17, 11), (20, 16), (24, 18), (28, 22), (36, 24), (40, 30), (48, 36))
_IN_MM = ((420, 297), (500, 400), (594, 420), (700, 500), (841, 594), (1000, 700), (1189, 841))
_ROOMY_SQUARE, _LARGEST_SQUARE = 30 * MM, 44 * MM
# In sides of a square: the distance between rows that leaves room for a river, and the least.
_ROOMY_PITCH, _LEAST_PITCH = 2.5, 2.15
_MARGIN, _LEGEND, _STACKS = 9 * MM, 27 * MM, 13 * MM


class LandscapePlan(NamedTuple):
    size: Size
    header: Box
    """The sky, with the title."""
    track: Box
    legend: Box
    stacks: Box
    """Along the lower edge. The stacks lie on the table, against it."""
    side: float


def plan_landscape(board: Board, size: Size) -> LandscapePlan:
    width, height = size
    scale = min(max(width / (550 * MM), 1), 1.5)
    header = Box(0, 0, width, min(height * 0.225, width * 0.18))
    stacks = Box(_MARGIN, height - _STACKS * scale, width - 2 * _MARGIN, _STACKS * scale)
    legend = stacks._replace(y=stacks.y - (_LEGEND + 2 * MM) * scale, height=_LEGEND * scale)
    track = stacks._replace(y=header.bottom, height=legend.y - 3 * MM - header.bottom)
    largest = max(_LARGEST_SQUARE, min(size) / 14)
    side = widest_side(board, track, _ROOMY_PITCH, largest)
    # A little less than the most leaves the road free to bring the ends of its links together.
    side = max(side * 0.92, min(side, _ROOMY_SQUARE))
    if side < SMALLEST_SQUARE:
        side = min(widest_side(board, track, _LEAST_PITCH, largest), SMALLEST_SQUARE)
    return LandscapePlan(size, header, track, legend, stacks, side)


def standard_landscape(board: Board, metric: bool) -> LandscapePlan:
    """The smallest standard poster that has roomy squares."""
    sizes, unit = (_IN_MM, MM) if metric else (_IN_INCHES, INCH)
    for width, height in sizes:
        plan = plan_landscape(board, Size(width * unit, height * unit))
        if plan.side >= _ROOMY_SQUARE:
            break
    return plan
