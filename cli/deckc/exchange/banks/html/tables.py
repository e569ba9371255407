"""An HTML table as a grid, in which each cell stands under its own heading."""

import re
from collections.abc import Iterable, Sequence

from deckc.exchange.banks.html.tree import Element
from deckc.markup import parse
from deckc.text_parts import pipe_table, whole_number_part

WIDEST = 40


def table_lines(rows: Sequence[Sequence[tuple[Element, str]]]) -> list[str]:
    """`rows` hold each cell with its markup. A cell that spans others is repeated in each."""
    rows = list(rows)
    titles = []
    while len(rows) > 2 and len(rows[0]) == 1 and _span(rows[0][0][0], "colspan") > 1:
        titles.append(rows.pop(0)[0][1])
    grid = [row for row in _grid(rows) if row]
    if not any(map(any, grid)):
        return titles
    if max(map(len, grid)) == 1:
        return titles + [row[0] for row in grid]
    marked = all(cell.name == "th" for cell, text in rows[0] if text)
    return [*titles, pipe_table(grid, len(grid) > 1 and (marked or _looks_like_head(grid)))]


def width(cells: Iterable[Element]) -> int:
    return sum(_span(cell, "colspan") for cell in cells)


def _grid(rows: Sequence[Sequence[tuple[Element, str]]]) -> list[list[str]]:
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell, text in row:
            while column in grid[number]:
                column += 1
            across = range(column, column + _span(cell, "colspan"))
            for below in grid[number : number + _span(cell, "rowspan")]:
                below.update(dict.fromkeys(across, text))
    return [[row.get(n, "") for n in range(max(row, default=-1) + 1)] for row in grid]


def _span(cell: Element, attribute: str) -> int:
    digits = re.match(r"\s*([0-9]{1,4})", cell.get(attribute))
    if digits is None:
        return 1
    return min(int(digits[1]) or (WIDEST if attribute == "rowspan" else 1), WIDEST)


def _looks_like_head(grid: list[list[str]]) -> bool:
    """Editors seldom write `th`: a head has an empty corner, is bold, or has words over numbers."""
    first, *body = ([whole_number_part(cell) is not None for cell in row] for row in grid)
    bold = all(run.bold or run.text.isspace() for cell in grid[0] for run in parse(cell))
    return any(grid[0]) and (not grid[0][0] or bold or (not any(first) and any(map(any, body))))
