"""An option, or a statement to be judged, has a word such as "always" or "never".

Players know that sweeping claims are seldom true, and rule them out unread. One exception also
starts an argument. The rule is quiet when every option has such a word.

Bad:

```yaml
- question: What do magnets attract?
  options: [They always attract metal, They attract iron, They attract glass]
  key: 2
```

Better:

```yaml
- question: What do magnets attract?
  options: [They attract copper, They attract iron, They attract glass]
  key: 2
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, in_option, quoted

_ABSOLUTE = re.compile(
    r"(?i)(?<!almost )(?<!nearly )(?<!not )\b(?:always|never|absolutely|completely|totally|"
    r"entirely|definitely|undoubtedly|invariably|impossible|everyone|everybody|everything|"
    r"without exception|"
    r"all(?= (?!(?:of )?(?:the )?(?:above|these|those|three|four|directions)\b)\w)(?<!at all)|"
    r"(?:at|in|under) all (?:times|cases|costs|conditions)|"
    # These sweep only where they open a statement.
    r"(?:^|(?<=[?:,] ))(?:every|no one|nothing)"
    r"(?= (?!(?:of|have|are|in|over|for|as|year|day)\b)\w+ \w))\b"
)
_HINT = "make a claim that is plainly true or plainly false without it"


def check(text: CardText) -> Iterator[Fault]:
    if text.true_or_false and (term := _ABSOLUTE.search(text.question)):
        message = f"The statement makes a sweeping claim with {quoted(term[0])}."
        yield Fault(text.card.at("question"), message, _HINT)
        return
    options = text.plain_options
    found = [(n, term[0]) for n, option in options.items() if (term := _ABSOLUTE.search(option))]
    if 0 < len(found) < len(options):
        index, word = found[0]
        yield in_option(text.card, index, f"makes a sweeping claim with {quoted(word)}", _HINT)
