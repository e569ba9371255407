import pytest

from deckc.figures.numbers import number_text, typed_text
from deckc.language import Catalogue
from deckc.shapes import bounds
from tests.figures.drawing import ARABIC, drawn, hidden, paths, words


def chart(heights, **keys):
    return {"bars": {"bars": [{"label": n, "value": v} for n, v in heights.items()], **keys}}


def bars_of(block):
    return [bounds(path.outline[0][:-1]) for path in paths(block.shapes) if path.fill]


def test_bars_are_to_scale_from_zero_and_meet_their_numbers(tmp_path):
    block = drawn(tmp_path, chart({"A": 90, "B": 100, "C": -50}))
    (a, b, c), at = bars_of(block), words(block)
    assert (a.height / b.height, c.height / b.height) == pytest.approx((0.9, 0.5))
    assert (b.y, b.bottom, c.y) == pytest.approx(
        (at["100"].centre[1], at["0"].centre[1], b.bottom), abs=1
    )
    assert [at[name].centre[0] for name in "ABC"] == pytest.approx([x.centre[0] for x in (a, b, c)])


def test_bars_with_long_names_lie_on_their_sides(tmp_path):
    names = ["Magnesium", "Aluminium", "Potassium", "Phosphorus", "Germanium"]
    block = drawn(tmp_path, chart({name: n for n, name in enumerate(names, 1)}))
    bars, at = bars_of(block), words(block)
    assert [bar.width / bars[0].width for bar in bars] == pytest.approx([1, 2, 3, 4, 5])
    assert [at[n].centre[1] for n in names] == pytest.approx([b.centre[1] for b in bars], abs=1)


def test_right_to_left_the_first_bar_and_column_are_on_the_right(tmp_path):
    for figure in (chart({"A": 1, "B": 2}), {"table": {"head": ["A", "B"], "rows": [[1, 2]]}}):
        at = words(drawn(tmp_path, figure, deck=ARABIC))
        assert at["A"].x > at["B"].x


def test_a_chart_of_only_hidden_bars_has_numbers_on_the_front_only_if_max_is_given(tmp_path):
    bars = [{"label": "A", "value": 30, "hidden": True}]
    for keys, numbered in (({}, False), ({"max": 40}, True)):
        figure = {"bars": {"y": {"label": "Mass", **keys}, "bars": bars}}
        assert ("0" in words(drawn(tmp_path, figure, revealed=False))) == numbered


def test_printed_values_keep_their_digits(tmp_path):
    assert "1.50" in words(drawn(tmp_path, chart({"A": "1.50"}, values=True)))


@pytest.mark.parametrize("head", [["B", "b"], ["", "B", "b"]])
def test_a_punnett_square_has_each_cross_under_and_beside_its_parents(tmp_path, head):
    rows = [["C", "BC", hidden("bC")], ["c", "Bc", "bc"]]
    block = drawn(tmp_path, {"table": {"row_heads": True, "head": head, "rows": rows}})
    at = {text: box.centre for text, box in words(block).items()}
    for cross in ("BC", "bC", "Bc", "bc"):
        assert at[cross] == pytest.approx((at[cross[0]][0], at[cross[1]][1]))
    assert at["bc"][0] - at["BC"][0] == pytest.approx(at["bc"][1] - at["BC"][1])


def test_an_empty_cell_keeps_its_column(tmp_path):
    at = words(drawn(tmp_path, {"table": {"head": ["A", "B", "C"], "rows": [[1, "", 3]]}}))
    assert at["3"].centre[0] == pytest.approx(at["C"].centre[0])


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("2e-05", "0.00002"),
        ("1.50", "1.50"),
        ("-1.5E3", "−1500"),
        ("1.60e-19", "1.60\xa0×\xa010^−19^"),
        ("6e+12", "6\xa0×\xa010^12^"),
    ],
)
def test_numbers_are_written_as_in_a_textbook(typed, printed):
    assert typed_text(typed, Catalogue()) == printed


def test_computed_numbers_are_tidy_and_take_the_decks_decimal_point():
    assert number_text(0.1 + 0.2, Catalogue("es")) == "0,3"
    assert number_text(0.000002, Catalogue()) == "0.000002"


def test_an_empty_corner_is_enough_for_a_punnett_square(tmp_path):
    table = {"head": ["", "B", "b"], "rows": [["C", "BC", "bC"], ["c", "Bc", "bc"]]}
    bare, told = (drawn(tmp_path, {"table": table | more}) for more in ({}, {"row_heads": True}))
    assert words(bare) == words(told)
