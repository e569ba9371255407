"""The question's grammar fits the key and rules out a wrong option.

A closing "a" or "an", or a plural that only the key matches, lets players answer by ear.

Bad:

```yaml
- question: A particle with a negative charge is an
  options: [proton, electron, neutron]
  key: 2
```

Better:

```yaml
- question: Which particle has a negative charge?
  options: [proton, electron, neutron]
  key: 2
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.english import asking_sentence, is_plural, word_set
from deckc.lint.fault import Fault, quoted

_LEAD_IN = re.compile(r"(?<![\w/(])(?<!\ba or )(an?|[Aa]n?(?= _))(?:[ :….]*$| ?_{2,})")
_WANTS_PLURAL = re.compile(
    r"(?i)\b(are called|are known as|these|two|three|several|many)(?:[ :…_]*$| _{2,})|"
    r"^(?:which|what)(?: of (?:these|the following))? (are|were)\b"
)
_WANTS_SINGULAR = re.compile(
    r"(?i)^(?:which|what)(?: one)?(?: of (?:these|the following))? (is an?)\b"
)
_IRREGULAR = word_set(
    "bacteria fungi algae nuclei mitochondria larvae teeth feet mice people children"
)


def check(text: CardText) -> Iterator[Fault]:
    options = text.plain_options
    if text.key is None or text.key not in options or len(options) < 2:
        return
    key = options.pop(text.key)
    if cue := _article_cue(text.question, key, options) or _number_cue(text.question, key, options):
        word, index = cue
        message = f"The question's {quoted(word)} fits the key, but not option {index + 1}."
        hint = "move the article into the options, and make them alike in number"
        yield Fault(text.card.at("question"), message, hint, text.card.at("options", index))


def _article_cue(question: str, key: str, others: dict[int, str]) -> tuple[str, int] | None:
    lead_in = _LEAD_IN.search(question)
    if lead_in is None or _article(key) not in (None, article := lead_in[1].lower()):
        return None
    misfits = (n for n, option in others.items() if _article(option) not in (None, article))
    return next(((lead_in[1], index) for index in misfits), None)


def _article(option: str) -> str | None:
    """The option's article, `a` or `an`; None if the spelling doesn't tell, as for numbers."""
    if not re.match("[A-Za-z][a-z]", option):
        return None
    vowel = re.match(
        r"(?i)(?!uni|us[eu]|ur[aie]|ut[ei]|eu|one\b)[aeiou]|hour|hon[eo][sr]|heir", option
    )
    return "an" if vowel else "a"


def _number_cue(question: str, key: str, others: dict[int, str]) -> tuple[str, int] | None:
    if any(option.count(" ") > 2 for option in (key, *others.values())):
        return None
    asking = asking_sentence(question)
    for pattern, plural in ((_WANTS_PLURAL, True), (_WANTS_SINGULAR, False)):
        cue = pattern.search(asking)
        if cue and _is_several(key) == plural and plural not in map(_is_several, others.values()):
            return cue[cue.lastindex or 0], min(others)
    return None


def _is_several(option: str) -> bool:
    head = re.split(" (?:of|in|from|with) ", option.lower())[0].rpartition(" ")[2]
    return " and " in option or is_plural(head) or head in _IRREGULAR
