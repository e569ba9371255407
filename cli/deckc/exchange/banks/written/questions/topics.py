"""The category that a test's headings give a question."""

import re
from bisect import bisect
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.wording import instructs
from deckc.exchange.banks.written.text import Line

_NO_TOPIC = re.compile(
    rf"\W*(?:{words.QUESTION_TYPE}|{words.KEY_HEADING}|{words.INSTRUCTION}|{words.DIRECTION}.*"
    rf"|{words.BONUS}|(?:version|form) \w|examples?|exemples?"
    r"|.*\bquestion \d+|\w+ type|(?:start|begin|use) a (?:new|separate) \w+"
    r"|(?:section|part|test)\W+(?:[a-h]|[ivx]+|\d+|one|two|three|four|five)\W*(?:\d+ marks.*)?$"
    r"|fill[ -]?ins?|(?:word )?problems?|problem[ -]solving|calculations?"
    r"|objectives|theory|general questions|think about it)"
    r"(?:\s+(?:type|questions?|section))*\s*(?:[-–—(:/.].*|[?!])?",
    re.I,
)
_KIND_OF_SECTION = re.compile(rf"(?i)\s*[-–—:]\s+{words.QUESTION_TYPE} section$")
_FIELD = re.compile(r"(?i)topic\s*:\s*([^\W\d][^:|]{1,50})")
_ADDRESSES = re.compile(r"(?i)you (?:are|will|can)\b")
_SECTION_LABEL = re.compile(
    rf"\W*(?:(?:(?:part \w )?{words.SECTION}|test(?= [IVX]+\b))\s*(?:[\d.]+|[ivx]+|[a-h])?"
    r"|[\d.]+|[IVX]+|[A-H])\s*[-–—:.)]\s+(?=\S)"
    r"|\d+\.\d+\s+(?=(?-i:[A-Z]))",
    re.I,
)


def topic_of(headings: Sequence[str]) -> str:
    """The innermost heading that names a subject, and not a kind of question."""
    for heading in reversed(headings):
        label = _SECTION_LABEL.match(heading)
        name = re.sub(r"^\W+|\s*[(\[][^()]*[)\]]$", "", heading[label.end() if label else 0 :])
        name = _KIND_OF_SECTION.sub("", name)
        is_instruction = len(name.split()) > 5 and (instructs(name) or _ADDRESSES.match(name))
        if name.strip(": ") and not (_NO_TOPIC.fullmatch(name) or is_instruction):
            return name.strip(": ")
    return ""


def stated_topics(lines: Sequence[Line], starts: Sequence[int]) -> dict[int, str]:
    """By each question's line, what its own `Topic:` line says, if nearly all have one."""
    found = [(line.number, m[1]) for line in lines if (m := _FIELD.fullmatch(line.text.chars))]
    firsts = sorted(set(starts))
    if len(found) < max(len(firsts) * 0.8, 2):
        return {}
    is_above = found[0][0] < firsts[0]
    places = ((bisect(firsts, number) - (not is_above), topic) for number, topic in found)
    return {firsts[place]: topic for place, topic in places if place < len(firsts)}
