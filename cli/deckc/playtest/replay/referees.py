"""The table of referees: for each game, the class that replays its logs."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from deckc.games.stacks import Stacks
from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.collect import CollectReferee
from deckc.playtest.replay.hypotheses import P, Step
from deckc.playtest.replay.race import RaceReferee


class Referee(Protocol[P]):
    start: P

    def steps(self, position: P, entry: Entry) -> Iterable[Step[P]]:
        """Each way in which a row can have been played from a position."""

    def standing(self, position: P) -> dict[str, Any]:
        """How far everyone has got, as fields of `CheckedGame`."""

    def stacks(self) -> Stacks:
        """A new record of the cards drawn."""


REFEREES: dict[str, Callable[[Log], Referee[Any]]] = {
    "race": RaceReferee,
    "collect": CollectReferee,
}
