"""How much skill counts: the strongest seat against the weakest."""

from dataclasses import dataclass, replace

from deckc.playtest.intervals import Estimate, wilson
from deckc.playtest.simulation.playing import Progress, play_games
from deckc.playtest.simulation.results import SIDE_GAMES
from deckc.playtest.simulation.scenario import Scenario, shifted
from deckc.playtest.simulation.simulators import simulator_for


@dataclass(frozen=True)
class Matchup:
    """The strongest seat against the weakest, with the seats taking turns to start."""

    stronger: float
    weaker: float
    wins: Estimate
    """The games that the stronger wins, against the whole table."""
    ahead: Estimate
    """The games that the stronger ends ahead of the weaker. A tie counts half."""


def matchup(scenario: Scenario, progress: Progress) -> Matchup | None:
    seats = range(len(scenario.seats))
    if len(seats) == 1:
        return None
    if len({scenario.overall(seat) for seat in seats}) == 1:
        # Where the first seat can't gain the whole edge, the others lose the rest.
        gain = min(scenario.edge, 1 - scenario.overall(0))
        first, *others = scenario.seats
        uneven = (shifted(first, gain), *(shifted(each, gain - scenario.edge) for each in others))
        scenario = replace(scenario, seats=uneven)
    ranked = sorted(seats, key=scenario.overall)
    strong, weak, count = ranked[-1], ranked[0], min(scenario.games, SIDE_GAMES)
    wins = ahead = 0.0
    simulator, step = simulator_for(scenario), "Playing the stronger against the weaker"
    for game in play_games(simulator, count, scenario.seed, progress, step, starters=len(seats)):
        lead = game.standing[strong] - game.standing[weak]
        wins += game.credit(strong)
        ahead += 0.5 if lead == 0 else lead > 0
    accuracies = scenario.overall(strong), scenario.overall(weak)
    return Matchup(*accuracies, wilson(wins, count), wilson(ahead, count))
