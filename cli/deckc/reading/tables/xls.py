"""Workbooks of Excel 2003 and before. Their pictures and text boxes can't be read."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from deckc.findings import Finding, Place, warning
from deckc.reading.archives import damaged
from deckc.reading.looks import Look
from deckc.reading.tables.cells import EPOCHS, Style, number_cell, rich_cell, text_cell
from deckc.reading.tables.format_codes import BUILT_IN
from deckc.reading.tables.numbers import shown_number
from deckc.reading.tables.table import Cell, Table, cell_comment, fill_down, gather
from deckc.reading.text import tidy

_SCRIPTS = {1: (1,), 2: (-1,)}


def read_xls(data: bytes, file: str, findings: list[Finding]) -> list[Table]:
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
        looks = [_look(font, book.colour_map) for font in book.font_list]
        codes = BUILT_IN | {
            n: each.format_str for n, each in book.format_map.items() if each.format_str
        }
        styles = [
            Style(looks[xf.font_index], codes.get(xf.format_key, "General")) for xf in book.xf_list
        ]
        tables = [_table(sheet, styles, looks, file) for sheet in book.sheets()]
    except Exception:  # On a faulty file, xlrd fails with whatever error it meets first.
        return _bare_values(data, file, findings)
    message = "Any pictures, text boxes and conditional formats in an .xls file are not read."
    findings.append(warning("old-workbook", Place(file), message, "save it as .xlsx"))
    return tables


def _bare_values(data: bytes, file: str, findings: list[Finding]) -> list[Table]:
    """calamine reads no formatting, but forgives faults that Excel does, such as a wrong count."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (each, book.get_sheet_by_name(each.name).to_python(skip_empty_area=False))
            for each in book.sheets_metadata
        ]
    except KeyboardInterrupt:
        raise
    except BaseException:  # A panic in the library's Rust code is no Exception.
        findings.append(damaged(file))
        return []
    message = "This file's formatting can't be read: 50% reads as 0.5, and 10³ as 103."
    findings.append(warning("old-workbook", Place(file), message, "save it as .xlsx"))
    tables = []
    for sheet, rows in sheets:
        cells = (
            _bare_cell(value, Place(file, row, column, sheet.name))
            for row, values in enumerate(rows, 1)
            for column, value in enumerate(values, 1)
        )
        tables.append(gather(file, sheet.name, cells, sheet.visible != SheetVisibleEnum.Visible))
    return tables


def _bare_cell(value: object, place: Place) -> Cell:
    if isinstance(value, bool):
        return Cell(str(value).upper(), place)
    if isinstance(value, int | float):
        return Cell(shown_number(value), place)
    return Cell(tidy(str(value)), place, flaw="" if isinstance(value, str) else "date")


def _look(font: Any, palette: dict[int, tuple[int, int, int] | None]) -> Look:
    return Look(
        bold=font.weight >= 600,
        italic=bool(font.italic),
        scripts=_SCRIPTS.get(font.escapement, ()),
        underline=bool(font.underline_type),
        struck=bool(font.struck_out),
        colour=bytes(palette.get(font.colour_index) or ()).hex(),
        font=font.name,
    )


def _table(sheet: Any, styles: list[Style], looks: list[Look], file: str) -> Table:
    cells = {}
    for row, stored in enumerate(sheet.get_rows(), 1):
        for column, each in enumerate(stored, 1):
            if each.value != "":
                style = styles[each.xf_index] if each.xf_index < len(styles) else Style()
                cells[row, column] = _cell(
                    sheet, each, style, looks, Place(file, row, column, sheet.name)
                )
    for top, bottom, left, right in sheet.merged_cells:
        if right - left == 1:
            fill_down(cells, right, top + 1, min(bottom, sheet.nrows))
    table = gather(file, sheet.name, (cells[spot] for spot in sorted(cells)), sheet.visibility != 0)
    return table._replace(
        hidden_rows={n + 1 for n, row in sheet.rowinfo_map.items() if row.hidden},
        hidden_columns={n + 1 for n, column in sheet.colinfo_map.items() if column.hidden},
        comments=[
            cell_comment(row + 1, column + 1, note.author, note.text)
            for (row, column), note in sheet.cell_note_map.items()
        ],
    )


def _cell(sheet: Any, stored: Any, style: Style, looks: list[Look], place: Place) -> Cell:
    value = stored.value
    if stored.ctype == xlrd.XL_CELL_ERROR:
        return Cell(xlrd.error_text_from_code.get(value, "#N/A"), place, flaw="error")
    if stored.ctype == xlrd.XL_CELL_BOOLEAN:
        return text_cell("TRUE" if value else "FALSE", style, place)
    if stored.ctype != xlrd.XL_CELL_TEXT:
        return number_cell(value, style, place, EPOCHS[sheet.book.datemode])
    changes = sheet.rich_text_runlist_map.get((place.line - 1, place.column - 1))
    if not changes:
        return text_cell(value, style, place)
    # Offsets count UTF-16 units.
    units = value.encode("utf-16-le", "surrogatepass")
    starts = [
        (0, style.look),
        *((2 * at, looks[font]) for at, font in changes),
        (len(units), Look()),
    ]
    parts = [(units[a:b], look) for (a, look), (b, _) in pairwise(starts)]
    return rich_cell([(part.decode("utf-16-le", "replace"), look) for part, look in parts], place)
