"""Types multiple-choice questions up in the ways that only Word has: tables, lists, line breaks."""

from itertools import chain

from tests.exchange.banks.written.documents import docx, p, run, table
from tests.exchange.banks.written.typist.files import LOOKS
from tests.exchange.banks.written.typist.known import Typed

HABITS = {
    "medium": ("docx",),
    "frame": (
        *("line breaks", "breaks between options", "one list", "bullets"),
        *("a cell for each question", "number beside question", "number and marks beside it"),
        *("a row for each line", "a table for each question", "a row for each question"),
        *("letters in cells", "letters in cells, two a row", "options in one cell"),
    ),
    "number": ("{n}.", "{n}", "{n})", "Q{n}.", "Q.{n}"),
    "label": ("{l})", "{L}.", "({l})", "({L})", "{L})"),
    "key": (*LOOKS, "Answer: {L}", "Ans: {l}", "Answer: {text}", "✓", "across", "down", "none"),
    "key covers": ("both", "both", "text", "label"),
    "stem": ("", "", "bold"),
    "headings": (False, True),
    "gap": (0, 1),
    "opening": ("none", "title", "table"),
}
_OPENINGS = {
    "none": [],
    "title": ["Year 9 Science: End of Unit Test", "Answer every question."],
    "table": [table(["Name:", "", "Class:", "9B"], ["Subject:", "Science", "Time:", "40 minutes"])],
}


def typed(questions, chance):
    habits = {name: chance.choice(each) for name, each in HABITS.items()}
    frame = habits["frame"]
    if frame in ("one list", "bullets", "a row for each question"):
        habits["key covers"] = "text"
    if frame == "a row for each question":
        questions = [each for each in questions if len(each.options) == 4]
    parts = [_Question(number, each, habits) for number, each in enumerate(questions, 1)]
    blocks = [*_OPENINGS[habits["opening"]], *_framed(parts, habits), *_key(parts, habits["key"])]
    shown = [each._replace(key=0) if habits["key"] == "none" else each for each in questions]
    return Typed(shown, habits, docx(*blocks))


class _Question:
    """Its parts as runs."""

    def __init__(self, number, known, habits):
        self.number, self.letter = habits["number"].format(n=number), chr(64 + known.key)
        self.stem = run(known.question, LOOKS.get(habits["stem"], ""))
        self.numbered = (
            run(f"{number}. " if self.number.isdigit() else f"{self.number} ") + self.stem
        )
        self.labels, self.texts = [], []
        for place, text in enumerate(known.options, 1):
            slots = {"l": chr(96 + place), "L": chr(64 + place), "text": text}
            key, covers = habits["key"] if place == known.key else "", habits["key covers"]
            look = LOOKS.get(key, "")
            self.labels.append(run(habits["label"].format(**slots), look * (covers != "text")))
            self.texts.append(run(text + " ✓" * (key == "✓"), look * (covers != "label")))
            if key:
                self.answer = [run(key.format(**slots))] * ("{" in key)
        self.options = [a + run(" ") + b for a, b in zip(self.labels, self.texts, strict=True)]


def _framed(parts, habits):
    frame, has_headings = habits["frame"], habits["headings"]
    if frame == "a cell for each question":
        return [table(*([_paragraphs(q.numbered, *q.options, *q.answer)] for q in parts))]
    if frame.startswith("number"):
        rows = [[q.number, _paragraphs(q.stem, *q.options, *q.answer), "1"] for q in parts]
        rows = [["No.", "Question", "Marks"]] * has_headings + rows
        return [table(*(row[: 2 + ("marks" in frame)] for row in rows))]
    if frame == "a row for each line":
        return [table(*(row for q in parts for row in _rows(q)))]
    if frame == "a row for each question":
        rows = [[q.number, *map(p, (q.stem, *q.texts)), *[q.letter] * len(q.answer)] for q in parts]
        return [table(["No.", "Question", *"ABCD", "Answer"][: len(rows[0])], *rows)]
    return [block for q in parts for block in (*_blocks(q, frame), *[""] * habits["gap"])]


def _paragraphs(*lines):
    return "".join(map(p, lines))


def _rows(q):
    options = ([p(label), p(text)] for label, text in zip(q.labels, q.texts, strict=True))
    return [[q.number, p(q.stem)], *options, *(["", p(answer)] for answer in q.answer)]


def _blocks(q, frame):
    pairs, answer = _rows(q)[1 : 1 + len(q.texts)], list(map(p, q.answer))
    if frame == "line breaks":
        return [p(run("\n").join([q.numbered, *q.options, *q.answer]))]
    if frame == "a table for each question":
        return [table(*_rows(q)), ""]
    if frame in ("one list", "bullets"):
        listed = (1, 1) if frame == "one list" else (4, 0)
        return [p(q.stem, listed=(1, 0)), *(p(text, listed=listed) for text in q.texts), *answer]
    options = {
        "breaks between options": p(run("\n").join(q.options)),
        "letters in cells": table(*pairs),
        "letters in cells, two a row": table(
            *(chain(*pairs[at : at + 2]) for at in range(0, len(pairs), 2))
        ),
        "options in one cell": table([_paragraphs(*q.options)]),
    }
    return [p(q.numbered), options[frame], *answer]


def _key(parts, way):
    entries = [(str(number), q.letter) for number, q in enumerate(parts, 1)]
    if way == "down":
        return ["", "Marking scheme", table(("Q", "Answer"), *entries)]
    rows = (
        row for at in range(0, len(entries), 5) for row in zip(*entries[at : at + 5], strict=True)
    )
    return ["", "Answers", table(*rows)] if way == "across" else []
