"""The counts on the Overview tab. Drafts are not played, so they are left out of the rest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from deckc.model import Card


def overview(shown: Sequence[Card], categories: Sequence[str]) -> dict[str, Any]:
    cards = [card for card in shown if not card.draft]
    by_category = Counter(dict.fromkeys(categories, 0))
    by_category.update(card.category for card in cards)
    keys: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for card in cards:
        if card.key:
            keys[len(card.options)][card.key] += 1
    return {
        "cards": len(cards),
        "drafts": len(shown) - len(cards),
        "category": list(by_category.items()),
        "type": Counter(card.type for card in cards).most_common(),
        "standard": sorted(Counter(s for card in cards for s in set(card.standards)).items()),
        "tag": sorted(Counter(tag for card in cards for tag in set(card.tags)).items()),
        "without_standard": sum(not card.standards for card in cards),
        # An even spread of three options differs from one of four, so each has its own row.
        "keys": [[keys[n][position + 1] for position in range(n)] for n in sorted(keys)],
    }
