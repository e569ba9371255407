"""A table of data that was pasted into a test, and has only tabs between its cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.text import Cell, Grid, Line

_LONGEST_CELL = 40
_VALUE = re.compile(r"[-−+]?\d[\d.,]*(?:\s?[^\s?]{1,5})?")
_OTHER_TABLE = re.compile(rf"(?:{words.QUESTION}|{words.ANSWER})\W*$|.*(?:\?|__)", re.I)


def with_data_tables(blocks: Iterable[Line | Grid]) -> Iterator[Line | Grid]:
    for width, run in groupby(_with_option_tables(list(blocks)), _width):
        found = list(run)
        lines = [block for block in found if isinstance(block, Line)]
        rows = [_cells(line) for line in lines] if width > 1 else []
        if _is_data(lines, rows):
            cells: list[list[Cell]] = [[[cell] if cell.text else [] for cell in r] for r in rows]
            yield Grid(lines[0].number, cells)
        else:
            yield from found


def _with_option_tables(blocks: list[Line | Grid]) -> Iterator[Line | Grid]:
    """Lettered rows may stand under a line of headings, which has none for the letters."""
    index = 0
    while index < len(blocks):
        top, width = blocks[index], _width(blocks[index])
        rows: list[list[Line]] = []
        for letter, below in zip("abcdefgh", blocks[index + 1 : index + 9], strict=False):
            row = (
                _cells(below) if isinstance(below, Line) and _width(below) == width + 1 > 2 else []
            )
            if not row or row[0].text.chars.strip("().").lower() != letter:
                break
            rows.append(row)
        if isinstance(top, Line) and len(rows) > 2 and all(map(_is_plain, _cells(top))):
            cells: list[list[Cell]] = [[[cell] for cell in row] for row in (_cells(top), *rows)]
            cells[0].insert(0, [])
            yield Grid(top.number, cells)
            index += len(rows)
        else:
            yield top
        index += 1


def _width(block: Line | Grid) -> int:
    if isinstance(block, Grid) or block.verbatim or block.folded:
        return 0
    return block.text.chars.count("\t") + 1


def _cells(line: Line) -> list[Line]:
    spans = (match.span(1) for match in re.finditer(r"(?:^|\t)([^\t]*)", line.text.chars))
    return [line._replace(text=line.text[start:end].strip()) for start, end in spans]


def _is_data(lines: list[Line], rows: list[list[Line]]) -> bool:
    """Tabs also follow a question's number, and stand between options or the entries of a key."""
    numbers = [cell.text.chars.rstrip(".") for cell in rows[0][1:]] if len(rows) > 1 else []
    if len(numbers) > 1 and numbers in (
        [str(n + start) for n in range(len(numbers))] for start in (1, 2)
    ):
        return all(len(cell.text.chars) < 6 for cell in rows[1][1:])  # A key, read across
    if len(rows) < 2 or tokenise(lines[0]).kind != "text":
        return False
    for line, row in zip(lines, rows, strict=True):
        cells = [cell for cell in row if cell.text]
        if all(_VALUE.fullmatch(cell.text.chars) for cell in cells):
            continue
        if tokenise(line).kind != "text" or not all(map(_is_plain, cells)):
            return False
    return len(rows) > 2 or any(_VALUE.fullmatch(cell.text.chars) for cell in rows[1])


def _is_plain(cell: Line) -> bool:
    chars = cell.text.chars
    is_text = bool(_VALUE.fullmatch(chars)) or tokenise(cell).kind == "text"
    return len(chars) <= _LONGEST_CELL and is_text and not _OTHER_TABLE.match(chars)
