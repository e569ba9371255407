"""A list of answers that no longer fits its test, or never was its key."""

import pytest

from tests.exchange.banks.written.documents import docx, p, planned

METALS = [("iron", "wood"), ("clay", "zinc"), ("lead", "wool"), ("silk", "gold")]


def asked(numbers=(1, 2, 3, 4)):
    return "".join(
        f"{number}. Which is a metal in pair {'ABCD'[n]}?\na) {a}\nb) {b}\nc) air\n\n"
        for n, (number, (a, b)) in enumerate(zip(numbers, METALS, strict=True))
    )


def keys(folder, content, name="test.txt"):
    """Each card's key or a dash, and whether the key was reported."""
    plan = planned(folder, content, name, drafts=True)
    found = "".join("-" if card.draft else str(card.key or "+") for card in plan.cards)
    return found, any(finding.code == "key-mismatch" for finding in plan.findings)


@pytest.mark.parametrize(
    ("numbers", "key", "expected"),
    [
        ((1, 2, 3, 4), "1. a\n2. c\n3. b\n4. a\n5. b", "----"),
        ((1, 2, 4, 5), "1. a\n2. b\n3. a\n4. b", "----"),
        ((1, 3, 4, 4), "1. a\n2. b\n3. a\n4. b", "1---"),
        ((1, 2, 3, 4), "1. a\n2. b\n4. a\n5. b", "----"),
        ((1, 2, 4, 5), "1. a\n2. b\n3. c\n4. a\n5. b", "1212"),
        ((1, 2, 3, 4), "1. a (iron)\n2. b (zinc)\n3. b (tin)\n4. a (lead)\n5. b (gold)", "12--"),
        ((1, 2, 3, 4), "1. a (iron)\n2. b (zinc)\n3. a (lead)\n4. b (gold)\n5. c (tin)", "1212"),
        ((1, 2, 3, 4), "1. a\n2. b\n3. a\n4. b\n5. It conducts heat well.", "1212"),
        ((1, 2, 3, 4), "1. a (iron)\n2. a (lead)\n3. b (zinc)\n4. b (gold)", "1--2"),
    ],
)
def test_a_key_is_used_as_far_as_it_is_surely_in_step(tmp_path, numbers, key, expected):
    assert keys(tmp_path, f"{asked(numbers)}Answers\n{key}") == (expected, True)


@pytest.mark.parametrize(("last", "expected"), [(METALS[3], "----"), ((), "121-")])
def test_word_renumbers_the_questions_below_a_new_one(tmp_path, last, expected):
    blocks = []
    for name, options in zip("ABCD", [*METALS[:3], last], strict=True):
        blocks += [p(f"What is metal {name}?", listed=(1, 0))]
        blocks += [p(option, listed=(1, 1)) for option in options]
    test = docx(*blocks, "Answer key", "1. a", "2. b", "3. a")
    assert keys(tmp_path, test, "test.docx") == (expected, bool(last))


def test_typed_numbers_may_have_a_key_to_the_first_few(tmp_path):
    assert keys(tmp_path, asked() + "Answers\n1. a\n2. b\n3. a") == ("121-", False)


@pytest.mark.parametrize(
    "ending",
    [
        "Your answers\n1. b\n2. b\n3. a\n4. c",
        "Student's answers:\n1. b\n2. b\n3. a\n4. c",
        "Grading key\n4 = A\n3 = B\n2 = C\n1 = D",
        "Answers to odd-numbered questions\n1. a\n2. a",
    ],
)
def test_a_list_whose_heading_shows_that_it_is_no_key(tmp_path, ending):
    assert keys(tmp_path, asked() + ending) == ("----", True)


def test_a_grading_key_may_be_the_key(tmp_path):
    assert keys(tmp_path, asked() + "Grading key\n1. A\n2. B\n3. A\n4. B") == ("1212", False)


@pytest.mark.parametrize(
    "title",
    [
        "Answer key, Form A",
        "Unit 2 answer key",
        "Old answer key",
        "Most common answers in 7C",
        "Noor's answers",
        "Mes réponses",
        "Question levels",
        "Answer sheet (example only)",
    ],
)
def test_the_list_of_another_test_or_person_is_no_key(tmp_path, title):
    text = f"Unit 3, Form B\n\n{asked()}{title}\n1. b\n2. b\n3. a\n4. c"
    assert keys(tmp_path, text)[0] == "----"


@pytest.mark.parametrize(
    "key",
    [
        "Unit 3 answer key\n1. a\n2. b\n3. a\n4. b",
        "Teacher's answers\n1. a\n2. b\n3. a\n4. b",
        "Answer key\nForm A: 1-c, 2-c, 3-b, 4-a\nForm B: 1-a, 2-b, 3-a, 4-b",
        "Form A answers\n1. c\n2. c\n3. b\n4. a\nForm B answers\n1. a\n2. b\n3. a\n4. b",
    ],
)
def test_the_title_of_a_test_says_which_key_is_its_own(tmp_path, key):
    assert keys(tmp_path, f"Unit 3, Form B\n\n{asked()}{key}") == ("1212", False)


@pytest.mark.parametrize("entry", ["A     C", "A\tC", "A (C)"])
def test_the_letters_of_two_versions_are_not_two_right_options(tmp_path, entry):
    key = "".join(f"{number}. {entry}\n" for number in (1, 2, 3, 4))
    assert keys(tmp_path, f"{asked()}Answer key\n{key}")[0] == "----"


def test_a_key_may_number_the_closing_bonus(tmp_path):
    bonus = "Bonus: Which is a liquid?\na) tin\nb) mercury\n\n"
    key = "Answers\n1. a\n2. b\n3. a\n4. b\n5. b"
    assert keys(tmp_path, asked() + bonus + key) == ("1212-", True)
