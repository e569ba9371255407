"""The question asks for another number of items than the card needs.

A team gives what was asked and is marked wrong. A `listing` card needs 3 unless `need` says
otherwise, the other list cards need 1, and a `classify` card needs all its keyed terms.

Bad:

```yaml
- type: listing
  question: Name two planets that have rings.
  accept: [Jupiter, Saturn, Uranus, Neptune]
```

Better:

```yaml
- type: listing
  question: Name two planets that have rings.
  need: 2
  accept: [Jupiter, Saturn, Uranus, Neptune]
```
"""

import re
from collections.abc import Iterator

from deckc.findings import counted
from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"({'|'.join(_COUNTS)}|10|[1-9])(?![-\w%/°]|[.,]\d| or | to )"
_REQUEST = (
    r"(?ai)(?:(?:^|[.?!,:;] |\b(?:and|then|you|please|now) )"
    r"(?:name|list|give|state|identify|describe|write(?: down)?|suggest|provide|mention|find|cite|"
    r"tell|think of|pick|choose|offer)(?: me| us)?|\b(?:what|which)(?: are)?)"
    rf"(?: (?:at least|any|the|these|all|exactly|just))* "
    rf"(?:{_COUNT}|(?<=name )an?\b(?! (?:few|couple|pair|number|set|list)\b))"
)


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    need = card.response.need if text.accept else len(text.terms)
    if not need or not (requests := list(re.finditer(_REQUEST, text.question))):
        return
    asked = [_number(request[1]) for request in requests]
    # "Name two metals and one gas" asks for three.
    more = re.findall(rf"(?ai)(?:\band|,) {_COUNT}", text.question[requests[0].end() :])
    if need in (*asked, sum(asked), asked[0] + sum(map(_number, more))):
        return
    message = f"The question asks for {counted(asked[0], 'item')}, but the card needs {need}."
    hint = f"set `need: {asked[0]}`" if text.accept else "change the terms in `answer`"
    related = card.at("need" if text.accept else "answer")
    yield Fault(card.at("question"), message, f"{hint}, or reword the question", related)


def _number(word: str | None) -> int:
    if word is None:
        return 1
    return int(word) if word.isdigit() else _COUNTS.index(word.lower()) + 1
