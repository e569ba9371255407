"""Every answer in a set of logs, by card. Plays of a card's other versions are set aside."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckc.findings import Finding, counted
from deckc.model import Card
from deckc.model.responses.answers import Answer, Judged, Picked
from deckc.playtest.logs import Entry, Log
from deckc.playtest.logs.log import Reading

Player = tuple[int, int]
"""A log and a seat. The same name in two logs need not be the same person."""


class Play(NamedTuple):
    right: bool
    pick: int | None
    passed: bool


@dataclass
class Plays:
    first: dict[str, dict[Player, Play]] = field(default_factory=lambda: defaultdict(dict))
    """Each player's first answer to each card. By a second, they have heard the back."""
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    seen: Counter[str] = field(default_factory=Counter)
    set_aside: Counter[str] = field(default_factory=Counter)
    logs: int = 0
    left_out: int = 0
    simulated: int = 0
    readings: list[Reading] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def gather(logs: Iterable[Log], any_edition: bool = False) -> Plays:
    """With `any_edition`, the user vouches that the logs' cards are today's."""
    plays = Plays()
    strange: defaultdict[str, list[Finding]] = defaultdict(list)
    for log in logs:
        for fault in log.faults:
            other = fault.code == "other-edition"
            (strange[fault.message] if other else plays.findings).append(fault)
        if log.kind is None or not (log.known_edition or any_edition):
            plays.left_out += 1
        else:
            _add(plays, log)
    if not any_edition:
        plays.findings += map(_left_out, strange.values())
    return plays


def _left_out(warnings: list[Finding]) -> Finding:
    """One warning for all the logs of an edition."""
    first, more = warnings[0], len(warnings) - 1
    fate = f"It and {counted(more, 'more log')} like it are" if more else "It is"
    hint = f"{first.hint}; if no card's front has changed, --any-edition counts them all"
    return replace(first, message=f"{first.message} {fate} left out.", hint=hint)


def _add(plays: Plays, log: Log) -> None:
    plays.logs += 1
    plays.simulated += log.simulated
    plays.readings += [log.reading] if log.reading else []
    for entry, before in zip(log.entries, (None, *log.entries), strict=False):
        card = entry.card
        if card is None:
            plays.findings += [log.unknown_card(entry)] if entry.has_question else []
        elif card.id not in log.kit.unchanged:
            plays.set_aside[card.id] += sum(1 for _ in _answers(entry, before))
        elif _add_answers(plays, log, entry, card, before) and entry.seconds is not None:
            plays.seconds[card.id].append(entry.seconds)


def _add_answers(plays: Plays, log: Log, entry: Entry, card: Card, before: Entry | None) -> bool:
    """Say whether anyone met the card for the first time."""
    first = plays.first[card.id]
    known = len(first)
    for seat, answer in _answers(entry, before):
        plays.seen[card.id] += 1
        pick = answer.option if isinstance(answer, Picked) else None
        passed = isinstance(answer, Judged) and answer.passed
        play = Play(log.verdict(entry, card, answer).right, pick, passed)
        first.setdefault((plays.logs, seat), play)
    return len(first) > known


def _answers(entry: Entry, before: Entry | None) -> Iterator[tuple[int, Answer]]:
    """A dash from somebody who sat out a risk is no answer."""
    alone = entry.dared or (before and before.dared and before.seat == entry.seat)
    for seat, answer in entry.answers.items():
        sat_out = alone and seat != entry.seat and answer == Judged(False, passed=True)
        if seat is not None and answer is not None and not sat_out:
            yield seat, answer
