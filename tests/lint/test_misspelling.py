import subprocess

import pytest

from deckc.lint import lint_deck, typos
from tests.lint.support import card, deck, found
from tests.support import read

MISSPELT = {
    "How do you seperate them?": "did you mean `separate`?",
    "Is the **bouyant** force up?": "did you mean `buoyant`?",
    "Wich one floats?": "did you mean `Which`",
    "It is hot. Temperture rises.": "did you mean `Temperature`?",
    "What is teh mass?": "did you mean `the`?",
}
RIGHT = [
    "The colour of sulphur and the color of sulfur; aluminium, aluminum, litre, liter, foetus.",
    "Nd, Ba, thr and ser; 5 kWh; $\\mathit{lenght}$; the *Bouyant seperate* beetle.",
    "Shepard flew first. Did Dr. Strang, Leibnitz or Waring see Valles Marineris?",
    "A top will precess. Transferrin and transferrin carry iron; formate does not.",
    "See example.org/seperate/page for more.",
    "Which is spelt rightly, seperate or separate?",
]


def test_known_misspellings_are_found_and_nothing_else():
    cards = [card(text, id=text) for text in (*MISSPELT, *RIGHT)]
    hints = {finding.card: finding.hint for finding in found("misspelling", *cards)}
    assert hints.keys() == MISSPELT.keys()
    assert all(hints[text].startswith(hint) for text, hint in MISSPELT.items())


def test_only_english_decks_are_checked():
    assert found("misspelling", card("How do you seperate them?"), language="en-GB")
    assert not found("misspelling", card("How do you seperate them?"), language="es")


def test_a_finding_is_at_the_text_and_can_be_waived(tmp_path):
    cards = """
- question: Name the missing part.
  figure:
    flow:
      links: [[Egg, Pupa], [Pupa, Adult, it emerges seperately]]
  answer: Pupa
- {question: "Why seperate them?", answer: To dry, allow: [misspelling]}
"""
    (finding,) = lint_deck(read(tmp_path, cards).deck)
    assert (finding.message, finding.place.line) == ("`seperately` is misspelt.", 4)


def test_a_deck_costs_one_process_and_no_word_is_asked_twice(monkeypatch):
    runs, run = [], subprocess.run
    monkeypatch.setattr(typos, "_looked_up", {})
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: runs.append(a) or run(*a, **k))
    subject = deck(*(card(text, id=text) for text in MISSPELT))
    assert lint_deck(subject) == lint_deck(subject) != []
    assert len(runs) == 1


@pytest.mark.parametrize("program", ["absent", "."])
def test_a_check_that_could_not_run_says_so(monkeypatch, tmp_path, program):
    monkeypatch.setattr(typos, "_looked_up", {})
    monkeypatch.setattr(typos, "_program", lambda: str(tmp_path / program))
    (finding,) = found("misspelling", card())
    assert finding.message.startswith("Spelling was not checked")
