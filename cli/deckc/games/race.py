"""The rules engine of `race`. The caller supplies verdicts and rolls.

`answer` and `move_first` work out a move, and `play` applies it:

    while game.winner is None:
        right = ...  # on a card of `game.category()`
        roll = ... if game.needs_roll(right, cross) else 0
        game.play(game.answer(right, cross, roll))
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from deckc.model import Board, Rules

Ending = Literal["wrong", "trap", "backward", "stop", "wait", "streak", "won"]


class Move(NamedTuple):
    """Where one answer, or a `move_first` roll, leaves the team whose turn it is."""

    square: int
    misses: int
    """Wrong answers on that square since the team arrived."""
    streak: int
    """Right answers so far in this turn."""
    ending: Ending | None
    """Why the turn is over, if it is."""


def roll_range(dice: int) -> range:
    return range(dice, 6 * dice + 1)


def highest(rolls: Mapping[int, int]) -> list[int]:
    """The seats with the top opening roll. If there are several, they roll again."""
    top = max(rolls.values())
    return [seat for seat, roll in rolls.items() if roll == top]


class Race:
    """A game in progress. Teams are seats, from 0, in clockwise order."""

    def __init__(self, board: Board, rules: Rules, teams: int, first: int = 0) -> None:
        self.board = board
        self.rules = rules
        self.wait = board.wait_square
        self.finish = board.finish_square
        self.squares = [0] * teams
        self.misses = [0] * teams
        self.winner: int | None = None
        self.begin_turn(first)

    def begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.streak = 0
        self.turn_begun = False

    @property
    def square(self) -> int:
        """Where the team whose turn it is stands."""
        return self.squares[self.turn]

    def category(self) -> str | None:
        """The stack to draw from, or None where the team may pick."""
        square, misses = self.squares[self.turn], self.misses[self.turn]
        if square == self.wait:
            return self.board.wait[misses] if misses < len(self.board.wait) else None
        return None if misses >= self.rules.stuck_after else self.board.squares[square].category

    def far_end(self) -> int | None:
        """Where the Bridge leads, if the team stands on one."""
        square = self.squares[self.turn]
        return None if square == self.wait else self.board.squares[square].bridge

    def may_move_first(self) -> bool:
        if self.turn_begun or not self.rules.move_first:
            return False
        return self.square != self.wait and not self.board.squares[self.square].stop

    def needs_roll(self, right: bool, cross: bool = False) -> bool:
        """Whether the dice follow this answer: forward, or backward off a Bridge."""
        crossing = cross and self.far_end() is not None
        return self.squares[self.turn] != self.wait and right != crossing

    def answer(self, right: bool, cross: bool = False, roll: int = 0, bonus: int = 0) -> Move:
        """The move that an answer earns. `cross` counts only on a Bridge."""
        square = self.squares[self.turn]
        far_end = self.far_end() if cross else None
        if right:
            if square == self.wait:
                return Move(self.finish, 0, self.streak + 1, "won")
            target = min(square + roll + bonus, self.wait) if far_end is None else far_end
            return self.landing(target, self.streak + 1)
        if far_end is not None:
            return self.setback(max(square - roll, 0), "backward")
        foot = None if square == self.wait else self.board.squares[square].trap
        return self.setback(square, "wrong") if foot is None else self.setback(foot, "trap")

    def move_first(self, roll: int) -> Move:
        """The move of a roll without a question, which adds nothing to the streak (R7)."""
        return self.landing(min(self.square + roll, self.wait), self.streak)

    def landing(self, square: int, streak: int) -> Move:
        """A forward move that ends on a square, and what that square does to the turn."""
        ending: Ending | None = None
        if square == self.finish:
            ending = "won"
        elif square == self.squares[self.turn]:
            return Move(square, self.misses[self.turn], streak, self._streak_ending(streak))
        elif square == self.wait:
            ending = "wait" if self.rules.wait_ends_turn else None
        elif self.board.squares[square].stop:
            ending = "stop"
        return Move(square, 0, streak, ending or self._streak_ending(streak))

    def setback(self, square: int, ending: Ending) -> Move:
        """A wrong answer that leaves the team on a square. Any move resets the count (R6)."""
        stayed = square == self.squares[self.turn]
        return Move(square, self.misses[self.turn] + 1 if stayed else 0, self.streak, ending)

    def play(self, move: Move) -> None:
        seat = self.turn
        self.squares[seat], self.misses[seat], self.streak, ending = move
        self.turn_begun = True
        if ending == "won":
            self.winner = seat
        elif ending:
            self.begin_turn((seat + 1) % len(self.squares))

    def _streak_ending(self, streak: int) -> Ending | None:
        return "streak" if streak >= self.rules.streak else None
