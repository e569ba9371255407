"""A list card accepts the same item twice.

A player could count one idea as two. Items match when they differ only in markup, capitals, an
article or a plural, or when they are one value. On an `interactions` card, an item may come again
with another `why`.

Bad:

```yaml
- type: listing
  question: Name three renewable sources of energy.
  accept: [wind, tides, sunlight, The wind]
```

Better:

```yaml
- type: listing
  question: Name three renewable sources of energy.
  accept: [wind, tides, sunlight, rivers]
```
"""

from collections.abc import Hashable, Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, quoted
from deckc.lint.quantities import read_quantity
from deckc.lint.spelling import readable, without_stop


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    seen: dict[Hashable, int] = {}
    for index, item in enumerate(text.accept):
        words = without_stop(readable(item.text))
        amount = read_quantity(words, text.locale)
        gist = (amount.kind, amount.value) if amount else text.phrase(words) or words
        how = text.phrase(readable(item.why)) if card.type == "interactions" else ()
        first = seen.setdefault((gist, how), index)
        if words and first != index:
            message = f"{quoted(item.text)} repeats item {first + 1} of `accept`."
            yield Fault(card.at("accept", index), message, "delete one", card.at("accept", first))
