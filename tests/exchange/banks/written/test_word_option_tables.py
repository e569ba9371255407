"""Tables that hold one question's options, or a row of letters for each question."""

import pytest

from tests.exchange.banks.written.documents import described, docx, p, run, table

MARKED = '<w:highlight w:val="yellow"/>'
TEST = [line for n in (1, 2, 3) for line in (f"{n}. Which {n}?", "a) Oak", "b) Elm", "c) Ash")]
TREES = {1: "The tallest tree", 2: "Our oldest tree", 3: "That bare tree"}
KEYED = [
    "Which 1? | Oak | *Elm | Ash",
    "Which 2? | *Oak | Elm | Ash",
    "Which 3? | Oak | Elm | *Ash",
]


@pytest.fixture
def cards(tmp_path):
    return lambda *blocks: described(tmp_path, docx(*blocks), "test.docx")


@pytest.mark.parametrize(
    "rows", [[["A", "B", "C"], ["Oak", "Elm", "Ash"]], [["A  Oak", "B  Elm", "C  Ash"]]]
)
def test_cells_with_bare_letters_are_options(cards, rows):
    assert cards("1. Which 1?", table(*rows), "Answer: B") == KEYED[:1]


def test_cells_without_letters_are_options_where_several_questions_have_them(cards):
    lines = ["1. Which?", table(["Oak", "Elm"], ["Ash", "Yew"])]
    lines += ["2. How tall?", table(["1 m", "2 m", "3 m", "4 m"])]
    lines += ["3. How fast?", table(["Way", "Time"], ["4 m", "2 s"])]
    assert "| --- |" in cards(*lines)[0]
    found = cards(*lines, "4. What falls?", table(["Leaf", "Root", "Bark", "Sap"]))
    assert (found[0], "| --- |" in found[2]) == ("draft: Which? | Oak | Elm | Ash | Yew", True)


def test_a_sheet_with_crosses_is_a_key(cards):
    rows = (["Q", "A", "B", "C"], ["1", "", "X", ""], ["2", "X", "", ""], ["3", "", "", "X"])
    assert cards(*TEST, "Answer key", table(*rows)) == KEYED


def test_a_sheet_of_letters_is_a_key_only_if_it_is_marked(cards):
    def sheet(look):
        rows = (("1. A ", "B", " C"), ("2. ", "A", " B C"), ("3. A B ", "C", ""))
        return [p(before, run(key, look), after) for before, key, after in rows]

    assert cards(*TEST, *sheet(MARKED)) == KEYED
    assert cards(*TEST, *sheet("")) == [f"draft: {card.replace('*', '')}" for card in KEYED]


def test_a_highlighted_letter_of_words_own_is_a_key(cards):
    def option(text, is_key):
        return p(text, listed=(1, 1), settings=f"<w:rPr>{MARKED * is_key}</w:rPr>")

    lines = []
    for n, key in enumerate(("Elm", "Oak", "Ash"), 1):
        lines += [
            p(f"Which {n}?", listed=(1, 0)),
            *(option(t, t == key) for t in ("Oak", "Elm", "Ash")),
        ]
    assert cards(*lines) == KEYED


@pytest.mark.parametrize("corner", ["", "Choice"])
def test_rows_are_options_under_two_rows_of_headings_and_below_data(cards, corner):
    rows = table(
        [corner, "Tube", "", "Light"],
        ["", "1", "2", ""],
        ["A.", "Red", "Blue", "On"],
        ["B.", "Blue", "Red", "Off"],
    )
    assert cards("1. Which row gives the colours?", "Tube 1 holds an acid.", rows) == [
        "draft: Which row gives the colours? ¶ Tube 1 holds an acid."
        " | Tube 1: Red; Tube 2: Blue; Light: On | Tube 1: Blue; Tube 2: Red; Light: Off"
    ]


def test_highlighting_to_the_end_of_a_row_of_options_leaves_the_first_unmarked(cards):
    def row(number):
        last = (run("Oak\tb) Elm\tc) "), run("Ash", MARKED))
        return f"{number}. Which {number}?", p(
            *last, listed=(2, 1), settings=f"<w:rPr>{MARKED}</w:rPr>"
        )

    assert cards(*row(1), *row(2)) == [f"Which {n}? | Oak | Elm | *Ash" for n in (1, 2)]


@pytest.mark.parametrize("label", ["{}", "{}.", "Question {}"])
def test_cells_are_options_below_a_number_on_its_own_line(cards, label):
    cells = table(["A Oak", "B Elm"], ["C Ash", "D Yew"])
    lines = [b for n in (1, 2, 3) for b in (label.format(n), f"{TREES[n]} is an", cells, "Ans: B")]
    assert cards(*lines) == [f"{TREES[n]} is an | Oak | *Elm | Ash | Yew" for n in (1, 2, 3)]


def test_cells_are_options_within_a_table_of_questions(cards):
    cells = table(["A Oak", "B Elm"], ["C Ash", "D Yew"])
    rows = ([str(n), p(f"{tree} is an") + cells + p("Ans: B")] for n, tree in TREES.items())
    assert cards(table(*rows)) == [f"{t} is an | Oak | *Elm | Ash | Yew" for t in TREES.values()]
