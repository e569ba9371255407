"""Rivers in the valleys between the road's rows, and water under every bridge."""

import math
from collections.abc import Sequence
from itertools import groupby

from deckc.artwork.board.landscape.clearance import Clearance
from deckc.artwork.board.landscape.curve import Curve
from deckc.artwork.board.landscape.road import EDGE, Road
from deckc.artwork.board.landscape.routes import Link
from deckc.shapes import Box, Outline, Point
from deckc.shapes.outlines import circle, smooth_steps

SHORE = 0.07
"""Its width, in sides of a square."""
Water = list[tuple[Point, float]]
"""A river or a pond, as a row of overlapping discs."""


def find_waters(road: Road, links: Sequence[Link], ground: Clearance, track: Box) -> list[Water]:
    side, waters = road.side, []
    room = min(road.pitch / 2 - EDGE * side, side * 0.85)
    bridges = [link.curve for link in links if link.is_bridge]
    spans = [point for curve in bridges for point in curve.part(0, curve.length, side / 3)]
    for index, valley in enumerate(road.valleys):
        runs = groupby(
            valley,
            lambda point: (
                ground.at(point) > room * 0.4 and track.y + room < point[1] < track.bottom - room
            ),
        )
        line = max((list(run) for is_open, run in runs if is_open), key=len, default=[])
        bridged = any(math.dist(a, b) < side / 2 for a in line[::2] for b in spans)
        # Every other valley stays a meadow, unless a bridge needs its river.
        if len(line) > 12 and (bridged or index % 2 == 0):
            width, line = room - side * (0.1 + SHORE), line[3:-3]
            waters.append(
                [
                    (p, width * (0.87 + 0.13 * math.sin(n * 0.27 + index)))
                    for n, p in enumerate(line)
                ]
            )
    for curve in bridges:
        points = curve.part(curve.length * 0.15, curve.length * 0.85, side / 5)
        open_air = [point for point in points if ground.at(point) > side * 0.2] or points
        wet = [any(math.dist(p, q) < r for water in waters for q, r in water) for p in open_air]
        if sum(wet) < min(len(wet) * 0.6, 6):
            middle = min(open_air, key=lambda point: math.dist(point, points[len(points) // 2]))
            waters.append(
                [((middle[0] + n * side / 5, middle[1]), side * 0.62) for n in range(-2, 3)]
            )
    return waters


def water_outline(water: Water, grown: float = 0.0) -> list[Outline]:
    """Its body, and a disc at each end."""
    curve = Curve([point for point, _ in water])
    along = [*zip(curve.distances, water, strict=True)]
    along = [*along[:-2:2], along[-1]]
    right, left = ([curve.at(s, hand * (r + grown)) for s, (_, r) in along] for hand in (1, -1))
    body = ((*smooth_steps(right), *smooth_steps(left[::-1]), ()),)
    return [body, *(circle(*point, radius + grown) for point, radius in (water[0], water[-1]))]
