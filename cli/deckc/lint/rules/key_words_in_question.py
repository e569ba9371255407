"""Every bold key word of an `open` card's answer is already in its question.

A team can meet the card's demand by saying the question back. A question that offers a choice
("Does it sink or float?") is exempt, and so is an answer that is an amount.

Bad:

```yaml
- question: Why does ice float on water?
  answer: The **ice** is less dense than the **water**.
```

Better:

```yaml
- question: Why does ice float on water?
  answer: The ice is **less dense** than the water.
```
"""

from collections.abc import Iterator

from deckc.findings import listed, shortened
from deckc.lint.card_text import CardText
from deckc.lint.english import FRAME
from deckc.lint.fault import Fault
from deckc.lint.quantities import read_quantity
from deckc.lint.spelling import readable
from deckc.markup import bold_phrases

_OR = {"es": "o", "pt": "ou", "fr": "ou", "de": "oder", "it": "o"}


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    phrases = [phrase for phrase in bold_phrases(text.answer) if phrase]
    if card.type != "open" or not phrases:
        return
    words = {word for phrase in phrases for word in text.phrase(readable(phrase))}
    asked = text.phrase(text.question)
    if not words or not words - FRAME <= set(asked) or words.isdisjoint(asked):
        return
    joint = _OR.get(text.locale.language, "or")
    offered = any(joint in asked[max(n - 3, 0) : n + 4] for n, w in enumerate(asked) if w in words)
    amounts = all(read_quantity(readable(phrase), text.locale) for phrase in phrases)
    if not offered and not amounts:
        shown = listed(map(shortened, phrases), "and")
        message = f"The question already holds all the key words of the answer: {shown}."
        hint = "make bold the words that show understanding"
        yield Fault(card.at("answer"), message, hint, card.at("question"))
