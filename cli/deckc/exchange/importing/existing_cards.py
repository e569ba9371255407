"""The cards that a deck has already, so that importing twice adds nothing."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import count

from deckc.findings import Finding, advice, warning
from deckc.model import Card, name_key
from deckc.model.responses.pick_one import PickOne
from deckc.reading.ids import derived_id, front_of, short_code

_NEVER_OVERWRITES = "import changes no card: edit that one, or delete it and import again"


class ExistingCards:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._by_id: dict[str, Card] = {}
        self._by_content: dict[Hashable, Card] = {}
        self._given: set[str] = set()
        self.add(cards)

    def add(self, cards: Iterable[Card]) -> None:
        """Record a file's cards once it is read. Repeats within one file are left for lint."""
        for card in cards:
            self._by_id[name_key(card.id)] = card
            self._by_content.setdefault(_content(card), card)
            self._given.add(name_key(card.id))

    def duplicate(self, card: Card) -> Finding | None:
        """Return a finding if the deck has this card, or another version of it."""
        same_id = self._by_id.get(name_key(card.id or derived_id(card)))
        same_content = self._by_content.get(_content(card))
        if same_id and _content(same_id) == _content(card):
            same_content = same_id
        if same_content and _comparable(same_content) == _comparable(card):
            message = "The deck has this question already."
            return advice("already-imported", card.at(), message, card=same_content.id)
        # Ids such as 1, 2, 3 come in many banks, and alone they prove nothing.
        similar = same_id and (not card.id or _is_similar(card, same_id))
        if other := same_content or (same_id if similar else None):
            message = "The deck has another version of this question, and keeps it."
            return warning("changed-question", card.at(), message, _NEVER_OVERWRITES, card=other.id)
        return None

    def free_id(self, card: Card) -> str:
        """Reserve an unused id: the card's own, else its derived id, else a fresh one."""
        spare = (short_code(f"{front_of(card)}{n}", 6) for n in count())
        card_id = card.id if card.id and self._is_free(card.id) else derived_id(card)
        while not self._is_free(card_id):
            card_id = next(spare)
        self._given.add(name_key(card_id))
        return card_id

    def _is_free(self, card_id: str) -> bool:
        return name_key(card_id) not in self._given


def _answer(card: Card) -> Hashable:
    """The right options, and all the texts of the response but its reasons, in any order."""
    response = card.response
    texts = sorted(text for text, path in response.texts() if path[-1] != "why")
    return response.solution(), *texts


def _content(card: Card) -> Hashable:
    return card.type, card.question, card.figure, _answer(card)


def _comparable(card: Card) -> Card:
    """The card without what an import may change: its id, category, tags and option order."""
    response = card.response
    if isinstance(response, PickOne):
        response = replace(response, options=tuple(sorted(card.options)), key=None)
    return replace(card, id="", category="", tags=(), response=response, must_choose=None)


def _is_similar(card: Card, other: Card) -> bool:
    same_answer = _answer(card) == _answer(other) and len(card.options) != 2
    return same_answer or (bool(card.question) and card.question == other.question)
