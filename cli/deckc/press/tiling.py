"""A poster on desk paper: overlapping sheets with marks for putting them together."""

import math
from typing import NamedTuple

from deckc.artwork.design import INK, MUTED, Design
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Box, Group, Page, Path, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, line, rectangle

OVERLAP = 10 * MM
_MARGIN = 7 * MM
_CAPTION = 5 * MM


class Tiling(NamedTuple):
    paper: Size
    columns: int
    rows: int
    windows: list[Box]
    """The part of the poster that each sheet shows, row by row."""


def plan_tiles(poster: Size, paper: Size) -> Tiling:
    plans = []
    for sheet in (paper.turned(), paper):
        rooms = (sheet.width - 2 * _MARGIN, sheet.height - 2 * _MARGIN - _CAPTION)
        columns, rows = (
            max(math.ceil((side - OVERLAP) / (room - OVERLAP) - 1e-9), 1)
            for side, room in zip(poster, rooms, strict=True)
        )
        across, down = (poster.width - OVERLAP) / columns, (poster.height - OVERLAP) / rows
        windows = [
            Box(column * across, row * down, across + OVERLAP, down + OVERLAP)
            for row in range(rows)
            for column in range(columns)
        ]
        plans.append(Tiling(sheet, columns, rows, windows))
    return min(plans, key=lambda plan: len(plan.windows))


def tile(design: Design, poster: Block, paper: Size) -> list[Page]:
    plan = plan_tiles(Size(poster.width, poster.height), paper)
    pages = []
    for index, window in enumerate(plan.windows):
        row, column = divmod(index, plan.columns)
        x, y = (
            (plan.paper.width - window.width) / 2,
            (plan.paper.height - _CAPTION - window.height) / 2,
        )
        shown = [Group([Group(poster.shapes, reuse=True)], clip=rectangle(window))]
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
                shapes += [
                    Path(line(*ends), None, WHITE, 0.7),
                    Path(line(*ends), None, INK, 0.7, (4, 3)),
                ]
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
