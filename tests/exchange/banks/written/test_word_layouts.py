"""School tests as Word lays them out: in tables, with underlined blanks and answers in colour."""

import pytest

from tests.exchange.banks.written.documents import described, docx, p, read, run, table

RED, BOLD, LINED = '<w:color w:val="FF0000"/>', "<w:b/>", '<w:u w:val="single"/>'
MATCHED = ["heart | breathes | *pumps", "lung | *breathes | pumps"]
ICE = ["Ice is cold. | *True | False", "Ice is hot. | True | *False"]
TWO = ["1. Q?", "a) x", "b) y", "2. R?", "a) x", "b) y"]


@pytest.fixture
def cards(tmp_path):
    return lambda *blocks: described(tmp_path, docx(*blocks), "test.docx")


def test_columns_to_match_with_each_label_in_a_cell(cards):
    rows = ["", "Column A", "", "Column B"], ["___ 1.", "heart", "A.", "breathes"]
    columns = table(*rows, ["___ 2.", "lung", "B.", "pumps"])
    assert cards("Match the words.", columns, "Answer key", "1. B", "2. A") == MATCHED


def test_columns_to_match_with_the_key_in_a_third(cards):
    columns = table(["B", "1. heart", "A. breathes"], ["A", "2. lung", "B. pumps"])
    assert cards("Matching", columns) == MATCHED


def test_columns_to_match_that_word_numbers(cards):
    left = p("heart", listed=(1, 0)) + p("lung", listed=(1, 0))
    right = p("breathes", listed=(3, 0)) + p("pumps", listed=(3, 0))
    assert cards("Matching", table([left, right]), "Answers: 1-B, 2-A") == MATCHED


def test_columns_without_numbers_make_one_card(cards):
    columns = table(["_B_ heart", "A. breathes"], ["_A_ lung", "B. pumps"])
    assert cards("Match the organs", columns) == [
        "Match the organs | heart = pumps | lung = breathes"
    ]


def test_answers_in_one_colour(cards):
    assert cards(
        p("1. Ice is a ", run("solid", RED + LINED), "."),
        p("2. What is mass? ", run("Amount of matter", RED)),
        "3. Why does ice float?",
        p(run("It is less dense.", RED)),
    ) == [
        "Ice is a ________. | solid",
        "What is mass? | Amount of matter",
        "Why does ice float? | It is less dense.",
    ]


def test_a_coloured_word_in_each_question_is_no_answer(cards):
    found = cards(*(p(f"{n}. What does a ", run(f"tool{n}", RED), " do?") for n in (1, 2, 3)))
    assert found == [f"draft: What does a tool{n} do?" for n in (1, 2, 3)]


@pytest.mark.parametrize("looks", [("", BOLD), (BOLD, "")])
def test_answers_that_differ_from_their_questions_in_weight(cards, looks):
    texts = [("Define mass.", "Matter"), ("Name a gas.", "Neon"), ("Name a metal.", "Tin")]
    blocks = [
        p(run(t, look))
        for n, (q, a) in enumerate(texts, 1)
        for t, look in zip((f"{n}. {q}", a), looks, strict=True)
    ]
    assert cards(*blocks) == [" | ".join(pair) for pair in texts]


def test_options_below_a_bold_question_are_not_its_answer(cards):
    blocks = [
        b
        for n in (1, 2, 3)
        for b in (p(run(f"{n}. Which is {n}?", BOLD)), f"tin {n}", "lead*", "zinc")
    ]
    assert cards(*blocks) == [f"Which is {n}? | tin {n} | *lead | zinc" for n in (1, 2, 3)]


def test_underlined_space_is_a_blank(cards):
    assert cards(
        p("1. Ice is a ", run("\t\t", LINED), "."),
        p("2. The ", run("    nucleus    ", LINED), " holds DNA."),
    ) == ["draft: Ice is a ________.", "The ________ holds DNA. | nucleus"]


def test_statements_with_a_column_for_true_and_one_for_false(cards):
    rows = ["1. Ice is cold.", "✓", ""], ["2. Ice is hot.", "", "✓"]
    assert cards(table(["Statement", "True", "False"], *rows)) == ICE


def test_options_with_a_box_on_their_right(cards):
    boxes = table(["Argon", "☐"], ["Oxygen", "☒"], ["Neon", "☐"])
    assert cards("1. Which gas?", boxes) == ["Which gas? | Argon | *Oxygen | Neon"]


def test_parts_that_word_letters_in_the_test_and_in_the_key(cards):
    test = [("A car moves.", 0), ("State its speed. (1 mark)", 1), ("Explain why. (2 marks)", 1)]
    test += [("Which gas?", 0), ("Argon", 1), ("Oxygen", 1)]
    key = [("", 0), ("5 m/s", 1), ("Force", 1), ("B", 0)]
    blocks = [
        [p(text, listed=(n, level)) for text, level in part] for n, part in ((1, test), (2, key))
    ]
    assert cards(*blocks[0], "Answers", *blocks[1]) == [
        "A car moves. ¶ State its speed. | 5 m/s",
        "A car moves. ¶ Explain why. | Force",
        "Which gas? | Argon | *Oxygen",
    ]


def test_a_column_of_marks_is_left_out(cards):
    rows = ["1", "What is mass?", "2"], ["2 a)", "Name a metal.", "1"], ["b)", "Name a gas.", "1"]
    found = cards(table(["Q.No", "Question", "Marks"], *rows))
    assert found == ["draft: What is mass?", "draft: Name a metal.", "draft: Name a gas."]


def test_a_key_with_an_entry_in_each_cell(cards):
    assert cards(*TWO, "Answers", table(["1. b", "2. a"])) == ["Q? | x | *y", "R? | *x | y"]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Version B", ["Q? | x | *y", "R? | *x | y"]),
        ("Forces", ["draft: Q? | x | y", "draft: R? | x | y", "[key-mismatch]"]),
    ],
)
def test_a_key_for_two_versions_is_used_if_the_test_names_its_own(cards, title, expected):
    key = table(["Question", "Version A", "Version B"], ["1", "A", "B"], ["2", "B", "A"])
    assert cards(title, *TWO, "Answer key", key) == expected


@pytest.mark.parametrize(("size", "expected"), [(19, "H~2~O"), (24, "H2O")])
def test_small_type_that_is_lowered_is_a_subscript(cards, size, expected):
    two = run("2", f'<w:position w:val="-2"/><w:sz w:val="{size}"/>')
    assert cards(p("1. What is H", two, "O?"), "Answer: water") == [f"What is {expected}? | water"]


def test_a_numbered_question_in_a_heading_s_style_is_no_heading(cards):
    styled = p("2. Is it ice? Say why.", settings='<w:pStyle w:val="Titre1"/>')
    assert cards("1. Why?", styled, "3. How?")[1] == "draft: Is it ice? Say why."


def test_a_watermark_is_no_figure(cards):
    anchor = '<wp:anchor behindDoc="1"><a:blip r:embed="p1"/></wp:anchor>'
    mark = f"<w:r><w:drawing>{anchor}</w:drawing></w:r>"
    found = cards(*(p(f"{n}. Why {n}?", mark) for n in (1, 2, 3)))
    assert found == [f"draft: Why {n}?" for n in (1, 2, 3)]


def test_a_table_for_the_name_is_on_no_card(tmp_path):
    box = table(["Name:", "", "Class:", "9B"], ["Subject:", "Science", "Time:", "40 minutes"])
    word = docx(box, "1. A lens forms an image. Is the image real?", "*a) Yes", "b) No")
    assert read(tmp_path, word, "t.docx") == [
        ["A lens forms an image. Is the image real?", "*Yes", "No"]
    ]


def test_a_column_of_marks_beside_statements_is_no_key(tmp_path):
    def row(number, stem):
        return [number, p(stem) + p("a) steel") + p("*b) air"), "1"]

    word = docx(table(row("1", "Sound is slowest in"), row("2", "Light is fastest in")))
    assert [card[1:] for card in read(tmp_path, word, "t.docx")] == [["steel", "*air"]] * 2


def test_a_bulleted_option_may_start_with_an_initial(tmp_path):
    options = (p(name, listed=(4, 0)) for name in ("J. J. Thomson", "Marie Curie", "Niels Bohr"))
    word = docx("1. Who found radium?", *options, "Answer: Marie Curie")
    assert read(tmp_path, word, "t.docx") == [
        ["Who found radium?", "J. J. Thomson", "*Marie Curie", "Niels Bohr"]
    ]


def test_a_bullet_that_cannot_be_seen_starts_no_option(cards):
    more = (p(text, listed=(5, 0)) for text in ("The bulb stays dark.", "What is the cause?"))
    options = (p(text, listed=(4, 0)) for text in ("☒ A gap", "☐ A short wire"))
    assert cards("1. Ann closes the switch.", *more, *options) == [
        "Ann closes the switch. ¶ The bulb stays dark. ¶ What is the cause? | *A gap | A short wire"
    ]


def test_highlighted_code_holds_no_answer_and_no_mark(cards):
    keyword = '<w:rStyle w:val="KeywordTok"/>'
    code = p(
        "answer = 2\n", run("del", keyword), " answer", settings='<w:pStyle w:val="SourceCode"/>'
    )
    assert cards("1. What is left?", code, "a) Nothing", p("b) ", run("None", keyword))) == [
        "draft: What is left? ¶ answer = 2 ¶ del answer | Nothing | None"
    ]


def test_data_below_a_bold_title_and_its_task_is_no_answer(cards):
    terms = {
        "mass": "The amount of matter.",
        "speed": "Distance per time.",
        "work": "Energy moved.",
    }
    known = (x for n, t in enumerate(terms, 1) for x in (f"{n}. What is {t}?", terms[t]))
    task = "Using the following 2 lists, calculate the slope."
    found = cards(*known, p(run("4. Find a trend", BOLD)), task, "t = [1, 2, 3]", "s = [4, 6, 8]")
    assert [card.startswith("draft:") for card in found] == [False, False, False, True]
    assert found[-1].endswith("t = [1, 2, 3] ¶ s = [4, 6, 8]")
