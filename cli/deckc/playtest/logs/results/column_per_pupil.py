"""A grid with the questions down its side and the pupils along its top."""

import re

from deckc.playtest.logs.header import nearest_header
from deckc.playtest.logs.results.card_index import CardIndex
from deckc.playtest.logs.results.row_per_pupil import read_pupil_rows
from deckc.playtest.logs.results.sheet import Sheet
from deckc.reading.tables import Cell, Row, Table

_MARK = re.compile(r"[a-h0-9tf-]|right|wrong", re.I)
_FEWEST_PUPILS = 3


def read_pupil_columns(table: Table, cards: CardIndex) -> Sheet | None:
    """Cards and logs have ids down their side too, so nearly every cell must be a short answer."""
    inner = [cell for row in table.rows[1:] for cell in list(row.cells.values())[1:]]
    marks = sum(bool(_MARK.fullmatch(cell.text)) for cell in inner)
    if marks < 0.8 * len(inner) or nearest_header(table):
        return None
    columns: dict[int, dict[int, Cell]] = {}
    for number, row in enumerate(table.rows, 1):
        for column, cell in row.cells.items():
            columns.setdefault(column, {})[number] = cell
    if len(columns) <= _FEWEST_PUPILS:
        return None
    rows = [Row(table.place, cells) for _, cells in sorted(columns.items())]
    return read_pupil_rows(Table(table.place, rows), cards)
