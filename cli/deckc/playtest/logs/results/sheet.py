"""What every layout of quiz results is read into, before its questions are matched to cards."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field

from deckc.findings import Place
from deckc.reading.tables import Cell, Row

_NUMBER = re.compile(
    r"(?:(?:q|question|item|pregunta|no\.?)[\s_#.-]*|#)?([0-9]{1,4})"
    r"(?:\s*[.):·–-]?\s+(.+)|[.):]?)",
    re.I | re.S,
)


@dataclass
class Question:
    """One question's cells. Pupils are numbered from 0, and their names are never kept."""

    heading: Cell
    number: int | None = None
    """Its place in the quiz, where the heading gives one."""
    text: str = ""
    """The heading without that number."""
    answers: dict[int, Cell] = field(default_factory=dict)
    keys: dict[Hashable, Cell] = field(default_factory=dict)
    """The file's own right answer, by version of the quiz."""
    points: dict[int, float] = field(default_factory=dict)
    possible: float = 0
    """The points for a right answer, where the file says."""
    seconds: dict[int, float] = field(default_factory=dict)


@dataclass
class Sheet:
    place: Place
    source: str
    """What made it, as `report` names it."""
    questions: list[Question]
    above: list[Row]
    """The rows above the headings."""
    in_words: bool = False
    """Whether every answer is an option's text, and never its letter or position."""
    versions: dict[int, Hashable] = field(default_factory=dict)
    """The version of the quiz that each pupil sat, where the file says."""
    shifted: list[int] = field(default_factory=list)
    """The numbers of the rows that were left out for having one answer too many."""


def question_for(heading: Cell) -> Question:
    """`Q3`, `Item 3`, `3` and `3. Which gas...` all have the number 3."""
    if match := _NUMBER.fullmatch(heading.text):
        return Question(heading, int(match[1]), match[2] or "")
    return Question(heading, None, heading.text)
