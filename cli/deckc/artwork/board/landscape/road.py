"""The road's shape, and the stretch of it that each square takes.

Lengths are in points, or where a constant says so in sides: a side is the width of a square.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from deckc.artwork.board.landscape.curve import Curve, rounded_corners
from deckc.model import Board
from deckc.shapes import Box, Point

# In sides: from the middle of the road to its edge, and the radius of a square that stands out.
EDGE, SPECIAL, START, FINISH = 0.6, 0.67, 0.72, 1.0
_INSET, _WAVE, _LONGEST_SQUARE, _STEP = 0.86, 0.17, 1.3, 0.2
_TURNED_INSET = 0.25


class Place(NamedTuple):
    """Where a square is."""

    centre: Point
    radius: float
    """To its edge, across the road."""
    start: float
    end: float
    """How far along the road it starts and ends."""
    heading: Point


class Road(NamedTuple):
    curve: Curve
    side: float
    places: list[Place]
    """From Start to Finish."""
    pitch: float
    """From one stretch of the road to the next."""
    valleys: list[list[Point]]
    """A line midway between each two stretches. It may cross the road, and leave the poster."""

    def covers(self, point: Point) -> bool:
        near = (place for place in self.places if math.dist(place.centre, point) < 1.2 * self.side)
        for centre, radius, start, end, _ in near:
            spine = self.curve.part(max(start, 0), min(end, self.curve.length), self.side * _STEP)
            if math.dist(centre, point) < radius or any(
                math.dist(point, each) < EDGE * self.side for each in spine
            ):
                return True
        return False


def _winding(width: float, height: float, rows: int) -> list[Point]:
    pitch = height / (rows - 1)
    return [(x, row * pitch) for row in range(rows) for x in (0, width)[:: -1 if row % 2 else 1]]


def _spiral(width: float, height: float, rows: int) -> list[Point]:
    pitch, corners = height / (rows - 1), [(0.0, 0.0)]
    for row in range(rows):
        inset, inner = row // 2 * pitch, (row + 1) // 2 * pitch
        x = inset if row % 2 else width - inset
        corners += [(x, corners[-1][1]), (x, inner if row % 2 else height - inset)]
    return corners[:-1]


class _Shape(NamedTuple):
    corners: Callable[[float, float, int], list[Point]]
    """For a width, a height and a number of rows, with y running up from Start."""
    turned: bool = False
    """Whether its rows run up and down."""


SHAPES = {"winding": _Shape(_winding), "upright": _Shape(_winding, True), "spiral": _Shape(_spiral)}


class _Sketch(NamedTuple):
    points: list[Point]
    room: list[float]
    """From the start to each point, less what a bend takes from the inside of a square."""
    pitch: float
    valleys: list[list[Point]]


def _sketch(shape: _Shape, area: Box, side: float, rows: int) -> _Sketch:
    inner = area.grown(-_INSET * side)
    if shape.turned:
        # Finish lies in the last row, and must not reach the poster's edge.
        inner = inner._replace(width=inner.width - _TURNED_INSET * side)
    width, height = (inner.height, inner.width) if shape.turned else (inner.width, inner.height)
    pitch = height / (rows - 1)
    corners = shape.corners(width, height, rows)
    flat = Curve(rounded_corners(corners, min(pitch * 0.8, side * 2.4), side * _STEP))
    # Finish is wider than the road, so it stands back from the edge.
    points = flat.part(0, flat.length - side * 0.45, side * _STEP)

    def placed(point: Point) -> Point:
        x, y = point
        y += _WAVE * side * math.sin(x / side * 0.85 + y / pitch * 0.7 + 0.6)
        x, y = (y, x) if shape.turned else (x, y)
        return inner.x + x, inner.bottom - y

    points = list(map(placed, points))
    steps = [
        math.dist(b, c) - abs(_turn(a, b, c)) * side * 0.22
        for a, b, c in zip([points[0], *points], points, points[1:], strict=False)
    ]
    across = [n * side * _STEP for n in range(-15, int(width / side / _STEP) + 16)]
    valleys = [[placed((x, (row + 0.5) * pitch)) for x in across] for row in range(rows - 1)]
    return _Sketch(points, [0.0, *accumulate(steps)], pitch, valleys)


def _turn(a: Point, b: Point, c: Point) -> float:
    (ux, uy), (vx, vy) = (b[0] - a[0], b[1] - a[1]), (c[0] - b[0], c[1] - b[1])
    return math.atan2(ux * vy - uy * vx, ux * vx + uy * vy)


def _radii(board: Board) -> list[float]:
    """In sides. An ordinary square has none: it is a stretch of the road."""
    middle = [SPECIAL * (square.stop or square.trap is not None) for square in board.squares[1:]]
    return [START, *middle, SPECIAL, FINISH]


def _most_rows(shape: _Shape, area: Box, side: float, pitch: float) -> int:
    across = area.width - _TURNED_INSET * side if shape.turned else area.height
    if shape.corners is _spiral:
        across = min(across, area.width - side * pitch)
    return int((across / side - 2 * _INSET) / pitch) + 1


def _needed(board: Board) -> float:
    """The least length of the road, in sides. It runs between the middles of its end squares."""
    return sum(2 * radius or 1 for radius in _radii(board)) - START - FINISH


def widest_side(board: Board, area: Box, pitch: float, largest: float) -> float:
    """The largest squares that fit, with rows at least `pitch` sides apart. 0 if none do."""
    shape, needed = SHAPES[board.path or "winding"], _needed(board)

    def fits(side: float) -> bool:
        rows = _most_rows(shape, area, side, pitch)
        if rows < 2 or min(area.width, area.height) < side * (2 * _INSET + pitch):
            return False
        return rows > 40 or _sketch(shape, area, side, rows).room[-1] >= needed * side

    low, high = 0.0, largest
    if fits(high):
        return high
    for _ in range(7):
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low


def lay_road(board: Board, area: Box, side: float, mirror: float | None = None) -> Road:
    """In as few rows as hold it. `mirror` is the poster's width, if it reads from the right."""
    shape, needed = SHAPES[board.path or "winding"], _needed(board) * side
    sketches = (_sketch(shape, area, side, rows) for rows in range(2, 200))
    points, room, pitch, valleys = next(each for each in sketches if each.room[-1] >= needed)
    if mirror:
        points, *valleys = ([(mirror - x, y) for x, y in line] for line in (points, *valleys))
    whole, radii = Curve(points), _radii(board)
    spare, ordinary = room[-1] - needed, max(radii.count(0), 1) * side

    def along(used: float) -> float:
        index = min(max(bisect_left(room, used), 1), len(room) - 1)
        share = (used - room[index - 1]) / (room[index] - room[index - 1])
        return whole.distances[index - 1] * (1 - share) + whole.distances[index] * share

    def spans(indent: float, filled: float) -> list[tuple[float, ...]]:
        """The start, middle and end of each square."""
        stretch = min(1 + (spare - indent) * filled / ordinary, _LONGEST_SQUARE)
        lengths = [(2 * radius or stretch) * side for radius in radii]
        starts = accumulate(lengths, initial=indent - START * side)
        return [
            tuple(along(start + length * share) for share in (0, 0.5, 1))
            for start, length in zip(starts, lengths, strict=False)
        ]

    def cost(way: list[tuple[float, ...]]) -> float:
        """Short links read best, above all bridges, and an unused end of the road looks bare."""
        links = sum(
            math.dist(whole.at(way[a][1]), whole.at(way[b][1])) * (2 if b > a else 1)
            for a, b in board.links
        )
        return links + way[0][1] * 0.35 + (whole.length - way[-1][1]) * 0.5

    indents = [min(spare, 4 * side) * n / 6 for n in range(7)]
    best = min((spans(indent, filled) for indent in indents for filled in (1, 0.5)), key=cost)
    first, last = best[0][1], best[-1][1]
    places = [
        Place(
            whole.at(middle),
            (radius or EDGE) * side,
            start - first,
            end - first,
            whole.heading(middle),
        )
        for radius, (start, middle, end) in zip(radii, best, strict=True)
    ]
    return Road(Curve(whole.part(first, last, side * _STEP)), side, places, pitch, valleys)
