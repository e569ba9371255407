"""Finds the words and fine marks of a drawing from its pixels. A photo has neither."""

import re
from statistics import median
from typing import NamedTuple

from PIL import Image

INSPECTED_SIDE = 1400
_PLAIN_BACKGROUND = 0.35
"""A drawing has at least this share of its pixels in one shade."""
_MOST_RUNS = 60_000
_MANY_MARKS = 40
_TALL_LETTER = 0.75
"""The height of a capital or an ascender, in ems."""


class Mark(NamedTuple):
    """The bounds of a patch of ink."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def height(self) -> int:
        return self.bottom - self.top


def is_drawing(picture: Image.Image) -> bool:
    return (
        max(picture.convert("L").histogram()) > picture.width * picture.height * _PLAIN_BACKGROUND
    )


def inspect(picture: Image.Image) -> tuple[float, bool]:
    """The size of its words as a share of its width, or 0; and whether it has many marks."""
    grey = picture.convert("L")
    counts = grey.histogram()
    paper = counts.index(max(counts))
    marks = _marks(grey.point([abs(shade - paper) > 100 for shade in range(256)]))
    words = _words(marks, picture.height)
    # Among the many specks of a texture, a few line up by chance.
    worded = len(words) > 1 and sum(map(len, words)) > len(marks) / 5
    heights = [max(mark.height for mark in word) for word in words]
    size = median(heights) / _TALL_LETTER / picture.width if worded else 0.0
    return size, len(marks) >= _MANY_MARKS


def _marks(ink: Image.Image) -> list[Mark]:
    """Joins each row's runs of ink to those that they touch in the row above."""
    data, width = ink.tobytes(), ink.width
    marks: list[Mark] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    above: list[tuple[int, int, int]] = []
    for y in range(ink.height):
        row, first = [], 0
        for run in re.finditer(b"\x01+", data[y * width : (y + 1) * width]):
            (start, end), index = run.span(), len(marks)
            mark = Mark(start, y, end, y + 1)
            parents.append(index)
            while first < len(above) and above[first][1] < start:
                first += 1
            for left, _, other in above[first:]:
                if left > end:
                    break
                if (other := root(other)) != index:
                    parents[other], old = index, marks[other]
                    mark = Mark(
                        min(mark.left, old.left),
                        min(mark.top, old.top),
                        max(mark.right, old.right),
                        y + 1,
                    )
            marks.append(mark)
            row.append((start, end, index))
        if len(marks) > _MOST_RUNS:
            return []  # A texture, such as a photo on a white ground.
        above = row
    return [mark for index, mark in enumerate(marks) if parents[index] == index]


def _words(marks: list[Mark], height: int) -> list[list[Mark]]:
    """Runs of four or more marks that stand close on one line, and aren't all of one shape."""
    letters = [m for m in marks if 4 <= m.height <= height / 6 and m.right - m.left <= 3 * m.height]
    words: list[list[Mark]] = []
    ends: dict[int, list[Mark]] = {}
    for mark in sorted(letters):
        near = (ends.get(mark.bottom + shift) for shift in (0, -1, 1))
        word = next((each for each in near if each and _follows(each[-1], mark)), None)
        if word is None:
            words.append(word := [])
        word.append(mark)
        ends[mark.bottom] = word
    return [
        word
        for word in words
        if len(word) >= 4 and max(m.height for m in word) > 1.2 * min(m.height for m in word)
    ]


def _follows(last: Mark, mark: Mark) -> bool:
    low, high = sorted((last.height, mark.height))
    return -1 <= mark.left - last.right <= 1.3 * high and high <= 1.8 * low
