"""What holds for every kind of figure."""

import csv
import io
import re
from itertools import combinations

import pytest

from deckc.artwork.figures import circuit_key
from deckc.compose.design import design_for
from deckc.exchange.yaml_writer import inline
from deckc.figures.kinds import KINDS
from deckc.language import Catalogue
from deckc.model.blocks import figure_in_words
from deckc.reading.edition import card_version
from deckc.reading.schemas import load_schema
from deckc.shapes import text_boxes
from tests.figures.drawing import ARABIC, FILES, drawn, figure_of, hidden, words
from tests.pdfs import text_of
from tests.support import RACE, choice, codes, print_kit, read

AXES = {"x": {"label": "Time"}, "y": {"label": "Speed"}}
SPOT = {"text": "Wall", "at": [0.9, 0.5]}
# Each hides a word and, where it can, a number.
SAMPLES = {
    "energy": lambda word, n: {"source": "Hob", "receiver": hidden(word), "type": "Heat"},
    "forces": lambda word, n: {
        "object": {**hidden(word), "art": "crate" if n > 10 else "cart"},
        "arrows": [{"label": "Push", "direction": "left", "size": 2}],
    },
    "graph": lambda word, n: {
        **AXES,
        "lines": [
            {"points": [[0, 0], [4, 900]], "label": "Fast"},
            {"points": [[0, 0], [4, n]], "label": word, "hidden": True},
        ],
    },
    "circuit": lambda word, n: {"parts": ["cell", {"part": "bulb", "label": hidden(word)}]},
    "table": lambda word, n: {
        "head": ["Name", "Mass"],
        "rows": [["Tin", hidden(n)], [hidden(word), 2.5]],
    },
    "bars": lambda word, n: {
        "y": {"label": "Mass"},
        "bars": [{"label": hidden(word), "value": 3}, {"label": "Tin", "value": n, "hidden": True}],
    },
    "flow": lambda word, n: {
        "links": [["Grass", word, str(n)], [word, "Hawk"], ["Grass", "Hawk"]],
        "hidden": [word, str(n)],
    },
    "particles": lambda word, n: {
        "boxes": [
            {"state": "gas", "kinds": ["B", "C2O" if n > 10 else "A"], "hidden": True},
            {"state": "solid", "label": hidden(word), "kinds": ["A"]},
        ],
        "names": {"A": "Argon"},
    },
    "picture": lambda word, n: {
        "file": "a.png",
        "labels": [{**hidden(word), "at": [0.2, 0.2]}, SPOT],
    },
}
every_kind = pytest.mark.parametrize("kind", KINDS)


def sample(kind, word="Secret", n=7):
    return {kind: SAMPLES[kind](word, n)}


def test_the_schema_and_the_table_list_the_same_kinds():
    assert list(load_schema("cards", "figure")["properties"]) == list(KINDS)


@every_kind
def test_the_front_is_the_same_whatever_is_hidden(tmp_path, kind):
    first, second = sample(kind), sample(kind, "A far longer answer", 850)
    assert drawn(tmp_path, first, False) == drawn(tmp_path, second, False)
    assert drawn(tmp_path, first, True) != drawn(tmp_path, second, True)
    assert "Secret" in " ".join(words(drawn(tmp_path, first, True)))


@every_kind
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_fronts_words_are_the_same_whatever_is_hidden(tmp_path, kind, language):
    first, second = (figure_of(tmp_path, sample(kind, *args)) for args in ((), ("Other", 850)))
    fixed = Catalogue(language)
    assert first.describe(fixed, False) == second.describe(fixed, False)
    assert all(each.text in first.describe(fixed, True) for each in first.texts())
    assert all(e.text in first.describe(fixed, False) for e in first.texts() if not e.hidden)


@every_kind
@pytest.mark.parametrize("deck", [RACE, ARABIC], ids=["left to right", "right to left"])
def test_texts_lie_inside_the_figure_and_apart(tmp_path, kind, deck):
    block = drawn(tmp_path, sample(kind), deck=deck)
    boxes = [box for _, box in text_boxes(block.shapes)]
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    assert all(box.x > -0.1 and box.right < block.width + 0.1 for box in boxes)
    assert all(box.y > -0.1 and box.bottom < block.height + 0.1 for box in boxes)


@every_kind
def test_each_text_knows_where_it_was_typed_and_can_be_replaced(tmp_path, kind):
    deck, _ = read(tmp_path, [choice(1, figure=sample(kind))], files=FILES)
    (card,) = deck.cards
    for each in card.figure.texts():
        assert card.node.nearest("figure", *each.trail).value == each.text
        assert each.hidden == (each.text in ("Secret", "7"))
    loud = card.figure.map_texts(lambda each: each.text.upper())
    assert [e.text for e in loud.texts()] == [e.text.upper() for e in card.figure.texts()]
    assert figure_of(tmp_path, loud.data()) == loud


@every_kind
@pytest.mark.parametrize("braces", [True, False])
def test_a_sheets_cell_holds_the_same_figure(tmp_path, kind, braces):
    figure = figure_of(tmp_path / "yaml", sample(kind))
    cell, sheet = inline(figure.data()), io.StringIO()
    rows = [
        ["question", "answer", "figure", "alt"],
        ["Q?", "A", cell if braces else cell[1:-1], "Z"],
    ]
    csv.writer(sheet).writerows(rows)
    deck, findings = read(tmp_path / "csv", files={"cards/a.csv": sheet.getvalue()})
    assert (findings, deck.cards[0].figure, deck.cards[0].alt) == ([], figure, "Z")


@pytest.mark.parametrize(
    ("figure", "spot", "said"),
    [
        ("table: {head: [A, B], rows: [[1, 2], [3]]}", "[3]", "Row 2 has 1 cell, and `head` has 2"),
        ("table: {rows: [[1, 2], [3, 4, 5]]}", "[3,", "Row 2 has 3 cells, and row 1 has 2"),
        ("bars: {y: {label: M, max: 2}, bars: [{label: A, value: 3}]}", "{label: M", "outside"),
        ("flow: {links: [[Grass, Rabbit]], hidden: [Rabit]}", "Rabit", "did you mean `Rabbit`"),
        ("flow: {links: [[Grass, Rabbit], [rabbit, Fox]]}", "rabbit", "would be two boxes"),
        ("flow: {links: [[A, B], [B, B]]}", "[B, B", "to itself"),
        ("flow: {links: [[A, B], [A, B, x]]}", "[A, B, x", "twice"),
        ("flow: {links: [[A, B, C], [C, D]]}", "C]", "write two links: [A, B], [B, C]"),
        ("flow: {links: [[A, B, C, D]]}", "[A, B", "write [A, B], [B, C] and so on"),
        ("flow: {links: [[A, '']]}", "''", "is empty"),
        ("particles: {boxes: [{state: gas, kinds: [water]}]}", "water", "a capital letter"),
        ("particles: {boxes: [{state: gas, kinds: [C2H6]}]}", "C2H6", "has 8 atoms"),
        ("particles: {boxes: [{state: gas, kinds: [A, B], count: 1}]}", "1}", "`count` of 1"),
        ("particles: {boxes: [{state: gas, kinds: [ABC, DEF]}]}", "[{state", "told apart"),
        ("particles: {boxes: [{state: gas}], names: {B: Boron}}", "Boron", "No box holds"),
    ],
)
def test_a_mistake_is_reported_where_it_was_typed(tmp_path, figure, spot, said):
    line = f"  figure: {{{figure}}}"
    _, (finding,) = read(tmp_path, f"- question: Q?\n  answer: A\n{line}\n")
    place = finding.place.line, finding.place.column
    assert (finding.code, place) == ("bad-diagram", (3, line.index(spot) + 1))
    assert said in f"{finding.message} {finding.hint}"


def test_a_cell_may_have_the_quotes_and_spaces_of_a_word_processor(tmp_path):
    cell = "{table:\xa0{rows: [[“”,\xa0“1,200”, “Go”, 'a “b, c”, d']]}}"
    sheet = f'question,answer,figure\nQ?,A,"{cell}"\n'
    deck, findings = read(tmp_path, files={"cards/a.csv": sheet})
    assert (findings, deck.cards[0].figure.plain()) == (
        [],
        {"rows": [["", "1,200", "“Go”", "a “b, c”, d"]]},
    )


def test_art_and_alt_change_no_id_or_version(tmp_path):
    def identity(thing, **keys):
        figure = {"energy": {"source": thing, "receiver": "Pan"}}
        deck, findings = read(
            tmp_path, [{"question": "Q?", "answer": "A", "figure": figure, **keys}]
        )
        return codes(findings), deck.cards[0].id, card_version(deck, deck.cards[0])

    assert identity({"text": "Sun", "art": "sun"}, alt="A sun") == identity("Sun")
    assert identity({"text": "Sun", "art": "no-such-thing"})[0] == ["unknown-art"]


@pytest.mark.parametrize(
    ("figure", "front", "back"),
    [
        ("a.png", "A cell.", "A cell."),
        (
            {"picture": {"file": "a.png", "labels": [{**SPOT, "hidden": True}]}},
            "A cell. A picture with labels. Right: a blank.",
            "A cell. A picture with labels. Right: **Wall**.",
        ),
        (
            {"flow": {"links": [["A", hidden("B")]]}},
            "A cell.",
            "A diagram of 2 boxes joined by arrows. From A to **B**.",
        ),
    ],
)
def test_alt_stands_for_what_deckc_cannot_or_should_not_say(tmp_path, figure, front, back):
    (card,) = read(tmp_path, [choice(1, figure=figure, alt="A cell.")], files=FILES).deck.cards
    told = [figure_in_words(card, card.figure, Catalogue(), side) for side in (False, True)]
    assert told == [front, back]


def test_the_circuit_key_names_only_the_symbols_in_use(tmp_path):
    def key(*figures):
        deck, _ = read(tmp_path, [choice(n, figure=each) for n, each in enumerate(figures)])
        return circuit_key(design_for(deck, []), 500, 10)

    branches = [["ammeter"], [{"part": "switch", "open": True, "hidden": True}]]
    circuit = {"circuit": {"parts": [{"part": "cell", "label": "6 V"}, {"parallel": branches}]}}
    assert list(words(key(circuit, sample("flow")))) == ["cell", "open switch", "A", "ammeter"]
    assert key(sample("flow")) is None


def test_the_rules_have_the_key_and_the_quiz_keeps_what_is_hidden(tmp_path):
    cards = [choice(n, figure=sample(kind, f"Secret{n}")) for n, kind in enumerate(KINDS)]
    kit = print_kit(tmp_path, cards, "--only", "rules,quiz", files=FILES)
    rules, quiz, key = (text_of(kit / f"{name}.pdf") for name in ("rules", "quiz", "quiz-key"))
    assert re.search(r"Circuit symbols\s+cell\s+bulb", rules)
    assert "Secret" not in quiz
    assert all(f"Secret{n}" in key for n in range(len(KINDS)))
