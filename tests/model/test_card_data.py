import json

import pytest
from jsonschema import Draft202012Validator

from deckc.exchange.yaml_writer import mapping_yaml
from deckc.figures.axes import Axis
from deckc.figures.circuit import Circuit, Parallel
from deckc.figures.circuit_symbols import Component
from deckc.figures.energy import EnergyTransfer
from deckc.figures.forces import Force, ForceDiagram
from deckc.figures.graph import Graph, GraphLine
from deckc.figures.parts import Label
from deckc.model import Bonus, Item
from deckc.model.card_data import card_data
from deckc.model.figure import PictureFile
from deckc.resources import SCHEMAS
from tests.support import make_card

SCHEMA = Draft202012Validator(json.loads((SCHEMAS / "cards.schema.json").read_text("utf-8")))


def test_empty_parts_are_left_out():
    card = make_card("R-1", "red", "choice", "Q?", (Item("0", "Because"), Item("b")), key=2)
    assert card_data(card) == {
        "id": "R-1",
        "category": "red",
        "type": "choice",
        "question": "Q?",
        "options": [{"text": "0", "why": "Because"}, {"text": "b"}],
        "key": 2,
    }


def test_lists_bonuses_and_terms():
    evidence = card_data(
        make_card("G", "g", "evidence", "Q?", accept=(Item("a"),), bonus=Bonus(1, 3))
    )
    classify = card_data(make_card("Y", "y", "classify", "Q?", terms=("drag",), draft=True))
    assert (evidence["need"], evidence["bonus"]) == (1, {"spaces": 1, "max": 3})
    assert (classify["answer"], classify["draft"]) == (["drag"], True)
    SCHEMA.validate([evidence, classify])


@pytest.mark.parametrize(
    ("figure", "data"),
    [
        (PictureFile("pictures/a.png"), "pictures/a.png"),
        (
            EnergyTransfer(Label("Sun"), Label("Leaf", hidden=True)),
            {"energy": {"source": "Sun", "receiver": {"text": "Leaf", "hidden": True}}},
        ),
        (
            ForceDiagram(Label("Box"), (Force("", "up", 2.0, "2", "arrow"),)),
            {
                "forces": {
                    "object": "Box",
                    "arrows": [{"direction": "up", "size": 2, "hidden": True}],
                }
            },
        ),
        (
            Graph(
                Axis(Label("t"), min=0.0),
                Axis(Label("v"), numbers=False),
                (GraphLine(((0.0, 0.5), (1.0, 2.0))),),
            ),
            {
                "graph": {
                    "x": {"label": "t", "min": 0},
                    "y": {"label": "v", "numbers": False},
                    "lines": [{"points": [[0, 0.5], [1, 2]]}],
                }
            },
        ),
        (
            Circuit((Parallel(((Component("bulb"),), (Component("switch", open=True),))),)),
            {"circuit": {"parts": [{"parallel": [["bulb"], [{"part": "switch", "open": True}]]}]}},
        ),
    ],
)
def test_figures_take_the_shape_of_the_schema(figure, data):
    card = card_data(make_card("B", "b", "diagram", "Q?", figure=figure))
    assert card["figure"] == data
    SCHEMA.validate([card])


def test_a_force_keeps_the_digits_of_its_size():
    data = ForceDiagram(Label("Box"), (Force("", "up", 1.5, "1.50"),)).data()
    assert "size: 1.50\n" in mapping_yaml(data)
    assert '"size": 1.5' in json.dumps(data)
