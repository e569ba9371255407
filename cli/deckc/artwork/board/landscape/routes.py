"""Finds each bridge and chute a route: straight if it can be, and under the road if it must."""

import heapq
import math
from itertools import product
from typing import NamedTuple

from deckc.artwork.board.landscape.clearance import Clearance
from deckc.artwork.board.landscape.curve import Curve, between, moved
from deckc.artwork.board.landscape.plan import LandscapePlan
from deckc.artwork.board.landscape.road import EDGE, Place, Road
from deckc.model import Board
from deckc.shapes import Point
from deckc.shapes.outlines import direction

HALF_WIDTH = 0.24
"""Of a bridge or a chute, in sides of a square."""
_STUB = 0.42
_UNDER_ROAD, _UNDER_SPECIAL, _OVER_LINK, _SHARED_PORT = 9, 30, 5, 40


class Link(NamedTuple):
    start: int
    end: int
    curve: Curve
    """From the edge of one square to the edge of the other."""

    @property
    def is_bridge(self) -> bool:
        return self.end > self.start


class _Port(NamedTuple):
    """A spot on a square's edge where a link may join it."""

    point: Point
    outward: Point
    cost: float


def find_links(board: Board, plan: LandscapePlan, road: Road, ground: Clearance) -> list[Link]:
    """`ground` holds the road and its squares."""

    def precedence(pair: tuple[int, int]) -> float:
        """Short links go first, and a bridge before a chute, which looks as well when it bends."""
        start, end = pair
        return math.dist(road.places[start].centre, road.places[end].centre) / (1 + (end > start))

    router = _Router(plan, road, ground)
    return [router.link(*pair) for pair in sorted(board.links, key=precedence)]


class _Router:
    def __init__(self, plan: LandscapePlan, road: Road, ground: Clearance) -> None:
        self.road, self.ground, self.side = road, ground, road.side
        self.links = Clearance(plan.size, ground.step, road.side * HALF_WIDTH * 1.5)
        self.specials = Clearance(plan.size, ground.step, road.side * HALF_WIDTH * 1.5)
        for place in road.places:
            if place.radius > EDGE * road.side:
                self.specials.add_discs([place.centre], place.radius)
        self.area = plan.track.grown(-road.side * 0.22)
        self.joined: list[Point] = []

    def link(self, start: int, end: int) -> Link:
        starts, ends = (self._ports(self.road.places[n]) for n in (start, end))
        points = self._straight(starts, ends, end > start) or self._searched(starts, ends)
        curve = Curve(points)
        self.links.add_discs(curve.part(0, curve.length, self.side / 4), self.side * HALF_WIDTH)
        self.joined += [points[0], points[-1]]
        return Link(start, end, curve)

    def _ports(self, place: Place) -> list[_Port]:
        ports = []
        for hand, shift in product((1, -1), (0, -0.26, 0.26)):
            outward = (-place.heading[1] * hand, place.heading[0] * hand)
            narrow = 0.0
            if place.radius > EDGE * self.side:
                outward = direction((0, 0), moved((0, 0), outward, 1, shift * 1.8))
                point = moved(place.centre, outward, place.radius - self.side * 0.06)
            else:
                aside = hand * (place.radius - self.side * 0.04)
                edge = math.dist(*(self.road.curve.at(s, aside) for s in (place.start, place.end)))
                # On the inside of a bend, an arrowhead could seem to point at the next square.
                narrow = max(1 - edge / self.side, 0) * (20 + 200 * abs(shift))
                along = (place.start + place.end) / 2 + (shift * 0.8 - 0.05) * self.side
                point = self.road.curve.at(along, aside)
            shared = any(math.dist(point, other) < self.side * 0.42 for other in self.joined)
            ports.append(_Port(point, outward, _SHARED_PORT * shared + abs(shift) * 14 + narrow))
        return ports

    def _straight(self, starts: list[_Port], ends: list[_Port], stiff: bool) -> list[Point]:
        """Across one valley, if nothing is in the way. A chute bends on its way."""
        ways = []
        for a, b in product(starts, ends):
            dx, dy = direction(a.point, b.point)
            square_on = min(
                dx * a.outward[0] + dy * a.outward[1], -dx * b.outward[0] - dy * b.outward[1]
            )
            length = math.dist(a.point, b.point)
            if square_on > 0.4 and a.cost + b.cost < _SHARED_PORT:
                points = _s_bend(a, b, 0 if stiff and square_on > 0.72 else length * 0.42)
                if all(self._is_free(point, a, b) for point in points):
                    ways.append((length / self.ground.step + (a.cost + b.cost) / 3, points))
        return min(ways)[1] if ways else []

    def _is_free(self, point: Point, a: _Port, b: _Port) -> bool:
        at_an_end = min(math.dist(point, a.point), math.dist(point, b.point)) < self.side * 0.55
        off_road = at_an_end or self.ground.at(point) > self.side * HALF_WIDTH
        return off_road and self.links.at(point) > self.side * HALF_WIDTH * 0.8

    def _toll(self, cell: int) -> float:
        x, y = self.ground.point(cell)
        area, room, wanted = self.area, self.ground.cells[cell], self.side * HALF_WIDTH
        outside = not (area.x <= x <= area.right and area.y <= y <= area.bottom)
        toll = _UNDER_ROAD if room < wanted else 1 + 2 * max(1 - room / (2.5 * wanted), 0)
        toll += _UNDER_SPECIAL * (self.specials.cells[cell] < wanted) + 100 * outside
        return toll + _OVER_LINK * (self.links.cells[cell] < wanted * 1.2)

    def _searched(self, starts: list[_Port], ends: list[_Port]) -> list[Point]:
        """A* over the grid."""
        grid, stub = self.ground, self.side * _STUB
        sources, goals = (
            {
                grid.cell(moved(port.point, port.outward, stub)): port
                for port in sorted(ports, key=lambda port: -port.cost)
            }
            for ports in (starts, ends)
        )
        columns, count = grid.columns, len(grid.cells)
        goal_spots = [divmod(cell, columns) for cell in goals][:: max(len(goals) - 1, 1)]
        moves = [
            (dy * columns + dx, math.hypot(dx, dy)) for dx, dy in product((-1, 0, 1), repeat=2)
        ]
        best = {cell: port.cost + self._toll(cell) for cell, port in sources.items()}
        queue = sorted((0.0, cost, cell, -1) for cell, cost in best.items())
        came_from: dict[int, int] = {}
        tolls: dict[int, float] = {}
        # One cell past the last stands for having arrived.
        while count not in came_from:
            _, cost, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            if cell in goals:
                heapq.heappush(queue, (cost + goals[cell].cost, cost, count, cell))
            for move, length in moves:
                near = cell + move
                if 0 <= near < count and near not in came_from:
                    toll = tolls.get(near) or tolls.setdefault(near, self._toll(near))
                    if (total := cost + length * toll) < best.get(near, math.inf):
                        best[near], spot = total, divmod(near, columns)
                        left = min(math.dist(spot, goal) for goal in goal_spots)
                        heapq.heappush(queue, (total + left, total, near, cell))
        cells = [came_from[count]]
        while came_from[cells[-1]] >= 0:
            cells.append(came_from[cells[-1]])
        return self._smoothed(
            sources[cells[-1]], [grid.point(c) for c in cells[::-1]], goals[cells[0]]
        )

    def _smoothed(self, a: _Port, middle: list[Point], b: _Port) -> list[Point]:
        first, last = (moved(port.point, port.outward, self.side * _STUB * 1.15) for port in (a, b))
        rough = Curve([a.point, first, *middle[2:-2], last, b.point])
        points = rough.part(0, rough.length, self.side / 8)
        for _ in range(14):
            inner = zip(points[1:], points[2:], points[3:-1], strict=False)
            eased = [between(here, between(one, other, 0.5), 0.6) for one, here, other in inner]
            points = [*points[:2], *eased, *points[-2:]] if eased else points
        return points


def _s_bend(a: _Port, b: _Port, pull: float) -> list[Point]:
    corners = [a.point, moved(a.point, a.outward, pull), moved(b.point, b.outward, pull), b.point]
    points = []
    for step in range(25):
        level = corners if pull else corners[::3]
        while len(level) > 1:
            level = [between(level[n], level[n + 1], step / 24) for n in range(len(level) - 1)]
        points.append(level[0])
    return points
