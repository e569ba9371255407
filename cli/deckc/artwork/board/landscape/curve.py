"""A smooth line given as many points, measured along its length."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from deckc.shapes import Point
from deckc.shapes.outlines import direction


class Curve:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self.distances = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]
        """From the start to each point."""
        self.length = self.distances[-1]

    def at(self, along: float, aside: float = 0.0) -> Point:
        """`aside` is to the right of one who walks the curve."""
        index = min(max(bisect_right(self.distances, along), 1), len(self.points) - 1)
        start, end = self.distances[index - 1 : index + 1]
        share = (along - start) / (end - start or 1)
        x, y = between(self.points[index - 1], self.points[index], share)
        if not aside:
            return x, y
        dx, dy = self.heading(along)
        return x - dy * aside, y + dx * aside

    def heading(self, along: float) -> Point:
        """A step of length 1."""
        reach = self.length / len(self.points)
        return direction(self.at(along - reach), self.at(along + reach))

    def part(self, start: float, end: float, step: float, aside: float = 0.0) -> list[Point]:
        """Evenly spaced points, at most `step` apart, with both ends."""
        count = max(math.ceil(abs(end - start) / step), 1)
        return [self.at(start + (end - start) * n / count, aside) for n in range(count + 1)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def moved(point: Point, heading: Point, ahead: float, aside: float = 0.0) -> Point:
    (x, y), (dx, dy) = point, heading
    return x + dx * ahead - dy * aside, y + dy * ahead + dx * aside


def rounded_corners(corners: Sequence[Point], radius: float, step: float) -> list[Point]:
    """Points along a line whose corners are right angles, each turned into a quarter circle."""
    points = [corners[0]]

    def straight_to(end: Point) -> None:
        start = points[-1]
        count = math.ceil(math.dist(start, end) / step - 1e-6)
        points.extend(between(start, end, (n + 1) / count) for n in range(count))

    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        reach = min(radius, math.dist(before, corner) / 2, math.dist(corner, after) / 2)
        (ax, ay), (bx, by) = direction(before, corner), direction(corner, after)
        x, y = corner[0] - ax * reach, corner[1] - ay * reach
        straight_to((x, y))
        count = math.ceil(reach * math.pi / 2 / step)
        for n in range(1, count + 1):
            angle = math.pi / 2 * n / count
            ahead, across = reach * math.sin(angle), reach * (1 - math.cos(angle))
            points.append((x + ax * ahead + bx * across, y + ay * ahead + by * across))
    straight_to(corners[-1])
    return points
