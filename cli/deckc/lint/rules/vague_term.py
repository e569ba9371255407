"""An option, or the sentence that asks, leans on a word such as "often" or "usually".

People differ on how often "often" is, so the card can be argued either way. A hedged option also
tends to be the true one. "How often" and "most often" are not flagged, nor is a hedge in
an option of more than eight words, where it is part of an explanation.

Bad:

```yaml
- question: What happens to a metal bar when it is heated?
  options: [It usually expands, It gets shorter, It loses mass]
  key: 1
```

Better:

```yaml
- question: What happens to an iron bar when it is heated?
  options: [It gets longer, It gets shorter, It loses mass]
  key: 1
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.english import asking_sentence
from deckc.lint.fault import Fault, in_option, quoted

_UNMEASURED = r"(?i)(?<!how )(?<!most )(?<!more )(?<!less )(?<!least )(?<!\bas )\b"
_FREQUENCY = "often|usually|sometimes|frequently|occasionally|rarely|seldom|infrequently"
_NAMING = r"\b(?! (?:called|known|referred|termed|named))"
_IN_QUESTION = re.compile(rf"{_UNMEASURED}(?:{_FREQUENCY}){_NAMING}")
_IN_OPTION = re.compile(
    rf"{_UNMEASURED}(?:{_FREQUENCY}|generally|commonly|typically|probably|possibly|perhaps|maybe|"
    rf"tends? to|somewhat|hardly ever|now and then|in (?:some|most|many) cases){_NAMING}"
)
_MOST_WORDS = 8
_HINT = "say when or how much, or leave the word out"


def check(text: CardText) -> Iterator[Fault]:
    for index, option in text.plain_options.items():
        if option.count(" ") < _MOST_WORDS and (vague := _IN_OPTION.search(option)):
            yield in_option(text.card, index, f"leans on the vague {quoted(vague[0])}", _HINT)
            return
    if text.true_or_false:
        vague = _IN_OPTION.search(text.question)
    else:
        vague = _IN_QUESTION.search(asking_sentence(text.question))
    if vague:
        message = f"The question leans on the vague {quoted(vague[0])}."
        yield Fault(text.card.at("question"), message, _HINT)
