"""The question has a gap in mid-sentence.

A gap is hard to read aloud, and listeners must hold the rest of the sentence while they try each
option in it. A gap at the end is not flagged, unless an instruction in brackets follows it.

Bad:

```yaml
- question: The _____ of a wave is measured in hertz.
  options: [speed, frequency, height]
  key: 2
```

Better:

```yaml
- question: Which property of a wave is measured in hertz?
  options: [speed, frequency, height]
  key: 2
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault

_GAP = re.compile(
    r"(?:(?<!_)_{3,}+|(?<!\w)__(?!\w)|(?<!\S)_(?= )|(?<![.,\d])\.{4,}+|"
    r"(?<!\S)(?:\.{3}|…+|-{3,}+)(?= [a-z])|"
    r"[(\[]blank[)\]])(?:[ ,;\"')-]*|[ .?]*[(\[])[^\W_]"
)


def check(text: CardText) -> Iterator[Fault]:
    if _GAP.search(text.question):
        message = "This question has a gap in mid-sentence."
        yield Fault(text.card.at("question"), message, "ask it as a question, or end on the gap")
