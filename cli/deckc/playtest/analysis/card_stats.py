"""The statistics of each card, category and standard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from deckc.model import Card
from deckc.playtest.analysis.plays import Play, Player, Plays
from deckc.playtest.analysis.significance import correlated
from deckc.playtest.intervals import Estimate, wilson

ENOUGH_PLAYS = 20
# A player's few answers are weighed as if they came with this many average ones.
_PRIOR_ANSWERS = 2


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
    strong_picks: tuple[int, ...]
    """The same, among the players who did better on the other cards."""
    seconds: tuple[float, ...]
    discrimination: Estimate | None
    set_aside: int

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
    strengths = _strengths(plays.first)
    stats = []
    for card in cards:
        first, strength = plays.first.get(card.id, {}), strengths.get(card.id, {})
        middle = median(strength.values()) if strength else 0
        stronger = [play for player, play in first.items() if strength[player] >= middle]
        rights = [float(play.right) for play in first.values()]
        enough = len(first) >= ENOUGH_PLAYS
        stats.append(
            CardStats(
                card,
                seen=plays.seen[card.id],
                plays=len(first),
                right=sum(play.right for play in first.values()),
                passes=sum(play.passed for play in first.values()),
                picks=_picks(card, first.values()),
                strong_picks=_picks(card, stronger),
                seconds=tuple(plays.seconds.get(card.id, ())),
                discrimination=correlated(rights, list(strength.values())) if enough else None,
                set_aside=plays.set_aside[card.id],
            )
        )
    return stats


def _strengths(first: Mapping[str, Mapping[Player, Play]]) -> dict[str, dict[Player, float]]:
    """For each card, how far each of its players beat the others on the other cards.

    The card itself is left out, or a wrong key would make weak those who know the answer.
    Each answer is set against that card's share right, since players draw different cards.
    """
    margins: dict[str, dict[Player, float]] = {}
    totals: defaultdict[Player, float] = defaultdict(float)
    answers: Counter[Player] = Counter()
    for card_id, plays in first.items():
        share = sum(play.right for play in plays.values()) / max(len(plays), 1)
        margins[card_id] = {player: play.right - share for player, play in plays.items()}
        for player, margin in margins[card_id].items():
            totals[player] += margin
            answers[player] += 1
    return {
        card_id: {
            player: round((totals[player] - margin) / (answers[player] - 1 + _PRIOR_ANSWERS), 9)
            for player, margin in own.items()
        }
        for card_id, own in margins.items()
    }


def _picks(card: Card, plays: Iterable[Play]) -> tuple[int, ...]:
    counts = Counter(play.pick for play in plays)
    return tuple(counts[position] for position in range(1, len(card.options) + 1) if card.key)


def grouped(name: str, stats: Sequence[CardStats]) -> Group:
    plays, right = sum(f.plays for f in stats), sum(f.right for f in stats)
    share = wilson(right, plays) if plays else None
    return Group(name, len(stats), sum(f.plays > 0 for f in stats), plays, share)
