"""Types multiple-choice tests as `choices` does, but with one to three slips of a few places each.

A person would still read each test in only one way. A slip changes one question's `Sheet`, and
returns a name for what it did, or nothing if it doesn't suit that question.
"""

from tests.exchange.banks.written.typist.choices import (
    ANSWER_LINES,
    END_KEYS,
    blocks_of,
    habits_by,
)
from tests.exchange.banks.written.typist.files import file_of
from tests.exchange.banks.written.typist.key_slips import (
    odd_entry,
    other_answer,
    other_key,
    partial_look,
)
from tests.exchange.banks.written.typist.known import Typed
from tests.exchange.banks.written.typist.sheet import BARE, Sheet, runs_of
from tests.exchange.banks.written.typist.word_slips import automatic_labels, soft_breaks, stray_look

LABEL = r"^(\*?)[(\[]?([A-Ha-h])[.):\]]\s*"
LABEL_SLIPS = {
    "no dot": r"\1\2 ",
    "no space": r"\1\2.",
    "space before the dot": r"\1\2 . ",
    "comma": r"\1\2, ",
    "dot": r"\1\2. ",
    "bracket": r"\1\2) ",
    "brackets": r"\1(\2) ",
    "open bracket": r"\1(\2 ",
}
NUMBER_SLIPS = (
    *("{n} ", "{n}.", "{n} . ", "{n}) ", "{n}. ", "{n}, "),
    *("{n}.. ", "{n}.\n", "{n}: ", ".{n} ", "{n}- ", "Q{n}. ", "Q.{n} "),
)
STATEMENTS = ("The sample was dry.", "The lid was left open.", "The room was dark.")
MORE_STEM = {
    "sentence": ["Assume that nothing else changes."],
    "data": ["Mass: 12 kg", "Time: 4 s"],
    "figures": ["2.5, 3.1, 4.8, 6.0"],
    "code": ["int a = 5;", "a = a + 2;", "print(a);"],
    "I.": [f"{n}. {text}" for n, text in zip(("I", "II", "III"), STATEMENTS, strict=True)],
    "(i)": [f"({n}) {text}" for n, text in zip(("i", "ii", "iii"), STATEMENTS, strict=True)],
    "1.": [f"{n}. {text}" for n, text in enumerate(STATEMENTS, 1)],
    "two statements": [f"Statement {n}: {text}" for n, text in enumerate(STATEMENTS[:2], 1)],
    "bullets": [f"• {text}" for text in STATEMENTS],
    "one line": [f"I. {STATEMENTS[0]} II. {STATEMENTS[1]}"],
    "note": ["Note: ignore air resistance."],
    "1. and a task": [
        *(f"{n}. {text}" for n, text in enumerate(STATEMENTS[:2], 1)),
        "Select the correct answer using the codes given below:",
    ],
}
STRAYS = (
    *("Module 2: Living Things", "GENERAL SCIENCE", "Energy and forces", "Harder questions"),
    *("Choose the best answer for each of the following.", "Please turn over", "P.T.O."),
    "Go on to the next page.",
    ".",
    "Contd...",
    "Questions 11-20",
)
MARGINS = ("Page {n}", "Page {n} of 4", "- {n} -", "Science 9 Term Paper\tPage {n}")


def typed(questions, chance):
    habits = _habits(chance)
    sheets = [Sheet(known, number, habits) for number, known in enumerate(questions, 1)]
    tidy = blocks_of(questions, habits)
    start = len(blocks_of([], {**habits, **BARE, "opening": habits["opening"], "key": "none"}))
    end = start + sum(len(sheet.blocks) for sheet in sheets)
    for sheet, entry in zip(sheets, tidy[-len(sheets) :], strict=True):
        sheet.entry = entry
    free, made = chance.sample(sheets, len(sheets)), {}
    wanted = chance.choice((1, 1, 2, 3))
    for slip in chance.choices(list(SLIPS), list(SLIPS.values()), k=40):
        if len(made) == wanted or slip.__name__ in made:
            continue
        # The same seed makes the same slip in each place.
        seed, places = chance.random(), chance.choice((1, 1, 2, 3))
        for sheet in list(free):
            if places and (name := slip(sheet, type(chance)(seed), sheets)):
                made[slip.__name__] = name
                free.remove(sheet)
                places -= 1
    blocks = [*tidy[:start], *(block for sheet in sheets for block in sheet.blocks), *tidy[end:]]
    shown = [s.known._replace(key=0) if habits["key"] == "none" else s.known for s in sheets]
    return Typed(shown, {**habits, **made}, file_of(blocks, habits))


def _habits(chance):
    """Most real tests have numbers, and a letter and a line for each option."""
    is_usual = chance.random() < 0.6
    if chance.random() < 0.08:
        automatic = {"number": "automatic", "label": "automatic", "options": "lines", "width": 0}
        return {**habits_by(chance), **automatic, "medium": "docx", "sections": "none"}
    while True:
        habits = habits_by(chance)
        is_lettered = "{l}" in habits["label"].lower() or habits["label"] == "automatic"
        if not is_usual or (is_lettered and habits["number"] and habits["options"] == "lines"):
            return {**habits, "sections": "none"}


def _any_option(sheet, chance):
    return sheet.option(chance.randint(1, len(sheet.known.options)))


def odd_label(sheet, chance, _):
    name = chance.choice([*LABEL_SLIPS, "case"])
    if not sheet.has_typed_letters or (sheet.habits["apart"] == " " and not sheet.is_plain):
        return None
    place = _any_option(sheet, chance)
    if name == "case":
        return sheet.edit(*place, LABEL, lambda label: label[0].swapcase()) and name
    return sheet.edit(*place, LABEL, LABEL_SLIPS[name]) and name


def repeated_letter(sheet, chance, _):
    place = len(sheet.known.options) - chance.randrange(2)
    is_named = sheet.habits["key"] in (*ANSWER_LINES, *END_KEYS) and sheet.known.key >= place - 1
    if not (sheet.is_plain and sheet.has_typed_letters) or is_named or place < 3:
        return None
    return sheet.edit(*sheet.option(place), "[A-Ha-h]", lambda it: chr(ord(it[0]) - 1)) and "yes"


def lost_label(sheet, chance, _):
    """Short options that each start with a capital are plain to see without it."""
    options = sheet.known.options
    if not (sheet.is_plain and sheet.has_typed_letters) or len(options) < 4:
        return None
    if not all(len(text) < 30 and text[0].isupper() for text in options):
        return None
    place = chance.randint(1, len(options))
    return sheet.edit(*sheet.option(place), LABEL, r"\1") and f"option {place}"


def other_labels(sheet, chance, _):
    """Among Word's own labels too."""
    label = chance.choice(("{l}) ", "{L}. ", "({l}) ", "{l}. ", "{L}) "))
    if not sheet.is_plain or label == sheet.habits["label"]:
        return None
    sheet.retype(label=label)
    return label


def odd_number(sheet, chance, _):
    number = chance.choice(NUMBER_SLIPS)
    if not sheet.has_typed_number or number == sheet.habits["number"]:
        return None
    if not (sheet.has_typed_letters and sheet.known.question[0].isalpha()):
        return None
    sheet.retype(number=number)
    return number


def lost_number(sheet, _, __):
    if not (sheet.has_typed_number and sheet.has_typed_letters) or sheet.number == 1:
        return None
    sheet.retype(number="")
    return "yes"


def wrong_number(sheet, chance, sheets):
    if not sheet.has_typed_number or sheet.habits["key"] in END_KEYS or sheet.number < 3:
        return None
    name = chance.choice(("repeated", "repeated from here", "skipped", "mistyped"))
    step = {"skipped": 1, "mistyped": 10}.get(name, -1)
    for each in (
        sheets[sheet.number - 1 :] if name in ("repeated from here", "skipped") else [sheet]
    ):
        if each.has_typed_number and runs_of(each.blocks[0]):
            each.edit(0, 0, r"\d+", lambda number: str(int(number[0]) + step))
    return name


def other_layout(sheet, chance, _):
    options = chance.choice(("lines", "one line", "two a line", "after the stem"))
    is_bare = sheet.habits["label"] == "{L} " or not sheet.has_typed_letters
    if is_bare or options == sheet.habits["options"]:
        return None
    sheet.retype(options=options, apart=chance.choice(("\t", "    ")))
    return options


def run_together(sheet, chance, sheets):
    """A line break is lost."""
    name = chance.choice(("options", "glued", "first option", "answer", "next question"))
    count = len(sheet.known.options)
    if not (sheet.is_plain and sheet.has_typed_letters) or sheet.habits["label"] == "{L} ":
        return None
    if name == "next question":
        below = sheets[sheet.number :][:1]
        if not (below and below[0].has_typed_number and runs_of(below[0].blocks[0])):
            return None
        below[0].blocks[0][:0] = [*sheet.blocks[sheet.end - 1], (" ", "")]
        sheet.blocks, below[0].blocks = sheet.blocks[: sheet.end - 1] + below[0].blocks, [[]]
        below[0].habits = {**below[0].habits, **GONE}
        return name
    if name == "glued" and ")" not in sheet.habits["label"]:
        return None
    if name == "answer" and sheet.habits["key"] not in ANSWER_LINES:
        return None
    place = {"first option": 1, "answer": count + 1}.get(name) or chance.randint(2, count)
    at = sheet.option(place)[0]
    above = max(n for n in range(at) if sheet.blocks[n])
    runs_of(sheet.blocks[above]).extend([(" " * (name != "glued"), ""), *sheet.blocks[at]])
    del sheet.blocks[above + 1 : at + 1]
    return name


def broken_stem(sheet, chance, _):
    how = chance.choice(("line", "line", "soft", "gap"))
    return sheet.is_plain and sheet.break_line(sheet.stem, how) and how


def broken_option(sheet, chance, _):
    how = chance.choice(("line", "line", "soft"))
    return sheet.is_plain and sheet.break_line(_any_option(sheet, chance)[0], how) and how


def empty_line(sheet, chance, _):
    if not sheet.is_plain:
        return None
    sheet.insert(_any_option(sheet, chance)[0], "")
    return "yes"


def longer_stem(sheet, chance, _):
    name = chance.choice(list(MORE_STEM))
    has_letters = sheet.has_typed_letters and sheet.habits["options"] != "after the stem"
    if not (sheet.is_plain or (has_letters and sheet.is_numbered)):
        return None
    if sheet.habits["stem"] == "marks":
        sheet.retype(stem="plain")
    sheet.insert(sheet.stem + 1, *MORE_STEM[name])
    question = " ".join([sheet.known.question, *MORE_STEM[name]])
    sheet.known = sheet.known._replace(question=question)
    return name


def stray_line(sheet, chance, sheets):
    line = chance.choice(STRAYS)
    if not sheet.is_numbered or sheet is sheets[-1] or not sheet.blocks[0]:
        return None
    gap = [""] * (sheet.habits["spacing"] != "none" or not sheet.has_typed_letters)
    sheet.insert(sheet.end, *gap, line)
    return line


def page_margins(sheet, chance, sheets):
    form = chance.choice(MARGINS)
    if not sheet.is_plain or sheet.habits["medium"] != "txt" or sheet.number > 1:
        return None
    for page, each in enumerate(sheets[5::6], 1):
        if each.blocks[0]:
            each.insert(chance.randint(1, each.end), "", form.format(n=page), "")
            each.habits = {**each.habits, **GONE}
    return form


def worked_example(sheet, chance, _):
    if sheet.number > 1 or not (sheet.is_plain and sheet.has_typed_letters):
        return None
    title = chance.choice(("Example: ", "Example\n", "Sample question: "))
    options = (
        sheet.habits["label"].format(l=letter, L=letter.upper()) + text
        for letter, text in zip("abc", ("Ice", "Steam", "Rain"), strict=True)
    )
    lines = [*f"{title}Which of these is a solid?".split("\n"), *options, "Answer: A", ""]
    sheet.insert(0, *lines)
    sheet.habits = {**sheet.habits, **GONE}
    return title


def odd_spaces(sheet, chance, _):
    name, pattern, new = chance.choice(
        (("non-breaking", " ", "\xa0"), ("indented", "^", "   "), ("doubled", " ", "  "))
    )
    if not sheet.is_plain:
        return None
    at = chance.choice((0, _any_option(sheet, chance)[0]))
    if name == "indented" and sheet.habits["medium"] == "md":
        return None
    return sheet.edit(at, 0, pattern, new, count=chance.choice((0, 1))) and name


GONE = {"number": "", "label": "", "key": "none"}
"""Habits that no further slip suits, for a question whose lines have moved."""
SLIPS = {
    **{longer_stem: 20, broken_stem: 10, broken_option: 10, stray_line: 12, odd_label: 14},
    **{odd_number: 10, wrong_number: 10, other_layout: 8, run_together: 8, other_labels: 6},
    **{other_answer: 10, partial_look: 10, empty_line: 4, odd_spaces: 4, page_margins: 6},
    **{lost_number: 3, repeated_letter: 3, worked_example: 2, lost_label: 3},
    **{other_key: 6, odd_entry: 20, stray_look: 10, automatic_labels: 80, soft_breaks: 5},
}
"""The weights follow how many of 85 real tests have each slip, and are raised for a slip that only
suits some habits."""
