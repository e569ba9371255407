"""The board's size, and where its track, legend and stacks go."""

from typing import NamedTuple

from deckc.artwork.board.track import best_grid
from deckc.model import Board
from deckc.model.printing import MM, Size
from deckc.shapes import Box

SMALLEST_SQUARE = 25 * MM
_ROOMY_SQUARE = 29 * MM
# Each fills its sheets of Letter or A4: 4, 6, 9 and 16 of them.
_POSTERS = [Size(w * MM, h * MM) for w, h in ((500, 370), (550, 510), (750, 550), (1000, 730))]
MARGIN, _GAP, TITLE = 8 * MM, 4 * MM, 22 * MM
LEGEND = Size(150 * MM, 27 * MM)
EDGE_PLACE = 19 * MM
"""The height of a stack's place when the stack lies beside the board."""


class GridPlan(NamedTuple):
    size: Size
    track: Box
    legend: Box
    stacks: list[Box]
    side: float
    """Of a square."""


def plan_board(board: Board, size: Size, card: Size, stacks: int) -> GridPlan:
    """Stacks lie on the board if that leaves roomy squares, and else against its edge."""
    inner = Box(0, 0, *size).grown(-MARGIN)
    place = Size(card.width + 3 * MM, card.height + 3 * MM)
    plans = []
    for on_board in (True, False):
        width = place.width if on_board else min(place.width, (inner.width + _GAP) / stacks - _GAP)
        height = place.height if on_board else EDGE_PLACE
        row, top = stacks * (width + _GAP), inner.bottom - height
        start = inner.x if on_board else inner.centre[0] - (row - _GAP) / 2
        places = [Box(start + n * (width + _GAP), top, width, height) for n in range(stacks)]
        if on_board:
            legend = Box(inner.x + row + _GAP, top, inner.width - row - _GAP, height)
        else:
            legend = Box(inner.x, top - LEGEND.height - _GAP / 2, inner.width, LEGEND.height)
        y = inner.y + TITLE + _GAP
        track = Box(inner.x, y, inner.width, legend.y - _GAP - y)
        side = best_grid(board.finish_square + 1, max(track.width, 1), max(track.height, 1)).side
        if not on_board or (legend.width >= LEGEND.width and side >= _ROOMY_SQUARE):
            plans.append(GridPlan(size, track, legend, places, side))
    return plans[0]


def standard_plan(board: Board, card: Size, stacks: int) -> GridPlan:
    """The smallest standard poster that has roomy squares."""
    plans = [plan_board(board, size, card, stacks) for size in _POSTERS]
    return next((plan for plan in plans if plan.side >= _ROOMY_SQUARE), plans[-1])
