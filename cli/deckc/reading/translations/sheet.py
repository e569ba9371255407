"""Finding and reading a translation's file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deckc import limits
from deckc.findings import Finding, Place, error
from deckc.model import Deck, name_key
from deckc.reading.paths import visible_files
from deckc.reading.schemas import load_schema
from deckc.reading.tables import Row, Table, read_tables

FOLDER = "translations"
FORMATS = ("csv", "xlsx")
COLUMNS = ("card", "part", "source", "translation")
OLD_COLUMNS = ("old source", "old translation")
"""What a row held before its source changed."""
UNUSED = " (unused)"
"""Ends the part of a row whose text has left the deck."""
_KNOWN = {name_key(name): name for name in (*COLUMNS, *OLD_COLUMNS, "allow")}


class Entry(NamedTuple):
    """One row."""

    card: str
    part: str
    source: str
    translation: str
    old_source: str
    old_translation: str
    allow: str
    unused: bool
    place: Place
    """Of the translation's cell."""
    row: Row

    @property
    def made_from(self) -> str:
        """The text that was translated: the old source, until the translation is touched."""
        unchecked = self.old_source and same_text(self.translation, self.old_translation)
        return self.old_source if unchecked and self.translation else self.source


class Sheet(NamedTuple):
    entries: list[Entry]
    columns: dict[str, int]
    """Those that deckc knows, counted from 1."""
    heading: Row
    table: Table
    has_other_sheets: bool


def squeezed(text: str) -> str:
    return " ".join(text.split())


def same_text(first: str, second: str) -> bool:
    return first.split() == second.split()


def language_tag(typed: str) -> str | None:
    """`pt-BR` for `pt_br`; None if it is no language code."""
    if not re.fullmatch(load_schema("deck")["properties"]["language"]["pattern"], typed):
        return None
    base, *rest = re.split("[-_]", typed.lower())
    cased = (part.upper() if len(part) == 2 else part.title() for part in rest)
    return "-".join([base, *cased])


def is_own_language(deck: Deck, language: str) -> bool:
    return language_tag(deck.language) == language


def translation_files(folder: Path) -> dict[str, list[Path]]:
    """By language. More than one for a language is a fault."""
    files: dict[str, list[Path]] = {}
    for path in visible_files(folder / FOLDER):
        tag = "-kept-" not in path.stem and language_tag(path.stem)
        if tag and path.parent == folder / FOLDER and path.suffix[1:].lower() in FORMATS:
            files.setdefault(tag, []).append(path)
    return files


def read_sheet(paths: list[Path], findings: list[Finding]) -> Sheet | None:
    path, *others = paths
    if others:
        message = f"`{path.name}` and `{others[0].name}` both translate into one language."
        hint = f"keep the one that is up to date, and move the other out of {FOLDER}/"
        findings.append(error("bad-translation", Place(str(path)), message, hint))
        return None
    tables = read_tables(path, findings)
    headed = [(table, row) for table in tables if (row := _heading(table))]
    if len(headed) != 1:
        how = "More than one sheet here has" if headed else "No row here has"
        message = f"{how} the headings `card`, `part`, `source` and `translation`."
        hint = "put them, in English, above the rows of one sheet"
        findings += [error("bad-translation", Place(str(path)), message, hint)] * bool(tables)
        return None
    table, heading = headed[0]
    columns: dict[str, int] = {}
    for column, cell in heading.cells.items():
        name = _KNOWN.get(name_key(cell.text))
        if name and columns.setdefault(name, column) != column:
            message = f"Two columns are headed `{name}`."
            findings.append(error("bad-translation", cell.place, message, "rename one"))
    rows = [row for row in table.rows if row.place.line > heading.place.line]
    entries = [_entry(row, columns) for row in rows]
    findings += _faults(entries, columns["translation"])
    return Sheet(entries, columns, heading, table, len([t for t in tables if t.rows]) > 1)


def _heading(table: Table) -> Row | None:
    for row in table.rows:
        if {name_key(cell.text) for cell in row.cells.values()}.issuperset(COLUMNS):
            return row
    return None


def _entry(row: Row, columns: dict[str, int]) -> Entry:
    def markup(name: str) -> str:
        cell = row.cells.get(columns.get(name, 0))
        return cell.markup() if cell else ""

    part = row.text(columns["part"])
    return Entry(
        card=row.text(columns["card"]),
        part=part.removesuffix(UNUSED.strip()).strip(),
        source=markup("source"),
        translation=markup("translation"),
        old_source=markup("old source"),
        old_translation=markup("old translation"),
        allow=row.text(columns.get("allow", 0)).lower(),
        unused=part.endswith(UNUSED.strip()),
        place=row.at(columns["translation"]),
        row=row,
    )


def _faults(entries: list[Entry], column: int) -> Iterator[Finding]:
    seen: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        if entry.unused or not entry.translation:
            continue
        cell = entry.row.cells[column]
        if fault := cell.fault() or (cell.doubt and cell.doubt.at(cell.place)):
            yield fault
        if len(entry.translation) > limits.TEXT_LENGTH:
            message = f"This text is longer than {limits.TEXT_LENGTH:,} characters."
            yield error("too-large", entry.place, message, "look for a quote left open")
        first = seen.setdefault((name_key(entry.card), entry.part, squeezed(entry.source)), entry)
        if entry.source and not same_text(first.translation, entry.translation):
            message = "Two rows translate this text, and they differ."
            yield error("bad-translation", entry.place, message, "delete one", related=first.place)
