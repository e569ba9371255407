"""Results with one row a pupil: a plain grid, Google or Microsoft Forms, ZipGrade and Canvas."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from deckc.playtest.logs.header import label, nearest_header
from deckc.playtest.logs.results.card_index import CardIndex
from deckc.playtest.logs.results.sheet import Question, Sheet, question_for
from deckc.reading.tables import Cell, Row, Table
from deckc.scalars import number

_FIRST_ROWS = 15
_FORMS = {"timestamp": "Google Forms", "marcatemporal": "Google Forms"}
_FORMS |= {"completiontime": "Microsoft Forms", "horadefinalización": "Microsoft Forms"}
_CANVAS = "nincorrect"
_EMAIL = re.compile(r"e?mail(address)?|username|(direcciónde)?correo(electrónico)?")
_VERSION = re.compile(r"(key|test|quiz)?version|form|versión")
_ABOUT_PUPIL = re.compile(
    r"(student|pupil|first|last|full|given|family|nick|user|sur|your|quiz|class|team|teacher)?s?name"
    r"|(student|pupil|custom|external|zipgrade|user|candidate)?(id|ref|number|no)|#"
    r"|(total|earned|possible|final)?(score|points|marks?)|total|percent(age)?(correct)?|%|grade"
    r"|num(correct|questions)|(start|lastmodified)?time|date|quiz(class|created|feedback)"
    r"|dataexported|gradepostedtime|player|team|class|period|section|group|set|rank|gender|sex|note"
    r"|nombre(yapellidos|completo)?|apellidos?|alumn[oa]|estudiante|clase|grupo|puntuación|fecha"
    r"|horadeinicio|totaldepuntos"
)
# A question may have several columns. Each pattern gives the question, and what the column holds.
_PARTS = [
    (re.compile(pattern, re.I | re.S), part)
    for pattern, part in (
        (r"stu[ _]?([0-9]{1,4})", "answer"),
        (r"(?:pri[ _]?)?key[ _]?([0-9]{1,4})", "key"),
        (r"points[ _]?([0-9]{1,4})", "points"),
        (r"mark[ _]?([0-9]{1,4})", "aside"),
        (r"#([0-9]{1,4}) student response", "answer"),
        (r"#([0-9]{1,4}) primary answer", "key"),
        (r"#([0-9]{1,4}) points earned", "points"),
        (r"#([0-9]{1,4}) mark", "aside"),
        (r"(?:points|puntos) ?[-:] (.+)", "points"),
        (r"(.+) \[(?:score|puntuación)\]", "points"),
        (r"(?:feedback|comentarios) ?[-:] (.+)", "aside"),
        (r"(.+) \[(?:feedback|comentarios)\]", "aside"),
    )
]
_KEY_ROW = re.compile(r"(answer|correct)?key(version)?[a-e1-9]?|(correct|right)answers?|clave")
_KEY_WORDS = {"answer", "answers", "correct", "solution", "solutions", "solución"}
_SUMMARY_ROW = re.compile(
    r"(class)?(totals?|average|mean|median)|(%|percent|number|no|total)(correct|right)"
    r"|media|promedio|(max|possible)(points|score)|pointspossible"
)


@dataclass
class _Columns:
    questions: list[tuple[Question, dict[str, int]]] = field(default_factory=list)
    """Each with the columns of its answers, keys and points."""
    about: dict[int, str] = field(default_factory=dict)
    """The labels of the columns that tell of the pupil."""


def read_pupil_rows(table: Table, cards: CardIndex) -> Sheet | None:
    """None unless one of the first rows has questions for its headings."""
    log_header = nearest_header(table)
    for index, header in enumerate(table.rows[:_FIRST_ROWS]):
        columns = _canvas_columns(header) or _columns(header, cards)
        if _CANVAS in columns.about.values() or _is_header(columns, cards):
            return _read(table, index, columns, cards)
        if header is log_header:
            break
    return None


def _read(table: Table, index: int, columns: _Columns, cards: CardIndex) -> Sheet:
    labels = set(columns.about.values())
    source = next((f"{_FORMS[name]} responses" for name in labels if name in _FORMS), "")
    source = "a Canvas student analysis" if _CANVAS in labels else source
    questions = columns.questions
    if {"rank", "player"} <= labels and any(question.text for question, _ in questions):
        # In Kahoot's summary, `Q1` holds the points and the next column the answers.
        source, questions = "a Kahoot report", [each for each in questions if each[0].text]
    zipgrade = any("key" in parts for _, parts in questions)
    name = source or ("a ZipGrade export" if zipgrade else "a grid")
    sheet = Sheet(table.place, name, [], table.rows[:index], in_words=bool(source))
    rows = table.rows[index + 1 :]
    if questions and not columns.about and _holds_names(*questions[0], rows, cards):
        columns.about[questions.pop(0)[1]["answer"]] = "name"
    _fill(sheet, questions, columns.about, table.rows[index], rows)
    sheet.questions = [question for question, _ in questions]
    return sheet


def _is_about_pupil(text: str) -> bool:
    name = label(text)
    return name in _FORMS or any(p.fullmatch(name) for p in (_ABOUT_PUPIL, _EMAIL, _VERSION))


def _columns(header: Row, cards: CardIndex) -> _Columns:
    columns = _Columns()
    latest: dict[str, dict[str, int]] = {}
    for column, cell in header.cells.items():
        parts = ((match[1], part) for p, part in _PARTS if (match := p.fullmatch(cell.text)))
        name, part = next(parts, (cell.text, "answer"))
        if cards.named(cell.text):
            name, part = cell.text, "answer"
        elif _is_about_pupil(name):
            columns.about[column] = label(name) if part == "answer" else ""
            continue
        # Two questions may have one heading, so a second column of answers starts a new one.
        if part != "aside" and part in latest.get(name, {part: 0}):
            numbered = name.isdecimal() and name != cell.text
            question = (
                Question(cell, int(name)) if numbered else question_for(cell._replace(text=name))
            )
            latest[name] = {}
            columns.questions.append((question, latest[name]))
        latest.get(name, {})[part] = column
    return columns


def _canvas_columns(header: Row) -> _Columns | None:
    """Canvas heads the answers `8812: Which gas...`, and their points with the most there are."""
    columns = _Columns()
    for column, cell in header.cells.items():
        if asked := re.fullmatch(r"\d+:\s+(.+)", cell.text, re.S):
            most = number(header.text(column + 1).replace(",", ".")) or 0
            question = Question(cell, text=asked[1], possible=most)
            columns.questions.append((question, {"answer": column, "points": column + 1}))
        elif number(cell.text) is None:
            columns.about[column] = label(cell.text)
    return columns if columns.questions and _CANVAS in columns.about.values() else None


def _is_header(columns: _Columns, cards: CardIndex) -> bool:
    questions = [question for question, _ in columns.questions]
    if questions and _FORMS.keys() & columns.about.values():
        return True
    # A row of answers holds bare numbers too, but seldom 1, 2, 3 in order.
    bare = [q.number for q in questions if q.heading.text.isdecimal() and not cards.named(q.text)]
    known = sum(
        not q.heading.text.isdecimal() and bool(q.number or cards.named(q.text) or cards.asking(q))
        for q in questions
    )
    if len(bare) > 1 and not known:
        rising = all(a is not None and b and a < b for a, b in pairwise(bare))
        return rising and len(questions) - len(bare) <= 1
    return (
        known > 1
        or (known == len(questions) == 1 and bool(columns.about))
        or (known == 1 and not bare and sum("?" in q.text for q in questions) > 1)
    )


def _holds_names(
    question: Question, parts: dict[str, int], rows: list[Row], cards: CardIndex
) -> bool:
    """Whether a first column with a heading that deckc doesn't know is the pupils'."""
    texts = [text for row in rows if (text := row.text(parts.get("answer", 0)))]
    asks = question.number or cards.named(question.text) or cards.asking(question)
    return bool(texts) and not asks and len(set(texts)) > 0.8 * len(texts)


def _fill(
    sheet: Sheet,
    questions: list[tuple[Question, dict[str, int]]],
    about: dict[int, str],
    header: Row,
    rows: list[Row],
) -> None:
    version_column = next((n for n, name in about.items() if _VERSION.fullmatch(name)), 0)
    email_column = next((n for n, name in about.items() if _EMAIL.fullmatch(name)), 0)
    first = min((n for _, parts in questions for n in parts.values()), default=0)
    addresses: set[str] = set()
    shifted = _shifted(questions, header, rows)
    for pupil, row in enumerate(rows):
        labels = [label(cell.text) for n, cell in row.cells.items() if n < first or n in about]
        # A pupil may be surnamed Key, so a label counts only where it stands alone.
        words = [each for each in labels if each != label(row.text(version_column))]
        words = [each for each in words if not each.replace(",", "").rstrip("%").isdecimal()]
        name = words[0] if len(set(words)) == 1 else ""
        address = row.text(email_column).casefold()
        repeated = all(row.text(n) == cell.text for n, cell in header.cells.items())
        if _KEY_ROW.fullmatch(name) or name in _KEY_WORDS:
            for question, cell in _cells(questions, row, "answer"):
                question.keys[row.text(version_column) or name] = cell
        elif pupil in shifted and not _SUMMARY_ROW.fullmatch(name):
            sheet.shifted.append(row.cells[max(row.cells)].place.line)
        elif not (_SUMMARY_ROW.fullmatch(name) or repeated or address in addresses):
            # By a second try, a pupil has seen the answers.
            addresses |= {address} if "@" in address else set()
            _add_pupil(sheet, questions, pupil, row, row.text(version_column))


def _shifted(
    questions: list[tuple[Question, dict[str, int]]], header: Row, rows: list[Row]
) -> set[int]:
    """The rows with a letter or digit past the last question. In most rows, that is a total."""
    last = max(header.cells)
    if not questions or questions[-1][1].get("answer") != last:
        return set()
    longer = {n: text for n, row in enumerate(rows) if (text := row.text(last + 1))}
    found = {n for n, text in longer.items() if re.fullmatch("[a-hA-HtT1-8]", text)}
    return found if len(longer) * 3 <= len(rows) else set()


def _add_pupil(
    sheet: Sheet, questions: list[tuple[Question, dict[str, int]]], pupil: int, row: Row, named: str
) -> None:
    keys = list(_cells(questions, row, "key"))
    version: Hashable = (named, *(cell.text for _, cell in keys)) if keys else named
    if version:
        sheet.versions[pupil] = version
    for question, cell in keys:
        question.keys.setdefault(version, cell)
    for question, cell in _cells(questions, row, "answer"):
        question.answers[pupil] = cell
    for question, cell in _cells(questions, row, "points"):
        if (points := number(cell.text.partition("/")[0].strip().replace(",", "."))) is not None:
            question.points[pupil] = points


def _cells(
    questions: list[tuple[Question, dict[str, int]]], row: Row, part: str
) -> Iterator[tuple[Question, Cell]]:
    for question, parts in questions:
        if cell := row.cells.get(parts.get(part, 0)):
            yield question, cell
