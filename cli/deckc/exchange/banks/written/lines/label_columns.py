"""A table that gives a question's number, its letter and its numeral a column each."""

import re

from deckc.exchange.banks.written.labels.tokens import ROMAN
from deckc.exchange.banks.written.lines.cells import NUMBER, Row, text_of
from deckc.exchange.banks.written.text import Text

_SERIES = (tuple("abcdefghijkl"), ROMAN)


def with_one_label_column(rows: list[Row]) -> list[Row]:
    """Each row starts with its whole label, such as `1(b)(ii)`. Another table stays as it is."""
    start = next((n for n, row in enumerate(rows[:3]) if _number(row)), None)
    for depth in (3, 2) if start is not None else ():
        if labels := _labels(rows[start:], depth):
            heads = [[row[0], *row[depth:]] for row in rows[:start]]
            return heads + [
                [
                    [next(filter(None, row))[0]._replace(text=Text(label))] * bool(label),
                    *row[depth:],
                ]
                for label, row in zip(labels, rows[start:], strict=True)
            ]
    return rows


def _number(row: Row) -> str:
    number = NUMBER.fullmatch(text_of(row[0]).chars)
    return number[1] if number else ""


def _labels(rows: list[Row], depth: int) -> list[str]:
    """Nothing, unless the parts count on from (a) within each number, and from (i) within those."""
    labels: list[str] = []
    path = [""] * depth
    for row in rows:
        if len(row) <= depth or (row[0] and not _number(row)):
            return []
        typed = [_number(row), *(re.sub(r"[().]", "", text_of(c).chars) for c in row[1:depth])]
        for level, label in enumerate(typed):
            if label and label != path[level]:
                if level and not _is_next(label, path[level], _SERIES[level - 1]):
                    return []
                path[level:] = [label] + [""] * (depth - level - 1)
        parts = "".join(f"({label})" for label in path[1:] if label)
        labels.append(path[0] + parts if any(typed) else "")
    return labels if any(_SERIES[depth - 2][1] + ")" in label for label in labels) else []


def _is_next(label: str, last: str, series: tuple[str, ...]) -> bool:
    return label in series and series.index(label) == (series.index(last) + 1 if last else 0)
