"""How a deck differs from an earlier kit."""

from typing import NamedTuple

from deckc.model import Card, Deck
from deckc.model.selection import Selection
from deckc.reading.edition import look_version
from deckc.reading.manifest import Manifest


class Changes(NamedTuple):
    to_print: tuple[Card, ...]
    throw_out: tuple[str, ...]
    """The ids of the earlier kit's cards that are replaced or gone."""
    rules_changed: bool


def changes_since(
    earlier: Manifest, deck: Deck, selection: Selection, versions: dict[str, str]
) -> Changes:
    """The cards to reprint and to discard. Without a selection, the earlier kit's tags apply."""
    today = (selection or Selection(earlier.tags)).cards(deck)
    fresh = tuple(
        card
        for card in today
        if earlier.versions.get(card.id) != versions[card.id]
        or earlier.looks[card.id] != look_version(deck, card)
    )
    kept = {card.id for card in (deck.cards if selection else today)} - {card.id for card in fresh}
    stale = tuple(card.id for card in earlier.cards if card.id not in kept)
    return Changes(fresh, stale, (earlier.rules, earlier.board) != (deck.rules, deck.board))
