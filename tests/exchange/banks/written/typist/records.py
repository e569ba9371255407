"""Types multiple-choice questions up as a home-made quiz program keeps them: all alike."""

from tests.exchange.banks.written.typist.known import Typed, drawn_habits

HABITS = {
    "medium": ("txt",),
    "number": ("", "", "", "{n}. ", "{n}.", "{n}) ", "Q{n}. ", "Q: ", "Question: ", "{n}\n", "#"),
    "label": ("", "", "", "{L}. ", "{l}) ", "{L}) ", "{L}: ", "{l}.", "{n}. ", "{n}) ", "{L} - "),
    "key": (
        *("{L}", "{l}", "{n}", "{text}", "{option}", "Answer: {L}", "Answer: {text}", "Answer:{l}"),
        *("Correct: {n}", "ANS={L}", "Correct Option: {L}", "star"),
    ),
    "key is": ("last", "last", "last", "second"),
    "fields": ("\n", "\n", "\n", "\n", "|", ";", " | ", "#", "::"),
    "between": ("", "", "\n", "\n", "---\n", "\n\n"),
    "extra": ("", "", "", "easy", "Science"),
    "opening": ("", "", "", "{count}\n", "Science Quiz\n\n"),
}


def typed(questions, chance):
    habits = drawn_habits(HABITS, _clashes, chance)
    sign = habits["fields"].strip() or "\n"
    questions = [
        each
        for each in questions
        if len(each.options) == 4 and sign not in "".join([each.question, *each.options])
    ]
    records = [_record(number, each, habits) for number, each in enumerate(questions, 1)]
    text = habits["opening"].format(count=len(records)) + habits["between"].join(records)
    return Typed(questions, habits, text)


def _clashes(**habits):
    is_one_line = habits["fields"] != "\n"
    yield is_one_line and (habits["number"] in ("{n}\n", "#") or habits["between"] == "---\n")
    yield "{n}" in habits["label"] and "{l}" in habits["key"].lower()
    yield "{n}" in habits["label"] and habits["number"].startswith("{n}")
    yield habits["key"] == "star" and bool(habits["extra"])
    yield habits["key is"] == "second" and ":" not in habits["key"]


def _record(number, known, habits):
    slots = [
        {"l": chr(96 + n), "L": chr(64 + n), "n": n, "text": text}
        for n, text in enumerate(known.options, 1)
    ]
    options = [habits["label"].format(**each) + each["text"] for each in slots]
    right = known.key - 1
    key = [habits["key"].format(**slots[right], option=options[right])]
    if habits["key"] == "star":
        key, options[right] = [], f"*{options[right]}"
    body = key + options if habits["key is"] == "second" else options + key
    fields = [habits["number"].format(n=number) + known.question, *body, habits["extra"]]
    return habits["fields"].join(filter(None, fields)) + "\n"
