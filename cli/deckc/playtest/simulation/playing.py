"""Playing a run of seeded games on either game's simulator."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from deckc.model import Card

Row = TypeVar("Row", covariant=True)
Progress = Callable[[str, int, int], None]
"""Called with the step's name, the games played so far, and their total."""

_MOST_GIVEN_UP = 20


@dataclass(frozen=True, slots=True)
class PlayedGame(Generic[Row]):
    rows: Sequence[Row]
    winners: Sequence[int]
    """Empty where the game was given up."""
    standing: Sequence[int]
    """How far each seat got: its square, or the chips that count toward a win."""
    seconds: float
    draws: dict[str, int]
    """The cards drawn in each category."""

    @property
    def cards(self) -> int:
        return sum(self.draws.values())

    def credit(self, seat: int) -> float:
        """A seat's part of the win."""
        return 1 / len(self.winners) if seat in self.winners else 0


class Simulator(Protocol[Row]):
    def play(self, rng: Random, first: int = 0) -> PlayedGame[Row]: ...


class AnswerCell(Protocol):
    def __call__(self, card: Card, right: bool, extras: int = 0) -> object:
        """What a log would hold for a right or a wrong answer to this card."""


class Endless(Exception):
    """So many games were given up that playing more would only waste time."""


def no_progress(step: str, done: int, total: int) -> None:
    """For a caller that shows no progress."""


def rng_for(seed: int, number: int) -> Random:
    """Each game has its own generator, so it is the same game however many are played."""
    return Random(f"{seed}/{number}")


def play_games(
    simulator: Simulator[Row],
    count: int,
    seed: int,
    progress: Progress = no_progress,
    step: str = "Playing",
    starters: int = 1,
) -> Iterator[PlayedGame[Row]]:
    """The first `starters` seats take turns to go first."""
    given_up = 0
    for number in range(count):
        progress(step, number, count)
        game = simulator.play(rng_for(seed, number), number % starters)
        given_up += not game.winners
        if given_up >= min(_MOST_GIVEN_UP, count) and given_up * 10 > number:
            raise Endless
        yield game
