"""A picture shows the answer, or sets the right option apart.

Players who can't answer look at the pictures. Draw what the question is about, and not what the
answer is. The rule knows a picture only by its name, so look at the cards too.

Bad:

```yaml
- question: Which of these animals has three hearts?
  art: octopus
  options: [A shark, An octopus, A whale]
  key: 2
```

Better:

```yaml
- question: Which of these animals has three hearts?
  art: anatomical-heart
  options: [A shark, An octopus, A whale]
  key: 2
```
"""

import re
from collections.abc import Iterator
from pathlib import PurePath

from deckc import art
from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, quoted
from deckc.lint.spelling import readable


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    pictures = [art.find(option.art) or option.art for option in card.options if option.art]
    if text.key is not None and len(pictures) == len(card.options):
        key, others = pictures[text.key], pictures[: text.key] + pictures[text.key + 1 :]
        place = card.at("options", text.key, "art")
        if key not in others and len(others) > 1 and len(set(others)) == 1:
            message = "The right option is the only one with a picture of its own."
            yield Fault(place, message, "give each option a different picture")
        elif key not in others and card.art and (art.find(card.art) or card.art) == key:
            message = "The card has the same picture as its right option."
            yield Fault(card.at("art"), message, "give the card another picture, or none", place)
            return
    if not card.art:
        return
    wrong = [option for index, option in enumerate(text.options) if index != text.key]
    shown = next((each for each in _answers(text) if _shows(text, each)), None)
    if shown and not any(_shows(text, each) for each in (text.question, *wrong)):
        message = f"The picture `{card.art}` shows the answer, {quoted(shown)}."
        yield Fault(card.at("art"), message, "choose a picture of what the question is about")


def _answers(text: CardText) -> list[str]:
    if text.key is not None:
        return [text.options[text.key]]
    required = re.findall(r"\*\*(.+?)\*\*", text.answer) or [text.answer]
    return [readable(each) for each in (*required, *text.terms, *(i.text for i in text.accept))]


def _shows(text: CardText, words: str) -> bool:
    name, phrase = text.card.art, text.phrase(words)
    stem = PurePath(name).stem if art.is_path(name) else name.removeprefix("icon:")
    own = text.phrase(re.sub(r"[-_]", " ", stem))
    if own and f" {' '.join(own)} " in f" {' '.join(phrase)} ":
        return True
    picture = art.find(name)
    return picture is not None and any(art.find(word) == picture for word in phrase)
