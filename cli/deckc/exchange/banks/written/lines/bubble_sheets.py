"""A sheet with a row of letters for each question. Marked, it is a key; blank, it is left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.lines.cells import NUMBER, text_of
from deckc.exchange.banks.written.text import Grid, Line, Text

_ROW = re.compile(r"(\d{1,3})[.):]?\s+((?:[(\[]?[A-Ea-e][)\]]?(?:\s+|$)){3,5})")
_SERIES = ("abc", "abcd", "abcde")
_MARK = re.compile(f"[xX*●•{words.TICKS}{words.CROSSES}]\ufe0f?")
_Rows = list[tuple[str, list[str]]]
"""Each question's number, and its marked letters."""


def with_bubble_sheets_read(blocks: Sequence[Line | Grid]) -> Iterator[Line | Grid]:
    for is_row, group in groupby(blocks, lambda block: bool(_typed_row(block))):
        run = list(group)
        if is_row and len(run) > 2 and (rows := [r for each in run for r in _typed_row(each)]):
            yield from _key(rows, run[0].number)
            continue
        for block in run:
            rows = _table_rows(block) if isinstance(block, Grid) else []
            yield from _key(rows, block.number) if len(rows) > 2 else [block]


def _key(rows: _Rows, line: int) -> list[Line]:
    entries = [f"{number}. {', '.join(marked)}" for number, marked in rows if marked]
    return [Line(line, Text(each)) for each in ("Answer key", *entries)] if entries else []


def _marked(letters: Sequence[Text]) -> list[str]:
    """Those that stand out from the others."""
    for look in ("highlight", "underline", "bold", "colour"):
        marked = [t.chars for t in letters if t.styles and getattr(t.styles[0], look)]
        if 0 < len(marked) < len(letters):
            return marked
    return []


def _typed_row(block: Line | Grid) -> _Rows:
    row = _ROW.fullmatch(block.text.chars) if isinstance(block, Line) else None
    if not row or isinstance(block, Grid) or re.sub(r"\W", "", row[2]).lower() not in _SERIES:
        return []
    places = re.compile(r"\w").finditer(block.text.chars, row.start(2))
    return [(row[1], _marked([block.text[slice(*place.span())] for place in places]))]


def _table_rows(grid: Grid) -> _Rows:
    """The letters head the columns, or stand in each row."""
    if not all(4 <= len(row) <= 6 for row in grid.rows):
        return []
    texts = [[text_of([b for b in c if isinstance(b, Line)]) for c in row] for row in grid.rows]
    headings: list[str] = []
    rows: _Rows = []
    for first, *cells in texts:
        number, typed = NUMBER.fullmatch(first.chars), [cell.chars for cell in cells]
        are_letters = "".join(typed).lower() in _SERIES and all(typed)
        if are_letters and not (number or rows):
            headings = typed
        elif number and are_letters:
            rows.append((number[1], _marked(cells)))
        elif number and headings and all(_MARK.fullmatch(t) or t in "☐□○◯" for t in typed):
            marks = zip(headings, typed, strict=False)
            rows.append((number[1], [letter for letter, t in marks if _MARK.fullmatch(t)]))
        else:
            return []
    return rows
