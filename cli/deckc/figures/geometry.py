"""Whether lines and boxes meet, and how to set things in a row without touching."""

from collections.abc import Sequence

from deckc.shapes import Box, Point


def hits(start: Point, end: Point, box: Box) -> bool:
    """Whether the line from `start` to `end` enters the box."""
    enter, leave = 0.0, 1.0
    for origin, travel, low, high in (
        (start[0], end[0] - start[0], box.x, box.x + box.width),
        (start[1], end[1] - start[1], box.y, box.y + box.height),
    ):
        if travel:
            first, second = (low - origin) / travel, (high - origin) / travel
            enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
        if enter >= leave or not (travel or low < origin < high):
            return False
    return True


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line ab crosses the line cd. Lines that only touch do not."""
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height


def spread(
    wanted: Sequence[float], sizes: Sequence[float], gap: float, low: float, high: float
) -> list[float] | None:
    """Middles for things in this order, near the `wanted` ones, `gap` apart and within bounds.

    None if they don't fit.
    """
    if sum(sizes) + gap * (len(sizes) - 1) > high - low + 0.01:
        return None
    # Things that touch are merged into a run, which stands at the mean of what its members want.
    runs: list[tuple[float, list[float], float]] = []
    for middle, size in zip(wanted, sizes, strict=True):
        starts, length = [middle - size / 2], size
        while True:
            start = min(max(sum(starts) / len(starts), low), high - length)
            if not runs or runs[-1][0] + runs[-1][2] + gap <= start + 1e-9:
                break
            _, before, taken = runs.pop()
            starts, length = before + [each - taken - gap for each in starts], length + taken + gap
        runs.append((start, starts, length))
    middles: list[float] = []
    for start, members, _ in runs:
        for size in sizes[len(middles) : len(middles) + len(members)]:
            middles.append(start + size / 2)
            start += size + gap
    return middles
