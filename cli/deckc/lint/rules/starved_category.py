"""Must choose cards starve a category.

A win needs a chip of every colour. The rule fires when Must choose cards lock the readers out of a
category for good, when they send readers to a category more often than it has cards, or when eight
or more of them pass a category over and either mostly name one other or fill a quarter of the deck.

Bad:

```yaml
# in a collect deck
- {category: life, question: "What is 1 + 1?", options: [2, 3], key: 1, must_choose: life}
- {category: earth, question: "What is 1 + 2?", options: [2, 3], key: 2}
```

Better:

```yaml
# in a collect deck
- {category: life, question: "What is 1 + 1?", options: [2, 3], key: 1, must_choose: earth}
- {category: earth, question: "What is 1 + 2?", options: [2, 3], key: 2}
```
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from deckc.findings import counted
from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault
from deckc.model import Deck

_MANY = 8


def check(deck: Deck, texts: Sequence[CardText]) -> Iterator[Fault]:
    named = Counter(card.must_choose for card in deck.cards if card.must_choose)
    if not named:
        return
    sizes = Counter(card.category for card in deck.cards)
    traps = _traps(deck)
    total, (favourite, most) = named.total(), named.most_common(1)[0]
    lopsided = total >= _MANY and (4 * most >= 3 * total or 4 * total >= len(deck.cards))
    for category in deck.categories:
        name, size = category.id, sizes[category.id]
        trap = next((start for start, reach in traps.items() if name not in reach), None)
        if not size:
            continue
        if trap:
            message = (
                f"Once a `{trap}` card is drawn, Must choose never lets a reader pick `{name}`."
            )
        elif named[name] > max(size, 2):
            message = (
                f"{named[name]:,} Must choose cards send readers to `{name}`, "
                f"which has only {counted(size, 'card')}."
            )
        elif lopsided and not named[name]:
            message = (
                f"Of {total:,} Must choose cards, {most:,} name `{favourite}` and none `{name}`."
            )
        else:
            continue
        hint = "spread `must_choose` over the categories, or take it off some cards"
        yield Fault(category.node.place, message, hint)


def _traps(deck: Deck) -> dict[str, set[str | None]]:
    """The categories that `must_choose` never leads out of, each with those it leads to."""
    leads: defaultdict[str | None, set[str | None]] = defaultdict(set)
    for card in deck.cards:
        leads[card.category].add(card.must_choose)
    traps = {}
    for category in deck.categories:
        reach: set[str | None] = {category.id}
        for _ in deck.categories:
            reach = reach.union(*(leads[name] or {None} for name in reach))
        if None not in reach:
            traps[category.id] = reach
    return traps
