"""The options are numbers, and not in order.

Rising or falling numbers are easier to take in when read aloud, and their order gives nothing
away. The rule is quiet when the task is to find the largest or the smallest. Numbers in a shared
frame count too: "x = 7", "x = 2", "x = 9".

Bad:

```yaml
- question: How many legs has a spider?
  options: [8, 4, 10, 6]
  key: 1
```

Better:

```yaml
- question: How many legs has a spider?
  options: [4, 6, 8, 10]
  key: 3
```
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from deckc.lint.card_text import CardText
from deckc.lint.english import singular
from deckc.lint.fault import Fault
from deckc.lint.quantities import read_quantity
from deckc.lint.quantities.ranges import read_range

_NUMBER = re.compile(r"((?<![\w^.,])-?\.?\d+(?:[.,/]\d+)*)")
_COMPARES = re.compile(
    r"(?i)\bwhich\b(?: \w+){0,5} is (?:the )?(?:largest|smallest|greatest|least|biggest|longest|"
    r"shortest|highest|lowest|heaviest|fastest)\W*$"
)


def check(text: CardText) -> Iterator[Fault]:
    values: list[Fraction | float] = []
    numbers, kinds = [], set()
    options = text.plain_options
    for option in _unframed(list(options.values())):
        amount = read_quantity(option, text.locale)
        if span := read_range(option, text.locale):
            values.append(span.low if abs(span.high) == float("inf") else span.high)
        elif amount and not re.search(r"\d", amount.tail):
            values.append(amount.value)
            numbers.append(amount.number)
            if amount.number:
                kinds.add((amount.unit.dimension, amount.lead.lower(), singular(amount.tail)))
    if len(values) < max(3, len(options) - 1) or len(kinds) > 1 or _in_order(values):
        return
    if not (len(numbers) == len(values) and _in_order(numbers)) and not _COMPARES.search(
        text.question
    ):
        message = "These options are numbers, but not in rising or falling order."
        yield Fault(text.card.at("options"), message, "sort them, and move the key to match")


def _unframed(options: list[str]) -> list[str]:
    """The options' numbers alone, if the options are alike apart from one number each."""
    parts = [_NUMBER.split(option) for option in options]
    if len({len(each) for each in parts}) != 1:
        return options
    columns = [
        [singular(part.strip().lower()) for part in each] for each in zip(*parts, strict=True)
    ]
    varying = [n for n, column in enumerate(columns) if len(set(column)) > 1]
    if len(varying) != 1 or varying[0] % 2 == 0:
        return options
    return [re.sub(r"^(-?)\.", r"\g<1>0.", each[varying[0]]) for each in parts]


def _in_order(values: Sequence[Fraction | float]) -> bool:
    return list(values) in (sorted(values), sorted(values, reverse=True))
