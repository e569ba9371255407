"""The rows above a log's header: teams, opening rolls, winner, edition, tags and rule options."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from deckc.findings import Finding, did_you_mean, error, listed, shortened, warning
from deckc.model import Deck, Rules, name_key
from deckc.model.game import GAMES
from deckc.playtest.logs import cells
from deckc.playtest.logs.cell_errors import read_cell, unknown_team
from deckc.playtest.logs.header import label
from deckc.playtest.logs.kits import Kit, Kits
from deckc.playtest.logs.log import Claim
from deckc.reading.schemas import load_schema
from deckc.reading.tables import Cell, Row

_OPTIONS = [name for game in GAMES.values() for name in game.options]
_NAMES = {
    **{
        label(name): name
        for name in ("teams", "opening", "winner", "edition", "tag", "simulated", *_OPTIONS)
    },
    **dict.fromkeys(("team", "players"), "teams"),
    **dict.fromkeys(("openingroll", "openingrolls"), "opening"),
    "winners": "winner",
    "tags": "tag",
}
_IN_ONE_CELL = re.compile(r"([^:=]{3,20})[:=]\s*(.+)")
_HIGHEST_ROLL = 12


class Setting(NamedTuple):
    name: str
    label: Cell
    values: list[Cell]


def setting(row: Row) -> Setting | None:
    first, *values = row.cells.values()
    if name := _NAMES.get(label(first.text)):
        return Setting(name, first, values)
    joined = _IN_ONE_CELL.fullmatch(first.text)
    if joined and (name := _NAMES.get(label(joined[1]))):
        return Setting(name, first, [first._replace(text=joined[2]), *values])
    return None


class Preamble:
    """Any other row above the header is a title."""

    def __init__(self, rows: Iterable[Row], faults: list[Finding]) -> None:
        self._faults = faults
        self._settings: dict[str, list[Setting]] = {}
        for row in rows:
            if found := setting(row):
                if not all(cells.is_nothing(cell.text) for cell in found.values):
                    self._settings.setdefault(found.name, []).append(found)
            elif len(row.cells) > 1:
                self._doubt(next(iter(row.cells.values())))

    def teams(self) -> list[Cell]:
        names = self._values("teams")
        return _split(names[0], ",") if len(names) == 1 else names

    def kit(self, kits: Kits) -> Kit | None:
        """None if the log names an edition that is not at hand."""
        cell = self._one("edition")
        kit = kits.of_edition(cell.text) if cell else kits.usual
        if cell and kit is None:
            whose = "the manifest's" if kits.usual.manifest else "the deck's"
            message = (
                f"This log is of edition {shortened(cell.text)}, and {whose} is "
                f"{kits.usual.edition}, so the cards or rules have changed in between."
            )
            hint = "name the manifest.json of the kit that was played with --manifest"
            self._faults.append(warning("other-edition", cell.place, message, hint))
        return kit

    def simulated(self) -> bool:
        cell = self._one("simulated")
        return bool(cell and read_cell(cell, "simulated", cells.switch, self._faults))

    def rules(self, deck: Deck) -> Rules:
        changes: dict[str, Any] = {}
        for name in _OPTIONS:
            cell = self._one(name)
            if cell and name in deck.kind.options:
                value = read_cell(cell, name, partial(_option, name), self._faults)
                changes |= {} if value is None else {name: value}
            elif cell:
                message = f"`{name}` is an option of the other game, so it is not read."
                hint = f"the options of `{deck.game}` are {listed(deck.kind.options, 'and')}"
                self._faults.append(warning("unknown-log-row", cell.place, message, hint))
        return replace(deck.rules, **changes)

    def tags(self, deck: Deck) -> tuple[str, ...]:
        typed = [part for cell in self._values("tag") for part in _split(cell, ",")]
        known = sorted({tag for card in deck.cards for tag in card.tags}) if typed else []
        keys = set(map(name_key, known))
        for cell in typed:
            if name_key(cell.text) not in keys:
                message = f"No card has the tag `{shortened(cell.text)}`, so it is not read."
                hint = did_you_mean(cell.text, known) or "name the tag the kit was printed with"
                self._faults.append(warning("unknown-log-row", cell.place, message, hint))
        return tuple(cell.text for cell in typed if name_key(cell.text) in keys)

    def opening(self, seats: int) -> tuple[dict[int, int], ...]:
        """Each round's rolls by seat. An empty cell keeps a seat's place."""
        rounds: list[dict[int, int]] = []
        for row in self._settings.get("opening", ()):
            rounds.append({})
            start = min(row.label.place.column + 1, row.values[0].place.column)
            for cell in row.values:
                seat = cell.place.column - start
                parse = partial(_opening_roll, seated=seat < seats)
                if rolled := read_cell(cell, "opening", parse, self._faults):
                    rounds[-1][seat] = rolled
        return tuple(rounds)

    def claim(self, teams: Sequence[str]) -> Claim | None:
        by_key = {name_key(team): team for team in teams}
        typed = [
            part
            for cell in self._values("winner")
            for part in ([cell] if name_key(cell.text) in by_key else _split(cell, r"[,+&]| and "))
            if name_key(part.text) in by_key or label(part.text) not in ("none", "nobody", "")
        ]
        strangers = [cell for cell in typed if name_key(cell.text) not in by_key]
        mistyped = [cell for cell in strangers if did_you_mean(cell.text, teams)]
        self._faults += [unknown_team(cell, teams) for cell in mistyped]
        if mistyped or not typed:
            return None
        names = (by_key.get(name_key(cell.text), shortened(cell.text)) for cell in typed)
        return Claim(typed[0].place, tuple(dict.fromkeys(names)))

    def _values(self, name: str) -> list[Cell]:
        return [cell for row in self._settings.get(name, ()) for cell in row.values]

    def _one(self, name: str) -> Cell | None:
        """What follows the value on its row is a remark."""
        if name not in self._settings:
            return None
        first, *later = (row.values[0] for row in self._settings[name])
        for cell in later:
            if name_key(cell.text) != name_key(first.text):
                message = f"The log gives `{name}` twice, with different values."
                hint = "keep one of the rows"
                fault = error("bad-log-header", cell.place, message, hint, related=first.place)
                self._faults.append(fault)
        return first

    def _doubt(self, first: Cell) -> None:
        from rapidfuzz.distance import OSA

        key = label(first.text)
        for known, name in _NAMES.items():
            if len(key) > 3 and OSA.distance(key, known) <= 1 + (len(known) > 7):
                message = f"A log has no row `{shortened(first.text)}`, so it is not read."
                hint = f"did you mean `{name}`?"
                self._faults.append(warning("unknown-log-row", first.place, message, hint))
                return


def _split(cell: Cell, separator: str) -> list[Cell]:
    parts = (part.strip() for part in re.split(separator, cell.text))
    return [cell._replace(text=part) for part in parts if part]


def _option(name: str, text: str) -> int | bool:
    schema = load_schema("deck", "rules")["properties"][name]
    if schema["type"] == "boolean":
        return cells.switch(text)
    hint = f"write a number from {schema['minimum']} to {schema['maximum']}"
    value = cells.whole(text, hint)
    if not schema["minimum"] <= value <= schema["maximum"]:
        raise cells.Unreadable("is not a value that the option takes", hint)
    return value


def _opening_roll(text: str, seated: bool) -> int | None:
    rolled = cells.roll(text)
    if rolled is not None and not seated:
        raise cells.Unreadable("belongs to no team", "give one roll a team, in seating order")
    if rolled is not None and not 1 <= rolled <= _HIGHEST_ROLL:
        raise cells.Unreadable("is not a roll of the dice", "write the number rolled")
    return rolled
