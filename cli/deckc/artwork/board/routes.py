"""Finds routes for bridges and chutes through the gaps between squares.

On the lattice, squares stand where both coordinates are odd; the rest is gaps.
"""

import heapq
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Spot = tuple[int, int]
_TURN, _CROSSING, _SHARING = 0.7, 0.8, 1.5


class Route(NamedTuple):
    spots: list[Spot]
    lane: int
    """Tells it from the routes that share a stretch with it."""
    shared: bool


def find_routes(squares: Sequence[Spot], links: Sequence[tuple[int, int]]) -> list[Route]:
    """A route for each pair of square numbers."""
    return list(_routes(tuple(squares), tuple(links)))


@lru_cache(maxsize=16)  # Each table set, and each save in the editor, draws the same board.
def _routes(squares: tuple[Spot, ...], links: tuple[tuple[int, int], ...]) -> list[Route]:
    road = {((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in pairwise(squares)}
    use: Counter[object] = Counter()
    ways = []
    for start, end in links:
        ways.append(_cheapest(squares[start], squares[end], set(squares), road, use))
        use.update([*ways[-1][1:-1], *map(frozenset, pairwise(ways[-1]))])
    stretches = [set(map(frozenset, pairwise(way))) for way in ways]
    routes: list[Route] = []
    for way, own in zip(ways, stretches, strict=True):
        taken = {route.lane for route, other in zip(routes, stretches, strict=False) if own & other}
        lane = min(set(range(len(taken) + 1)) - taken)
        routes.append(Route(way, lane, any(use[stretch] > 1 for stretch in own)))
    return routes


def _cheapest(
    start: Spot, end: Spot, squares: set[Spot], road: set[Spot], use: Counter[object]
) -> list[Spot]:
    right, bottom = (max(spot[axis] for spot in squares) + 1 for axis in (0, 1))
    queue: list[tuple[float, list[Spot], Spot]] = [(0.0, [start], (0, 0))]
    settled = set()
    while True:
        cost, way, heading = heapq.heappop(queue)
        here = way[-1]
        if here == end:
            return way
        if (here, heading) in settled:
            continue
        settled.add((here, heading))
        for step in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            spot = (here[0] + step[0], here[1] + step[1])
            inside = 0 <= spot[0] <= right and 0 <= spot[1] <= bottom
            # A route may pass over the road, but never leaves or joins a square along it.
            along_road = (here == start and spot in road) or (spot == end and here in road)
            if inside and not along_road and (spot == end or spot not in squares):
                # Two routes that meet at a square's edge would read as one.
                sharing = _SHARING * (5 if here == start or spot == end else 1)
                toll = _CROSSING * use[spot] + sharing * use[frozenset((here, spot))]
                toll += _TURN * (step != heading) + 0.3 * (spot in road)
                heapq.heappush(queue, (cost + 1 + toll, [*way, spot], step))
