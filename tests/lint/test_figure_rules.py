import pytest

from deckc.lint import lint_deck
from tests.support import RACE, read


def hide(text):
    return {"text": text, "hidden": True}


def forces(hidden="size", label="Friction"):
    arrows = [
        {"label": "Push", "direction": "right", "size": 50},
        {"label": label, "direction": "left", "size": 20, "hidden": hidden},
    ]
    return {"forces": {"object": "Box", "unit": "N", "arrows": arrows}}


def punnett(cell):
    rows = [["T", "TT", "Tt"], ["t", "Tt", hide(cell)]]
    return {"table": {"head": ["T", "t"], "row_heads": True, "rows": rows}}


TABLE = {"table": {"head": ["Sample", "Mass (g)"], "rows": [["W", 27], ["X", hide("79")]]}}
TOTAL = {"table": {"head": ["Part", "Mass (g)"], "rows": [["Cup", 27], ["Total", hide("79")]]}}
BARS = {
    "bars": {
        "y": {"label": "Bubbles"},
        "bars": [{"label": "A", "value": 4}, {"label": "B", "value": 9, "hidden": True}],
    }
}
FLOW = {"flow": {"links": [["Grass", "Rabbit"], ["Rabbit", "Hawk"]], "hidden": ["Rabbit"]}}
CIRCUIT = {"circuit": {"parts": ["cell", {"part": "bulb", "hidden": True}]}}
ENDS = {"energy": {"source": hide("Tea"), "receiver": hide("Ice")}}
GAIN = {"energy": {"source": "Bow", "receiver": "Dart", "receiver_change": hide("Kinetic energy")}}
FRICTION, MISSING = "How large is the friction?", "Name the missing part."


def lint(folder, code, language="en", **card):
    deck, findings = read(folder, [card], f"{RACE}language: {language}\n")
    assert findings == []
    return [finding for finding in lint_deck(deck) if finding.code == code]


@pytest.mark.parametrize(
    ("figure", "question", "right", "wrong"),
    [
        (forces(), FRICTION, "20 N", "30 N"),
        (forces(), FRICTION, "0.02 kN", "20 kN"),
        (forces(), FRICTION, "twenty newtons", "thirty newtons"),
        (forces(), FRICTION, "50 N − 30 N = **20 N**", "50 N − 25 N = **25 N**"),
        (forces(True), "Give the missing force.", "20 N to the left", "20 N to the right"),
        (forces("label", "Weight"), MISSING, "Gravity", "Magnetism"),
        (TABLE, "What is the mass of X?", "0.079 kg", "97 g"),
        (TABLE, "What is the mass of X?", "79", "97"),
        (TOTAL, "What is the total mass?", "79 g", "97 g"),
        (BARS, "How many bubbles will B give?", "About 10", "12"),
        (BARS, "How tall is the last bar?", "9", "12"),
        (FLOW, MISSING, "A rabbit", "A mouse"),
        (FLOW, "The missing animal hops. What is it called?", "A rabbit", "A frog"),
        (ENDS, "Name the source and receiver.", "Source: tea. Receiver: ice.", "Source: ice."),
        (GAIN, "Which kind of energy does it gain?", "Movement energy", "Thermal energy"),
        (CIRCUIT, MISSING, "A lamp", "A motor"),
        (punnett("tt"), "Fill in the blank.", "**tt**, so short", "**Tt**, so tall"),
    ],
)
def test_an_answer_must_agree_with_the_hidden_value(tmp_path, figure, question, right, wrong):
    card = {"question": question, "figure": figure}
    assert lint(tmp_path / "a", "figure-disagrees", **card, answer=right) == []
    (finding,) = lint(tmp_path / "b", "figure-disagrees", **card, answer=wrong)
    assert finding.related.line < finding.place.line


@pytest.mark.parametrize(
    ("figure", "question", "fields"),
    [
        (forces(), "What is the net force?", {"answer": "30 N"}),
        (forces(), "How fast does it speed up?", {"answer": "3 m/s^2^"}),
        (forces(), "And on two boxes?", {"answer": "40 N", "explanation": "2 × 20 N = 40 N"}),
        (forces(), "¿Cuál es la fuerza neta?", {"answer": "30 N", "language": "es"}),
        (forces(), FRICTION, {"answer": "Less than 50 N"}),
        (TABLE, "How much heavier than W is X?", {"answer": "52 g"}),
        (TABLE, "How much heavier is X than W?", {"answer": "52 g"}),
        (BARS, "How tall is the first bar?", {"answer": "4"}),
        (FLOW, "What kind of eater is missing?", {"answer": "A herbivore"}),
        (TABLE, "Which row has the greater mass?", {"answer": "2"}),
        (FLOW, "What eats the missing animal?", {"options": ["Hawk", "Rabbit"], "key": 1}),
        (FLOW, "Is the missing animal a producer?", {"answer": "A consumer"}),
        (FLOW, MISSING, {"answer": "Hare", "also": ["Rabbit"]}),
    ],
)
def test_a_question_may_go_beyond_the_blank(tmp_path, figure, question, fields):
    assert lint(tmp_path, "figure-disagrees", question=question, figure=figure, **fields) == []


@pytest.mark.parametrize(
    ("figure", "question", "options"),
    [(forces(), FRICTION, ["20 N", "30 N"]), (FLOW, "Which is missing?", ["Rabbit", "Owl"])],
)
def test_the_keyed_option_must_agree(tmp_path, figure, question, options):
    card = {"question": question, "figure": figure, "options": options}
    assert lint(tmp_path / "a", "figure-disagrees", **card, key=1) == []
    (finding,) = lint(tmp_path / "b", "figure-disagrees", **card, key=2)
    assert finding.message == "The answer is `{1}`, but the figure hides `{0}`.".format(*options)


def test_a_hidden_genotype_must_follow_from_its_headings(tmp_path):
    card = {"question": "Is it tall?", "figure": punnett("Tt"), "answer": "Yes"}
    (finding,) = lint(tmp_path, "figure-disagrees", **card)
    assert finding.message == "This cell hides `Tt`, but its row and column give `tt`."


@pytest.mark.parametrize(
    ("figure", "fair", "telling"),
    [
        (forces(), "A 50 N push, and friction.", "A 50 N push, and 20 N of friction."),
        (TABLE, "W has 27 g; X is blank.", "W has 27 g and X has 79 g."),
        (BARS, "A reaches 4. B has no bar.", "A reaches 4 and B reaches 9."),
        (FLOW, "Grass, a blank, a hawk.", "Grass feeds **rabbits**, which feed a hawk."),
        (CIRCUIT, "A cell and a gap.", "A cell and a bulb."),
    ],
)
def test_alt_must_not_tell_a_hidden_value(tmp_path, figure, fair, telling):
    card = {"question": MISSING, "figure": figure, "answer": "It"}
    assert lint(tmp_path / "a", "alt-tells-answer", **card, alt=fair) == []
    assert len(lint(tmp_path / "b", "alt-tells-answer", **card, alt=telling)) == 1


def test_alt_may_tell_a_number_as_often_as_the_front_shows_it(tmp_path):
    figure = forces()
    figure["forces"]["arrows"][0]["size"] = 20
    card = {"question": FRICTION, "figure": figure, "answer": "20 N"}
    assert lint(tmp_path / "a", "alt-tells-answer", **card, alt="A 20 N push.") == []
    assert lint(tmp_path / "b", "alt-tells-answer", **card, alt="Push 20 N, friction 20 N.")
