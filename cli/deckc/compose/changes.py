"""How a deck differs from an earlier kit."""

from typing import NamedTuple

from deckc.compose import snapshot
from deckc.compose.differences import compare
from deckc.model import Card, Deck
from deckc.model.selection import Selection
from deckc.reading.edition import look_version
from deckc.reading.manifest import Manifest


class Changes(NamedTuple):
    to_print: tuple[Card, ...]
    throw_out: tuple[str, ...]
    """The ids of the earlier kit's cards that are replaced or gone."""
    stale_parts: dict[str, str]
    """The kit's other parts that need printing again, each with the reason."""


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
    same_part = snapshot.of_deck(deck, same_cards(earlier, deck), versions)
    differences = compare(snapshot.of_manifest(earlier), same_part)
    return Changes(fresh, stale, differences.stale_parts(deck.kind.has_board))


def same_cards(earlier: Manifest, deck: Deck) -> tuple[Card, ...]:
    """Today's cards of the part of the deck that an earlier kit was printed from."""
    cards = Selection(earlier.tags).cards(deck)
    if earlier.whole or earlier.tags:
        return cards
    return tuple(card for card in cards if card.id in earlier.versions)
