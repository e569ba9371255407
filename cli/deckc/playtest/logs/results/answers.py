"""Reading the cells of a results file as answers to their cards."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from deckc.model import Card
from deckc.model.responses.answers import Answer, Judged
from deckc.model.responses.marks import positions
from deckc.playtest.logs import cells
from deckc.playtest.logs.option_text import by_text, comparable, spellings
from deckc.playtest.logs.results.sheet import Question, Sheet
from deckc.reading.tables import Cell
from deckc.scalars import number

Style = Literal["text", "label"]
"""Whether cells hold an option's own words, or its letter or position."""


class Column(NamedTuple):
    question: Question
    card: Card
    answers: dict[int, Answer]
    unread: list[Cell]
    wrong_keys: set[Hashable]
    """The versions whose key is not the card's."""
    keyed: set[Hashable]
    """The versions that have a key to compare."""


def is_scored(sheet: Sheet, matched: Iterable[tuple[Question, Card]]) -> bool:
    """Whether the cells are 1 for right and 0 for wrong. No option is at position 0."""
    typed = [(text, card) for q, card in matched for text in {c.text for c in q.answers.values()}]
    values = {number(text) for text, _ in typed}
    worded = all(by_text(text, card) for text, card in typed)
    return not (sheet.in_words or worded) and 0 in values and values <= {0, 1}


def read_columns(sheet: Sheet, matched: Sequence[tuple[Question, Card]]) -> list[Column]:
    scored = is_scored(sheet, matched)
    readings = [_readings(sheet, question, card, scored) for question, card in matched]
    usual = _style(pair for each in readings for pair in each.values())
    return [
        _column(sheet, question, card, _settled(each, _style(each.values()) or usual))
        for (question, card), each in zip(matched, readings, strict=True)
    ]


_Pair = tuple[Answer | None, Answer | None]


def _readings(sheet: Sheet, question: Question, card: Card, scored: bool) -> dict[str, _Pair]:
    """Each distinct cell, read as text and as a label."""
    texts = {cell.text for cell in (*question.answers.values(), *question.keys.values())}
    if scored:
        return {
            t: (None, Judged(number(t) == 1) if number(t) in (0, 1) else _by_label(t, card))
            for t in texts
        }
    worded = {text: by_text(text, card) or _solution(text, card) for text in texts}
    # A form may offer only letters, for a quiz that is on paper.
    in_words = sheet.in_words and (any(worded.values()) or card.response.answered_by == "text")
    return {text: (worded[text], None if in_words else _by_label(text, card)) for text in texts}


def _solution(text: str, card: Card) -> Answer | None:
    """A written answer that is the back's, word for word."""
    solutions = (c.response.solution() for c in (card, *card.translations) if not c.options)
    same = any(len(each) == 1 and comparable(text) in spellings(each[0]) for each in solutions)
    return Judged(True) if same else None


def _by_label(text: str, card: Card) -> Answer | None:
    with suppress(cells.Unreadable):
        return cells.labelled_answer(text, card)
    marks = positions(text, rising=True)
    twice_marked = card.key and len(marks) > 1 and max(marks) <= len(card.options)
    return Judged(False) if twice_marked and not text.isdecimal() else None


def _style(pairs: Iterable[_Pair]) -> Style | None:
    """How the cells that can be read in only one way are written, if they agree."""
    styles: set[Style] = {
        "text" if worded else "label"
        for worded, labelled in pairs
        if (worded is None) != (labelled is None) and not isinstance(worded or labelled, Judged)
    }
    return styles.pop() if len(styles) == 1 else None


def _settled(readings: dict[str, _Pair], style: Style | None) -> dict[str, Answer | None]:
    """`2` may be the second option, or the one that says 2. Without a style, it is not read."""

    def settle(worded: Answer | None, labelled: Answer | None) -> Answer | None:
        if worded is None or labelled is None or worded == labelled or isinstance(labelled, Judged):
            return worded or labelled
        return style and (worded if style == "text" else labelled)

    return {text: settle(*pair) for text, pair in readings.items()}


def _column(sheet: Sheet, question: Question, card: Card, read: dict[str, Answer | None]) -> Column:
    column = Column(question, card, {}, [], set(), set())
    # Where nobody has a point, the question may not have been marked at all.
    best = max(question.points.values(), default=0)
    full = best and (question.possible or best)
    for pupil in sorted(question.answers or question.points):
        cell, points = question.answers.get(pupil), question.points.get(pupil) if full else None
        answer = read[cell.text] if cell and not cell.flaw else None
        if answer is None and points is not None and not (cell and card.options):
            answer = Judged(points == full)
        if answer is not None:
            column.answers[pupil] = answer
        elif cell and not cells.is_nothing(cell.text):
            column.unread.append(cell)
        if answer and points == full and not (question.keys or isinstance(answer, Judged)):
            _note_key(column, sheet.versions.get(pupil, ""), answer)
    for version, cell in question.keys.items():
        key = read[cell.text]
        if card.options or (key and not isinstance(key, Judged)):
            _note_key(column, version, key)
    return column


def _note_key(column: Column, version: Hashable, key: Answer | None) -> None:
    column.keyed.add(version)
    if key is None or not column.card.response.is_right(key):
        column.wrong_keys.add(version)
