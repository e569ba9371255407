"""Options that are spread under one heading: across several columns, or down several rows."""

from deckc.exchange.banks.sheets.cell_kinds import most
from deckc.reading.sheets.header import Header
from deckc.reading.tables import Cell, Row, Table


def with_options_across(table: Table, header: Header) -> Table:
    """Head each column under a merged `Options`, and drop a row of letters below that."""
    first = next((n for n, c in header.columns.items() if c.key in ("option", "options")), None)
    end = next((n for n in header.row.cells if first and n > first), None)
    body = [row for row in table.rows if row.place.line > header.row.place.line]
    if first is None or end is None or not 2 <= end - first <= 10 or not body:
        return table
    is_alone = sum(column.key in ("option", "options") for column in header.columns.values()) == 1
    if not is_alone or not most([first + 1 in row.cells for row in body]):
        return table
    named = {p: Cell(f"Choice {n}", header.row.at(p)) for n, p in enumerate(range(first, end), 1)}
    top = header.row._replace(cells=dict(sorted((header.row.cells | named).items())))
    letters = body[0] if body[0].cells.keys() <= named.keys() else None
    rows = [top if row is header.row else row for row in table.rows if row is not letters]
    return table._replace(rows=rows)


def with_options_down(table: Table, header: Header) -> Table:
    """Join the rows that hold only a further option to the question above them."""
    places = [n for n, column in header.columns.items() if column.key in ("option", "options")]
    if len(places) != 1:
        return table
    place = places[0]
    rows: list[Row] = []
    for row in table.rows:
        above = rows[-1] if rows and rows[-1].place.line > header.row.place.line else None
        if above and place in above.cells and list(row.cells) == [place]:
            first, further = above.cells[place], row.cells[place]
            if first.runs or further.runs or further.flaw:
                return table
            cell = first._replace(text=f"{first.text}\n{' '.join(further.text.split())}")
            rows[-1] = above._replace(cells=above.cells | {place: cell})
        else:
            rows.append(row)
    if len(rows) * 1.5 > len(table.rows):
        return table
    top = header.row._replace(
        cells=header.row.cells | {place: Cell("choices", header.row.at(place))}
    )
    return table._replace(rows=[top if row is header.row else row for row in rows])
