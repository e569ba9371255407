"""A sheet that has several blocks of questions side by side, each under the same headings."""

from itertools import pairwise

from deckc.exchange.banks.sheets.headings import short_meaning
from deckc.model import name_key
from deckc.reading.sheets.columns import Column, column_for
from deckc.reading.tables import Row, Table


def with_blocks_stacked(table: Table) -> Table:
    """Put each block below the one before. Not with pasted pictures, which are known by row."""
    for top in () if table.pictures else table.rows[:10]:
        if starts := _starts(top):
            edges = [*starts, max(max(row.cells) for row in table.rows) + 1]
            body = [row for row in table.rows if row.place.line > top.place.line]
            rows = [_part(top, range(*edges[:2]), starts[0])]
            rows += [
                _part(row, range(*pair), starts[0]) for pair in pairwise(edges) for row in body
            ]
            return table._replace(rows=[row for row in rows if row.cells])
    return table


def _starts(top: Row) -> list[int]:
    """The first column of each block, if the headings up to a question's repeat."""
    asked = [place for place, cell in top.cells.items() if _is_question(cell.text)]
    if len(asked) < 2:
        return []
    lead = asked[0] - min(top.cells)
    starts = [place - lead for place in asked]
    blocks = [
        [name_key(cell.text) for place, cell in top.cells.items() if start <= place < end]
        for start, end in pairwise([*starts, max(top.cells) + 1])
    ]
    return starts if len(blocks[0]) > 1 and all(each == blocks[0] for each in blocks) else []


def _is_question(heading: str) -> bool:
    is_known = len(heading) < 40 and column_for(heading) == Column("question")
    return is_known or short_meaning(heading)[0] == "question"


def _part(row: Row, places: range, first: int) -> Row:
    """The cells in these columns, moved to start at `first`. They keep their true places."""
    cells = {n - places[0] + first: cell for n, cell in row.cells.items() if n in places}
    return Row(row.at(places[0]), cells)
