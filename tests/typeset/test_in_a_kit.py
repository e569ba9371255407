"""Tables, chemistry and emoji in every place that shows a card's text."""

from deckc.exchange.exports.html_text import as_html
from deckc.plain_text import readable
from tests.pdfs import find, text_of
from tests.support import choice, codes, print_kit, run_json, write_deck

TABLE = "| Sample | Mass |\n|---|---|\n| Wax | |\n| Tin | 79 |"


def test_an_answer_that_is_a_table_keeps_its_columns_in_the_key(tmp_path):
    kit = print_kit(tmp_path, [{"question": "Ask", "answer": TABLE}], "--only", "answer-key")
    (head,), (value,) = find(kit / "answer-key.pdf", "Mass"), find(kit / "answer-key.pdf", "79")
    assert abs(head.x - value.x) < 2
    assert "|" not in text_of(kit / "answer-key.pdf")


def test_a_document_with_an_emoji_credits_it(tmp_path):
    kit = print_kit(tmp_path, [choice(1, question="Ask 🐸")], "--only", "quiz")
    assert "CC BY 4.0" in text_of(kit / "quiz.pdf")
    assert "CC BY" not in text_of(kit / "quiz-answer-sheet.pdf")


def test_a_formula_can_be_searched_for_in_the_pdf(tmp_path):
    kit = print_kit(tmp_path, [choice(1, question=r"$\ce{NaCl}$, $F=ma$")], "--only", "cards")
    assert "NaCl,F=ma" in text_of(kit / "cards.pdf").replace(" ", "")


def test_a_table_that_is_too_wide_is_told_how_to_fit(tmp_path):
    wide = "\t".join(["Temperature"] * 5) + "\n" + "\t".join("12345")
    findings = run_json("validate", "--deck", write_deck(tmp_path, [choice(1, question=wide)]))
    assert codes(findings["findings"]) == ["text-overflow"]
    assert "fewer columns" in findings["findings"][0]["hint"]


def test_plain_text_reads_tables_and_formulas():
    assert readable(TABLE) == "| Sample | Mass |\n| Wax |  |\n| Tin | 79 |"
    assert readable(r"$\ce{SO4^2-}$ and $\frac{x^{a+b}}{2}$") == "SO₄²⁻ and x^(a+b)/2"


def test_an_lms_gets_chemistry_as_standard_latex():
    assert as_html(r"$\ce{CO2}$") == r"\(\mathrm{CO}_{2}\)"
