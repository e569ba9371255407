"""Results with one row for each answer, as in the raw data of a Kahoot report."""

from collections import Counter

from deckc.playtest.logs.header import label
from deckc.playtest.logs.option_text import comparable
from deckc.playtest.logs.results.sheet import Question, Sheet, question_for
from deckc.reading.tables import Table
from deckc.scalars import number

_VERDICT = "correct/incorrect"
_POINTS = {"correct": 1.0, "incorrect": 0.0}
_FIRST_ROWS = 10


def read_answer_rows(table: Table) -> Sheet | None:
    """None unless a row has the headings `Player`, `Question` and `Answer`."""
    for index, header in enumerate(table.rows[:_FIRST_ROWS]):
        columns = {label(cell.text): n for n, cell in reversed(header.cells.items())}
        if {"player", "question", "answer"} <= columns.keys():
            return _read(table, index, columns)
    return None


def _read(table: Table, index: int, columns: dict[str, int]) -> Sheet:
    header = table.rows[index]
    kahoot = _VERDICT in columns or "correctanswers" in columns
    # Two headings are `Answer Time`, and only their brackets tell the seconds from the percentage.
    timed = (n for n, c in header.cells.items() if c.text.casefold() == "answer time (seconds)")
    seconds_column = next(timed, columns.get("seconds", 0))
    pupils: dict[tuple[str, int], int] = {}
    questions: dict[tuple[str, str], Question] = {}
    met: Counter[tuple[str, str, str]] = Counter()
    for row in table.rows[index + 1 :]:
        heading, name = row.cells.get(columns["question"]), row.text(columns["player"])
        if heading is None or not name:
            continue
        key = row.text(columns.get("questionnumber", 0)), comparable(heading.text)
        if key not in questions:
            # Kahoot may shuffle, so its numbers are not those of a printed quiz.
            questions[key] = (
                Question(heading, text=heading.text) if kahoot else question_for(heading)
            )
        # Two pupils may have one name, and then each question has two rows of it.
        met[*key, name] += 1
        question, pupil = questions[key], pupils.setdefault((name, met[*key, name]), len(pupils))
        if right := row.cells.get(columns.get("correctanswers", 0)):
            question.keys.setdefault("", right)
        if answer := row.cells.get(columns["answer"]):
            question.answers[pupil] = answer
            if (verdict := row.text(columns.get(_VERDICT, 0)).casefold()) in _POINTS:
                question.points[pupil] = _POINTS[verdict]
            if seconds := number(row.text(seconds_column).replace(",", ".")):
                question.seconds[pupil] = max(seconds, 0)
    source = "a Kahoot report" if kahoot else "a list of answers"
    return Sheet(table.place, source, list(questions.values()), table.rows[:index], kahoot)
