"""Which row and column each box of a flow diagram takes. Nothing here depends on the labels."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from deckc.figures.geometry import crosses, hits
from deckc.shapes import Box

Edge = tuple[int, int]
Cell = tuple[int, int]
"""A column and a row. Columns are half a box wide, so that rows can be staggered."""

_STEPS_A_BOX, _RESTARTS = 80, 3


class Grid(NamedTuple):
    cells: tuple[Cell, ...]
    cost: float = 0.0
    """How untidy it is: 0 for a plain chain or ring."""


def path_through(count: int, edges: Sequence[Edge], closed: bool) -> list[int] | None:
    """The boxes in an order that follows the arrows through all of them, and back if `closed`."""
    onward = [[b for a, b in edges if a == box] for box in range(count)]
    dead_ends: set[tuple[int, frozenset[int]]] = set()

    def extend(path: list[int]) -> list[int] | None:
        if len(path) == count:
            return path if not closed or path[0] in onward[path[-1]] else None
        state = path[-1], frozenset(path)
        if state not in dead_ends:
            dead_ends.add(state)
            for box in onward[path[-1]]:
                if box not in path and (found := extend([*path, box])):
                    return found
        return None

    starts = [0] if closed else range(count)
    return next(filter(None, (extend([start]) for start in starts)), None)


def levels(count: int, edges: Sequence[Edge]) -> list[int] | None:
    """How many arrows the longest way to each box has; None if the arrows go round."""
    level = [0] * count
    for _ in range(count):
        for a, b in edges:
            level[b] = max(level[b], level[a] + 1)
    return level if max(level) < count else None


def snake(order: Sequence[int], columns: int) -> Grid:
    """A chain that turns back at the end of each row."""
    cells = {}
    for position, box in enumerate(order):
        row, column = divmod(position, columns)
        cells[box] = 2 * (columns - 1 - column if row % 2 else column), row
    return Grid(tuple(cells[box] for box in sorted(cells)))


def loops(order: Sequence[int]) -> Iterator[Grid]:
    """A cycle, clockwise: down one column and up another, or along one row and back."""
    count, half = len(order), len(order) // 2
    upright = [(2, row + count % 2) for row in range(half)]
    upright += [(0, row) for _, row in upright[::-1]]
    upright = [(1, 0), *upright] if count % 2 else [upright[-1], *upright[:-1]]
    top = count - half
    level = [(2 * column, 0) for column in range(top)]
    shares = [1 - n / (half - 1) for n in range(half)] if half > 1 else [0.5]
    level += [(round(2 * (top - 1) * share), 1) for share in shares]
    for cells in (upright, level):
        yield Grid(tuple(cells[order.index(box)] for box in range(count)))


@lru_cache(maxsize=1024)
def web(count: int, edges: tuple[Edge, ...], columns: int, rows: int, rise: int) -> Grid:
    """A tidy grid, found by simulated annealing. Arrows should point up if `rise` is 1, or
    down if it is -1. The seed is fixed, so a card always prints the same.
    """
    search = _Search(count, edges, columns, rows, rise)
    return min((search.run(seed) for seed in range(_RESTARTS)), key=lambda grid: grid.cost)


class _Search:
    def __init__(
        self, count: int, edges: Sequence[Edge], columns: int, rows: int, rise: int
    ) -> None:
        self.count, self.width, self.rows = count, 2 * columns - 1, rows
        self.level = levels(count, edges)
        self.rise = rise if self.level else 0
        self.edges = [(a, b) for a, b in edges if a < b or (b, a) not in edges]
        self.own = [[edge for edge in self.edges if box in edge] for box in range(count)]
        self.rest = [[edge for edge in self.edges if box not in edge] for box in range(count)]

    def run(self, seed: int) -> Grid:
        chance = random.Random(seed).random
        free = [(x, y) for y in range(self.rows) for x in range(0, self.width, 2)]
        cells = sorted(free, key=lambda _: chance())[: self.count]
        shares: dict[int, float] = {}
        steps = _STEPS_A_BOX * self.count
        for step in range(steps):
            box = int(chance() * self.count)
            target = int(chance() * self.width), int(chance() * self.rows)
            there = [
                other
                for other, (x, y) in enumerate(cells)
                if other != box and y == target[1] and abs(x - target[0]) < 2
            ]
            moved = cells.copy()
            moved[box] = target
            if there:
                moved[box], moved[there[0]] = cells[there[0]], cells[box]
            change = 0.0
            for each in (box, *there[:1]):
                if each not in shares:
                    shares[each] = self.share(cells, each)
                change += self.share(moved, each) - shares[each]
            heat = 3.5 * (1 - step / steps) ** 2 + 0.01
            if change <= 0 or chance() < math.exp(-change / heat):
                cells, shares = moved, {}
        return Grid(tuple(cells), self.total(cells))

    def share(self, cells: list[Cell], box: int) -> float:
        """The part of the cost that depends on where one box is."""
        others = [(cells[a], cells[b]) for a, b in self.rest[box]]
        cost = self.seat(cells, box) + 12 * sum([_blocks(*ends, cells[box]) for ends in others])
        for a, b in self.own[box]:
            start, end = cells[a], cells[b]
            cost += self.arrow(cells, start, end)
            cost += 5 * sum([_cross(start, end, *ends) for ends in others])
        return cost

    def total(self, cells: list[Cell]) -> float:
        ends = [(cells[a], cells[b]) for a, b in self.edges]
        cost = sum(self.arrow(cells, *each) for each in ends)
        cost += 5 * sum(_cross(*first, *second) for first, second in combinations(ends, 2))
        return cost + sum(self.seat(cells, box) for box in range(self.count))

    def arrow(self, cells: list[Cell], start: Cell, end: Cell) -> float:
        across, climb = abs(end[0] - start[0]), (start[1] - end[1]) * self.rise
        cost = 0.12 * across**2 + 0.35 * (end[1] - start[1]) ** 2
        if self.rise and climb <= 0:
            cost += 3 if climb == 0 else 9
        return cost + 12 * sum([_blocks(start, end, cell) for cell in cells])

    def seat(self, cells: list[Cell], box: int) -> float:
        """Boxes keep near the middle, and to their own level: producers at the foot of a web."""
        x, y = cells[box]
        cost = 0.05 * abs(x - (self.width - 1) / 2)
        if self.level:
            row = self.rows - 1 - y if self.rise > 0 else y
            wanted = min(self.level[box], self.rows - 1)
            cost += abs(row - wanted) * (0.7 if self.level[box] else 2)
        return cost


@cache
def _blocks(start: Cell, end: Cell, cell: Cell) -> bool:
    room = Box(cell[0] - 0.8, cell[1] - 0.3, 1.6, 0.6)
    return cell not in (start, end) and hits(start, end, room)


_cross = lru_cache(maxsize=100_000)(crosses)
