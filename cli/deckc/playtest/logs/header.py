"""A log's header row: which kind of log it is, and what each column holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckc.findings import Finding, did_you_mean, error, listed, shortened, warning
from deckc.model import name_key
from deckc.playtest.logs.cells import any_answer
from deckc.playtest.logs.kinds import LOG_KINDS, QUIZ, LogKind, kind_of
from deckc.reading.tables import Cell, Row, Table

_ALIASES = {
    "cardid": "card",
    "crossed": "cross",
    "riskit": "risk",
    "return": "returns",
    "secs": "seconds",
    "student": "player",
    "pupil": "player",
    **dict.fromkeys(("notes", "comment", "comments"), "note"),
}
_KNOWN = {name for kind in LOG_KINDS.values() for name in kind.columns}
HEADINGS = _KNOWN | _ALIASES.keys()
"""What no player of collect can be called, as each heads a column."""
_SPARE_PLAYER = re.compile(r"player[0-9]")


class Header(NamedTuple):
    row: Row
    kind: LogKind
    columns: dict[str, int]
    others: list[Cell]
    """The headings that are none of the kind's own. In `collect` they are the players."""


@lru_cache(maxsize=1024)
def label(text: str) -> str:
    """A heading or a row's label, without case, spaces, punctuation or a note in brackets."""
    key = re.sub(r"\([^()]*\)$|[-_:?.]", "", name_key(text[:100]))
    return _ALIASES.get(key, key)


def find_header(table: Table) -> int | None:
    """The index of the first row that names the card's column and whose row it is."""
    for index, row in enumerate(table.rows):
        names = {label(cell.text) for cell in row.cells.values()}
        if "card" in names and names & {"team", "reader", "player"}:
            return index
    return None


def nearest_header(table: Table) -> Row | None:
    """A row that was perhaps meant as the header."""
    for row in table.rows[:50]:
        if len({label(cell.text) for cell in row.cells.values()} & _KNOWN) > 1:
            return row
    return None


def no_header(table: Table, kind: LogKind) -> Finding:
    who = kind.who
    meant = nearest_header(table)
    message = f"No row names the columns `{who}` and `card`, so this can't be read as a log."
    hint = f"start from log-template.xlsx, or add the header {','.join(kind.columns[:4])}"
    hint += "; for a quiz, head each column with a card's id, its question or its number"
    for cell in meant.cells.values() if meant else ():
        if label(cell.text) not in _KNOWN and (near := did_you_mean(cell.text, (who, "card"))):
            return error("no-log-header", cell.place, message, near)
    return error("no-log-header", meant.place if meant else table.place, message, hint)


def read_header(row: Row, faults: list[Finding]) -> Header:
    names = {label(cell.text) for cell in row.cells.values()}
    kind = kind_of(names)
    header = Header(row, kind, {}, [])
    for column, cell in row.cells.items():
        name = label(cell.text)
        if name == "player" and not kind.column_per_player and kind.who not in names:
            name = kind.who
        if name not in kind.columns:
            header.others.append(cell)
        elif header.columns.setdefault(name, column) != column and name != "note":
            message = f"Two columns are headed `{name}`."
            faults.append(error("bad-log-header", cell.place, message, "keep one of them"))
    return header


def player_columns(
    header: Header, rows: list[Row], named: set[str], faults: list[Finding]
) -> list[Cell]:
    """The headings that are players, with a finding for each other column that is not read.

    `named` holds the `name_key` of everyone whom the log names elsewhere.
    """
    absent = [name for name in header.kind.columns if name not in header.columns]
    players = []
    for cell in header.others:
        held = [text for row in rows if (text := row.text(cell.place.column))]
        near = did_you_mean(label(cell.text), absent)
        if header.kind.column_per_player and _is_player(cell, held, len(rows), named, bool(near)):
            players.append(cell)
        elif held:
            # To go on without a column that the rules need would report slips that nobody made.
            level = error if near and "`note`" not in near else warning
            message = f"A log has no column `{shortened(cell.text)}`, so it is not read."
            hint = near or f"the columns are {listed(header.kind.columns, 'and')}"
            faults.append(level("unknown-log-column", cell.place, message, hint))
    if "answer" in absent and not any("`answer`" in fault.hint for fault in faults):
        place = header.row.place
        if header.kind is QUIZ or any(row.text(header.columns["card"]) for row in rows):
            message = "The log has no `answer` column."
            faults.append(error("bad-log-header", place, message, "add it to the header"))
    return players


def _is_player(heading: Cell, held: list[str], rows: int, named: set[str], near: bool) -> bool:
    if name_key(heading.text) in named:
        return True
    if not held:
        return not near and not _SPARE_PLAYER.fullmatch(label(heading.text))
    if len(held) > 2 and not any(map(any_answer, held)):
        return False
    return not (near and len(held) * 2 < rows)


def unheaded(header: Header, rows: list[Row]) -> list[Finding]:
    """A warning for each column that holds something and has no heading."""
    strays = {
        column: cell
        for row in reversed(rows)
        for column, cell in row.cells.items()
        if column not in header.row.cells
    }
    message = "This column has no heading, so it is not read."
    hint = "give it a heading, or see whether the row's cells have moved sideways"
    return [warning("unknown-log-column", cell.place, message, hint) for cell in strays.values()]
