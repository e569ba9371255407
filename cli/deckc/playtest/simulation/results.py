"""What a run of games shows, whichever the game."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from deckc.playtest.intervals import Estimate, mean, quantile, wilson
from deckc.playtest.simulation.playing import PlayedGame
from deckc.playtest.simulation.scenario import Scenario

FEW_GAMES = 30
"""With fewer, the intervals of means and quantiles can't be relied on."""
SIDE_GAMES = 2000
"""The most games that a side question, such as the worth of skill, is given."""


@dataclass(frozen=True)
class Spread:
    """A number that differs from game to game."""

    values: list[float]
    """Sorted."""

    @property
    def mean(self) -> Estimate:
        return mean(self.values)

    def covering(self, share: float) -> Estimate:
        return quantile(self.values, share)

    def within(self, limit: float) -> Estimate:
        return wilson(sum(value <= limit + 1e-9 for value in self.values), len(self.values))


@dataclass(frozen=True)
class Outcome:
    questions: Spread
    minutes: Spread
    in_lesson: Estimate
    wins_by_seat: list[Estimate]
    """A shared win is split among its winners."""
    shared_wins: Estimate
    given_up: int
    repeats: Estimate
    """The games in which some card came up twice."""
    repeats_by_category: dict[str, Estimate]


class Tally:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._cards: list[float] = []
        self._minutes: list[float] = []
        self._wins = [0.0] * len(scenario.seats)
        self._counts: Counter[str] = Counter()
        self._repeats: Counter[str] = Counter()

    def add(self, game: PlayedGame[Any]) -> None:
        scenario, counts = self._scenario, self._counts
        self._cards.append(game.cards)
        self._minutes.append(game.seconds / 60)
        for seat in game.winners:
            self._wins[seat] += game.credit(seat)
        counts["shared"] += len(game.winners) > 1
        counts["given up"] += not game.winners
        counts["in lesson"] += bool(game.winners) and game.seconds <= scenario.lesson * 60 + 1e-6
        came_round = [name for name, n in game.draws.items() if n > len(scenario.stacks[name])]
        counts["repeats"] += bool(came_round)
        for name in came_round:
            self._repeats[name] += 1

    def outcome(self) -> Outcome:
        games, counts = len(self._cards), self._counts
        return Outcome(
            Spread(sorted(self._cards)),
            Spread(sorted(self._minutes)),
            wilson(counts["in lesson"], games),
            [wilson(wins, games) for wins in self._wins],
            wilson(counts["shared"], games),
            counts["given up"],
            wilson(counts["repeats"], games),
            {name: wilson(self._repeats[name], games) for name in self._scenario.stacks},
        )
