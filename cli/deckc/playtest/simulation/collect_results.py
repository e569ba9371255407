"""What a run of collect shows: the chips it needs, the worth of a risk, and the right goal."""

from dataclasses import dataclass
from itertools import count

from deckc.playtest.intervals import Estimate, mean, wilson
from deckc.playtest.simulation.collect_simulator import CollectRow, CollectSimulator
from deckc.playtest.simulation.playing import Endless, PlayedGame, Progress, play_games, rng_for
from deckc.playtest.simulation.results import FEW_GAMES, SIDE_GAMES, Outcome, Spread, Tally
from deckc.playtest.simulation.scenario import POLICIES, Scenario
from deckc.reading.schemas import load_schema

FITS = 0.9
"""A game fits the lesson if this share of games end within it."""
COVERS = 0.95
"""There are enough chips if they last through this share of games."""
_RISK_CARDS = 100_000
"""Where games are long, fewer are replayed: about this many cards' worth."""
_GOAL_GAMES = (100, 400)
"""The fewest and the most games for each other value of `chips_to_win`."""


@dataclass(frozen=True)
class RiskResults:
    """One player replays the same games under each policy, while the others keep theirs."""

    games: int
    """Those in which that player was offered a risk. The figures are of these games."""
    wins: dict[str, Estimate]
    gain: dict[str, Estimate]
    """In the share of wins, over never taking the risk."""


@dataclass(frozen=True)
class Goal:
    """The game with one value of `chips_to_win`."""

    chips_to_win: int
    outcome: Outcome
    chips: int
    """Of each colour, to cover 95% of games."""


@dataclass(frozen=True)
class ChipResults:
    most_chips: Spread
    """The most of one colour that were out at once, in each game."""
    in_kit: int
    risks: Estimate
    """Taken in a game."""
    risks_won: Estimate | None
    risk: RiskResults | None
    goals: list[Goal]

    @property
    def needed(self) -> Estimate:
        return self.most_chips.covering(COVERS)

    @property
    def run_out(self) -> Estimate:
        value, low, high = self.most_chips.within(self.in_kit)
        return Estimate(1 - value, 1 - high, 1 - low)

    @property
    def advised(self) -> Goal | None:
        """The longest game that fits the lesson with 95% confidence."""
        fitting = [goal for goal in self.goals if goal.outcome.in_lesson.low >= FITS]
        return fitting[-1] if fitting else None


class ChipTally:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._most: list[float] = []
        self._risks: list[float] = []
        self._lost = 0

    def add(self, game: PlayedGame[CollectRow]) -> None:
        self._most.append(max(row.most_chips for row in game.rows))
        self._risks.append(sum(row.risk for row in game.rows))
        self._lost += sum(len(r.answers) == 1 and not r.answers[r.reader] for r in game.rows)

    def most_chips(self) -> Spread:
        return Spread(sorted(self._most))

    def results(self, outcome: Outcome, progress: Progress) -> ChipResults:
        scenario, taken = self._scenario, int(sum(self._risks))
        goal = scenario.deck.rules.chips_to_win
        played = Goal(goal, outcome, int(self.most_chips().covering(COVERS).value))
        return ChipResults(
            self.most_chips(),
            scenario.deck.printing.chip_count(goal),
            mean(self._risks),
            wilson(taken - self._lost, taken) if taken else None,
            _try_risks(scenario, outcome, progress),
            _try_goals(scenario, played, progress),
        )


def _try_risks(scenario: Scenario, outcome: Outcome, progress: Progress) -> RiskResults | None:
    if not any(card.risk_it for card in scenario.deck.cards):
        return None
    # A player is offered a risk in few games, so this question gets more of them.
    total = min(
        3 * min(scenario.games, SIDE_GAMES), int(_RISK_CARDS / outcome.questions.mean.value)
    )
    seats = range(len(scenario.seats))
    tables = {
        (seat, policy): CollectSimulator(
            scenario, [policy if each == seat else scenario.risk for each in seats]
        )
        for seat in seats
        for policy in POLICIES
    }
    credits: dict[str, list[float]] = {policy: [] for policy in POLICIES}
    for number in range(total):
        progress("Trying the risk", number, total)
        seat = number % len(seats)
        careful = tables[seat, "never"].play(rng_for(scenario.seed, number))
        # Up to the first offer the three games are one, so picking by it favours no policy.
        if any(row.offered and row.reader == seat for row in careful.rows):
            credits["never"].append(careful.credit(seat))
            for policy in ("odds", "always"):
                game = tables[seat, policy].play(rng_for(scenario.seed, number))
                credits[policy].append(game.credit(seat))
    never = credits["never"]
    if len(never) < FEW_GAMES:
        return None
    wins = {policy: wilson(sum(each), len(each)) for policy, each in credits.items()}
    gain = {
        policy: mean([bold - shy for bold, shy in zip(credits[policy], never, strict=True)])
        for policy in ("odds", "always")
    }
    return RiskResults(len(never), wins, gain)


def _try_goals(scenario: Scenario, played: Goal, progress: Progress) -> list[Goal]:
    """Raise `chips_to_win` from 1 until the game no longer fits the lesson."""
    most = load_schema("deck", "rules")["properties"]["chips_to_win"]["maximum"]
    goals = []
    for chips in count(1):
        try:
            goal = played if chips == played.chips_to_win else _try_goal(scenario, chips, progress)
        except Endless:
            break
        goals.append(goal)
        if chips == most or goal.outcome.in_lesson.value < FITS:
            break
    return goals


def _try_goal(scenario: Scenario, chips: int, progress: Progress) -> Goal:
    scenario = scenario.with_rules(chips_to_win=chips)
    tally, chip_tally = Tally(scenario), ChipTally(scenario)
    step, (fewest, most) = f"Trying chips_to_win={chips}", _GOAL_GAMES
    games = min(max(scenario.games, fewest), most)
    for game in play_games(CollectSimulator(scenario), games, scenario.seed, progress, step):
        tally.add(game)
        chip_tally.add(game)
    return Goal(chips, tally.outcome(), int(chip_tally.most_chips().covering(COVERS).value))
