"""A card offers a bonus that can't be earned from its back.

A bonus is paid for right items beyond `need`, so the back must list more than `need`. And no item
can earn its `spaces` if `max` is lower than that.

Bad:

```yaml
- type: evidence
  question: Give two signs of a chemical reaction.
  need: 2
  accept: [Bubbles form, The colour changes]
  bonus: {spaces: 1, max: 1}
```

Better:

```yaml
- type: evidence
  question: Give two signs of a chemical reaction.
  need: 2
  accept: [Bubbles form, The colour changes, It gets warm]
  bonus: {spaces: 1, max: 1}
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault


def check(text: CardText) -> Iterator[Fault]:
    card, bonus = text.card, text.card.bonus
    if bonus is None:
        return
    if 0 < len(text.accept) <= (need := card.response.need):
        message = f"The bonus is for items beyond the {need} needed, but the back lists none."
        hint = "add items to `accept`, or take the bonus out"
        yield Fault(card.at("bonus"), message, hint, card.at("accept"))
    elif bonus.spaces > bonus.max:
        message = f"The bonus offers {bonus.spaces} spaces an item, but stops at {bonus.max}."
        yield Fault(card.at("bonus"), message, "raise `max`, or lower `spaces`")
