"""A card's `allow` and the deck's `lint.ignore`, and which of them were needed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckc.findings import Node, Place
from deckc.model.card import Card
from deckc.model.deck import Deck

REVIEW_CODES = ("review-disagrees", "review-second-answer", "review-no-answer", "review-comment")
"""These can be waived as lint rules can. Only a review shows whether the waiver is needed."""


class Waiver(NamedTuple):
    """One waived code and its place. Cards that take it from their file's defaults share it."""

    code: str
    place: Place


class Waivers:
    def __init__(self, deck: Deck) -> None:
        self._ignored = {w.code: w for w in _read(deck.lint_ignore, deck.node, "lint", "ignore")}
        self.holders: dict[Waiver, tuple[Card, ...]] = dict.fromkeys(self._ignored.values(), ())
        """Each waiver with the first card that holds it, or none for the deck's own."""
        self.used: set[Waiver] = set()
        for card in (*deck.cards, *deck.drafts):
            if card.allow:
                for waiver in _allowed(card):
                    self.holders.setdefault(waiver, (card,))

    def ignores(self, code: str) -> bool:
        return code in self._ignored

    def waive(self, code: str, cards: Sequence[Card]) -> bool:
        """Whether a finding about these cards is waived. The waivers then count as used."""
        found = [waiver for card in cards for waiver in _allowed(card) if waiver.code == code]
        if code in self._ignored:
            found.append(self._ignored[code])
        self.used.update(found)
        return bool(found)


def _allowed(card: Card) -> Iterator[Waiver]:
    return _read(card.allow, card.node, "allow")


def _read(entries: Sequence[str], node: Node, *path: str) -> Iterator[Waiver]:
    for index, entry in enumerate(entries):
        for code in re.split("[,;]", entry):
            if code.strip():
                yield Waiver(code.strip().lower(), node.at(*path, index))
