import random
from itertools import combinations

import pytest

from deckc.figures.geometry import hits
from deckc.reading.deck import read_deck
from deckc.shapes import Group, Picture, text_boxes
from tests.figures.drawing import FILES, drawn, paths, words
from tests.support import run, write_deck

NAMES = ["Nucleus", "Wall", "Vacuole", "Membrane", "Cytoplasm", "Pore", "Ribosome"]


def labelled(tmp_path, spots, room):
    labels = [{"text": name, "at": spot} for name, spot in zip(NAMES, spots, strict=False)]
    return drawn(tmp_path, {"picture": {"file": "a.png", "labels": labels}}, room=room)


@pytest.mark.parametrize("seed", range(12))
def test_each_line_joins_its_label_to_its_spot_and_crosses_no_label(tmp_path, seed):
    chance = random.Random(seed)
    spots = [[round(chance.random(), 2) for _ in "xy"] for _ in range(chance.randint(1, 7))]
    block = labelled(tmp_path, spots, chance.choice([(260, 150), (200, 260)]))
    while not isinstance(block.shapes[0], Picture):
        assert isinstance(block.shapes[0], Group)
        block = block.shapes[0]
    picture, boxes = block.shapes[0].box, [box for _, box in text_boxes(block.shapes)]
    assert not any(a.overlaps(b) for a, b in combinations([picture, *boxes], 2))
    for (start, end), (x, y), box in zip(
        next(paths(block.shapes)).outline, spots, boxes, strict=True
    ):
        assert end == pytest.approx((x * picture.width, y * picture.height))
        assert hits(start, start, box.grown(3))
        assert not any(hits(start, end, other) for other in boxes)


def test_words_that_would_crowd_the_picture_out_move_to_a_key(tmp_path):
    at = words(labelled(tmp_path, [[0.1, n / 6] for n in range(7)], (70, 190)))
    assert {"1", "7", *NAMES} <= at.keys()


def test_an_import_brings_the_picture_along(tmp_path):
    cell = "{picture: {file: a.png, labels: [{text: Wall, at: [0, 1]}]}}"
    sheet = f'question,answer,figure\nWhat is it?,A cell,"{cell}"\n'
    bank = write_deck(tmp_path / "bank", files={"bank.csv": sheet, **FILES}) / "bank.csv"
    assert run("import", bank, "--to", tmp_path / "deck").exit_code == 0
    (card,) = read_deck(tmp_path / "deck").deck.cards
    assert [label.text for label in card.figure.labels] == ["Wall"]
    assert (tmp_path / "deck" / card.figure.picture.name).read_bytes() == FILES["a.png"]
