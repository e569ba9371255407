"""A page of plain text whose questions stand in two columns, side by side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

_NUMBER = re.compile(r"(?:^| )\s?(?P<label>(?:Q\.? ?)?(?P<value>\d{1,3})[.)])\s+\S+ +\S+ +\S")
_SPACES = re.compile(r" +")
_NARROWEST, _WIDEST = 30, 120
_DRIFT = 3
"""How far the lines of one column may start from each other, since letters differ in width."""


def in_reading_order(rows: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each row with its line's number. A right column's rows take that of the page's last line."""
    starts = [0, *(n for n, row in enumerate(rows) if n and "\f" in row), len(rows)]
    for start, end in pairwise(starts):
        left, right = _columns(rows[start:end])
        yield from enumerate(left, start + 1)
        yield from ((end, row) for row in right)


def _columns(rows: Sequence[str]) -> tuple[Sequence[str], list[str]]:
    """The numbers on the right must count on from those on the left."""
    found = (m.start("label") for row in rows for m in _NUMBER.finditer(row[: _WIDEST * 2]))
    places = Counter(place for place in found if _NARROWEST <= place <= _WIDEST)
    if not places:
        return rows, []
    place = places.most_common(1)[0][0]
    halves = [_cut(row, place) for row in rows]
    left, right = ([half[side] for half in halves] for side in (0, 1))
    first, second = _numbers(left), _numbers(right)
    crossing = sum(len(row) > place + _DRIFT for row in left)
    counts_on = bool(first and second[1:]) and 0 < second[0] - max(first) < 3
    if not counts_on or second != sorted(set(second)) or crossing > len(rows) / 10:
        return rows, []
    return left, ["", *right]


def _cut(row: str, place: int) -> tuple[str, str]:
    """At the widest space that reaches the right column's margin."""
    near = [
        space
        for space in _SPACES.finditer(row, 0, _WIDEST * 3)
        if space.start() <= place + _DRIFT and space.end() >= place - _DRIFT
        if len(space[0]) > 1 or _NUMBER.match(row, space.start())
    ]
    if not near:
        return row, ""
    space = max(near, key=lambda each: len(each[0]))
    return row[: space.start()], row[min(space.end(), max(place, space.start())) :]


def _numbers(rows: Sequence[str]) -> list[int]:
    found = (re.match(r"\s*(?:Q\.? ?)?(\d{1,3})[.)]\s", row) for row in rows)
    return [int(match[1]) for match in found if match]
