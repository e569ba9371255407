import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc.shapes import Block, text_boxes
from deckc.text_parts import pipe_table
from deckc.typeset import Typesetter


def boxes(text, width=200, align="start", backward=False):
    shapes = Typesetter(backward=backward).paragraph(text).draw(0, 0, 10, width, "#000000", align)
    return {shape.text: box for shape, box in text_boxes(shapes)}


def test_a_value_after_an_empty_cell_stays_in_its_column():
    at = boxes("Sample\tMass\tVolume\nW\t\t10\nX\t79\t20")
    assert at["Volume"].x < at["10"].x == at["20"].x < at["Volume"].right
    assert at["W"].y == at["10"].y


def test_numbers_line_up_at_their_points():
    at = boxes(pipe_table([["Mass"], ["1,079"], ["3"], ["7.25"], ["4.5 g"]]))
    assert at["1,079"].right == pytest.approx(at["3"].right)
    assert at["3"].x == pytest.approx(at["7.25"].x) == pytest.approx(at["4.5 g"].x)


def test_a_right_to_left_table_starts_at_the_right():
    at = boxes("a\tb\n1\t2", backward=True)
    assert at["b"].x < at["a"].x


def test_an_item_hangs_beside_its_number():
    at = boxes("9. Heat the water\n10. Stir", 70)
    assert at["Heat the"].x == at["water"].x == at["Stir"].x > at["10."].right
    assert at["9."].right == pytest.approx(at["10."].right)


@pytest.mark.parametrize("mark", ["", "*"])
@pytest.mark.parametrize(("lines", "edges"), [("a\nbb\nccc", 3), ("a\nbb\nccc\ndddd", 1)])
def test_more_than_three_lines_are_not_centred(mark, lines, edges):
    at = boxes(mark + lines + mark, align="centre")
    assert len({round(box.x, 3) for box in at.values()}) == edges


def test_a_table_that_is_too_wide_says_so():
    table = Typesetter().paragraph("Planet\tDistance\tMoons\nMars\t228\t2")
    assert table.too_wide(10, 100) == "| Planet | Distance | Moons"
    assert table.too_wide(10, 140) is None


def test_a_cell_may_be_a_ready_block():
    grid = Typesetter().table([["", "A"], ["B", Block([], 50, 30)]], row_heads=True)
    block = grid.block(10, 200, "#000000")
    assert (block.width, block.height) == (grid.width(10, 200), grid.height(10, 200))
    assert block.width > 60 and block.height > 42


CELLS = st.sampled_from(["", "W", "12.5", "1,000", "a few short words", "Temperature"])


@given(st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=4), st.integers(80, 260))
def test_no_cell_is_lost_or_runs_into_another(rows, width):
    table = Typesetter().paragraph(pipe_table(rows))
    drawn = list(text_boxes(table.draw(0, 0, 10, width, "#000000")))
    words = [word for shape, _ in drawn for word in shape.text.split()]
    assert sorted(words) == sorted(" ".join(map(" ".join, rows)).split())
    assert not any(a.overlaps(b) for n, (_, a) in enumerate(drawn) for _, b in drawn[:n])
    if not table.too_wide(10, width):
        assert all(box.right <= width and box.bottom <= table.height(10, width) for _, box in drawn)
