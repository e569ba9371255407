import pytest

from deckc.findings import Place
from deckc.model.responses.keys import LABEL_ONLY, resolve_key

WORDS = ["Iron", "Copper", "**Tin**."]


@pytest.mark.parametrize(
    ("typed", "options", "expected"),
    [
        ("2", WORDS, 2),
        ("2.0", WORDS, 2),
        ("b", WORDS, 2),
        ("(C)", WORDS, 3),
        ("copper", WORDS, 2),
        ("Tin", WORDS, 3),
        ("2", ["1", "2", "3"], 2),
        ("40", ["20", "40"], 2),
        ("1.5", ["1.50", "2.50"], 1),
        ("rr", ["Rr", "rr", "RR"], 2),
        ("3", ["3", "2", "1"], "ambiguous-key"),
        ("2", ["2.0", "4.0"], "ambiguous-key"),
        ("C", ["C", "N", "O"], "ambiguous-key"),
        ("mw", ["mW", "MW"], "unknown-answer"),
        ("4", WORDS, "key-out-of-range"),
        ("0", WORDS, "key-out-of-range"),
        ("2", ["a", "", "c"], "key-out-of-range"),
        ("1, 3", WORDS, "several-keys"),
        ("Coper", WORDS, "unknown-answer"),
    ],
)
def test_answers(typed, options, expected):
    found = resolve_key(typed, options, Place("f"))
    assert getattr(found, "code", found) == expected


def test_a_key_is_never_the_text():
    assert resolve_key("3", ["3", "2", "1"], Place("f"), LABEL_ONLY) == 3
    assert resolve_key("Iron", WORDS, Place("f"), LABEL_ONLY).code == "unknown-answer"
