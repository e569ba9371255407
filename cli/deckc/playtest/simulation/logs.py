"""Simulated games as playtest logs."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from deckc.model import Card, Deck
from deckc.playtest.logs.log import SIMULATED_NAME
from deckc.playtest.simulation.playing import PlayedGame
from deckc.playtest.simulation.scenario import Scenario
from deckc.playtest.simulation.simulators import SIMULATIONS

_Cells = list[object]


@dataclass
class LogFolder:
    """Takes a run's games one by one. They replace the logs of any earlier run."""

    folder: Path
    deck: Deck
    """As it was read, before rules were tried or cards left out."""
    scenario: Scenario

    def __post_init__(self) -> None:
        scenario, rules = self.scenario, self.scenario.deck.rules
        noun = self.deck.kind.seat_noun.capitalize()
        self._names = [f"{noun} {seat + 1}" for seat in range(len(scenario.seats))]
        self._heading: list[_Cells] = [["teams", *self._names], ["simulated", "yes"]]
        for name in self.deck.kind.options:
            if getattr(rules, name) != getattr(self.deck.rules, name):
                self._heading.append([name, str(getattr(rules, name)).lower()])
        if scenario.tags:
            self._heading.append(["tag", *scenario.tags])
        # Apart from the games' dice, so that keeping logs changes no result.
        self._rng = Random(f"{scenario.seed}/picks")
        self.written = 0

    def add(self, game: PlayedGame[Any]) -> None:
        if not self.written:
            self.folder.mkdir(parents=True, exist_ok=True)
            for path in self.folder.iterdir():
                if SIMULATED_NAME.fullmatch(path.name):
                    path.unlink()
        self.written += 1
        heading = list(self._heading)
        if game.winners:
            heading.append(["winner", *(self._names[seat] for seat in game.winners)])
        rows = SIMULATIONS[self.deck.game].log_rows(game, self._names, self._answer)
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in (*heading, *rows))
        digits = max(len(str(self.scenario.games)), 4)
        content = text.getvalue()
        # Without the mark, a spreadsheet program takes UTF-8 for its own country's encoding.
        data = content.encode("utf-8" if content.isascii() else "utf-8-sig")
        (self.folder / f"simulated-{self.written:0{digits}}.csv").write_bytes(data)

    def _answer(self, card: Card, right: bool, extras: int = 0) -> object:
        return card.response.log_cell(right, self._rng.choice, extras)


def _as_text(cell: object) -> str:
    """An apostrophe keeps a spreadsheet from running an id as a formula. deckc reads past it."""
    text = str(cell)
    return f"'{text}" if text.lstrip("'").startswith(("=", "+", "-", "@")) else text
