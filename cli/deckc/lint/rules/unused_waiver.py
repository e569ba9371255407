"""A card's `allow` or the deck's `lint.ignore` waives a rule that finds nothing there.

Left in place, it would hide a fault that a later edit brings in.

Bad:

```yaml
- question: Which animal is a mammal?
  options: [Shark, Penguin, Whale]
  key: 3
  allow: [all-of-the-above]
```

Better:

```yaml
- question: Which animal is a mammal?
  options: [Shark, Penguin, Whale]
  key: 3
```
"""

from collections.abc import Iterator

from deckc.lint.catalogue import RULES
from deckc.lint.fault import Fault
from deckc.model.waivers import Waivers


def check(waivers: Waivers) -> Iterator[Fault]:
    for waiver, cards in waivers.holders.items():
        rule = RULES.get(waiver.code)
        if rule is None or waiver in waivers.used or rule.code == "unused-waiver":
            continue
        # Not every rule could look at a draft, or at a card whose key couldn't be read.
        if any(
            (c.draft and rule.scope == "deck") or (c.options and not c.response.solution())
            for c in cards
        ):
            continue
        message = f"`{rule.code}` finds nothing here, so it needs no waiver."
        yield Fault(waiver.place, message, "take it out", cards=cards)
