"""The exact odds of a board: how many turns a team needs, and when a bridge saves some.

Teams never hinder each other (R8), so one team's way to Finish is a Markov chain, with a choice
on each bridge. Its moves come from the rules engine, and value iteration solves it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from deckc.games.race import Move, Race
from deckc.model import Board, Bonus, Rules
from deckc.playtest.simulation.scenario import Accuracy, Scenario, best

Action = Literal["answer", "cross", "roll"]
_SWEEPS = 1000
_TOLERANCE = 1e-7
_LEAST_ACCURACY = 0.01


class State(NamedTuple):
    square: int
    misses: int = 0
    streak: int = 0
    may_roll: bool = False
    """Whether `move_first` allows a roll without a question."""


_Outcomes = list[tuple[float, State | None, bool]]
"""Each outcome's chance, the next state (None for Finish), and whether the turn is over."""
_Stacks = tuple[tuple[str, tuple[Bonus | None, ...]], ...]
"""Each category, with the bonus of each of its cards."""


class _Choice(NamedTuple):
    category: str | None
    right: dict[int, _Outcomes]
    """By the bonus earned."""
    wrong: _Outcomes


class Odds(NamedTuple):
    turns: dict[State, dict[Action, float]]
    """The turns that a team still needs on average, after each action that is open to it."""
    settled: bool
    """False where the team falls back so often that the figures were still growing."""

    def plan(self) -> dict[State, Action]:
        return {state: min(each, key=each.__getitem__) for state, each in self.turns.items()}

    def needed(self, state: State) -> float:
        return min(self.turns[state].values())

    def saving(self, bridge: int) -> float:
        """The turns that crossing saves on the first question of a turn."""
        turns = self.turns[State(bridge)]
        return turns["answer"] - turns["cross"]


def most_extras(bonus: Bonus) -> int:
    """The items beyond `need` that earn the whole bonus."""
    return -(-bonus.max // bonus.spaces)


def state_of(race: Race, seat: int) -> State:
    # Past these counts, another miss changes nothing.
    square = race.squares[seat]
    limit = len(race.board.wait) if square == race.wait else race.rules.stuck_after
    return State(square, min(race.misses[seat], limit), race.streak, race.may_move_first())


def chain_for(scenario: Scenario) -> "Chain":
    """The same chain, with all that it has solved, for every scenario with these moves."""
    assert scenario.deck.board
    stacks = tuple(
        (category, tuple(card.bonus for card in cards))
        for category, cards in scenario.stacks.items()
    )
    return _chain(scenario.deck.board, scenario.deck.rules, stacks)


class Chain:
    def __init__(self, board: Board, rules: Rules, stacks: _Stacks) -> None:
        self._race = Race(board, rules, teams=1)
        rolls = Counter(map(sum, product(range(1, 7), repeat=rules.dice)))
        self._rolls = {roll: ways / 6**rules.dice for roll, ways in rolls.items()}
        self._stacks = {category: Counter(bonuses) for category, bonuses in stacks}
        self._solved: dict[tuple[float, ...], Odds] = {}
        self._choices: dict[State, dict[Action, _Choice]] = {}
        self._bonuses = {spaces for each in self._stacks for spaces in self._bonus(each, 0.5)}
        waiting = [State(number) for number in range(board.wait_square)]
        waiting += [self.turn_start(n, misses) for n in range(len(waiting)) for misses in (0, 1)]
        while waiting:
            if (state := waiting.pop()) not in self._choices:
                choices = self._choices[state] = dict(self._open_to(state))
                for choice in choices.values():
                    for outcomes in (choice.wrong, *choice.right.values()):
                        waiting += (after for _, after, _ in outcomes if after)
        # Nearly every move leads forward in this order, so few sweeps are needed.
        self._order = sorted(self._choices, key=lambda s: (-s.square, -s.misses, not s.may_roll))

    def turn_start(self, square: int, misses: int = 0) -> State:
        self._race.play(Move(square, misses, 0, "wrong"))
        return state_of(self._race, 0)

    def solve(self, accuracy: Accuracy) -> Odds:
        """The odds of a team that crosses just where that saves turns."""
        chances = {name: max(accuracy[name], _LEAST_ACCURACY) for name in self._stacks}
        if (key := tuple(chances.values())) not in self._solved:
            self._solved[key] = self._solve(chances)
        return self._solved[key]

    def _solve(self, chances: Accuracy) -> Odds:
        place = {state: index for index, state in enumerate(self._order)}
        answers = {name: self._answers(name, chances) for name in (*self._stacks, None)}
        rows = []
        for state in self._order:
            row = []
            for choice in self._choices[state].values():
                wrong, right = answers[choice.category] if choice.right else (1, {})
                mixed = [(wrong, choice.wrong), *((p, choice.right[n]) for n, p in right.items())]
                row.append(_equation(mixed, state, place))
            rows.append(row)
        turns, change = [0.0] * len(rows), 0.0

        def values(index: int) -> list[float]:
            return [own + sum([p * turns[to] for to, p in rest]) for own, rest in rows[index]]

        for _ in range(_SWEEPS):
            change = 0.0
            # This is `min(values(index))`, written out: solving spends most of its time here.
            for index, row in enumerate(rows):
                least = math.inf
                for own, rest in row:
                    others = 0.0
                    for to, p in rest:
                        others += p * turns[to]
                    if own + others < least:
                        least = own + others
                if least - turns[index] > change:
                    change = least - turns[index]
                turns[index] = least
            if change < _TOLERANCE:
                break
        table = {}
        for state, index in place.items():
            table[state] = dict(zip(self._choices[state], values(index), strict=True))
        return Odds(table, change < _TOLERANCE)

    def _answers(self, category: str | None, accuracy: Accuracy) -> tuple[float, dict[int, float]]:
        """The chance of a wrong answer, and of a right one with each bonus."""
        picks = [category] if category else best(accuracy, list(self._stacks))
        right: dict[int, float] = defaultdict(float)
        for pick in picks:
            for spaces, chance in self._bonus(pick, accuracy[pick]).items():
                right[spaces] += accuracy[pick] * chance / len(picks)
        return 1 - accuracy[picks[0]], right

    def _bonus(self, category: str, accuracy: float) -> dict[int, float]:
        """The chance of each bonus, where a team adds items until it can't think of one."""
        stack = self._stacks[category]
        chances: dict[int, float] = defaultdict(float)
        for bonus, cards in stack.items():
            most = most_extras(bonus) if bonus else 0
            for extras in range(most + 1):
                chance = accuracy**extras * (1 if extras == most else 1 - accuracy)
                spaces = bonus.earned(extras) if bonus else 0
                chances[spaces] += chance * cards / stack.total()
        return chances

    def _open_to(self, state: State) -> Iterator[tuple[Action, _Choice]]:
        race = self._stand(state)
        category, on_bridge = race.category(), race.far_end() is not None
        if state.may_roll:
            yield "roll", _Choice(None, {}, self._outcomes(state, "roll"))
        actions: tuple[Action, ...] = ("answer", "cross") if on_bridge else ("answer",)
        for action in actions if on_bridge or not state.may_roll else ():
            right = {n: self._outcomes(state, action, True, n) for n in self._bonuses}
            yield action, _Choice(category, right, self._outcomes(state, action))

    def _outcomes(
        self, state: State, action: Action, right: bool = False, bonus: int = 0
    ) -> _Outcomes:
        race, cross = self._stand(state), action == "cross"
        if action == "roll":
            moves = [(chance, race.move_first(roll)) for roll, chance in self._rolls.items()]
        else:
            rolls = self._rolls if race.needs_roll(right, cross) else {0: 1.0}
            moves = [(p, race.answer(right, cross, roll, bonus)) for roll, p in rolls.items()]
        outcomes: _Outcomes = []
        for chance, move in moves:
            race.play(move)
            after = None if move.ending == "won" else state_of(race, 0)
            outcomes.append((chance, after, move.ending is not None))
        return outcomes

    def _stand(self, state: State) -> Race:
        self._race.play(Move(state.square, state.misses, state.streak, None))
        return self._race


_chain = lru_cache(maxsize=4)(Chain)


def _equation(
    mixed: list[tuple[float, _Outcomes]], state: State, place: dict[State, int]
) -> tuple[float, list[tuple[int, float]]]:
    """A state's turns as a constant and weights on the others, with staying put solved for."""
    turns = 0.0
    weights: dict[int, float] = defaultdict(float)
    for weight, outcomes in mixed:
        for chance, after, over in outcomes:
            turns += weight * chance * over
            if after:
                weights[place[after]] += weight * chance
    leaves = 1 - weights.pop(place[state], 0)
    return turns / leaves, [(to, weight / leaves) for to, weight in weights.items() if weight]
