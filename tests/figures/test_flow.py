import math
import random
from itertools import combinations, pairwise

import pytest

from deckc.figures.flow_layout import Planner
from deckc.shapes import Block, Box
from tests.figures.drawing import ARABIC, drawn, words


def random_plan(seed, room):
    """A connected graph of boxes of many widths, in which some arrows have labels."""
    chance = random.Random(seed)
    count = chance.randint(2, 8)
    edges = {(chance.randrange(box), box) for box in range(1, count)}
    for _ in range(chance.randint(0, 3)):
        a, b = sorted(chance.sample(range(count), 2))
        edges.add((b, a) if chance.random() < 0.3 else (a, b))
    blocks = [Block([], chance.uniform(18, 58), chance.choice([13, 13, 23])) for _ in range(count)]
    labels = [[Block([], chance.uniform(10, 36), 10)] * (chance.random() < 0.25) for _ in edges]
    return Planner(lambda wrap: blocks, tuple(sorted(edges)), labels, "", room, 1.0, True)


def distance(point, box):
    x, y = point
    return math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))


@pytest.mark.parametrize("seed", range(20))
def test_no_arrow_meets_a_label_or_a_box_but_its_own(seed):
    plan = random_plan(seed, Box(0, 0, 240, 220))
    layout = plan.best()
    boxes = [box for _, box in layout.boxes + layout.labels]
    assert len(layout.labels) == sum(map(bool, plan.labels))
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    assert all(box.x > -0.1 and box.right < 240.1 and -0.1 < box.y < 220 for box in boxes)
    for (source, target), route in zip(plan.edges, layout.routes, strict=True):
        points = [route.at(n / 200) for n in range(201)]
        assert min(distance(point, box) for point in points for box in boxes) > 0.3
        assert distance(route.start, boxes[source]) < 2.5
        assert distance(route.end, boxes[target]) < 2.5


def places(tmp_path, links, **keys):
    flow = {"links": links, **keys.pop("flow", {})}
    return {
        text: box.centre for text, box in words(drawn(tmp_path, {"flow": flow}, **keys)).items()
    }


def test_a_chain_runs_in_reading_order(tmp_path):
    links = [["Mouse", "Owl"], ["Seed", "Mouse"]]
    ours, arabic = places(tmp_path, links), places(tmp_path, links, deck=ARABIC)
    assert sorted(ours, key=ours.get) == ["Seed", "Mouse", "Owl"]
    assert sorted(arabic, key=arabic.get) == ["Owl", "Mouse", "Seed"]
    upward = places(tmp_path, links, flow={"direction": "up"})
    assert upward["Owl"][1] < upward["Mouse"][1] < upward["Seed"][1]


def test_a_cycle_runs_clockwise_from_the_top(tmp_path):
    at = places(tmp_path, list(pairwise(["Egg", "Larva", "Pupa", "Adult", "Egg"])))
    assert at["Egg"][1] < at["Larva"][1] < at["Pupa"][1]
    assert at["Adult"][0] < at["Egg"][0] < at["Larva"][0]


def test_a_web_rises_from_its_producer(tmp_path):
    links = [
        ["Grass", "Vole"],
        ["Grass", "Hare"],
        ["Vole", "Owl"],
        ["Vole", "Fox"],
        ["Hare", "Fox"],
    ]
    at = places(tmp_path, links)
    assert all(at[eater][1] < at[food][1] for food, eater in links)


def test_several_blanks_get_letters_that_no_box_has(tmp_path):
    links = list(pairwise(["A", "Mouse", "Owl"]))
    flow = {"hidden": ["Owl", "Mouse"]}
    assert list(places(tmp_path, links, flow=flow, revealed=False)) == ["A", "B", "C"]
    assert list(places(tmp_path, links, flow=flow))[1:] == ["B: Mouse", "C: Owl"]


def test_labels_without_room_move_to_a_key(tmp_path):
    links = [["A", "B", "Photosynthesising"], ["B", "A", "Decomposing"]]
    at = places(tmp_path, links, room=(100, 70))
    assert {"1", "2"} < at.keys()
    assert min(at["Photosynthesising"][1], at["Decomposing"][1]) > max(at["A"][1], at["B"][1])
