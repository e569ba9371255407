import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckc.latex import commands, formula_runs
from deckc.latex.constructs import READERS
from deckc.shapes import Path, Text
from deckc.typeset import Typesetter

BURNING = r"$\ce{C6H12O6 + 6O2 -> 6CO2 + 6H2O}$"


def drawn(text, width=1000, **how):
    setter = Typesetter(**how)
    shapes = setter.paragraph(text).draw(0, 0, 10, width, "#000000")
    assert setter.faults == []
    return shapes


def texts(text, **how):
    return {shape.text: shape for shape in drawn(text, **how) if isinstance(shape, Text)}


def rules(text):
    return [shape.outline[0] for shape in drawn(text) if isinstance(shape, Path)]


def lines(text, width):
    paragraph = Typesetter().paragraph(text)
    rows = [""] * len(paragraph.lines(10, width))
    for shape in paragraph.draw(0, 0, 10, width, "#000000"):
        rows[int(shape.y / paragraph.height(10, width) * len(rows) - 0.3)] += shape.text.strip()
    return rows


def test_a_root_covers_only_its_argument():
    ((_, (end, _)),) = rules(r"$\sqrt23$")
    (digits,) = (shape for text, shape in texts(r"$\sqrt23$").items() if text == "23")
    two, three = (digits.x + glyph.x * digits.size for glyph in digits.glyphs)
    assert two < end <= three


def test_an_arrays_rules_stand_between_its_cells():
    array = r"$\begin{array}{c|c}t&v\\\hline 1&2\end{array}$"
    (upright, level), at = rules(array), texts(array)
    first, second = (at["tv"].x + glyph.x * at["tv"].size for glyph in at["tv"].glyphs)
    assert first < upright[0][0] == upright[1][0] < second
    assert at["tv"].y < level[0][1] == level[1][1] < at["12"].y - 7


def test_a_sign_is_closer_to_its_number_than_a_subtraction():
    width = {text: Typesetter().paragraph(text).width(10) for text in ("$2(-3)$", "$(2-3)$")}
    assert width["$2(-3)$"] < width["$(2-3)$"] - 4


def test_chemistry_alone_is_in_the_font_of_the_text():
    assert "NotoSans-Bold" in texts(r"**$\ce{CO2}$**")["CO"].font
    assert "STIX" in texts(r"$m = \ce{CO2}$")["m=CO"].font


def test_a_long_equation_breaks_at_its_arrow_before_its_signs():
    assert lines(BURNING, 200) == ["C6H12O6+6O2⟶6CO2+6H2O"]
    assert lines(BURNING, 140) == ["C6H12O6+6O2⟶", "6CO2+6H2O"]
    assert lines(BURNING, 70) == ["C6H12O6+", "6O2⟶", "6CO2+6H2O"]


def test_an_equation_that_fits_a_line_moves_down_whole():
    assert lines(f"Respiration is {BURNING}", 200)[0] == "Respiration is"


@pytest.mark.parametrize(("in_colour", "colour"), [(True, "#FF0000"), (False, "#000000")])
def test_colour_is_kept_unless_ink_is_saved(in_colour, colour):
    assert texts(r"$x+\color{red}y$", in_colour=in_colour)["y"].colour == colour


PIECES = [*READERS, *commands.INFIX_FRACTIONS, *commands.STYLES, r"\color{red}", r"\hline", r"\\"]
COMMON = [*"{}[]()^_&'.|+-x2 ", "{x}", "{}", "{1em}", r"\ce", r"\qty", r"\right)", "->", r"\per"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(COMMON), min_size=1, max_size=7))
def test_any_formula_is_set_or_refused(pieces):
    latex = "".join(pieces) + "{a}{b}"
    setter = Typesetter()
    shapes = setter.paragraph(f"${latex}$").draw(0, 0, 10, 100, "#000000")
    assert shapes and formula_runs(latex)
    assert {fault.code for fault in setter.faults} <= {"bad-formula", "stray-latex"}


def test_links_and_latex_s_own_colour_names_still_print():
    shown = texts(r"$\href{http://a.b/c_d}{x}+\textcolor{BrickRed}{y}+\color{Sepia}z$")
    assert [shown[letter].colour for letter in "yz"] == ["#FF0000", "#A52A2A"]
    assert "".join(shown) == "x+y+z"
