"""A mistake in a card's YAML belongs to that card."""

import pytest

from tests.support import read, run_json, write_deck

MISTAKES = [
    "question: Ratio: what is it?",
    "question: **Bold** start?",
    'question: "Never closed?',
    "question: Why?\n  tags: [a, b",
    "question: Why?\n  question: Again?",
    "question: Why?\n   source: too far in",
    "question: Why?\n\tsource: a tab",
    "question: Why?\n  just some words",
    "question: *pointer",
]


def cards(mistake, extra="", indent=""):
    text = (
        "- id: A\n  question: First?\n  answer: |\n    one\n"
        f"- id: B\n  {extra}answer: two\n  {mistake}\n"
        '- id: C\n  question: "Last?"\n  answer: three\n'
    )
    return "cards:\n" * bool(indent) + "".join(indent + line for line in text.splitlines(True))


@pytest.mark.parametrize("indent", ["", "  "])
@pytest.mark.parametrize("mistake", MISTAKES)
def test_it_names_its_card_and_the_others_are_read(tmp_path, mistake, indent):
    deck, findings = read(tmp_path, cards(mistake, indent=indent))
    assert {(finding.card, finding.severity) for finding in findings} == {("B", "error")}
    assert {"A", "C"} <= {card.id for card in deck.cards}


@pytest.mark.parametrize("mistake", MISTAKES[:4])
def test_in_a_draft_it_is_only_a_warning(tmp_path, mistake):
    findings = read(tmp_path, cards(mistake, "draft: yes\n  ")).findings
    assert {(finding.card, finding.severity) for finding in findings} == {("B", "warning")}


@pytest.mark.parametrize("mistake", [MISTAKES[0], MISTAKES[3]])
def test_its_card_can_be_left_out(tmp_path, mistake):
    deck = write_deck(tmp_path / "deck", cards(mistake))
    flags = ["--skip-errors", "--only", "cards", "--out", tmp_path / "kit"]
    assert run_json("print", "--deck", deck, *flags)["left_out"] == ["B"]


@pytest.mark.parametrize("after", ["```", "---\n- {question: D, answer: d}"])
def test_a_mistake_below_the_last_card_belongs_to_none(tmp_path, after):
    findings = read(tmp_path, cards("question: Why?") + after).findings
    assert [(finding.code, finding.card) for finding in findings] == [("yaml-syntax", None)]
