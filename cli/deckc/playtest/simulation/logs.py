"""Simulated games as playtest logs."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from deckc.model import Card, Deck
from deckc.playtest.simulation.collect_table import CollectRow
from deckc.playtest.simulation.playing import Game
from deckc.playtest.simulation.race_table import RaceRow
from deckc.playtest.simulation.scenario import Scenario

_OWN_NAME = re.compile(r"simulated-[0-9]+\.csv")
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
        self._heading: list[_Cells] = [["teams", *self._names]]
        for name in self.deck.kind.options:
            if getattr(rules, name) != getattr(self.deck.rules, name):
                self._heading.append([name, str(getattr(rules, name)).lower()])
        if scenario.tags:
            self._heading.append(["tag", *scenario.tags])
        # Apart from the games' dice, so that keeping logs changes no result.
        self._rng = Random(f"{scenario.seed}/picks")
        self.written = 0

    def add(self, game: Game[Any]) -> None:
        if not self.written:
            self.folder.mkdir(parents=True, exist_ok=True)
            for path in self.folder.iterdir():
                if _OWN_NAME.fullmatch(path.name):
                    path.unlink()
        self.written += 1
        heading = list(self._heading)
        if game.winners:
            heading.append(["winner", *(self._names[seat] for seat in game.winners)])
        rows = self._race(game) if self.deck.game == "race" else self._collect(game)
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in (*heading, *rows))
        digits = max(len(str(self.scenario.games)), 4)
        content = text.getvalue()
        # Without the mark, a spreadsheet program takes UTF-8 for its own country's encoding.
        data = content.encode("utf-8" if content.isascii() else "utf-8-sig")
        (self.folder / f"simulated-{self.written:0{digits}}.csv").write_bytes(data)

    def _race(self, game: Game[RaceRow]) -> Iterator[_Cells]:
        yield ["team", "card", "answer", "cross", "roll", "square"]
        for row in game.rows:
            card = row.card
            asked = [card.id, self._answer(card, row.right, row.extras)] if card else ["", ""]
            cross = "yes" if row.cross else ""
            yield [self._names[row.seat], *asked, cross, row.roll or "", row.move.square]

    def _collect(self, game: Game[CollectRow]) -> Iterator[_Cells]:
        yield ["reader", "card", "risk", "returns", *self._names]
        for row in game.rows:
            answers = (
                self._answer(row.card, row.answers[seat]) if seat in row.answers else ""
                for seat in range(len(self._names))
            )
            risk, returns = "yes" if row.risk else "", " + ".join(row.returns)
            yield [self._names[row.reader], row.card.id, risk, returns, *answers]

    def _answer(self, card: Card, right: bool, extras: int = 0) -> object:
        if card.kind.answered_by == "option":
            wrong = [n for n in range(1, len(card.options) + 1) if n != card.key]
            return card.key if right else self._rng.choice(wrong)
        if card.kind.answered_by == "list":
            return (
                f"{card.need + extras} right 0 wrong" if right else f"{card.need - 1} right 1 wrong"
            )
        return "right" if right else "wrong"


def _as_text(cell: object) -> str:
    """An apostrophe keeps a spreadsheet from running an id as a formula. deckc reads past it."""
    text = str(cell)
    return f"'{text}" if text.lstrip("'").startswith(("=", "+", "-", "@")) else text
