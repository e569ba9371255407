"""A list card shows fewer accepted items than it needs.

The judge can't check a full answer against the back, and there may not be that many.

Bad:

```yaml
- type: listing
  question: Name three states of matter.
  accept: [solid, liquid]
```

Better:

```yaml
- type: listing
  question: Name three states of matter.
  accept: [solid, liquid, gas, plasma]
```
"""

from collections.abc import Iterator

from deckc.findings import counted
from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault


def check(text: CardText) -> Iterator[Fault]:
    card, need = text.card, text.card.response.need
    if 0 < len(text.accept) < need:
        message = f"This card needs {need} items, but lists {counted(len(text.accept), 'item')}."
        related = card.at("need") if card.node.get("need") else None
        yield Fault(card.at("accept"), message, "add items to `accept`, or lower `need`", related)
