"""Following a game whose log may not say exactly what the table did.

After a slip or an unreadable cell, the game may stand in one of several ways: the turn passed or
it didn't; the missing roll was a 2 or a 5. Each such hypothesis is followed, the likeliest first,
until a later row tells them apart. So a row is a slip only if it is one under every hypothesis,
and one slip gives one error. A clean log has one hypothesis throughout.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, Protocol, TypeVar

from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.slips import Slip

_MOST_HYPOTHESES = 96
# The steps tried on one row: fewer once a log has taken so many that it must be mostly guesswork.
_ROW_STEPS, _FEW_ROW_STEPS, _LOG_STEPS = 1500, 40, 6000


class Position(Protocol):
    def key(self) -> Hashable:
        """Equal for two positions from which the game goes on alike."""

    def won_by(self) -> Sequence[int]: ...


P = TypeVar("P", bound=Position)


class Step(NamedTuple, Generic[P]):
    """One way in which a row can have been played."""

    after: P
    slips: Sequence[Slip]
    tell: Callable[[], str]
    assumed: Slip | None = None
    """A warning about what the log left out."""


class _Hypothesis(NamedTuple, Generic[P]):
    step: Step[P]
    before: _Hypothesis[P] | None


def follow(log: Log, start: P, steps: Callable[[P, Entry], Iterable[Step[P]]]) -> list[Step[P]]:
    """The likeliest hypothesis: a step for each row up to the win."""
    hypotheses = [_Hypothesis(Step(start, (), str), None)]
    guesses = 0
    for entry in log.entries:
        ways = (
            _Hypothesis(step, hypothesis)
            for hypothesis in hypotheses
            if not hypothesis.step.after.won_by()
            for step in steps(hypothesis.step.after, entry)
        )
        onward = list(islice(ways, _ROW_STEPS if guesses < _LOG_STEPS else _FEW_ROW_STEPS))
        guesses += max(len(onward) - len(hypotheses), 0)
        fewest = min((len(hypothesis.step.slips) for hypothesis in onward), default=1)
        if fewest and hypotheses[0].step.after.won_by():
            hypotheses = hypotheses[:1]
            break
        hypotheses = onward if len(onward) == 1 else _best(onward, fewest)
    claimed = set(log.claim.names) if log.claim else None
    borne_out = (c for c in hypotheses if set(map(log.name, c.step.after.won_by())) == claimed)
    return list(_steps_of(next(borne_out, hypotheses[0])))[::-1]


def _best(hypotheses: list[_Hypothesis[P]], fewest: int) -> list[_Hypothesis[P]]:
    kept: dict[Hashable, _Hypothesis[P]] = {}
    for hypothesis in hypotheses:
        if len(hypothesis.step.slips) == fewest and len(kept) < _MOST_HYPOTHESES:
            kept.setdefault(hypothesis.step.after.key(), hypothesis)
    return list(kept.values())


def _steps_of(hypothesis: _Hypothesis[P]) -> Iterator[Step[P]]:
    while hypothesis.before is not None:
        yield hypothesis.step
        hypothesis = hypothesis.before


def seats_possible(entry: Entry, due: int, seats: int) -> list[int]:
    """Whose row it is; if that can't be read, anyone's, from the seat whose turn it is."""
    return [(due + n) % seats for n in range(seats)] if entry.seat is None else [entry.seat]


def dares_possible(entry: Entry) -> tuple[bool, ...]:
    return (True, False) if entry.dared is None else (entry.dared,)
