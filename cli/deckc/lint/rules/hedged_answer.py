"""An answer that must be exact has a hedge in it, such as "or" or "maybe".

A `diagram` answer is right only when it matches the back, and bold key words must be said. A hedge
in either leaves the judge to decide what matches.

Bad:

```yaml
- type: diagram
  question: How large is the friction force on the crate?
  figure: {forces: {object: Crate, arrows: [{label: Push, direction: right, size: 40}]}}
  answer: 40 N or maybe less
```

Better:

```yaml
- type: diagram
  question: How large is the friction force on the crate?
  figure: {forces: {object: Crate, arrows: [{label: Push, direction: right, size: 40}]}}
  answer: 40 N
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, quoted
from deckc.lint.spelling import readable
from deckc.markup import bold_phrases

# "OR" in capitals is a logic gate.
_HEDGE = re.compile(
    r"(?i)\b(?:(?-i:[Oo]r)|maybe|perhaps|possibly|probably|might|etc|something like|"
    r"answers (?:may|will) vary|(?:about|around|roughly|approximately)(?= -?\d))\b"
)


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    for exact in [text.answer] if card.type == "diagram" else bold_phrases(text.answer):
        if hedge := _HEDGE.search(readable(exact)):
            message = f"This answer must be matched exactly, but {quoted(hedge[0])} leaves it open."
            hint = "give one answer, and put any other wording in the explanation"
            yield Fault(card.at("answer"), message, hint)
            return
