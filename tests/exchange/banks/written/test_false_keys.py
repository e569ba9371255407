"""Corrected keys, and marks and examples that only look like keys."""

import pytest

from tests.exchange.banks.written.documents import described, planned

NAMES = ("granite", "slate", "basalt", "flint", "shale")


def rocks(tags=("",) * 5, marked=()):
    return "".join(
        f"{n}. What is {name}? {tag}\n"
        f"a) Gas\nb) {'**Rock**' if n in marked else 'Rock'}\nc) Oil\n\n"
        for n, (name, tag) in enumerate(zip(NAMES, tags, strict=True), 1)
    )


def keys(folder, text):
    cards = planned(folder, text, "test.md", drafts=True).cards
    return "".join("-" if card.draft else str(card.key) for card in cards)


@pytest.mark.parametrize(
    ("third", "note", "expected"),
    [
        ("~~a~~ b", "", "22222"),
        ("~~a~~", "", "22-22"),
        ("A -> B", "", "22-22"),
        ("A (changed to B)", "", "22-22"),
        ("B (not A)", "", "22222"),
        ("B - it should be a solid", "", "22222"),
        ("A\nIt is solid, so the correct answer is B.", "", "22-22"),
        ("A", "Sorry, question 3 should be B.", "22-22"),
        ("A", "Correction: 3. B", "22-22"),
        ("B", "No. 3 is now B.", "22222"),
        ("A", "The answer to Q3 is B, not A.", "22-22"),
    ],
)
def test_a_corrected_entry_never_keeps_its_old_letter(tmp_path, third, note, expected):
    key = f"Answer key\n1. B\n2. B\n3. {third}\n4. B\n5. B\n\n{note}"
    assert keys(tmp_path, rocks() + key) == expected


@pytest.mark.parametrize(
    ("note", "letters", "expected"),
    [
        ("Each question's grade is in brackets.", "CCBBA", "-----"),
        ("", "KCTAK", "-----"),
        ("", ("C", "C", "B", "A", "A*"), "-----"),
        ("", "CCCCC", "-----"),
        ("", "BCABB", "23122"),
        ("Grade 7. The right letter is in brackets.", "BCABB", "23122"),
    ],
)
def test_letters_in_brackets_may_be_grades(tmp_path, note, letters, expected):
    text = f"{note}\n\n" + rocks([f"({letter})" for letter in letters])
    assert keys(tmp_path, text) == expected
    assert planned(tmp_path, text, drafts=True).cards[0].question == "What is granite?"


@pytest.mark.parametrize(
    ("note", "marked", "expected"),
    [
        ("Words in bold are in the glossary.", (1, 2, 3, 5), "-----"),
        ("Words in bold are in the glossary.", (1, 2, 3, 4, 5), "22222"),
        ("Correct answers are in bold.", (1, 2, 3, 5), "222-2"),
    ],
)
def test_a_note_may_say_what_bold_means(tmp_path, note, marked, expected):
    assert keys(tmp_path, f"# Rocks\n\n{note}\n\n" + rocks(marked=marked)) == expected


@pytest.mark.parametrize(
    "sample",
    [
        "Tick one box, like this:\n\n- [x] mine\n- [ ] not mine",
        "Example: A cart goes 6 m in 2 s. How fast is it?\nSolution: 3 m/s",
        "One is done for you.\n\n0. What is air?\na) Gas\nb) Rock\nAnswer: a",
    ],
)
def test_a_worked_example_is_no_card(tmp_path, sample):
    assert keys(tmp_path, f"{sample}\n\n{rocks()}") == "-----"


def test_a_withdrawn_question_keeps_the_key_in_step(tmp_path):
    text = "1. What is ice?\n2. (deleted)\n3. What is steam?\nAnswers\n1. Solid\n2. Wet\n3. Gas"
    assert described(tmp_path, text, "t.txt") == ["What is ice? | Solid", "What is steam? | Gas"]


def test_a_forms_prompts_are_neither_question_nor_answer(tmp_path):
    text = (
        "1. What is ice?\nYour answer\n2. What is dew?\nAnswer: (one word)\n"
        "3. What is a root for?\nAnswer: It is used to ...\n"
        "4. What is fog?\nYour answer\nSubmit\nClear form\nNever submit passwords through forms."
    )
    cards = planned(tmp_path, text, drafts=True).cards
    assert [card.question for card in cards if card.draft] == [
        "What is ice?",
        "What is dew?",
        "What is a root for?",
        "What is fog?",
    ]


@pytest.mark.parametrize(
    ("note", "line"),
    [
        ("", "Band: {}"),
        ("", "You answered: {}"),
        ("Levels are in brackets.", "({})"),
        ("Some of these answers are wrong.", "Answer: {}"),
        ("Ravi has ticked his answers.", "Answer: {}"),
    ],
)
def test_a_letter_below_each_question_may_be_no_key(tmp_path, note, line):
    parts = zip(rocks().strip().split("\n\n"), map(line.format, "CCBBA"), strict=True)
    assert keys(tmp_path, note + "".join(f"\n\n{a}\n{b}" for a, b in parts)) == "-----"


def test_marks_that_count_the_lines_above_them_are_no_key(tmp_path):
    lists = {"metals": "Iron\nZinc\nLead", "gases": "Neon\nArgon\nXenon", "oils": "Palm\nCorn\nSoy"}
    test = "".join(f"{n}. Name three {k}.\n{lists[k]}\n3\n" for n, k in enumerate(lists, 1))
    assert [card.draft for card in planned(tmp_path, test, drafts=True).cards] == [True] * 3
