"""The short list of cards to check first. It needs no proof, so it works with any plays."""

from collections.abc import Iterable, Mapping, Sequence
from math import log
from typing import NamedTuple

from deckc.findings import Finding
from deckc.playtest.analysis.card_stats import CardStats
from deckc.playtest.analysis.faults import halves_differ, picks_compared, score

_LISTED, _MOST_LISTED = 5, 10
_CLEARED = -log(100)
"""Below this doubt, the picks bear the key out, and a card is listed only if no other is."""
_KEY_CODES = ("suspect-key", "key-differs")


class Suspect(NamedTuple):
    stats: CardStats
    reason: str
    proven: bool
    """Whether a warning stands behind it. Otherwise chance may be the cause."""

    @property
    def cleared(self) -> bool:
        return not self.proven and self.stats.doubt < _CLEARED


def check_first(
    cards: Iterable[CardStats], faults: Mapping[str, Sequence[Finding]]
) -> list[Suspect]:
    """Doubted keys, then cards that favour another answer, other warnings, and the rest."""
    ranked = []
    for each in cards:
        warnings = [f for f in faults.get(each.card.id, ()) if f.severity == "warning"]
        keys = [fault for fault in warnings if fault.code in _KEY_CODES]
        if warnings or each.right < each.plays:
            rank = 0 if keys else 1 if each.doubt > 0 else 2 if warnings else 3
            reason = (keys or warnings)[0].message if warnings else _reason(each)
            ranked.append(((rank, -each.doubt), Suspect(each, reason, bool(warnings))))
    ranked.sort(key=lambda pair: pair[0])
    doubted_keys = sum(rank == 0 for (rank, _), _ in ranked)
    listed = [suspect for _, suspect in ranked[: min(max(doubted_keys, _LISTED), _MOST_LISTED)]]
    return [suspect for suspect in listed if not suspect.cleared] or listed[:1]


def _reason(each: CardStats) -> str:
    if each.rival is not None and each.picks[each.rival]:
        return picks_compared(each, each.rival)
    if not halves_differ(each):
        return f"{score(each)}."
    return f"{score(each)}, and {each.strong_right} of {each.strong_plays} in the stronger half."
