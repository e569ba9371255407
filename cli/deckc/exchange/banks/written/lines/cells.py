"""A table's cells as lines, and the labels that a cell may hold by itself."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.text import Line, Text

NUMBER = re.compile(rf"(?:{words.QUESTION}\W{{0,2}})?\(?(\d{{1,4}})[.):]?", re.I)
PART = re.compile(
    rf"(?:{NUMBER.pattern})?(?:\s?\(?(?:[a-h]|[ivx]{{1,4}}|(?<=\.)\d\d?)[.)]?){{1,2}}", re.I
)
LETTER = re.compile(r"(?:option\s*)?[*✓✔]?\(?[a-h][.):]?", re.I)
FIELD = re.compile(
    rf"(?:{words.QUESTION}|{words.ANSWER}|{words.EXPLANATION}|type|marks|points|options?)\W*", re.I
)
_OTHER_COLUMN = re.compile(
    r"(?i)\b(?:hints?|clues?|tips?|help|starters?|key ?words?|topics?|pages?|grade|level"
    r"|difficulty|targets?|objectives?|outcomes?|standards?|skills?|strand|criteri\w+|chosen)\W*$"
)
Row = list[list[Line]]


def text_of(cell: Sequence[Line]) -> Text:
    return Text.join((line.text for line in cell), " ")


def labelled(label: str | Text, cell: Sequence[Line]) -> Iterator[Line]:
    start = label if isinstance(label, Text) else Text(label)
    yield cell[0]._replace(text=Text.join([start, cell[0].text], " "), gap=False, heading=0)
    yield from cell[1:]


def as_label(cell: Sequence[Line]) -> Text:
    text = text_of(cell)
    if not text.chars[-1:].isalnum():
        return text
    return Text.join([text, Text(":" if FIELD.fullmatch(text.chars) else ".")])


def names_no_answers(heading: str) -> bool:
    """Whether a column or a row with this heading says something else about each question."""
    return bool(_OTHER_COLUMN.search(heading)) and not re.search(r"(?i)answer|solution", heading)
