"""Findings for log cells that are unreadable, empty, or name an unknown team."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from deckc.findings import Finding, Place, did_you_mean, error, listed, shortened
from deckc.playtest.logs.cells import Unreadable
from deckc.reading.tables import Cell

T = TypeVar("T")


def read_cell(cell: Cell, label: str, parse: Callable[[str], T], faults: list[Finding]) -> T | None:
    """`label` is the cell's column, or its row above the header."""
    if cell.flaw and (fault := cell.fault()):
        faults.append(fault)
        return None
    try:
        return parse(cell.text)
    except Unreadable as problem:
        message = f"`{shortened(cell.text)}`, given for `{shortened(label)}`, {problem.why}."
        faults.append(error("unreadable-cell", cell.place, message, problem.hint))
        return None


def empty_cell(place: Place, column: str, hint: str) -> Finding:
    return error("empty-cell", place, f"This row has nothing under `{column}`.", hint)


def unknown_team(cell: Cell, teams: Iterable[str]) -> Finding:
    names = list(teams)
    message = f"Nobody in this game is called `{shortened(cell.text)}`."
    hint = did_you_mean(cell.text, names) or f"the names are {listed(names[:8], 'and')}"
    return error("unknown-team", cell.place, message, hint)
