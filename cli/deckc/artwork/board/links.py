"""Bridges and chutes drawn along a line of points. Each list of shapes ends with the arrowhead."""

import math
from collections.abc import Sequence

from deckc.shapes import Outline, Path, Point, Shape, Step
from deckc.shapes.colour import BLACK, WHITE
from deckc.shapes.outlines import circle, polygon

WOOD, DARK_WOOD = "#E2B472", "#6B3F1D"
WATER, DEEP_WATER = "#7FD0F2", "#0B5C8C"


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(points: Sequence[Point], radius: float) -> Outline:
    steps: list[Step] = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        # A bend may take all of an end's stretch, and half of one that it shares with another.
        ends = (points[0], points[-1])
        reach = min(
            radius, *(math.dist(corner, p) / (1 if p in ends else 2) for p in (before, after))
        )
        pulls = _towards(corner, before, reach * 0.4), _towards(corner, after, reach * 0.4)
        steps.append(_towards(corner, before, reach))
        steps.append((*pulls[0], *pulls[1], *_towards(corner, after, reach)))
    return ((*steps, points[-1]),)


def _across(point: Point, ahead: Point, length: float) -> tuple[Point, Point]:
    """The two points this far to either side."""
    x, y = _towards(point, ahead, length)
    dx, dy = x - point[0], y - point[1]
    return (point[0] - dy, point[1] + dx), (point[0] + dy, point[1] - dx)


def _head(points: Sequence[Point], width: float, colour: str) -> tuple[list[Point], Path]:
    """The line less its end, and the arrowhead that stands there."""
    length = min(width * 0.55, math.dist(points[-1], points[-2]) * 0.9)
    neck = _towards(points[-1], points[-2], length)
    head = polygon([points[-1], *_across(neck, points[-1], width * 0.7)])
    return [*points[:-1], neck], Path(head, colour, WHITE, width * 0.05, round=True)


def bridge(points: Sequence[Point], width: float, grey: bool) -> list[Shape]:
    dark, light = (BLACK, WHITE) if grey else (DARK_WOOD, WOOD)
    deck, head = _head(points, width, dark)
    way = rounded(deck, width)
    foot = _towards(points[0], points[1], width * 0.2)
    posts = sum(
        (circle(*post, width * 0.15) for post in _across(foot, points[1], width * 0.47)), ()
    )
    return [
        Path(way, None, dark, width),
        Path(way, None, light, width * 0.74, (width * 0.24, width * 0.06)),
        Path(posts, dark),
        head,
    ]


def chute(points: Sequence[Point], width: float, grey: bool) -> list[Shape]:
    dark, light, foam = (BLACK, WHITE, BLACK) if grey else (DEEP_WATER, WATER, WHITE)
    stream, head = _head(points, width, dark)
    way = rounded(stream, width)
    drops: Outline = ()
    for back, aside, size in ((0.55, 0.9, 0.1), (0.8, 1.1, 0.075), (0.5, 1.2, 0.055)):
        spot = _towards(points[-1], points[-2], width * back)
        drops += sum(
            (circle(*p, width * size) for p in _across(spot, points[-1], width * aside)), ()
        )
    ripples = [
        Path(
            rounded([(x + n, y + n) for x, y in stream], width),
            None,
            foam,
            width * 0.07,
            dash,
            True,
        )
        for n, dash in (
            (-width * 0.17, (width * 0.7, width * 0.5)),
            (width * 0.17, (width * 0.3, width * 0.45)),
        )
    ]
    banks = [Path(way, None, dark, width), Path(way, None, light, width * 0.82)]
    return [*banks, *ripples, Path(drops, light, dark, width * 0.03), head]
