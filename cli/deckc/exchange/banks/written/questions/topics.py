"""The category that a test's headings give a question."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.wording import instructs

_NO_TOPIC = re.compile(
    rf"\W*(?:{words.QUESTION_TYPE}|{words.KEY_HEADING}|{words.INSTRUCTION}|{words.DIRECTION}.*"
    rf"|{words.BONUS}|(?:version|form) \w|examples?|exemples?"
    r"|.*\bquestion \d+)"
    r"(?:\s+questions?)?\s*(?:[-–—(:/.].*)?",
    re.I,
)
_ADDRESSES = re.compile(r"(?i)you (?:are|will|can)\b")
_SECTION_LABEL = re.compile(
    rf"\W*(?:{words.SECTION}\s*(?:[\d.]+|[ivx]+|[a-h])?|[\d.]+|[IVX]+|[A-H])\s*[-–—:.)]\s+(?=\S)"
    r"|\d+\.\d+\s+(?=(?-i:[A-Z]))",
    re.I,
)


def topic_of(headings: Sequence[str]) -> str:
    """The innermost heading that names a subject, and not a kind of question."""
    for heading in reversed(headings):
        label = _SECTION_LABEL.match(heading)
        name = re.sub(r"^\W+|\s*[(\[][^()]*[)\]]$", "", heading[label.end() if label else 0 :])
        is_instruction = len(name.split()) > 5 and (instructs(name) or _ADDRESSES.match(name))
        if name.strip(": ") and not (_NO_TOPIC.fullmatch(name) or is_instruction):
            return name.strip(": ")
    return ""
