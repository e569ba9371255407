import pytest

from deckc.lint import lint_deck
from deckc.text_parts import pipe_table
from tests.lint.support import card, deck, found

METALS = ["Copper", "Silver", "Nickel"]


def asking(*rows):
    return "Which metal conducts heat best?\n" + pipe_table([["Metal", "Result"], *rows])


def test_a_tables_cells_are_not_read_as_the_question():
    table = asking(["Copper", "not melted"], ["Rod 2", "?"], ["Rod 3", "often ___"])
    findings = lint_deck(deck(card(table, METALS)), advice=True)
    assert [finding.code for finding in findings] == []


def test_a_table_that_yaml_folded_into_one_line_is_reported():
    (finding,) = found("garbled-text", card(asking(["Copper", "9"]).replace("\n", " "), METALS))
    assert "line breaks" in finding.message


def test_cards_that_differ_only_in_their_tables_do_not_conflict():
    first = card(asking(["Copper", "9"], ["Silver", "2"]), METALS, 1)
    second = card(asking(["Copper", "2"], ["Silver", "9"]), METALS, 2, id="B")
    assert not found("conflicting-keys", first, second)


def test_one_table_typed_in_two_ways_is_one_question():
    pasted = card("Which metal conducts heat best?\nMetal\tResult\nCopper\t9", METALS, 2, id="B")
    assert found("conflicting-keys", card(asking(["Copper", "9"]), METALS, 1), pasted)


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("duplicate-option", [r"$\ce{CO2}$", "CO~2~", "N~2~"]),
        ("duplicate-option", [r"$\ce{2H2 + O2 -> 2H2O}$", "2H₂ + O₂ → 2H₂O", "none"]),
        ("equal-options", [r"$\qty{2}{\kilo\metre}$", r"$\SI{2e3}{m}$", "3 m"]),
        ("equal-options", [r"$\qty{12500}{\gram}$", "12.5 kg", "3 g"]),
    ],
)
def test_chemistry_and_units_compare_with_typed_text(code, options):
    assert found(code, card(options=options))


def test_formulas_that_differ_in_case_or_charge_are_different_options():
    options = [
        rf"$\ce{{{each}}}$" for each in ("CO", "Co", "Co^2+", "Co^3+", "CO2", "^{14}C", "C14")
    ]
    findings = lint_deck(deck(card(options=options)), advice=False)
    assert [finding.code for finding in findings] == []
