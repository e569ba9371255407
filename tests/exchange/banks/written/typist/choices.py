"""Types multiple-choice questions up as a test, in any mix of the habits that teachers have.

Each habit is a usual one, so the test should be read as exactly the questions that went in.
"""

from tests.exchange.banks.written.typist.files import LOOKS, Listed, Table, file_of
from tests.exchange.banks.written.typist.known import Typed, drawn_habits

SIGNS = ("*{option}", "{option} *", "{option} (correct)", "{option} ✓")
ANSWER_LINES = (
    *("Answer: {L}", "ANSWER: {L}", "Ans: {l}", "Ans. ({l})", "Answer - {L}"),
    *("Correct answer: {L}) {text}", "Answer: {L}. {text}", "Answer: {text}"),
)
END_KEYS = ("list", "list with text", "one line", "table")
OPENINGS = {
    "none": [],
    "title": ["Science Quiz"],
    "name line": ["Unit 4 Test", "Name: ______________   Date: ________", "Pick the best answer."],
    "letterhead": [
        *("HILLSIDE SECONDARY SCHOOL", "FIRST TERM EXAMINATION", "Subject: Science"),
        *("Class: 9", "Time: 1 hour", "Answer all the questions."),
    ],
    "rules": [
        *("Midterm Exam", "Instructions:", "1. Write your name on every page."),
        *("2. Each question is worth one mark.", "3. Calculators are not allowed."),
    ],
}
HABITS = {
    "medium": ("txt", "md", "docx", "docx"),
    "number": (
        *("{n}. ", "{n}. ", "{n}) ", "({n}) ", "{n}.", "{n}.\t", "{n} - ", "{n:02}. ", "Q{n}. "),
        *("Q{n}: ", "Q.{n} ", "Q{n} ", "Question {n}: ", "Question {n}\n", "", "automatic"),
    ),
    "label": (
        *("{l}) ", "{L}. ", "({l}) ", "{l}. ", "{L}) ", "({L}) ", "{L}.\t", "{l})", "{L}."),
        *("{L}: ", "[{L}] ", "{L} ", "({n}) ", "{n}. ", "- ", "", "automatic"),
    ),
    "options": ("lines", "lines", "lines", "one line", "two a line", "after the stem", "table"),
    "apart": ("\t", "    ", " "),
    "key": (*LOOKS, *SIGNS, *ANSWER_LINES, *END_KEYS, "none", "none"),
    "explained": (False, False, True),
    "spacing": ("between questions", "between questions", "none", "between parts", "double"),
    "stem": ("plain", "plain", "bold", "marks"),
    "width": (0, 0, 0, 80),
    "opening": tuple(OPENINGS),
    "sections": ("none", "none", "counting on", "from 1"),
    "closing": ("", "", "END OF TEST", "Good luck!"),
}


def typed(questions, chance):
    habits = habits_by(chance)
    content = file_of(blocks_of(questions, habits), habits)
    shown = [each._replace(key=0) if habits["key"] == "none" else each for each in questions]
    return Typed(shown, habits, content)


def habits_by(chance):
    """One of each habit, such that a person could still read the test."""
    return drawn_habits(HABITS, _clashes, chance)


def _clashes(medium, number, label, options, apart, key, spacing, stem, width, sections, **_):
    lettered = "{l}" in label.lower() or label == "automatic"
    yield medium != "docx" and ("automatic" in (number, label) or options == "table")
    yield medium == "txt" and (key in (*LOOKS, "table") or stem == "bold")
    yield medium == "md" and key in (*LOOKS, SIGNS[0]) and key != "bold"
    yield bool(width) and (medium != "txt" or not lettered or label == "{L} " or not number)
    yield options != "lines" and label in ("", "- ", "{L} ", "{n}. ", "automatic")
    yield options == "after the stem" and apart == " " and label[-2:] != ") "
    yield not lettered and (key in END_KEYS or "{l}" in key.lower())
    yield not number and (key in END_KEYS or sections == "from 1")
    yield not number and (label in ("", "{L} ") and spacing != "between questions")
    yield "{n}" in label and not number.startswith("Q") and number[-2:].strip() != "."
    yield label == "{n}. " and not number.startswith("Q")


def blocks_of(questions, habits):
    half = len(questions) // 2 if habits["sections"] != "none" else 0
    parts = {"Section A": questions[:half], "Section B": questions[half:]} if half else {}
    blocks = [*([(line, "")] for line in OPENINGS[habits["opening"]]), []]
    key, first = [], 1
    for place, (title, part) in enumerate((parts or {"": questions}).items()):
        numbered = list(enumerate(part, first))
        blocks += [[(title, "bold")], []] if title else []
        for number, known in numbered:
            blocks += _question(number, known, habits, place * (first == 1))
        if habits["key"] in END_KEYS:
            key += [[(title, "")]] * (habits["sections"] == "from 1") + _key(numbered, habits)
        first += len(part) * (habits["sections"] != "from 1")
    blocks += [[(habits["closing"], "")], []] if habits["closing"] else []
    return [*blocks, [("Answer Key", "bold")], *key] if key else blocks


def _labels(place, text=""):
    return {"l": chr(96 + place), "L": chr(64 + place), "n": place, "text": text}


def _question(number, known, habits, restarts):
    look = "bold" if habits["stem"] == "bold" else ""
    stem = known.question + " (1 mark)" * (habits["stem"] == "marks")
    label = "" if habits["number"] == "automatic" else habits["number"].format(n=number)
    blocks = [[(line, look)] for line in f"{label}{stem}".split("\n")]
    options = [_option(place, known, habits) for place in range(1, len(known.options) + 1)]
    per_line = {"lines": 1, "two a line": 2, "table": 2}.get(habits["options"], len(options))
    rows = [options[at : at + per_line] for at in range(0, len(options), per_line)]
    apart = (habits["apart"], "")
    lines = [[each for option in row for each in (apart, option)][1:] for row in rows]
    if habits["options"] == "after the stem":
        blocks[-1] += [apart, *lines.pop()]
    elif habits["options"] == "table":
        lines = [Table([[[option] for option in row] for row in rows])]
    if habits["number"] == "automatic":
        blocks[0] = Listed(blocks[0], (1 + restarts, 0))
    if habits["label"] == "automatic":
        is_nested = habits["number"] == "automatic"
        lines = [Listed(line, (1 + restarts, 1)) if is_nested else line for line in lines]
    below = []
    if habits["key"] in ANSWER_LINES:
        labels = _labels(known.key, known.options[known.key - 1])
        below.append([(habits["key"].format(**labels), "")])
    if habits["explained"] and habits["key"] not in (*END_KEYS, "none"):
        below.append([(f"Explanation: This was shown in lesson {number}.", "")])
    gap = [[]] * (habits["spacing"] == "between parts")
    end = [[]] * (habits["spacing"] != "none")
    return [*blocks, *gap * bool(lines), *lines, *gap * bool(below), *below, *end]


def _option(place, known, habits):
    label = habits["label"]
    if label == "automatic":
        label = "" if habits["number"] == "automatic" else "{l})\t"
    text = label.format(**_labels(place)) + known.options[place - 1]
    if place == known.key and habits["key"] in SIGNS:
        is_bullet = label == "- " and habits["key"][0] == "*"
        return f"- *{text[2:]}" if is_bullet else habits["key"].format(option=text), ""
    return text, habits["key"] if place == known.key and habits["key"] in LOOKS else ""


def _key(numbered, habits):
    entries = [(str(n), chr(64 + each.key), each.options[each.key - 1]) for n, each in numbered]
    if habits["key"] == "table":
        rows = [("Question", "Answer"), *(entry[:2] for entry in entries)]
        return [[], Table([[[(cell, "")] for cell in row] for row in rows]), []]
    if habits["key"] == "one line":
        return [[(", ".join(f"{number}-{letter}" for number, letter, _ in entries), "")]]
    form = "{}. {}" if habits["key"] == "list" else "{}. {}) {}"
    return [[(form.format(*entry), "")] for entry in entries]
