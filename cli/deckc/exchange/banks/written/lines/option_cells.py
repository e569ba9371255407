"""A small table below a question, with an option in each cell and no full label on any."""

import re
from collections import Counter
from collections.abc import Sequence

from deckc.exchange.banks.written.labels.tokens import letter_value, tokenise
from deckc.exchange.banks.written.lines.cells import text_of
from deckc.exchange.banks.written.lines.picture_options import awaits_options
from deckc.exchange.banks.written.text import Grid, Line, Text

_BARE_LETTER = re.compile(r"\(?([A-Ha-h])[.)]?(?:\s+|$)")
_LONGEST = 60


def with_option_cells(blocks: Sequence[Line | Grid]) -> list[Line | Grid]:
    """Cells without letters are options only if several questions have as many."""
    blocks = [_with_inner_tables_read(b) if isinstance(b, Grid) else b for b in blocks]
    tables = {
        index: cells
        for index, block in enumerate(blocks)
        if isinstance(block, Grid)
        and (cells := _cells(block))
        and awaits_options(_question_above(blocks, index), blocks[index + 1 : index + 2])
        and not _goes_on(blocks[index + 1 : index + 2])
    }
    plain = {n: cells for n, cells in tables.items() if not _are_data(blocks[n], cells)}
    sizes = Counter(len(cells) for cells in plain.values() if len(cells) < 6)
    are_varied = len({cells[0].chars for cells in plain.values()}) > 1
    read: list[Line | Grid] = []
    for index, block in enumerate(blocks):
        cells = tables.get(index, [])
        options = _lettered(cells)
        if not options and index in plain and sizes[len(cells)] > 2 and are_varied:
            options = dict(enumerate(cells, 1))
        lines = (Text.join([Text(f"{chr(96 + n)})"), options[n]], " ") for n in sorted(options))
        read += [Line(block.number, text) for text in lines] or [block]
    return read


def _with_inner_tables_read(grid: Grid) -> Grid:
    """A row may hold a question's number, and beside it the question with its table."""
    rows = [
        [row[0], with_option_cells([*row[0], *row[1]])[1:], *row[2:]]
        if row[1:]
        and list(map(type, row[0])) == [Line]
        and any(isinstance(block, Grid) for block in row[1][1:])
        else row
        for row in grid.rows
    ]
    return grid._replace(rows=rows)


def _question_above(blocks: Sequence[Line | Grid], index: int) -> Sequence[Line | Grid]:
    """The line above, and its number if that has a line of its own."""
    above = blocks[max(index - 2, 0) : index]
    first = [tokenise(block) for block in above[:1] if isinstance(block, Line)]
    is_label = any(token.rest.chars.isdigit() or not token.rest for token in first)
    return above if is_label else above[-1:]


def _cells(grid: Grid) -> list[Text]:
    cells = [cell for row in grid.rows for cell in row]
    lines = [block for cell in cells for block in cell if isinstance(block, Line)]
    is_small = len(grid.rows) < 3 and 2 < len(cells) < 11 and not grid.is_data
    if not is_small or not all(len(cell) == 1 for cell in cells) or len(lines) < len(cells):
        return []
    have_labels = any(tokenise(line).kind != "text" and tokenise(line).rest for line in lines)
    return [] if have_labels else [text_of([line]) for line in lines]


def _goes_on(below: Sequence[Line | Grid]) -> bool:
    """Whether more of the question follows, so that the table is its data."""
    ends = ("number", "question", "answer", "heading")
    return any(isinstance(b, Grid) or (tokenise(b).kind not in ends and not b.gap) for b in below)


def _lettered(cells: Sequence[Text]) -> dict[int, Text]:
    """Each cell starts with its letter, or the letters have the first row to themselves."""
    found = [match for cell in cells if (match := _BARE_LETTER.match(cell.chars))]
    half = len(cells) // 2
    if len(found) == len(cells):
        texts = [cell[match.end() :] for cell, match in zip(cells, found, strict=True)]
    elif len(cells) == 2 * half and all(_BARE_LETTER.fullmatch(c.chars) for c in cells[:half]):
        found, texts = found[:half], list(cells[half:])
    else:
        return {}
    options = {letter_value(match[1]): text for match, text in zip(found, texts, strict=True)}
    is_whole = sorted(options) == list(range(1, len(found) + 1)) and all(texts)
    return options if is_whole and len(found) > 2 else {}


def _are_data(block: Line | Grid, cells: Sequence[Text]) -> bool:
    """Headings stand above values, or are bold."""
    has_rows = isinstance(block, Grid) and len(block.rows) > 1
    numbers = [bool(re.match(r"[-−]?\d", cell.chars)) for cell in cells]
    are_bold = all(cell.is_bold for cell in cells[:2])
    is_long = any(len(cell.chars) > _LONGEST or "__" in cell.chars for cell in cells)
    return is_long or (has_rows and (are_bold or numbers[-1] > numbers[0]))
