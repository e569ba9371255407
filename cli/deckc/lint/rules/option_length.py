"""The key is the longest option.

Writers take most care over the right answer, and players learn to pick the longest. The key is
flagged when it is a tenth longer than any other option, and by nine characters or more.

Bad:

```yaml
- question: Why do we have seasons?
  options: [Clouds, Tides, Earth's axis is tilted as it goes round the Sun]
  key: 3
```

Better:

```yaml
- question: Why do we have seasons?
  options: [The Sun swells and shrinks, Earth's orbit is an oval, Earth's axis is tilted]
  key: 3
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, in_option

# How many times as long as the next, and how many characters longer, the key must be.
_RATIO, _GAP = 1.1, 9


def check(text: CardText) -> Iterator[Fault]:
    options = text.plain_options
    if text.key is None or text.key not in options or len(options) < 2:
        return
    key = options.pop(text.key)
    longest = max(map(len, options.values()))
    # Nobody picks one word because it has more letters.
    if len(key) >= max(longest * _RATIO, longest + _GAP) and " " in key:
        hint = "make the options about the same length"
        yield in_option(text.card, text.key, "is the key, and the longest", hint)
