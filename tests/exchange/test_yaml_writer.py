import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from deckc.exchange.yaml_writer import cards_yaml, mapping_yaml

TRAPS = [
    *["No", "on", "1.50", "010", "3:1", "1e3", "0x1F", "null", "~", "2024-01-05", "=", "<<", ""],
    *["#1", "a #b", "*italic*", "- x", "-", "a: b", "ends:", "[x]", "{x}", "&a", "!a", "%", "@"],
    *["'", '"', r"$\frac{1}{2}$", " lead", "trail ", "two\nlines", "a\n\n  b", "a\n", "\x85", "\t"],
    *["---", "...", "? x", "a, b", "> 5", "|x|", "a\n# b", "\u2028", "-40 °C"],
]


def read(text, pure=False):
    return YAML(typ="safe", pure=pure).load(text)


def everywhere(text):
    return {"question": text, "options": [text, {"text": text, "why": text}], "tags": [text]}


@pytest.mark.parametrize("pure", [False, True])
def test_text_that_looks_like_something_else_stays_text(pure):
    cards = [everywhere(text) for text in TRAPS]
    assert read(cards_yaml(cards), pure) == cards
    assert read("%YAML 1.1\n---\n" + cards_yaml(cards), pure) == cards


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text(st.characters(exclude_categories=["Cs"])) | st.text("ab01 \n:#-'\"\\.,e_+"))
def test_any_text_reads_back(text):
    assert read(cards_yaml([everywhere(text)])) == [everywhere(text)]


def test_cards_look_as_a_person_would_type_them():
    common = {"category": "red", "question": "Is ice wet?"}
    options = [{"text": "Yes", "why": "It melts."}, {"text": "Never"}]
    cards = [
        {"id": "R-1", **common, "type": "choice", "options": options, "key": 1},
        {"id": "R-2", **common, "type": "open", "answer": "One\nTwo", "tags": ["a", "b"]},
    ]
    assert cards_yaml(cards, {"category": "red"}).splitlines() == [
        "defaults: {category: red}",
        "cards:",
        "  - id: R-1",
        "    question: Is ice wet?",
        "    options:",
        '      - text: "Yes"',
        "        why: It melts.",
        "      - Never",
        "    key: 1",
        "",
        "  - id: R-2",
        "    question: Is ice wet?",
        "    answer: |-",
        "      One",
        "      Two",
        "    tags: [a, b]",
    ]


def test_nested_and_empty_values_read_back():
    data = {"parts": [{"parallel": [["bulb", {"part": "cell", "open": True}], []]}], "rules": {}}
    assert read(mapping_yaml(data)) == data
    assert read(cards_yaml([])) == []
