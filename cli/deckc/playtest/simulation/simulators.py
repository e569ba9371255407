"""The table of simulators: for each game, the code that plays it, counts it and logs it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from deckc.playtest.simulation import collect_simulator, race_simulator
from deckc.playtest.simulation.collect_results import ChipResults, ChipTally
from deckc.playtest.simulation.playing import AnswerCell, PlayedGame, Progress, Simulator
from deckc.playtest.simulation.race_results import BoardResults, BoardTally
from deckc.playtest.simulation.results import Outcome
from deckc.playtest.simulation.scenario import Scenario


class DetailTally(Protocol):
    """Counts what only one game has."""

    def add(self, game: PlayedGame[Any]) -> None: ...

    def results(self, outcome: Outcome, progress: Progress) -> BoardResults | ChipResults: ...


class GameSimulation(NamedTuple):
    simulator: Callable[[Scenario], Simulator[Any]]
    tally: Callable[[Scenario], DetailTally]
    log_rows: Callable[[PlayedGame[Any], Sequence[str], AnswerCell], Iterable[list[object]]]


SIMULATIONS = {
    "race": GameSimulation(race_simulator.RaceSimulator, BoardTally, race_simulator.log_rows),
    "collect": GameSimulation(
        collect_simulator.CollectSimulator, ChipTally, collect_simulator.log_rows
    ),
}


def simulator_for(scenario: Scenario) -> Simulator[Any]:
    return SIMULATIONS[scenario.deck.game].simulator(scenario)
