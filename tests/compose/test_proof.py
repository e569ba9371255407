import json

import pytest

from deckc.compose.proof import prove
from deckc.compose.request import Request
from deckc.reading.layouts import shipped_layouts
from tests.press.test_pdf import png
from tests.support import COLLECT, RACE, choice, codes, spots, write_deck

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
CARD = "- id: A\n  question: Q\n  answer: '**Z**'\n"
OWN = "card: {width: 3in, height: 3in}\n"


def findings(tmp_path, cards, deck=RACE, files=None, **settings):
    return prove(write_deck(tmp_path / "deck", cards, deck, files), Request(settings)).findings


@pytest.mark.parametrize(
    ("line", "column", "code", "words"),
    [
        ("explanation: " + "many words " * 70, 16, "text-overflow", "characters too long"),
        ("explanation: " + "W" * 40, 16, "text-overflow", "wider than the card"),
        ("explanation: 漢字", 16, "missing-glyph", "漢"),
        ("source: 漢", 11, "missing-glyph", "漢"),
        ("explanation: $\\foo$", 16, "bad-formula", "\\foo"),
        ("figure: {energy: {source: a, receiver: 漢}}", 42, "missing-glyph", "漢"),
        ("figure: god.png", 11, "missing-file", "did you mean `good.png`?"),
        ("figure: ../outside.png", 11, "outside-deck", "outside"),
        ("figure: https://example.org/a.png", 11, "outside-deck", "outside"),
        ("figure: cut.png", 11, "bad-picture", "damaged"),
        ("figure: linked.svg", 11, "bad-picture", "links to another file"),
        ("figure: blank.svg", 11, "bad-picture", "draws nothing"),
        ("figure: chinese.svg", 11, "bad-picture", "no font has"),
        ("figure: small.png", 11, "low-resolution", "dpi"),
        (
            "figure: {graph: {x: {label: a, max: 1}, y: {label: b}, "
            "lines: [{points: [[0,0],[2,2]]}]}}",
            11,
            "bad-diagram",
            "outside the x axis",
        ),
    ],
)
def test_what_would_print_wrong_is_found_at_its_place(tmp_path, line, column, code, words):
    files = {
        "good.png": png(),
        "../outside.png": png(),
        "cut.png": png()[:300],
        "small.png": png((90, 60)),
        "linked.svg": SVG.format('<image href="good.png"/>'),
        "blank.svg": SVG.format(""),
        "chinese.svg": SVG.format('<text y="5">漢</text>'),
    }
    found = findings(tmp_path, f"{CARD}  {line}", files=files)
    assert spots(found) == [(4, column, code)]
    assert words in found[0].message + found[0].hint
    assert found[0].card == "A"


def test_the_estimate_of_the_excess_is_enough_and_not_wild(tmp_path):
    text = "some plain words " * 50
    (finding,) = findings(tmp_path, [choice(1, explanation=text)])
    excess = int(finding.hint.split()[3])
    assert findings(tmp_path, [choice(1, explanation=text[: -excess - 30])]) == []
    assert findings(tmp_path, [choice(1, explanation=text[: -excess + 60])]) != []


def test_a_warning_about_latex_stays_on_its_own_card(tmp_path):
    cards = [choice(1, question="$10^23$"), choice(2, question="10^23^")]
    assert [(f.code, f.severity, f.card) for f in findings(tmp_path, cards)] == [
        ("stray-latex", "warning", "C1")
    ]


def test_a_sound_text_is_not_blamed_for_the_same_letters_in_a_formula(tmp_path):
    cards = "- question: How many is $10^23$?\n  answer: '**Lots**'\n  explanation: It is 10^23^.\n"
    assert spots(findings(tmp_path, cards)) == [(1, 13, "stray-latex")]


def test_a_link_out_of_the_deck_is_outside_it(tmp_path):
    write_deck(tmp_path / "deck", files={"../a.png": png()})
    (tmp_path / "deck" / "in.png").symlink_to(tmp_path / "a.png")
    assert codes(findings(tmp_path, [choice(1, figure="in.png")])) == ["outside-deck"]


def test_reading_lint_and_fitting_report_together(tmp_path):
    cards = [
        choice(1, key=9),
        choice(2, options=["x", "x"], key=1),
        choice(3, question="word " * 200),
    ]
    assert codes(findings(tmp_path, cards)) == [
        "key-out-of-range",
        "duplicate-option",
        "text-overflow",
    ]


@pytest.mark.parametrize(
    ("deck", "spot"),
    [
        (RACE.replace("Test", "漢"), (2, 8, "missing-glyph")),
        (RACE.replace("Test", "Long title " * 40), (2, 8, "text-overflow")),
        (RACE.replace("red}", "red, name: " + "Long name " * 12 + "}"), (5, 21, "text-overflow")),
        (RACE + "logo: no.png", (6, 7, "missing-file")),
        (RACE + "fonts: [deck.yaml]", (6, 9, "bad-font")),
        (RACE + "print: {layout: pokr}", (6, 17, "unknown-layout")),
        (RACE + "print: {layout: avery-5371, duplex: fold}", (6, 17, "bad-layout")),
        (RACE + "print: {layout: avery-5371, paper: a4}", (6, 17, "bad-layout")),
        (RACE + "print: {board_size: a4}", (6, 21, "bad-board-size")),
    ],
)
def test_faults_of_the_deck_as_a_whole(tmp_path, deck, spot):
    assert set(spots(findings(tmp_path, [choice(1), choice(2)], deck))) == {spot}


@pytest.mark.parametrize(
    ("layout", "found"),
    [
        (OWN, []),
        (OWN.replace("3in", "12in"), ["bad-layout"]),
        (OWN.replace("3in", "3mm"), ["bad-layout"]),
        (OWN + "bleed: 5mm", ["bad-layout"]),
        (OWN + "sizes: [7]", ["wrong-value"]),
        (OWN.replace("3in", "3"), ["wrong-value"] * 2),
    ],
)
def test_a_teams_own_layout(tmp_path, layout, found):
    deck = RACE + "print: {layout: own.yaml}"
    assert codes(findings(tmp_path, [choice(1)], deck, {"own.yaml": layout})) == found


def test_an_offset_that_would_clip_is_a_warning(tmp_path):
    assert findings(tmp_path, [choice(1)], offset=(6, 6)) == []
    (finding,) = findings(tmp_path, [choice(1)], offset=(0, 5), layout="poker-tight")
    assert (finding.code, finding.severity) == ("offset-clips", "warning")


def test_colours_that_merge_under_colour_blindness(tmp_path):
    cards = [choice(1, category="life"), choice(2, category="earth")]
    deck = COLLECT.replace("life}", 'life, color: "#D62728"}').replace(
        "earth}", 'earth, color: "#2CA02C"}'
    )
    assert codes(findings(tmp_path, cards, deck)) == ["similar-colors"]
    assert findings(tmp_path, cards, deck, ink_saver=True) == []


def test_the_eight_supplied_colours_pass(tmp_path):
    deck = RACE + "".join(f"  - {{id: c{n}}}\n" for n in range(7))
    cards = [
        choice(n, category=name) for n, name in enumerate(["red", *(f"c{n}" for n in range(7))])
    ]
    assert findings(tmp_path, cards, deck) == []


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("layout", shipped_layouts())
@pytest.mark.parametrize("game", ["race", "collect"])
def test_long_but_real_names_fit_every_part_of_the_kit(tmp_path, game, layout, ink_saver):
    names = ["Energy, force and other diagrams", "Electromagnetism", "Name the interaction types"]
    names += [f"Ciencias de la Tierra {n}" for n in range(5)]
    deck = {
        "format": 1,
        "title": "Year 7 Forces, Energy and Waves: the Autumn Term Revision Challenge",
        "credit": "Written by the science department of a rather long-named middle school, "
        "and shared under the licence CC BY-SA 4.0",
        "game": game,
        "language": "es",
        "categories": [{"id": f"c{n}", "name": name} for n, name in enumerate(names)],
        "rules": {"time_limit": True, "move_first": True} if game == "race" else {},
    }
    cards = [choice(n, id=f"forces-u2-{n}", category=f"c{n}") for n in range(8)]
    request = Request({"layout": layout, "ink_saver": ink_saver}, sets=("Table 12",))
    found = prove(write_deck(tmp_path, cards, json.dumps(deck)), request).findings
    assert [finding.message for finding in found] == []
