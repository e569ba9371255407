"""Tests that were typed or filled in hastily, each with the forms that must not be read so."""

import pytest

from tests.exchange.banks.written.documents import described, docx, p, run

RED = '<w:color w:val="FF0000"/>'
TREES = "".join(f"{n}. Which {n}?\na) Oak\nb) Elm\nc) Ash\nd) Yew\nAnswer: b\n" for n in (1, 2))
ROCKS = "A. Basalt\nB. Chalk\nC. Marble\n"
FILLED = [
    p(f"{n}. The {organ} is part of the ____", run(system, RED), "____")
    for n, organ, system in ((1, "rib", "skeleton"), (2, "colon", "gut"), (3, "retina", "eye"))
]


@pytest.fixture
def text(tmp_path):
    return lambda content: described(tmp_path, content, "test.txt")


@pytest.fixture
def word(tmp_path):
    return lambda *blocks: described(tmp_path, docx(*blocks), "test.docx")


@pytest.mark.parametrize(("before", "after"), [("", " "), (" ", ""), (" ", " ")])
def test_a_coloured_word_may_stand_loosely_in_its_blank(word, before, after):
    line = p(f"4. _____{before}", run("Bile", RED), f"{after}_____ is made in the liver.")
    assert word(*FILLED, line)[3:] == ["________ is made in the liver. | Bile"]


@pytest.mark.parametrize("asked", ["List two bones:", "The arm holds these bones:", "Name bones:"])
def test_a_list_in_the_answers_colour_is_one_answer(word, asked):
    entries = [p("a. ", run("ulna", RED)), p("b. ", run("radius", RED))]
    assert word(*FILLED, f"4. {asked}", *entries)[3:] == [f"{asked} | ulna ¶ radius"]


def test_options_in_the_answers_colour_keep_their_mark(word):
    marked = RED + '<w:highlight w:val="yellow"/>'
    options = [p("a. ", run("True", RED)), p("b. ", run("False", marked))]
    assert word(*FILLED, "4. Ribs are muscles.", *options)[3:] == [
        "Ribs are muscles. | True | *False"
    ]


def test_plain_words_are_no_answer_where_answers_have_a_colour(word):
    lines = [b for n in "123" for b in (f"{n}. What is organ {n}?", p(run(f"Gland {n}", RED)))]
    assert word(*lines, "4. Draw a cell. The cell has a wall.")[3].startswith("draft: ")


@pytest.mark.parametrize(
    ("asked", "name", "below"),
    [
        ("Plan a test in two tasks.", "Task {} -", ""),
        ("Plan a test.", "Task {}:", "3. Define mass.\n"),
        ("Plan a test.", "Activity {}.", "3. Define mass.\n"),
    ],
)
def test_tasks_within_a_numbered_question(text, asked, name, below):
    steps = [f"{name.format(1)} Name a variable", f"{name.format(2)} Draw the beaker"]
    cards = text("\n".join(["1. Define work.", f"2. {asked}", *steps, below]))
    assert cards[1] == " ¶ ".join([f"draft: {asked}", *steps])


@pytest.mark.parametrize(
    "heading",
    [
        "Short Answer Type Questions. \t[2×2=4]",
        "Very Long Type Questions (2x5=10)",
        "Long answer type",
        "Numerical problems   [2 × 3 = 6 marks]",
    ],
)
def test_a_heading_between_open_questions(text, heading):
    cards = text(f"1. Define work.\n\n{heading}\n\n2. Define mass.\n3. Define heat.\n")
    assert cards == [f"draft: Define {term}." for term in ("work", "mass", "heat")]


def test_which_may_only_join_a_task_for_each_item(text):
    asked = "Name an animal which lives in the following places:"
    cards = text(f"1. Define prey.\n2. Define niche.\n3. {asked}\ni. Pond\nii. Desert\n")
    assert cards[2:] == [f"draft: {asked} ¶ Pond", f"draft: {asked} ¶ Desert"]
    asked = "State which of the following places is dry:"
    cards = text(f"1. Define prey.\n2. Define niche.\n3. {asked}\ni. Pond\nii. Desert\n")
    assert cards[2:] == [f"draft: {asked} | Pond | Desert"]


@pytest.mark.parametrize("below", ["", "4. Which 4?\na) Oak\nb) Elm\n"])
def test_a_lone_numbered_line_above_the_options(text, below):
    cards = text(f"{TREES}3. What is printed?\n1. print(2)\na) 1\nb) 2\nAnswer: b\n{below}")
    assert cards[2] == "What is printed? ¶ print(2) | 1 | *2"


@pytest.mark.parametrize("label", ["2", "2; ", "2. . ", "2.) "])
def test_a_mistyped_number_above_bare_letters(text, label):
    labels = ("1. ", label, "3. ")
    cards = text("".join(f"{each}Which {n}?\nA Oak\nB Elm\n" for n, each in enumerate(labels)))
    assert cards == [f"draft: Which {n}? | Oak | Elm" for n in range(3)]


@pytest.mark.parametrize("options", ["Fir Box Bay Lime", "up(); on(); at(); go();", "2 4 6 12"])
def test_a_last_option_without_its_letter(text, options):
    a, b, c, d = options.split()
    cards = text(f"{TREES}3. Which 3?\na) {a}\nb) {b}\nc) {c}\n{d}\nAnswer: a\n")
    assert cards[2:] == [f"Which 3? | *{a} | {b} | {c} | {d}"]


@pytest.mark.parametrize("line", ["Box", "Look at the leaves.", "tree"])
def test_another_line_below_three_options_is_no_option(text, line):
    cards = text(f"{TREES}3. Which 3?\na) Fir\nb) Box\nc) Bay\n{line}\n4. Why?\n")
    assert cards[2].count("|") == 3


def test_letters_that_start_within_the_question_give_no_key(text):
    cards = text(f"{TREES}3. In autumn, which\na) tree stays green?\nb) Oak\nc) Fir\nAnswer: b\n")
    assert (cards[2][:6], cards[3:]) == ("draft:", ["[malformed-question]"])


@pytest.mark.parametrize("points", ["[1 pt] ", "(2 marks) ", ""])
@pytest.mark.parametrize("count", ["both", "two"])
def test_two_answered_open_questions_among_choices(text, points, count):
    cards = text(
        f"{TREES}3. {points}Explain why leaves fall:\nThe tree saves water in this way.\n"
        f"4. {points}Name {count} tubes in a stem:\n"
        "- Xylem: It carries water, and salts too.\n- Phloem: It carries sugar, up and down.\n"
    )
    assert [card.split(" | ")[0] for card in cards[2:]] == [
        "Explain why leaves fall:",
        f"Name {count} tubes in a stem:",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "Name: Ada Quill",
        "NAME: ada",
        "Student name: Ada",
        "Name: Ada Quill  Date: 3/4",
        "Nom : Ada",
    ],
)
def test_a_filled_in_name_is_left_out(text, name):
    cards = text(f"{name}\nWhich gas?\na) Argon\nb) Neon\n\n2. Define mass.\n{name}\n3. Why?\n")
    assert cards == ["draft: Which gas? | Argon | Neon", "draft: Define mass.", "draft: Why?"]


def test_a_name_within_a_question_stays_and_is_doubted(text):
    cards = text("1. Define mass.\n2. Give the formula.\nName: Iron Oxide\n")
    assert cards[1:] == ["draft: Give the formula. ¶ Name: Iron Oxide", "[malformed-question]"]


@pytest.mark.parametrize("answer", ["Answer: {}", "Ans. ({})"])
@pytest.mark.parametrize("how_often", ["", " Each option may be used more than once."])
@pytest.mark.parametrize("numbers", [("", ""), ("1. ", "2. ")])
def test_cases_below_their_options(text, answer, how_often, numbers):
    task = "For each sample, choose the rock."
    cases = ("It is soft and white.", "It cooled from lava.")
    keyed = (f"{n}{c}\n{answer.format(k)}\n" for n, c, k in zip(numbers, cases, "BA", strict=True))
    cards = text(f"Theme: Rocks\n{ROCKS}{task}{how_often}\n" + "\n".join(keyed))
    assert [card.rpartition(" ¶ ")[2] for card in cards] == [
        "It is soft and white. | Basalt | *Chalk | Marble",
        "It cooled from lava. | *Basalt | Chalk | Marble",
    ]


def test_a_question_below_its_options(text):
    assert text(f"Rocks\n{ROCKS}A sample is soft. Which is it?\nAnswer: B\n") == [
        "Rocks ¶ A sample is soft. Which is it? | Basalt | *Chalk | Marble"
    ]


def test_a_remark_below_the_options_is_no_case(text):
    cards = text(f"Which rock is soft?\n{ROCKS}\nThink of the hardness in each case.\nAnswer: B\n")
    assert cards[0] == "Which rock is soft? | Basalt | *Chalk | Marble"


@pytest.mark.parametrize("label", ["a.", "a. ", "a) ", "(a) "])
def test_lone_lettered_answers_among_choices(text, label):
    def cards(*asked):
        lines = (f"{n}. {each}\n{label}The root\n" for n, each in enumerate(asked, 3))
        test = TREES + "".join(lines).replace("root", "bark", 1)
        return text(f"{test}{len(asked) + 3}. Define sap.\n")[2:4]

    assert cards("What guards a trunk?", "What takes in water?") == [
        "What guards a trunk? | The bark",
        "What takes in water? | The root",
    ]
    # Their other options may be lost.
    assert cards("What guards a trunk?")[0].startswith("draft: ")
    assert cards("Which of these is dead?", "Which of these is wet?")[0].startswith("draft: ")


def test_a_coloured_answer_runs_on_past_an_empty_line(word):
    lines = [b for n in "123" for b in (f"{n}. What is organ {n}?", p(run(f"Gland {n}", RED)))]
    steps = [p(run(step, RED)) if step else p() for step in ("if hot:", "sweat", "", "else: rest")]
    assert word(*lines, "4. Write a rule.", *steps)[3:] == [
        "Write a rule. | if hot: ¶ sweat ¶ else: rest"
    ]


def test_a_line_below_an_option_y_near_the_top_of_a_short_test(tmp_path):
    birds = "".join(f"{n}. Which bird {n}?\nW) Tern\nX) Kiwi\nY) Wren\nZ) Rook\n" for n in (1, 2))
    birds += "3. Which is black?\nW) Tern\nX) Kiwi\nY) Wren\nRook\n"
    for count in range(10, 16):
        rest = "".join(f"{n}. Why is it {n}?\n" for n in range(4, count + 1))
        assert len(described(tmp_path, birds + rest, "test.txt")) >= count
