"""A poster on desk paper: overlapping sheets with marks for putting them together."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckc.artwork.board.poster import Poster
from deckc.artwork.design import INK, MUTED, Design
from deckc.artwork.pieces.section import cut
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Box, Group, Page, Path, Shape, text_boxes
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, line, rectangle

OVERLAP = 10 * MM
_MARGIN = 7 * MM
_CAPTION = 5 * MM
_WORD = 3.0
"""The cost of a seam through a word, where one through a square costs 1."""


class Tiling(NamedTuple):
    paper: Size
    columns: int
    rows: int
    windows: list[Box]
    """The part of the poster that each sheet shows, row by row."""


def plan_tiles(poster: Size, paper: Size, avoid: Sequence[tuple[Box, float]] = ()) -> Tiling:
    """On the fewest sheets. Each box to avoid comes with the cost of a seam through it."""
    plans = []
    for sheet in (paper.turned(), paper):
        rooms = (sheet.width - 2 * _MARGIN, sheet.height - 2 * _MARGIN - _CAPTION)
        (xs, across), (ys, down) = (
            _seams(poster[n], rooms[n], tuple((box[n], box[n + 2], c) for box, c in avoid))
            for n in (0, 1)
        )
        windows = [
            Box(left, top, right - left + OVERLAP, bottom - top + OVERLAP)
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
        ]
        tiling = Tiling(sheet, len(xs) - 1, len(ys) - 1, windows)
        plans.append(((len(windows), across + down), tiling))
    return min(plans, key=lambda plan: plan[0])[1]


@lru_cache(maxsize=64)  # Each table set, and each save in the editor, tiles the same board.
def _seams(
    length: float, room: float, avoid: tuple[tuple[float, float, float], ...]
) -> tuple[list[float], float]:
    """Where each sheet starts along one side of the poster, then the end; and their cost."""
    span, reach = length - OVERLAP, room - OVERLAP
    count = max(math.ceil(span / reach - 1e-9), 1)
    even, slack = span / count, min(count * reach - span, span / count * 0.6)
    step = max(MM, slack / 100)

    def cost(start: float) -> float:
        seam = start + OVERLAP / 2
        return sum(price for low, size, price in avoid if low < seam < low + size)

    # For each place of a seam, the cheapest way to it. Even sheets win a tie.
    ways = [(0.0, [0.0])]
    for sheet in range(1, count + 1):
        shifts = range(-int(slack / step), int(slack / step) + 1) if sheet < count else [0]
        reached = []
        for shift in shifts:
            start = sheet * even + shift * step
            if before := [way for way in ways if even / 3 < start - way[1][-1] <= reach + 1e-6]:
                total, starts = min(before)
                own = cost(start) + abs(shift) * 1e-3 if sheet < count else 0
                reached.append((total + own, [*starts, start]))
        ways = reached
    return ways[0][1], ways[0][0]


def tile(design: Design, poster: Poster, paper: Size) -> list[Page]:
    """Seams keep off words above all, and off the middles of squares."""
    block, squares = poster
    avoid = [(box.grown(1), _WORD) for _, box in text_boxes(block.shapes)]
    avoid += [(box, 1.0) for box in squares]
    plan = plan_tiles(Size(block.width, block.height), paper, avoid)
    pages = []
    for index, window in enumerate(plan.windows):
        row, column = divmod(index, plan.columns)
        x, y = (
            (plan.paper.width - window.width) / 2,
            (plan.paper.height - _CAPTION - window.height) / 2,
        )
        shown = [Group([Group(block.shapes, reuse=True)], clip=rectangle(window))]
        marks = _marks(
            window, (column > 0, column < plan.columns - 1), (row > 0, row < plan.rows - 1)
        )
        caption = _caption(design, plan, index)
        shapes: list[Shape] = [
            Group([*shown, *marks], x - window.x, y - window.y),
            caption.centred(plan.paper.width / 2, plan.paper.height - _MARGIN - _CAPTION / 2 + 1.5),
        ]
        pages.append(Page(*plan.paper, shapes))
    return pages


def _marks(window: Box, across: tuple[bool, bool], down: tuple[bool, bool]) -> list[Shape]:
    """Cut and join marks. Two sheets join in the middle of their overlap."""
    half = OVERLAP / 2
    shapes: list[Shape] = []
    for upright, (before, after) in ((True, across), (False, down)):
        low, high = (window.x, window.right) if upright else (window.y, window.bottom)
        start, end = (window.y, window.bottom) if upright else (window.x, window.right)
        for seam in [low + half] * before + [high - half] * after:
            ends = [(seam, start), (seam, end)] if upright else [(start, seam), (end, seam)]
            if seam == low + half:
                # The line lies just inside the strip that is cut away.
                edge = [Path(line(*ends), None, WHITE, 1.4), cut(line(*ends))]
                shapes.append(Group(edge, -0.7 * upright, -0.7 * (not upright)))
            for along in (start + 4.5 * MM, end - 4.5 * MM):
                x, y = (seam, along) if upright else (along, seam)
                cross = line((x - 7, y), (x + 7, y)) + line((x, y - 7), (x, y + 7))
                shapes.append(Path(cross + circle(x, y, 3.5), None, INK, 0.5))
    return shapes


def _caption(design: Design, plan: Tiling, index: int) -> Block:
    step = 10 / plan.rows
    cells: list[Shape] = []
    for other in range(len(plan.windows)):
        row, column = divmod(other, plan.columns)
        cell = rectangle(Box(column * step * 1.3, row * step, step * 1.3, step))
        cells.append(Path(cell, INK if other == index else WHITE, INK, 0.3))
    chart = Block(cells, plan.columns * step * 1.3, 10)
    name = design.words("board.tile", n=index + 1, total=len(plan.windows))
    text = f"**{name}.** " + design.words("board.tile_how" if index else "board.tile_first")
    room = (plan.paper.width - 2 * _MARGIN - chart.width - 6, _CAPTION)
    return design.row(
        [chart, design.fit(text, 8, room, "under a sheet of the board", MUTED, bold=False)], 6
    )
