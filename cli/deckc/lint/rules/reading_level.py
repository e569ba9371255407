"""The fronts of the cards read well above the deck's `grade`.

Hard reading hides what players know. deckc takes the Flesch–Kincaid grade of the questions and of
the options that are sentences, and allows two grades for the long words of science. The rule needs
a `grade` in deck.yaml and at least 100 words.

Bad:

```yaml
# in a deck with grade: 5; 15 cards like this one
- question: Which electromagnetic phenomenon facilitates terrestrial photosynthetic activity?
  answer: "**Sunlight**"
```

Better:

```yaml
# in a deck with grade: 5; 15 cards like this one
- question: What do plants need from the sky to make their food?
  answer: "**Sunlight**"
```
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckc.lint.card_text import CardText
from deckc.lint.english import sentences
from deckc.lint.fault import Fault
from deckc.model import Deck

_ALLOWANCE = 2
_FEWEST_WORDS = 100


def check(deck: Deck, texts: Sequence[CardText]) -> Iterator[Fault]:
    if deck.grade is None:
        return
    fronts = [(front, text.card) for text in texts if (front := _front(text))]
    whole = [sentence for front, _ in fronts for sentence in front]
    if sum(map(len, whole)) >= _FEWEST_WORDS and (level := _grade(whole)) > deck.grade + _ALLOWANCE:
        _, hardest = max(fronts, key=lambda front: _grade(front[0]))
        message = (
            f"The cards read at about grade {level:.0f}, but the deck is for grade {deck.grade}."
        )
        hint = f"use shorter sentences and plainer words; card {hardest.id} is the hardest"
        yield Fault(deck.node.at("grade"), message, hint, hardest.at("question"))


def _front(text: CardText) -> list[list[str]]:
    """The words of each sentence on the card's front."""
    parts = [*sentences(text.question), *(o for o in text.options if o.count(" ") >= 3)]
    return [words for part in parts if (words := re.findall("[a-z][a-z']*", part.lower()))]


def _grade(text: list[list[str]]) -> float:
    words = sum(map(len, text))
    syllables = sum(_syllables(word) for sentence in text for word in sentence)
    return 0.39 * words / len(text) + 11.8 * syllables / words - 15.59


@lru_cache(maxsize=1 << 14)
def _syllables(word: str) -> int:
    sounded = re.sub(
        r"(?<=[^aeioul])e$|(?<=[aeiou]l)e$|(?<=[^aeioudt])ed$|(?<=[^aeioucgsxzhl])es$", "", word
    )
    return max(1, len(re.findall("[aeiouy]+", sounded)))
