"""Who played, in seating order."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from deckc.findings import Finding, did_you_mean, error, shortened, warning
from deckc.model import name_key
from deckc.playtest.logs.cell_errors import unknown_team
from deckc.playtest.logs.header import Header
from deckc.playtest.logs.log import Log
from deckc.reading.tables import Cell

_NUMBERING = re.compile(r"[0-9]+|\b\w\b")


def seating(
    header: Header,
    stated: list[Cell],
    headings: list[Cell],
    appearing: Iterable[Cell],
    mistyped: Collection[str],
    faults: list[Finding],
) -> list[Cell]:
    """The `teams` row, else the players' columns, else the order of first appearance."""
    stated, headings = _distinct(stated, faults), _distinct(headings, faults)
    if header.kind.column_per_player:
        _match_columns(header, stated, headings, faults)
        seats = stated or headings
    else:
        first: dict[str, Cell] = {}
        for cell in appearing:
            first.setdefault(name_key(cell.text), cell)
        seats = stated or [cell for cell in first.values() if cell.text not in mistyped]
    if header.kind.game and len(seats) > (most := max(header.kind.game.seats)):
        message = f"This log has {len(seats)} names, and the game is for at most {most}."
        hint = "see that each name is always spelt the same way"
        faults.append(warning("too-many-players", seats[most].place, message, hint))
    return seats


def _distinct(names: list[Cell], faults: list[Finding]) -> list[Cell]:
    seen: dict[str, Cell] = {}
    for cell in names:
        if seen.setdefault(name_key(cell.text), cell) is not cell:
            message = f"Two seats have the name `{shortened(cell.text)}`."
            faults.append(error("bad-log-header", cell.place, message, "give each its own name"))
    return list(seen.values())


def _match_columns(
    header: Header, stated: list[Cell], headings: list[Cell], faults: list[Finding]
) -> None:
    seated, headed = ({name_key(cell.text) for cell in names} for names in (stated, headings))
    hint = "give each player a column, headed by their name"
    if strangers := [cell for cell in headings if stated and name_key(cell.text) not in seated]:
        faults += [unknown_team(cell, (seat.text for seat in stated)) for cell in strangers]
    elif not headings and not header.others:
        faults.append(error("bad-log-header", header.row.place, "No player has a column.", hint))
    else:
        faults += [
            error("bad-log-header", cell.place, f"`{shortened(cell.text)}` has no column.", hint)
            for cell in stated
            if name_key(cell.text) not in headed
        ]


def likely_typos(log: Log) -> set[str]:
    """Names that may be typing mistakes, in a log that doesn't say who played.

    `Team 1` and `Team 2` are alike, and are meant to differ.
    """
    game = log.kind and log.kind.game
    if log.seated or not game:
        return set()
    rows = Counter(log.teams[entry.seat] for entry in log.entries if entry.seat is not None)
    usual = [name for name, _ in rows.most_common(max(game.seats))]
    return {
        name
        for name in rows
        for other in usual
        if (rows[name], -log.teams.index(name)) < (rows[other], -log.teams.index(other))
        and rows[name] <= max(1, rows[other] // 3)
        and _NUMBERING.findall(name.casefold()) == _NUMBERING.findall(other.casefold())
        and did_you_mean(_own_part(name, other), [_own_part(other, name)])
    }


def _own_part(name: str, other: str) -> str:
    """`Red`, of `Red team` beside `Blue team`."""
    shared = set(other.casefold().split())
    return " ".join(word for word in name.casefold().split() if word not in shared) or name
