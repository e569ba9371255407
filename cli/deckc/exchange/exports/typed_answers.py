"""The answers with which an LMS can mark an open card, by comparing text or numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckc.markup import parse, plain

_LONGEST = 40
_MOST_WORDS = 4
_NUMBER = r"[-+−]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
_AMOUNT = re.compile(
    rf"({_NUMBER})(?: ?(?:±|\+/-) ?({_NUMBER})(?: ?[^\d\s%]\S*)?| to ({_NUMBER}))?"
)
_SENTENCE = re.compile(
    r"^(?:it|its|they|their|there|this|that|because|so|by|to|when|if|you|we)\s"
    r"|\s(?:is|are|was|were|has|have|will|can|does|or)\s"
    r"|^(?!(?:the|an?) \S+$).*\s.*[.!?]$|[;:]\s|\w,\s|\s\(",
    re.I,
)
_ASKS_FOR_A_FORMULA = re.compile(
    r"formula|equation|calculat|ratio\b|fraction|\bunits?\b|express", re.I
)


class Amount(NamedTuple):
    value: str
    margin: str = ""
    up_to: str = ""
    """The upper end of a range that starts at `value`."""


def amounts(answers: Sequence[str]) -> list[Amount]:
    """The answers as numbers, such as `9.8 ± 0.1` and `9 to 10`; none unless all of them are."""
    found = []
    for answer in answers:
        match = _is_plain(answer) and _AMOUNT.fullmatch(plain(answer).replace("\xa0", " "))
        if not match:
            return []
        amount = Amount(*(part.replace("−", "-") for part in match.groups("")))
        if amount.up_to and float(amount.up_to) <= float(amount.value):
            return []  # A ratio, such as 3 to 1.
        found.append(amount)
    return found


def wordings(question: str, answers: Sequence[str]) -> list[str]:
    """The texts to accept; none where a person must judge, as for a sentence."""
    texts = [text for answer in answers for text in _alternatives(question, answer)]
    if not texts or not all(map(_can_be_typed, texts)):
        return []
    spellings = (each for text in texts for each in _spellings(plain(text)))
    return list(dict.fromkeys(spellings))


def _alternatives(question: str, answer: str) -> list[str]:
    """`four / 4` is two answers, and `distance / time` is one where a formula is asked for."""
    parts = answer.split(" / ")
    signs = all(re.fullmatch(r"[\d.]+|[^\W\d]{1,2}|\d+ ?[^\W\d]{1,2}", part) for part in parts)
    is_quotient = signs or "=" in answer or _ASKS_FOR_A_FORMULA.search(question)
    return [answer] if is_quotient else parts


def _is_plain(answer: str) -> bool:
    return not any(run.script or run.maths for run in parse(answer))


def _can_be_typed(answer: str) -> bool:
    """An LMS compares plain text, in which `*` and `->` have meanings."""
    text = plain(answer)
    # Bold words among others are key words, which a player may put in any sentence.
    weights = {run.bold for run in parse(answer) if re.search(r"\w", run.text)}
    return (
        _is_plain(answer)
        and len(weights) < 2
        and 0 < len(text) <= _LONGEST
        and len(re.findall(r"\w\S*", text)) <= _MOST_WORDS
        and not re.search(r"[*<>&\n±]|^[%\[]|^//|\d to \d.* ", text)
        and not _SENTENCE.search(text)
    )


def _spellings(text: str) -> list[str]:
    """A pupil leaves out a full stop, an article, and the spaces round a sign or before a unit."""
    text = text.replace("\xa0", " ").replace("−", "-")
    bare = re.sub(r"^(?:[Tt]he|an?|An) (?=\w)|^A (?=[a-z]{3})|(?<=\w\w)\.$", "", text)
    return [text, bare, re.sub(r" ?([=/]) ?|(?<=\d) (?=[°%]|\w\w?$)", lambda m: m[1] or "", bare)]
