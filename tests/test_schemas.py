"""The published schemas, as an editor uses them."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from deckc.model import CARD_TYPES
from deckc.resources import STRICT_SCHEMAS
from tests.support import RACE, ROOT, read

SCHEMAS = {p.name.split(".")[0]: json.loads(p.read_bytes()) for p in ROOT.glob("schema/*.json")}
FILES = [
    *((path.stem, path) for path in sorted(ROOT.glob("decks/*/*.yaml"))),
    *(("cards", path) for path in sorted(ROOT.glob("decks/*/cards/*.yaml"))),
    *(("layout", path) for path in sorted(ROOT.glob("layouts/*.yaml"))),
]


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_each_is_a_schema(name):
    Draft202012Validator.check_schema(SCHEMAS[name])


@pytest.mark.parametrize(("name", "path"), FILES, ids=lambda value: getattr(value, "name", ""))
def test_the_shipped_files_pass(name, path):
    Draft202012Validator(SCHEMAS[name]).validate(YAML(typ="safe").load(path))


@pytest.mark.parametrize(
    ("card", "sound"),
    [
        ({"question": 7, "options": [1.5, False, None], "key": "B"}, True),
        ({"question": "Q", "options": ["a", "b"]}, False),
        ({"type": "which-true", "options": ["a", "b"], "key": 1}, False),
        ({"question": "Q", "answer": "A", "explaination": "x"}, False),
        ({"type": "interactions", "question": "Q", "accept": ["no why"]}, False),
    ],
)
def test_an_editor_checks_a_card_by_its_type(card, sound):
    assert Draft202012Validator(SCHEMAS["cards"]).is_valid([card]) == sound


def test_every_card_key_and_type_is_described():
    parts = json.loads((STRICT_SCHEMAS / "cards.schema.json").read_bytes())["$defs"]
    assert parts["fields"]["properties"]["type"]["enum"] == list(CARD_TYPES)
    assert all("description" in parts[name] for name in CARD_TYPES)
    assert all("description" in key for key in parts["fields"]["properties"].values())


CHOICE = "question: Q, options: [a, b], key: 1"
FORCE = "question: Q, answer: A, figure: {{forces: {{object: Box, arrows: [{{{}}}]}}}}".format


@pytest.mark.parametrize(
    ("name", "text", "sound"),
    [
        *(("cards", f"{CHOICE}, draft: {word}", True) for word in ("no", "OFF", "Sí", 0, "'x'")),
        ("cards", f"{CHOICE}, type: Choice", True),
        ("cards", "type: Which True, options: [a, b, c], key: b", True),
        ("cards", "type: WHICH_FALSE, options: [a, b], key: b", False),
        ("cards", f"{CHOICE}, type: , draft: , need: , bonus: '', figure: , accept: ", True),
        ("cards", "question: Q, answer: A, options: ", True),
        ("cards", "type: Listing, question: Q, accept: [a, b], need: '2'", True),
        ("cards", "type: Listing, question: Q, accept: [a, b], need: two", False),
        ("cards", FORCE("direction: Up Left, size: '1e3', hidden: yes"), True),
        ("cards", FORCE("direction: sideways, size: 1"), False),
        ("cards", "question: Q, answer: A, figure: {circuit: {parts: [Cell, BULB]}}", True),
        ("cards", f"{CHOICE}, risk_it: perhaps", False),
        ("cards", f"{CHOICE}, type: chose", False),
        ("cards", f"{CHOICE}, need: 2", False),
        ("deck", "print: {paper: A4, duplex: Short Edge, ink_saver: yes, layout: }", True),
        ("deck", "qr: yes\nrules:\ngrade: '7'", True),
        ("deck", "qr: {url: 'https://example.org/{id}'}", True),
        ("deck", "qr: {address: x}", False),
        ("deck", "  - {id: 7, color: 123456, symbol: Star, types: [Open]}", True),
        ("deck", "print: {paper: A5}", False),
        ("board", "squares: [red, {category: red, stop: yes}, red]\nwait:", True),
        ("board", "squares: [red, {category: red, stop: now}, red]", False),
    ],
)
def test_an_editor_and_deckc_agree(tmp_path, name, text, sound):
    files = {"cards": f"- {{{CHOICE}, category: red, id: first}}\n", "deck": RACE}
    files[name] = {"cards": f"{files['cards']}- {{{text}}}", "deck": RACE + text, "board": text}[
        name
    ]
    board = {"board.yaml": files["board"]} if "board" in files else {}
    findings = read(tmp_path, files["cards"], files["deck"], board).findings
    errors = [f for f in findings if f.severity == "error" and f.code != "empty-category"]
    editor = Draft202012Validator(SCHEMAS[name]).is_valid(
        YAML(typ="safe", pure=True).load(files[name])
    )
    assert (not errors, editor) == (sound, sound)
