"""An option says that none of the others is right.

A player can always argue that no option is quite right, and as the key it never shows what is.
The usual wordings are known in English and Spanish. A bare "None" among numbers gets only advice,
since it may mean nought.

Bad:

```yaml
- question: Which gas makes up most of the air?
  options: [Oxygen, Argon, None of these]
  key: 3
```

Better:

```yaml
- question: Which gas makes up most of the air?
  options: [Oxygen, Argon, Nitrogen]
  key: 3
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, in_option


def check(text: CardText) -> Iterator[Fault]:
    for index, kind in text.catch_alls.items():
        if kind == "none":
            hint = "put a real answer in its place"
            yield in_option(text.card, index, "only rejects the other options", hint)
    for index, option in text.plain_options.items():
        if option.lower() == "none" and text.locale.english:
            verb, hint = "may mean nought, or none of the others", "write `0` or `no effect`"
            yield in_option(text.card, index, verb, hint)._replace(advice=True)
