"""An `open` card's answer has no bold key words.

Whatever is bold must be part of a right answer. With nothing in bold, the judge has no way to
tell a fair answer from a near miss. An answer of up to four words needs no bold. Where a file has
many such answers, one finding tells of them all.

Bad:

```yaml
- question: Why does a puddle shrink on a warm day?
  answer: Its water evaporates into the air.
```

Better:

```yaml
- question: Why does a puddle shrink on a warm day?
  answer: Its water **evaporates** into the air.
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault
from deckc.markup import bold_phrases, plain

_FEW_WORDS = 4


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    is_long = len(plain(text.answer).split()) > _FEW_WORDS
    if card.type == "open" and is_long and not any(bold_phrases(text.answer)):
        message = "This answer has no bold key words, so the judge can't tell what must be said."
        yield Fault(card.at("answer"), message, "put `**` round the words that an answer needs")
