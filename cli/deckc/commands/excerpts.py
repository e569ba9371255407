"""The source line of a finding, with a caret under its place."""

import unicodedata
from pathlib import Path

from deckc.findings import Place, shortened
from deckc.reading.text import read_text

_WIDTH = 100


class Excerpts:
    """Gives the source lines of findings, reading each file only once."""

    def __init__(self) -> None:
        self._texts: dict[str, list[str]] = {}
        self._cells: dict[str, dict[Place, str]] = {}

    def lines(self, place: Place) -> list[str]:
        if place.sheet is not None:
            text = self._table(place.file).get(place)
            cell = f"{place.column_letters}{place.line}"
            return [f"  {cell:>5} | {shortened(text, _WIDTH)}"] if text else []
        if place.file not in self._texts:
            self._texts[place.file] = (read_text(Path(place.file), []) or "").split("\n")
        line = "".join(self._texts[place.file][place.line - 1 : place.line]).replace("\t", " ")
        if not line.strip():
            return []
        start = 0 if place.column < _WIDTH - 10 else place.column - 40
        lead = "..." if start else ""
        shown = lead + line[start : start + _WIDTH] + ("..." if line[start + _WIDTH :] else "")
        indent = " " * _columns(lead + line[start : place.column - 1])
        return [f"  {place.line:>5} | {shown.rstrip()}", f"        | {indent}^"]

    def _table(self, file: str) -> dict[Place, str]:
        if file not in self._cells:
            from deckc.reading.tables import read_tables

            rows = (row for table in read_tables(Path(file), []) for row in table.rows)
            self._cells[file] = {c.place: c.text for row in rows for c in row.cells.values()}
        return self._cells[file]


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
