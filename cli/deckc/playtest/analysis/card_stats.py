"""The statistics of each card, category and standard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log, sqrt
from statistics import fmean, median
from typing import NamedTuple

from deckc.model import Card
from deckc.playtest.analysis.key_odds import log_likelihoods, log_sum
from deckc.playtest.analysis.plays import Play, Player, Plays
from deckc.playtest.analysis.significance import correlated
from deckc.playtest.analysis.strength import strengths
from deckc.playtest.intervals import Estimate, wilson

ENOUGH_PLAYS = 20
FEWEST_TESTED = 10


@dataclass(frozen=True)
class CardStats:
    card: Card
    seen: int
    plays: int
    """The answers that are counted: each player's first."""
    right: int
    passes: int
    picks: tuple[int, ...]
    """How often each option was named. A bare `right` or `wrong` names none."""
    strong_plays: int
    """The plays of the stronger half: those who did better on the other cards."""
    strong_right: int
    strong_picks: tuple[int, ...]
    seconds: tuple[float, ...]
    discrimination: Estimate | None
    set_aside: int
    doubt: float
    """The log of how much better some other answer explains the picks than the key does."""
    rival: int | None
    """The index of the wrong option that is most like a key, where options were named."""
    key_leads: tuple[float, ...]
    """How much stronger the key's pickers are than each option's, in standard deviations."""
    strength_spread: float
    """The standard deviation of its players' strengths. Near 0, they can't be told apart."""

    @property
    def share_right(self) -> Estimate | None:
        return wilson(self.right, self.plays) if self.plays else None

    @property
    def median_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None


class Group(NamedTuple):
    """A category's or a standard's results."""

    name: str
    cards: int
    played: int
    plays: int
    share_right: Estimate | None


def card_stats(cards: Iterable[Card], plays: Plays) -> list[CardStats]:
    by_card = strengths(plays.first)
    return [_stats(card, plays, by_card.get(card.id, {})) for card in cards]


def _stats(card: Card, plays: Plays, strength: Mapping[Player, float]) -> CardStats:
    first = plays.first.get(card.id, {})
    middle = median(strength.values()) if strength else 0
    stronger = [play for player, play in first.items() if strength[player] >= middle]
    rights = [float(play.right) for play in first.values()]
    enough = len(first) >= ENOUGH_PLAYS
    rated = [(play, strength[player]) for player, play in first.items()]
    doubt, rival = _doubt(card, rated)
    return CardStats(
        card,
        seen=plays.seen[card.id],
        plays=len(first),
        right=sum(play.right for play in first.values()),
        passes=sum(play.passed for play in first.values()),
        picks=_picks(card, first.values()),
        strong_plays=len(stronger),
        strong_right=sum(play.right for play in stronger),
        strong_picks=_picks(card, stronger),
        seconds=tuple(plays.seconds.get(card.id, ())),
        discrimination=correlated(rights, list(strength.values())) if enough else None,
        set_aside=plays.set_aside[card.id],
        doubt=doubt,
        rival=rival,
        key_leads=_key_leads(card, rated),
        strength_spread=sqrt(fmean(value**2 for value in strength.values())) if strength else 0,
    )


def _doubt(card: Card, rated: Sequence[tuple[Play, float]]) -> tuple[float, int | None]:
    """Where most wrong answers name no option, they are tried as the key all together."""
    wrong = [play for play, _ in rated if not (play.right or play.passed)]
    if card.key is None or 2 * sum(play.pick is not None for play in wrong) < len(wrong):
        verdicts = [(None if play.passed else int(play.right), level) for play, level in rated]
        against, favour = log_likelihoods(verdicts, 2) if rated else (0, 0)
        return against - favour, None
    if not rated:
        return 0, None
    picks = [(_index(card, play), level) for play, level in rated]
    others = dict(enumerate(log_likelihoods(picks, len(card.options))))
    keyed = others.pop(card.key - 1)
    doubt = log_sum(list(others.values())) - log(len(others)) - keyed
    return doubt, max(others, key=others.__getitem__)


def _index(card: Card, play: Play) -> int | None:
    """A bare `right` is a pick of the key."""
    position = card.key if play.right else play.pick
    return position - 1 if position else None


def _key_leads(card: Card, rated: Sequence[tuple[Play, float]]) -> tuple[float, ...]:
    levels: defaultdict[int | None, list[float]] = defaultdict(list)
    for play, level in rated:
        levels[_index(card, play)].append(level)
    spread = sqrt(fmean(level**2 for _, level in rated)) if rated else 0
    keyed = levels[card.key - 1] if card.key else []
    return tuple(
        (fmean(keyed) - fmean(levels[n])) / spread if keyed and levels[n] and spread else 0
        for n in range(len(card.options))
    )


def _picks(card: Card, plays: Iterable[Play]) -> tuple[int, ...]:
    counts = Counter(play.pick for play in plays)
    return tuple(counts[position] for position in range(1, len(card.options) + 1) if card.key)


def grouped(name: str, stats: Sequence[CardStats]) -> Group:
    plays, right = sum(f.plays for f in stats), sum(f.right for f in stats)
    share = wilson(right, plays) if plays else None
    return Group(name, len(stats), sum(f.plays > 0 for f in stats), plays, share)
