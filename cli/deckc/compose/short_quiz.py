"""Choosing the cards of a quiz that is shorter than the deck."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from deckc.compose.request import Request
from deckc.findings import Finding, Place, counted, warning
from deckc.model import Card, Deck
from deckc.playtest.analysis.plays import gather
from deckc.playtest.logs import Kits, log_files, read_logs
from deckc.playtest.logs.kits import nearby_manifests


def quiz_cards(
    deck: Deck, cards: Sequence[Card], request: Request, findings: list[Finding]
) -> Sequence[Card]:
    """Those of the selected cards that the quiz asks, in the order of their numbers."""
    if request.questions is None:
        return cards
    return choose_questions(cards, request.questions, _plays(deck, request.logs, findings))


def _plays(deck: Deck, paths: Sequence[Path], findings: list[Finding]) -> Counter[str]:
    """By card. Simulated plays don't count, and what is left out gets a warning."""
    kits = Kits(deck, nearby=nearby_manifests(deck, filter(Path.is_dir, paths)) if paths else ())
    files = log_files(paths)
    plays = gather(log for f in files for log, _ in read_logs(f, kits) if not log.simulated)
    if plays.left_out:
        message = (
            f"The quiz was chosen without {counted(plays.left_out, 'log')} that can't be counted."
        )
        hint = "`deckc report` says why; for an earlier kit's logs, add its folder with --logs"
        findings.append(warning("logs-left-out", Place(str(paths[0])), message, hint))
    return Counter({card: len(first) for card, first in plays.first.items()})


def choose_questions(cards: Sequence[Card], count: int, plays: Counter[str]) -> list[Card]:
    """The least played, drawn from the categories in turn, and listed in the deck's order.

    Cards with options come first among equals, as their answers tell `report` the most.
    """

    def shuffled(card: Card) -> tuple[bool, bytes]:
        return not card.options, hashlib.sha256(card.id.encode("utf-8", "replace")).digest()

    turns: Counter[tuple[int, str]] = Counter()
    ranks = {}
    for card in sorted(cards, key=shuffled):
        turns[plays[card.id], card.category] += 1
        ranks[card.id] = plays[card.id], turns[plays[card.id], card.category]
    chosen = set(sorted(ranks, key=ranks.__getitem__)[:count])
    return [card for card in cards if card.id in chosen]
