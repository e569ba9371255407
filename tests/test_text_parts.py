import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc.text_parts import Table, has_parts, joined_parts, pipe_table, split_parts, without_tables

MASSES = (("Sample", "Mass"), ("W", ""), ("X", "79"))


@pytest.mark.parametrize(
    "table",
    [
        "| Sample | Mass |\n|---|---|\n| W | |\n| X | 79 |",
        "|Sample|Mass|\n|-|-|\n|W||\n|X|79|",
        "Sample | Mass\n--- | ---\nW |\nX | 79",
        "| Sample | Mass |\n| W | |\n| X | 79 |",
        "Sample\tMass\nW\t\nX\t79",
        "\tSample\tMass\n\tW\t\n\tX\t79",
    ],
)
def test_each_way_of_typing_a_table_keeps_its_empty_cell(table):
    parts = split_parts(f"Look.\n{table}\n\nWhich?")
    assert parts == ("Look.", Table(MASSES, True, ("", "")), "Which?")


@pytest.mark.parametrize(
    "text",
    [
        "|x| = |y|\n|a| = |b|",
        "P(A | B) = 0.5\nP(B | A) = 0.2",
        "$a | b$\n$c | d$",
        "a | b",
        "  12\n- 5",
        "\tIndented once\n\tand again",
        "E. coli is one.\nWhat is another?",
        "-5 °C\n-3 °C",
        "1.5 kg\n2.5 kg",
    ],
)
def test_look_alikes_stay_as_typed(text):
    assert split_parts(text) == (text,)
    assert not has_parts(text)


def test_a_row_with_a_cell_too_many_loses_nothing():
    (table,) = split_parts("|a|b|\n|:-:|-:|\n|1|2|3|\n|4|")
    assert table.rows == (("a", "b", ""), ("1", "2", "3"), ("4", "", ""))
    assert table.aligns == ("centre", "end", "")


def test_a_pipe_in_a_formula_or_after_a_backslash_divides_nothing():
    (table,) = split_parts("| $|x|$ | a \\| b |\n|-|-|\n| $5 | $6 |")
    assert table.rows == (("$|x|$", "a | b"), ("$5", "$6"))


def test_a_pasted_punnett_square_keeps_its_corner_when_the_text_is_trimmed():
    (table,) = split_parts("A\ta\nA\tAA\tAa\na\tAa\taa")
    assert table.rows[0] == ("", "A", "a")
    assert table.row_heads


def test_a_first_row_is_not_taken_for_a_head_without_a_sign():
    assert not split_parts("Dog\tMammal\nFrog\tAmphibian")[0].head


def test_lists_keep_their_numbers_and_levels():
    _, items = split_parts("Do:\n3. Heat\n   gently\n  - a little\n4)\tStir")
    assert items.items == (("3.", "Heat\ngently", 0), ("•", "a little", 1), ("4)", "Stir", 0))


def test_blank_lines_between_items_leave_one_list():
    items, after = split_parts("9. Heat\n\n10. Stir\n\nWhy?")
    assert ([item.marker for item in items.items], after) == (["9.", "10."], "Why?")


def test_bold_may_run_over_a_whole_list():
    lead, items = split_parts("**Pick:\n- one\n- two**")
    assert [lead, *(item.text for item in items.items)] == ["**Pick:**", "**one**", "**two**"]


def test_a_text_without_its_tables_keeps_its_lists():
    text, (table,) = without_tables("Look.\na\tb\n1\t2\n1. one\n  - two")
    assert (text, table.rows) == ("Look.\n1. one\n  • two", (("a", "b"), ("1", "2")))


def test_a_table_that_is_joined_to_other_text_stays_a_table():
    table = pipe_table(MASSES)
    assert split_parts(joined_parts(["Answer:", table], " "))[1].rows == MASSES


CELLS = st.sampled_from(["", "a", "1.5", "a | b", "$|x|$", r"$\|v\|$", "**b**", "-", "1. x"])


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.booleans())
def test_a_written_table_reads_back(rows, head):
    rows = [("Name", "Value"), *rows]
    (table,) = split_parts(pipe_table(rows, head))
    assert (list(table.rows), table.head) == (rows, head)
