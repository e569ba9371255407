"""Tests without a key, which hold something that looks like one."""

import pytest

from tests.exchange.banks.written.documents import docx, p, planned, run, table

BLUE = '<w:color w:val="0070C0"/>'
OPEN = ["Why does ice float?", "Why do stars shine?", "Why does iron rust?"]
SUMS = [f"Calculate the {name} of the cart." for name in ("speed", "weight", "momentum")]
CHOICES = [line for n, q in enumerate(OPEN, 1) for line in (f"{n}. {q}", "a) Heat", "b) Air")]


def drafts(folder, *blocks):
    """Whether each card is a draft."""
    return [card.draft for card in planned(folder, docx(*blocks), "test.docx", drafts=True).cards]


def below(questions, lines, look=""):
    pairs = enumerate(zip(questions, lines, strict=True), 1)
    return [block for n, (q, line) in pairs for block in (f"{n}. {q}", p(run(line, look)))]


@pytest.mark.parametrize(
    ("questions", "lines"),
    [
        (OPEN, ["Use the word dense.", "Look at your poster.", "Oxygen may come into it."]),
        (OPEN, ["Draw the particles.", "Name the fuel too.", "Give two conditions."]),
        (SUMS, ["d = 4 m, t = 2 s", "m = 3 kg, g = 10 N/kg", "m = 3 kg; v = 2 m/s"]),
    ],
)
def test_help_in_colour(tmp_path, questions, lines):
    assert drafts(tmp_path, *below(questions, lines, BLUE)) == [True] * 3


def test_an_answer_in_colour_may_start_as_help_does(tmp_path):
    lines = ["Use of space: it is less dense.", "Fusion heats them.", "It reacts with air."]
    assert drafts(tmp_path, *below(OPEN, lines, BLUE)) == [False] * 3


def test_command_words_in_colour(tmp_path):
    tasks = enumerate(["Describe", "Explain", "State"], 1)
    blocks = [p(f"{n}. ", run(word, BLUE), f" what organ {n} does.") for n, word in tasks]
    assert drafts(tmp_path, *blocks) == [True] * 3


def test_underlined_terms_within_commands(tmp_path):
    look = BLUE + '<w:u w:val="single"/>'
    terms = enumerate(["osmosis", "diffusion", "mitosis"], 1)
    blocks = [p(f"{n}. Explain how ", run(term, look), " works.") for n, term in terms]
    assert drafts(tmp_path, *blocks) == [True] * 3


def test_bold_words_to_choose_from(tmp_path):
    pairs = enumerate(["hot / cold", "wet / dry", "big / small"], 1)
    blocks = [p(f"{n}. Desert {n} is very ", run(pair, "<w:b/>"), ".") for n, pair in pairs]
    assert drafts(tmp_path, "Complete each sentence. Circle one word.", *blocks) == [True] * 3


def test_none_of_the_above_in_bold(tmp_path):
    last = p("c) ", run("None of the above", "<w:b/>"))
    blocks = [block for n in (0, 3, 6) for block in (*CHOICES[n : n + 3], last)]
    assert drafts(tmp_path, *blocks) == [True] * 3


@pytest.mark.parametrize(
    ("questions", "lines"),
    [
        (SUMS, ["Answer: m/s", "Answer: (N)", "Answer: grams"]),
        (OPEN, ["d _ _ _ _", "f _ _ _ _ _", "a _ _"]),
        (OPEN, ["Answer: [2]", "Answer: [1]", "Answer: [3]"]),
        (
            [f"A 2 kg cart moves at 3 m/s. What is its {n}?" for n in ("weight", "energy", "push")],
            ["W = m g", "E = ½ m v v", "p = m v"],
        ),
    ],
)
def test_units_clues_marks_and_formulas(tmp_path, questions, lines):
    assert drafts(tmp_path, *below(questions, lines)) == [True] * 3


def test_one_mark_on_each_answer_line(tmp_path):
    blocks = [block for n in (0, 3, 6) for block in (*CHOICES[n : n + 3], "Answer: [1]")]
    assert drafts(tmp_path, *blocks) == [True] * 3


def test_a_column_of_hints(tmp_path):
    rows = zip(OPEN, ["density", "the Sun", "bikes"], strict=True)
    assert drafts(tmp_path, table(["Question", "Hint"], *rows)) == [True] * 3


@pytest.mark.parametrize(
    "ending",
    [
        [table(["Question", "Learning target"], ["1", "A"], ["2", "A"], ["3", "B"])],
        [table(["Question", "1", "2", "3"], ["Level", "B", "A", "B"])],
        ["Text me your choices like this:", "1-B, 2-A, 3-B"],
    ],
)
def test_letters_at_the_end_that_mean_something_else(tmp_path, ending):
    assert drafts(tmp_path, *CHOICES, *ending)[:3] == [True] * 3


@pytest.mark.parametrize(
    "instruction", ["Match each question to its answer.", "These answers are all wrong. Fix them."]
)
def test_answers_that_the_instructions_disclaim(tmp_path, instruction):
    rows = zip(OPEN, ["oxygen", "low density", "fusion"], strict=True)
    assert drafts(tmp_path, instruction, table(["Question", "Answer"], *rows)) == [True] * 3
