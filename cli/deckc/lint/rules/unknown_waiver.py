"""A card's `allow` or the deck's `lint.ignore` names something that is not a lint rule.

It waives nothing. Only lint rules and the opinions of a review can be waived; a fault in reading or
printing has to be mended.

Bad:

```yaml
- question: Which animal is a mammal?
  options: [Bat, Whale, All of the above]
  key: 3
  allow: [all-of-above]
```

Better:

```yaml
- question: Which animal is a mammal?
  options: [Bat, Whale, All of the above]
  key: 3
  allow: [all-of-the-above]
```
"""

from collections.abc import Iterator
from functools import cache

from deckc.findings import did_you_mean
from deckc.lint.catalogue import RULES
from deckc.lint.fault import Fault, quoted
from deckc.model.waivers import REVIEW_CODES, Waivers


def check(waivers: Waivers) -> Iterator[Fault]:
    known = {*RULES, *REVIEW_CODES}

    @cache
    def hint(code: str) -> str:
        return did_you_mean(code, known) or "`deckc explain` lists the lint rules"

    for waiver, cards in waivers.holders.items():
        if waiver.code not in known:
            message = f"{quoted(waiver.code)} is not a lint rule, so it waives nothing."
            yield Fault(waiver.place, message, hint(waiver.code), cards=cards)
