"""Word files whose links, pictures and tables stand where an answer or an option could."""

import io

import pytest
from PIL import Image

from tests.exchange.banks.written.documents import described, docx, drawing, p, planned, run, table

BOLD = "<w:b/>"
BUTTON = p("<w:r><w:object><w:control/></w:object></w:r>")
DATA = table(["Load", "Length"], ["1 N", "4 cm"])


@pytest.fixture
def cards(tmp_path):
    return lambda *blocks: described(tmp_path, docx(*blocks), "test.docx")


@pytest.fixture
def pictured(tmp_path):
    png = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(png, "PNG")
    return lambda *blocks: (
        planned(tmp_path, docx(*blocks, picture=png.getvalue()), "test.docx", drafts=True).cards
    )


def test_a_link_is_no_answer(cards):
    link = "<w:hyperlink>" + run("lab rules", '<w:color w:val="0000FF"/><w:u w:val="single"/>')
    lines = [p(f"{n}. Say what the ", link + "</w:hyperlink>", f" ban {n}.") for n in (1, 2, 3)]
    assert cards(*lines, "4. Why?", "5. How?")[:3] == [
        f"draft: Say what the lab rules ban {n}." for n in (1, 2, 3)
    ]


def test_a_picture_before_the_first_letter_is_the_questions(pictured):
    options = p(drawing(), "A) Oak\nB) Elm")
    [card] = pictured("1. Which tree is this?", options, "Answer: B")
    assert ([o.text for o in card.options], card.key, card.draft) == (["Oak", "Elm"], 2, False)
    assert card.figure


def test_rows_with_a_button_are_the_options_below_statements(cards):
    marked = p(run("Only 1", '<w:highlight w:val="yellow"/>'))
    statements = [p(text, listed=(1, 1)) for text in ("Ice floats.", "Lead floats.")]
    rows = table([BUTTON, "", "Both"], [BUTTON, "", marked])
    assert cards("QUESTION 7", p("Which hold?", listed=(1, 0)), *statements, rows) == [
        "Which hold? ¶ a) Ice floats. ¶ b) Lead floats. | Both | *Only 1"
    ]


def test_a_list_of_one_item_keeps_the_number_above_it(tmp_path):
    test = docx("QUESTION 7", p("Why?", listed=(1, 0)), "QUESTION 8", p("How?", listed=(2, 0)))
    skipped = planned(tmp_path, test, "test.docx").skipped
    assert [finding.message[:10] for finding in skipped] == ["Question 7", "Question 8"]


def test_data_under_a_title_go_to_the_question_that_points_up_at_them(pictured):
    material = [p(run("A spring", BOLD)), "A class hung loads on it.", table([DATA, p(drawing())])]
    first, second = pictured("1. What is a force?", *material, "2. Plot the table above.")
    assert (first.question, first.figure) == ("What is a force?", None)
    assert second.figure
    assert second.question.splitlines() == [
        "A class hung loads on it.",
        "| Load | Length |",
        "| --- | --- |",
        "| 1 N | 4 cm |",
        "Plot the table above.",
    ]


def test_a_filled_in_copy_gets_its_blanks_back(cards):
    def red(text):
        return run(text, '<w:color w:val="FF0000"/>')

    assert cards(
        p("1. What is a force? ", red("A push")),
        p("2. What is mass? ", red("Matter")),
        "3. Fill in the chart.",
        table(["Load", "Length"], ["1 N", p(red("4 cm"))]),
        "4. Compare the two.",
        p("a) Solid: ", red("rigid")),
        p("b) Liquid: ", red("runny")),
        p("5. Explain ", red("why"), " ice floats."),
    )[2:] == [
        "Fill in the chart. ¶ | Load | Length | ¶ | --- | --- | ¶ | 1 N | ________ | | 4 cm",
        "Compare the two. ¶ a) Solid: ________ ¶ b) Liquid: ________ | rigid ¶ runny",
        "draft: Explain why ice floats.",
    ]


def test_parts_without_brackets(cards):
    def part(label, text):
        return p(run(label, BOLD), f" {text}")

    questions = [part("1 a i", "Name a gas."), part("ii", "Name a solid."), part("b", "Why?")]
    key = [part("1 a i", "neon"), part("ii", "ice"), part("b", "it is cold")]
    assert cards(*questions, "2. What is air?", "Answers", *key, "2. a mixture") == [
        "Name a gas. | neon",
        "Name a solid. | ice",
        "Why? | it is cold",
        "What is air? | a mixture",
    ]


def test_empty_cells_are_boxes_to_tick_or_to_write_in(cards):
    boxes = table(["Iron", ""], ["Neon", ""])
    assert cards(
        "1. What is an ion?",
        table([""]),
        "Salt is made of ions.",
        "2. Which is a gas? Tick one box.",
        boxes,
    ) == [
        "draft: What is an ion?",
        "draft: Salt is made of ions. ¶ Which is a gas? | Iron | Neon",
    ]


def test_each_numbered_blank_below_a_diagram_is_a_card(pictured):
    blanks = ["1. _____", "2. _____", "Answer key", "1. petal", "2. anther"]
    found = pictured("Label the flower.", p(drawing()), *blanks)
    assert [(card.question, card.response.answer, bool(card.figure)) for card in found] == [
        ("Label the flower. Number 1: _____", "petal", True),
        ("Label the flower. Number 2: _____", "anther", True),
    ]


def test_numbers_in_brackets_at_the_right_margin_are_marks(tmp_path):
    lines = [
        "1. Zinc is put into acid.",
        "a) The gas that forms\t\t(2)",
        "b) The colour of the solution\t\t(1)",
        "2. Name the salt\t\t(1)",
    ]
    assert described(tmp_path, docx(*lines), "test.docx") == [
        "draft: Zinc is put into acid. ¶ The gas that forms",
        "draft: Zinc is put into acid. ¶ The colour of the solution",
        "draft: Name the salt",
    ]


def test_an_option_repeated_in_bold_before_a_remark_is_the_key(cards):
    def question(number, *remarks):
        said = (p(run(option, BOLD), " - It grows there.") for option in remarks)
        return f"{number}. Which {number}?", "a. Oak", "b. Elm", *said

    assert cards(*question(1, "Elm"), *question(2, "Oak")) == [
        "Which 1? | Oak | *Elm // It grows there.",
        "Which 2? | *Oak | Elm // It grows there.",
    ]
    assert "*" not in "".join(cards(*question(1, "Oak", "Elm"), *question(2, "Oak", "Elm")))


def test_a_sentence_and_its_table_start_a_question_without_a_number(cards):
    scene = "A spring was loaded and then measured."
    found = cards(scene, DATA, p(), "How long was the spring?", "A. 4 cm", "B. 8 cm", "Answer: A")
    assert found[0].startswith(f"{scene} ¶ | Load | Length |")


def test_an_instruction_in_capitals_is_no_category(tmp_path):
    lines = ["ACIDS", "1. Name an acid.", "Answer: Vinegar"]
    lines += ["USE THE SHEET ON YOUR DESK FOR THESE", "2. Name a base.", "Answer: Soda"]
    plan = planned(tmp_path, docx(*lines), "test.docx")
    assert "sheet" not in plan.cards[1].category
