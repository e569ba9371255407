"""One scenario, played through and analysed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from deckc.playtest.simulation.collect_results import ChipResults
from deckc.playtest.simulation.matchup import Matchup, matchup
from deckc.playtest.simulation.playing import Endless, PlayedGame, Progress, no_progress, play_games
from deckc.playtest.simulation.race_results import BoardResults
from deckc.playtest.simulation.results import Outcome, Tally
from deckc.playtest.simulation.scenario import Scenario
from deckc.playtest.simulation.simulators import SIMULATIONS, simulator_for


@dataclass(frozen=True)
class Study:
    scenario: Scenario
    outcome: Outcome
    matchup: Matchup | None
    """None for a team alone, or where the uneven table never finishes."""
    detail: BoardResults | ChipResults

    @property
    def board(self) -> BoardResults | None:
        return self.detail if isinstance(self.detail, BoardResults) else None

    @property
    def chips(self) -> ChipResults | None:
        return self.detail if isinstance(self.detail, ChipResults) else None


def study(
    scenario: Scenario,
    progress: Progress = no_progress,
    keep: Callable[[PlayedGame[Any]], None] | None = None,
) -> Study:
    """`keep` is handed each game of the main run. Raises `Endless` if games don't end."""
    tally = Tally(scenario)
    detail = SIMULATIONS[scenario.deck.game].tally(scenario)
    for game in play_games(simulator_for(scenario), scenario.games, scenario.seed, progress):
        tally.add(game)
        detail.add(game)
        if keep:
            keep(game)
    outcome, uneven = tally.outcome(), None
    with suppress(Endless):
        uneven = matchup(scenario, progress)
    return Study(scenario, outcome, uneven, detail.results(outcome, progress))
