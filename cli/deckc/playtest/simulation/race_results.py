"""What a run of races shows about the board: its squares, bridges and traps."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from deckc.playtest.intervals import Estimate, mean_of_sums, wilson
from deckc.playtest.simulation.playing import PlayedGame, Progress
from deckc.playtest.simulation.race_odds import Chain, Odds, chain_for
from deckc.playtest.simulation.race_simulator import RaceRow
from deckc.playtest.simulation.results import Outcome
from deckc.playtest.simulation.scenario import Scenario

_STEP = 5
_WORTH_NOTING = 1e-4
"""Turns: a smaller saving is the solver's rounding."""


@dataclass(frozen=True)
class Bridge:
    square: int
    far_end: int
    tries: Estimate
    """Attempts to cross, in a game."""
    crossed: Estimate | None
    """The share of those that succeeded."""
    turns_saved: float | None
    """By trying to cross, for the table's average team. Exact, as is `pays_from`."""
    pays_from: float | None
    """The accuracy from which crossing saves turns. None if it never does."""

    @property
    def worth_crossing(self) -> bool:
        return (self.turns_saved or 0) > _WORTH_NOTING


@dataclass(frozen=True)
class Trap:
    square: int
    foot: int
    slides: Estimate
    """In a game."""
    turns_lost: float | None
    """By one slide, against a wrong answer on an ordinary square there. Exact."""


@dataclass(frozen=True)
class BoardResults:
    visits: list[Estimate]
    """The arrivals on each square in a game, from Start to Finish."""
    bridges: list[Bridge]
    traps: list[Trap]
    turns_alone: float | None
    """The turns that the average team needs to finish, crossing by the odds. Exact."""


class _PerGame:
    """How often something happens on each square in a game."""

    def __init__(self) -> None:
        self.totals: Counter[int] = Counter()
        self._squares: Counter[int] = Counter()

    def add(self, squares: list[int]) -> None:
        for square, count in Counter(squares).items() if squares else ():
            self.totals[square] += count
            self._squares[square] += count * count

    def mean(self, square: int, games: int) -> Estimate:
        estimate = mean_of_sums(games, self.totals[square], self._squares[square])
        return estimate._replace(low=max(estimate.low, 0))


class BoardTally:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._games = 0
        self._visits, self._tries, self._slides = _PerGame(), _PerGame(), _PerGame()
        self._crossed: Counter[int] = Counter()

    def add(self, game: PlayedGame[RaceRow]) -> None:
        self._games += 1
        arrivals = [row.move.square for row in game.rows if row.move.square != row.origin]
        self._visits.add([0] * len(game.standing) + arrivals)
        tries = [row for row in game.rows if row.cross]
        self._tries.add([row.origin for row in tries])
        for row in tries:
            self._crossed[row.origin] += row.right
        self._slides.add([row.origin for row in game.rows if row.move.ending == "trap"])

    def results(self, outcome: Outcome, progress: Progress) -> BoardResults:
        scenario, games, board = self._scenario, self._games, self._scenario.deck.board
        assert board
        chain, seats = chain_for(scenario), scenario.seats
        odds = chain.solve({c: sum(seat[c] for seat in seats) / len(seats) for c in seats[0]})
        starts = [number for number, square in enumerate(board.squares) if square.bridge]
        pays_from = _break_evens(chain, starts, list(scenario.stacks))
        bridges, traps = [], []
        for number, square in enumerate(board.squares):
            if square.bridge is not None:
                tries = self._tries.totals[number]
                bridge = Bridge(
                    number,
                    square.bridge,
                    self._tries.mean(number, games),
                    wilson(self._crossed[number], tries) if tries else None,
                    odds.saving(number) if odds.settled else None,
                    pays_from.get(number),
                )
                bridges.append(bridge)
            if square.trap is not None:
                slid, stayed = chain.turn_start(square.trap), chain.turn_start(number, misses=1)
                lost = odds.needed(slid) - odds.needed(stayed) if odds.settled else None
                traps.append(Trap(number, square.trap, self._slides.mean(number, games), lost))
        visits = [self._visits.mean(number, games) for number in range(board.finish_square + 1)]
        alone = odds.needed(chain.turn_start(0)) if odds.settled else None
        return BoardResults(visits, bridges, traps, alone)


def _break_evens(chain: Chain, bridges: list[int], categories: list[str]) -> dict[int, float]:
    """Lower the accuracy until each bridge that has paid stops paying, to the whole percent."""

    def odds_at(percent: int) -> Odds:
        return chain.solve(dict.fromkeys(categories, percent / 100))

    def pays(bridge: int, percent: int) -> bool:
        odds = odds_at(percent)
        return odds.settled and odds.saving(bridge) > _WORTH_NOTING

    pays_from = {}
    for bridge in bridges:
        coarse = takewhile(lambda percent: odds_at(percent).settled, range(100, 0, -_STEP))
        percent = next((each for each in coarse if pays(bridge, each)), None)
        if percent is not None:
            for step in (_STEP, 1):
                while percent > step and pays(bridge, percent - step):
                    percent -= step
            pays_from[bridge] = percent / 100
    return pays_from
