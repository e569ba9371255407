"""An option says that all the others are right.

If it is the key, every other pick is right too, and players will say so. If it is not, one wrong
option rules it out. The usual wordings are known in English and Spanish. An option that
names every other one, as "1, 2 and 3 are right" does, gets advice here and a `combined-options`
warning.

Bad:

```yaml
- question: Which animal is a mammal?
  options: [Bat, Whale, All of the above]
  key: 3
```

Better:

```yaml
- question: Which animal is a mammal?
  options: [Shark, Penguin, Whale]
  key: 3
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, in_option
from deckc.lint.option_labels import COMBINATION, labels_of, position_of


def check(text: CardText) -> Iterator[Fault]:
    hint = "keep one right option, or make it a `select` card"
    if text.card.type == "select":
        hint = "delete it, and put each right option in the key"
    for index, option in enumerate(text.options):
        if text.catch_alls.get(index) == "all":
            yield in_option(text.card, index, "lets more than one option be right", hint)
        elif "," in option and _names_all(text, index):
            yield in_option(text.card, index, "names all the others", hint)._replace(advice=True)


def _names_all(text: CardText, index: int) -> bool:
    """Whether it names all the other options, or all the statements that the question lists."""
    combination = COMBINATION.fullmatch(text.options[index])
    if not combination or not re.search(r"(?i) (?:and|are|y|son) |&", combination[0]):
        return False
    labels = labels_of(combination)
    named = set(map(position_of, labels))
    if len(named) < 3:
        return False
    listed = re.findall(r"(?<![\w.])([ivIV]+|[1-9])[.):] ", text.question)
    if listed:
        return named == {position_of(label.lower()) for label in listed}
    others = [option for n, option in enumerate(text.options) if n != index]
    said = combination["noun"] or combination.end("labels") < combination.end()
    in_words = not text.card.figure and all(re.search(r"[^\W\d]{4}", each) for each in others)
    return named == set(range(len(text.options))) - {index} and bool(said or in_words)
