"""The right values are LibreOffice's, but for the differences that the manual gives."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc.reading.tables.format_codes import BUILT_IN, UnknownFormat
from deckc.reading.tables.numbers import shown_number, shown_text

ACCOUNTS = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
MASS = '[>=1000]0.0," kg";0" g"'


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.5, "0%", "50%"),
        (1.5, "0.00", "1.50"),
        (2.0, "General", "2"),
        (0.1 + 0.2, "General", "0.3"),
        (0, "General", "0"),
        (1234567.891, "#,##0.0", "1,234,567.9"),
        (-5, "0;(0)", "(5)"),
        (-5, "0.0", "-5.0"),
        (3e8, "0.00E+00", "3.00E+08"),
        (12345, "##0.0E+0", "12.3E+3"),
        (0.5, "# ?/?", "1/2"),
        (1.25, "# ??/??", "1 1/4"),
        (9.8, '0.0 "m/s"', "9.8 m/s"),
        (5, '"$"#,##0.00', "$5.00"),
        (5, "[$€-407] 0", "€ 5"),
        (10, "000", "010"),
        (2.5, "0", "3"),
        (500, MASS, "500 g"),
        (2500, MASS, "2.5 kg"),
        (-5, MASS, "-5 g"),
        (1, '[=1]0" mile";0" miles"', "1 mile"),
        (2, '[=1]0" mile";0" miles"', "2 miles"),
        (50, '[<10]"few";[<100]"some";"many"', "some"),
        (-3, '[<0]0" below zero";0', "3 below zero"),
        (1, '"Yes";;"No"', "Yes"),
        (0, '"Yes";;"No"', "No"),
        (-5, "0;;0", ""),
        (0, ACCOUNTS, "$-"),
        (-1234.5, ACCOUNTS, "$(1,234.50)"),
        (12.5, BUILT_IN[7], "$12.50"),
        (1234.5, r"#\ ##0.00", "1 234.50"),
        (5, r"#\ ##0.00", "5.00"),
        (5551234, "000-0000", "555-1234"),
        (-0.004, "0.00", "0.00"),
        (0, '#" kg"', "0 kg"),
        (5, "#.##", "5"),
        (0.5, ".00", ".50"),
        (99.96, "0.0E+0", "1.0E+2"),
        (0.004, "0.00e+0", "4.00e-3"),
        (0.125, "# ?/4", "1/4"),
        (1.5, "?/?", "3/2"),
        (0.999, "# ?/?", "1"),
        (1234567.891, '#,##0.0,,"M"', "1.2M"),
        (50, r"0\%", "50%"),
        (9.81, 'General" m"', "9.81 m"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(value, number_format, shown):
    assert shown_number(value, number_format) == shown


@pytest.mark.parametrize("code", ["[DBNum1]0", "[$-2000401]0", '0"open', "0;0;0;@;0", "0.0/0/0"])
def test_a_code_that_is_not_understood_is_never_guessed(code):
    with pytest.raises(UnknownFormat):
        shown_number(5, code)


def test_a_format_can_add_to_text():
    assert [shown_text("ice", code) for code in ('@" (s)"', ACCOUNTS, "0.0")] == [
        "ice (s)",
        "ice",
        "ice",
    ]


@given(
    st.floats(),
    st.lists(st.sampled_from([*'0#?/.,%;"\\[]_ 12@', "E+", "[>1]", "General"]), max_size=12),
)
def test_any_number_format_is_shown_or_refused(value, pieces):
    with contextlib.suppress(UnknownFormat):
        assert isinstance(shown_number(value, "".join(pieces)), str)
