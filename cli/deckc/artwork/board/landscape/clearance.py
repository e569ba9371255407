"""How far each spot of the poster is from the nearest thing drawn on it."""

import math
from collections.abc import Iterable

from deckc.model.printing import Size
from deckc.shapes import Box, Point


class Clearance:
    """Exact at the middle of each cell of a grid, up to `reach`; negative inside a thing."""

    def __init__(self, size: Size, step: float, reach: float) -> None:
        self.size, self.step, self.reach = size, step, reach
        self.columns, self.rows = int(size.width / step) + 1, int(size.height / step) + 1
        self.cells = [reach] * (self.columns * self.rows)

    def point(self, cell: int) -> Point:
        row, column = divmod(cell, self.columns)
        return column * self.step, row * self.step

    def cell(self, point: Point) -> int:
        column = min(max(round(point[0] / self.step), 0), self.columns - 1)
        return min(max(round(point[1] / self.step), 0), self.rows - 1) * self.columns + column

    def at(self, point: Point) -> float:
        """At the nearest cell."""
        return self.cells[self.cell(point)]

    def add_discs(self, centres: Iterable[Point], radius: float) -> None:
        for x, y in centres:
            self.add_box(Box(x, y, 0, 0), radius)

    def add_box(self, box: Box, grown: float = 0.0) -> None:
        near, step, cells = box.grown(grown + self.reach), self.step, self.cells
        first = max(math.ceil(near.x / step), 0)
        columns = range(first, min(int(near.right / step) + 1, self.columns))
        left, top, right, bottom, hypot = box.x, box.y, box.right, box.bottom, math.hypot
        across = [max(left - n * step, n * step - right, 0.0) for n in columns]
        for row in range(
            max(math.ceil(near.y / step), 0), min(int(near.bottom / step) + 1, self.rows)
        ):
            down = max(top - row * step, row * step - bottom, 0.0)
            for cell, dx in enumerate(across, row * self.columns + first):
                if (distance := hypot(dx, down) - grown) < cells[cell]:
                    cells[cell] = distance
