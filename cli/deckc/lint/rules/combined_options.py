"""An option combines others, as in "both 1 and 2" or "I and III only".

A player who picks one of the parts is partly right, and the card can't be followed when it is
read aloud. Letters and numbers that name something else, such as vitamins A and C, are not flagged.

Bad:

```yaml
- question: Which particles are in an atom's nucleus?
  options: [Protons, Neutrons, Both 1 and 2]
  key: 3
```

Better:

```yaml
- question: Which particle is found outside an atom's nucleus?
  options: [Proton, Neutron, Electron]
  key: 3
```
"""

import re
from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.english import word_set
from deckc.lint.fault import Fault, in_option

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi")
_LABEL = r"[(#]?\b(?:[a-j1-9]|i{2,3}|iv|vi?)\b[).]?"
_JOINT = r"(?:,? (?:and|or|nor|y|e|o|ni|et|und) | ?[&+] ?|, ?|(?<=[A-J]) (?=[A-J] ))"
_MAY_COMBINE = re.compile(rf"\b(?:[a-jA-J1-9]|[iI]+|IV)[).]?{_JOINT}|[Bb]oth ")
_COMBINATION = re.compile(
    r"(?:(?:both|either|neither|only|all|of|ambas|solo|sólo|las|la),? )*"
    r"(?P<noun>(?:answers?|options?|choices?|statements?|respuestas|opciones) )?"
    rf"(?P<labels>{_LABEL}(?:{_JOINT}(?:(?:answer|option|choice) )?{_LABEL})+)"
    r"(?:,? (?:only|both|above|(?:are|is|son)(?: both| all)? (?:correct\w*|true|right|ciertas)))*"
    rf"(?:,? but not {_LABEL})?",
    re.I,
)
_ONE_LABEL = r"(?i)(?:only )?(?:\w|\d+|[iv]+)(?: only)?"
_LETTERED = word_set("vitamins groups periods hepatitis photosystems nerves chromosomes")
_HINT = "keep one right option, or make it a `listing` card"


def check(text: CardText) -> Iterator[Fault]:
    if not text.catch_alls and not _MAY_COMBINE.search("\n".join(text.options)):
        return
    for index, option in enumerate(text.options):
        if text.catch_alls.get(index) == "some" or _joins_options(text, option):
            yield in_option(text.card, index, "combines other options", _HINT)
            return
        if combination := _COMBINATION.fullmatch(option):
            labels = re.findall(r"\b(?:\w|[iv]+)\b", combination["labels"].lower())
            labels = [label for label in labels if label not in ("y", "o")]
            if _picks_from_question(text, option, labels):
                yield in_option(text.card, index, "combines items listed in the question", _HINT)
                return
            if combination["noun"] or _points_at_options(text, index, labels):
                yield in_option(text.card, index, "combines other options", _HINT)
                return


def _joins_options(text: CardText, option: str) -> bool:
    parts = re.fullmatch(r"[Bb]oth (.+) and (.+)", option)
    if not (parts and text.locale.english):
        return False
    others = set(map(text.phrase, text.options))
    return all(len(part) > 1 and text.phrase(part) in others for part in parts.groups())


def _picks_from_question(text: CardText, option: str, labels: list[str]) -> bool:
    """Whether an option picks labelled items. A bare `II, I, III` orders them instead."""
    listed = all(re.search(rf"(?i)(?<![\w.]){label}[.):] ", text.question) for label in labels)
    return listed and re.search(r"(?i) (?:and|only|y)\b|&", option) is not None


def _points_at_options(text: CardText, index: int, labels: list[str]) -> bool:
    """Whether the labels mean other options, and not things in the question or figure."""
    named = all(re.search(rf"\b{label.upper()}\b", text.question) for label in labels)
    if text.card.figure or named:
        return False
    positions = {_position(label) for label in labels}
    others = positions & set(range(len(text.options))) - {index}
    # An import that drops an option leaves the letters one out. Numbers must fit exactly.
    adrift = len(positions - others) > (labels[0] in "abcde") or max(positions) > len(text.options)
    if len(positions) < 2 or adrift:
        return False
    if re.match("(?i)both|neither|either", text.options[index]):
        return not any(label.upper() in text.options for label in labels)
    parts = (text.options[position] for position in others)
    return _LETTERED.isdisjoint(text.words) and not any(map(_is_labels, parts))


def _is_labels(option: str) -> bool:
    return bool(_COMBINATION.fullmatch(option) or re.fullmatch(_ONE_LABEL, option))


def _position(label: str) -> int:
    if label in _ROMAN:
        return _ROMAN.index(label)
    return int(label) - 1 if label.isdigit() else ord(label[0]) - ord("a")
