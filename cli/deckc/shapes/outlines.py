"""Common outlines."""

import math
from collections.abc import Iterable, Sequence

from deckc.shapes.primitives import Box, Outline, Path, Point, Step

_KAPPA = 0.5523


def direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1.0
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def line(*points: Point) -> Outline:
    return (points,)


def polygon(points: Iterable[Point]) -> Outline:
    return ((*points, ()),)


def rectangle(box: Box, radius: float = 0.0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    if r <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    k = r * (1 - _KAPPA)
    return (
        (
            (left + r, top),
            (right - r, top),
            (right - k, top, right, top + k, right, top + r),
            (right, bottom - r),
            (right, bottom - k, right - k, bottom, right - r, bottom),
            (left + r, bottom),
            (left + k, bottom, left, bottom - k, left, bottom - r),
            (left, top + r),
            (left, top + k, left + k, top, left + r, top),
            (),
        ),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def star(x: float, y: float, radii: Sequence[float], corners: int) -> Outline:
    """Corners at each radius in turn, from the top; one radius gives a regular polygon."""
    angles = (2 * math.pi * n / corners for n in range(corners))
    return polygon(
        (x + radii[n % len(radii)] * math.sin(a), y - radii[n % len(radii)] * math.cos(a))
        for n, a in enumerate(angles)
    )


def placed(outline: Outline, x: float, y: float, scale: float = 1.0) -> Outline:
    def moved(step: Step) -> Step:
        return tuple(value * scale + (y if n % 2 else x) for n, value in enumerate(step))

    return tuple(tuple(map(moved, subpath)) for subpath in outline)


def arrow(start: Point, tip: Point, colour: str, width: float, dashed: bool = False) -> list[Path]:
    """An arrow whose point is exactly at `tip`, so that its length can be to scale."""
    length = math.dist(start, tip) or 1.0
    dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
    head = min(2.2 * width + 2.5, length * 0.75)
    x, y, half = tip[0] - dx * head, tip[1] - dy * head, 1.1 * width + 1.2
    dash = (width * 1.8, width * 1.2) if dashed else ()
    return [
        Path(line(start, (x + dx * 0.3, y + dy * 0.3)), None, colour, width, dash),
        Path(
            polygon([tip, (x - dy * half, y + dx * half), (x + dy * half, y - dx * half)]), colour
        ),
    ]


def smooth_steps(points: Sequence[Point]) -> list[Step]:
    """The first point, and then curves that pass through the others."""
    steps: list[Step] = [points[0]]
    padded = [points[0], *points, points[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        first = b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6
        second = c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6
        steps.append((*first, *second, *c))
    return steps


def smooth(points: Sequence[Point]) -> Outline:
    return (tuple(smooth_steps(points)),)


def svg_path(outline: Outline) -> str:
    """The outline as the `d` attribute of an SVG path."""
    commands = {0: "Z", 2: "L", 6: "C"}
    return " ".join(
        f"{commands[len(step)] if index else 'M'}{' '.join(f'{n:.2f}' for n in step)}"
        for subpath in outline
        for index, step in enumerate(subpath)
    )
