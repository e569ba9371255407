"""Each player's strength, measured on every card but the one that is being judged.

The card itself is left out, or a wrong key would make weak those who know the answer. Each answer
is set against its card's share right, since players draw different cards.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from deckc.playtest.analysis.plays import Play, Player

# How much a class's strengths vary before its answers are seen, and how firmly that is assumed.
_USUAL_VARIANCE, _USUAL_WEIGHT = 0.5, 20
_LEAST_VARIANCE = 0.01


@dataclass
class _Sums:
    margin: float = 0
    """The right answers beyond those of an average player."""
    information: float = 0
    """How fast that margin grows with strength."""


def strengths(first: Mapping[str, Mapping[Player, Play]]) -> dict[str, dict[Player, float]]:
    """By card and player: the log-odds of a right answer, above the average player's.

    It is drawn toward 0 where a player has few answers, or the players hardly differ.
    """
    shares = {
        card: sum(play.right for play in plays.values()) / len(plays)
        for card, plays in first.items()
        if plays
    }
    players: defaultdict[Player, _Sums] = defaultdict(_Sums)
    margins = informations = 0.0
    for card, share in shares.items():
        for player, play in first[card].items():
            sums, margin, information = players[player], play.right - share, share * (1 - share)
            # Over all pairs of one player's answers, margins agree as far as strengths vary.
            margins += 2 * margin * sums.margin
            informations += 2 * information * sums.information
            sums.margin += margin
            sums.information += information
    variance = (margins + _USUAL_WEIGHT * _USUAL_VARIANCE) / (informations + _USUAL_WEIGHT)
    shrinkage = 1 / max(variance, _LEAST_VARIANCE)

    def without(share: float, player: Player, play: Play) -> float:
        sums = players[player]
        margin, information = sums.margin - (play.right - share), share * (1 - share)
        return round(margin / (sums.information - information + shrinkage), 9)

    return {
        card: {player: without(share, player, play) for player, play in first[card].items()}
        for card, share in shares.items()
    }
