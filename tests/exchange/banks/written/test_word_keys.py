"""Keys that only their look shows, in a test that is mostly multiple choice."""

import pytest

from tests.exchange.banks.written.documents import described, docx, p, planned, read, run, table

RED, BOLD = '<w:color w:val="FF0000"/>', "<w:b/>"


def choices(look, other=""):
    options = [p(run("a) Iron", other)), p(run("b) Neon", look)), p(run("c) Salt", other))]
    return [line for n in (1, 2, 3) for line in (f"{n}. Which is gas {n}?", *options)]


@pytest.mark.parametrize("look", [RED, BOLD])
def test_one_open_answer_has_the_look_of_the_right_options(tmp_path, look):
    lines = ["4. What is a cell?", p(run("The unit of life", look))]
    lines += ["5. How fast?", p(run("Show your work.", look))]
    assert described(tmp_path, docx(*choices(look), *lines), "test.docx")[3:5] == [
        "What is a cell? | The unit of life",
        "draft: How fast? ¶ Show your work.",
    ]


def test_a_word_in_their_colour_fills_a_blank_but_only_stresses_a_task(tmp_path):
    lines = [
        p("4. The ", run("nucleus", RED), " holds DNA."),
        p("5. Name ", run("two", RED), " gases."),
    ]
    assert described(tmp_path, docx(*choices(RED), *lines), "test.docx")[3:] == [
        "The ________ holds DNA. | nucleus",
        "draft: Name two gases.",
    ]


def test_a_pasted_question_has_colours_of_its_own(tmp_path):
    pasted = choices('<w:color w:val="00AA00"/>', '<w:color w:val="045482"/>')[1:4]
    test = docx(*choices(RED), "4. Which glows?", *pasted)
    assert [card.key for card in planned(tmp_path, test, "test.docx").cards] == [2, 2, 2, 2]


def test_italics_are_a_key_only_throughout(tmp_path):
    def keys(count):
        slanted = [p("a) ", run("Quercus", "<w:i/>" * (n < count))) for n in range(4)]
        lines = [each for n in range(4) for each in (f"{n + 1}. Which {n}?", slanted[n], "b) Elm")]
        return [card.key for card in planned(tmp_path, docx(*lines), "test.docx").cards]

    assert (keys(4), keys(3)) == ([1, 1, 1, 1], [])


def test_a_bold_heading_above_each_list_is_no_key(tmp_path):
    heading = p(run("Right or wrong", "<w:b/>"))
    lines = [[f"{n}. Which is metal {n}?", heading, f"Tin {n}", f"Ice {n}"] for n in range(1, 6)]
    assert planned(tmp_path, docx(*(each for q in lines for each in q)), "test.docx").cards == []


def test_an_entry_that_starts_with_a_letter_keeps_the_number_that_word_gives_it(tmp_path):
    test = ["1. What do bees collect?", "2. Ice is warmed.", "a) Name the change.", "b) Why is it?"]
    key = [p(text, listed=(1, 0)) for text in ("Nectar", "(a) Melting  (b) It gains energy")]
    cards = read(tmp_path, docx(*test, "Marking scheme", *key), "test.docx")
    assert [card[1] for card in cards] == ["Nectar", "Melting", "It gains energy"]


def test_each_cell_of_a_key_may_hold_a_section_with_its_answers(tmp_path):
    test = ["Part A", "1. What do bees collect?", "Part B", "1. What do roots take in?"]
    key = table([p("Part A") + p("1. Nectar"), p("Part B") + p("1. Water")])
    cards = read(tmp_path, docx(*test, "Answer key", key), "test.docx")
    assert [card[1] for card in cards] == ["Nectar", "Water"]


def test_a_bold_title_below_a_coloured_answer_is_no_part_of_it(tmp_path):
    title = p("Gases", settings='<w:pStyle w:val="Titre1"/>')
    last = ["4. What do bees collect?", p(run("nectar", RED)), p(run("More topics", BOLD))]
    end = ["5. What do roots take in?", p(run("water", RED))]
    cards = read(tmp_path, docx(title, *choices(RED), *last, *end), "test.docx")
    assert cards[3] == ["What do bees collect?", "nectar"]
