import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc import art
from deckc.markup import plain
from deckc.shapes import text_boxes
from deckc.typeset import Typesetter
from deckc.typeset.breaks import break_points


def drawn(text, width=1000, backward=False):
    setter = Typesetter(backward=backward)
    return setter.paragraph(text).draw(0, 0, 10, width, "#000000"), setter.faults


def lines(text, width):
    rows = {}
    for shape in drawn(text, width)[0]:
        rows[shape.y] = rows.get(shape.y, "") + shape.text
    return list(rows.values())


def left_to_right(text):
    shapes = sorted(drawn(text, backward=True)[0], key=lambda shape: shape.x)
    return [shape.text.strip() for shape in shapes if shape.text.strip()]


@pytest.mark.parametrize("mark", ["", "**"])
def test_a_number_stays_with_its_unit(mark):
    assert lines(f"{mark}pull{mark} with 40 N now", 60) == ["pull with", "40 N now"]


@pytest.mark.parametrize(
    "text",
    [
        r"$H_2O^+ 10^{-3} x^2y$",
        r"C:\temp \\frac",
        "$5 and $10",
        r"$\ce{^14_6C + NH4+ + Fe^{3+} + O2^- + CH3-CH3}$",
        r"$\qty{2}{m.s^-1}$",
    ],
)
def test_sound_latex_and_its_look_alikes_pass(text):
    assert drawn(text)[1] == []


@pytest.mark.parametrize("unit", ["µA", "nm", "kWh", "mol"])
def test_a_number_stays_with_a_prefixed_unit(unit):
    assert lines(f"about 2 {unit}", 45) == ["about", f"2 {unit}"]


def test_a_chain_breaks_after_a_symbol_only_if_no_line_holds_it():
    chain = "cell<tissue<=organ<body"
    assert lines(f"so {chain}", 125) == ["so", chain]
    assert lines(chain, 70) == ["cell<tissue<=", "organ<body"]


def test_a_long_number_is_never_broken():
    assert Typesetter().paragraph("1,000,000,000,000e+23").too_wide(10, 80)


@pytest.mark.parametrize("emoji", ["🐸", "👩🏽\u200d🔬", "🇪🇸", "1\ufe0f\u20e3", "☀\ufe0f", "⚡"])
def test_an_emoji_is_one_picture_with_its_credit(emoji):
    (before, picture, after), faults = drawn(f"a{emoji}b")
    assert (before.text, after.text, faults) == ("a", "b", [])
    assert before.x + before.width <= picture.x < after.x - 10
    assert "Twemoji" in art.credits([picture])[0]


def test_a_sign_that_a_font_has_stays_a_letter():
    assert "".join(shape.text for shape in drawn("© ↔ ♂ ✔")[0]) == "© ↔ ♂ ✔"


def test_a_line_break_is_kept():
    assert lines("one\ntwo", 500) == ["one", "two"]


def test_a_character_falls_back_to_the_font_that_has_it():
    shapes, faults = drawn("a→b")
    assert ["DejaVu" in shape.font for shape in shapes] == [False, True, False]
    assert faults == []


def test_scripts_are_smaller_and_off_the_baseline():
    base, low, _, high = drawn("H~2~O^+^")[0]
    assert low.size == high.size < base.size
    assert high.y < base.y < low.y


def test_a_fraction_makes_its_line_taller():
    setter = Typesetter()
    tall = setter.paragraph(r"$\dfrac{a}{b}$")
    assert tall.height(10, 100) > setter.paragraph("a").height(10, 100)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("漢", "missing-glyph", "U+6F22"),
        ("a\x07b", "missing-glyph", "can't be printed"),
        (r"$\vecc{F}$", "bad-formula", r"`\vecc`"),
        ("$$E=mc^2$$", "stray-latex", "outer dollar"),
        (r"$ F = \frac{a}{b} $", "stray-latex", "outside a formula"),
        (r"\(E=mc\)", "stray-latex", "outside a formula"),
        ("$10^23$", "stray-latex", "only `2`"),
        (r"$\ce{Ca2+}$", "stray-latex", "`Ca2+`"),
        (r"$\ce{2H+ + SO42-}$", "stray-latex", "`SO42-`"),
        (r"\ce{CO2}", "stray-latex", "outside a formula"),
        (r"$\frac{1}$", "bad-formula", "lacks a part"),
        (r"$x^{2$", "bad-formula", "braces"),
        ("$x=5% up$", "bad-formula", "%"),
        (r"$\text{漢}$", "bad-formula", "漢"),
    ],
)
def test_nothing_is_dropped_in_silence(text, code, words):
    (fault,) = drawn(text)[1]
    assert fault.code == code
    assert words in fault.message


def test_hebrew_runs_from_the_right_with_its_numbers_in_order():
    assert left_to_right("אחד 120 שתיים H~2~O") == ["H", "2", "O", "שתיים", "120", "אחד"]
    assert left_to_right("קר -5 °C.") == [".", "-5 °C", "קר"]
    assert left_to_right("כמה 5 - 3 × 10^8^ m/s") == ["5 - 3 × 10", "8", "m/s", "כמה"]


def test_arabic_letters_join():
    (word,), (letter,) = drawn("ببب")[0], drawn("ب")[0]
    assert len({glyph.id for glyph in word.glyphs} - {glyph.id for glyph in letter.glyphs}) >= 2


def test_a_devanagari_vowel_moves_before_its_consonant():
    (syllable,), (consonant,) = drawn("कि")[0], drawn("क")[0]
    assert syllable.glyphs[1].id == consonant.glyphs[0].id


def test_chinese_breaks_between_characters_but_not_before_a_full_stop():
    assert [start for start, _ in break_points("光很快。「是」")] == [1, 2, 4]


@given(st.text("ab W*~^.\né-→א5", max_size=60), st.integers(30, 200))
def test_no_letter_is_lost_and_no_line_is_too_wide(text, width):
    paragraph = Typesetter().paragraph(text)
    boxes = list(text_boxes(paragraph.draw(0, 0, 10, width, "#000000")))
    printed = "".join(shape.text for shape, _ in boxes)
    assert sorted("".join(printed.split())) == sorted("".join(plain(text).split()))
    if not paragraph.too_wide(10, width):
        assert all(box.x > -0.01 and box.right < width + 0.01 for _, box in boxes)
