"""What the tests of figures share: reading one, drawing it, and finding its parts."""

import io
from dataclasses import replace

from PIL import Image

from deckc.artwork.figures import sketch_for
from deckc.compose.design import design_for
from deckc.shapes import Group, Path, text_boxes
from tests.support import RACE, choice, read

_SQUARE = io.BytesIO()
Image.new("RGB", (600, 600), "teal").save(_SQUARE, "PNG")
FILES = {"a.png": _SQUARE.getvalue()}
ARABIC = RACE + "language: ar\n"


def hidden(text):
    return {"text": text, "hidden": True}


def figure_of(tmp_path, data):
    deck, findings = read(tmp_path, [choice(1, figure=data)], files=FILES)
    assert findings == []
    return deck.cards[0].figure


def drawn(tmp_path, data, revealed=True, room=(157, 150), deck=RACE):
    deck, findings = read(tmp_path, [choice(1, figure=data)], deck, FILES)
    assert [finding for finding in findings if finding.code != "untranslated"] == []
    sketch = sketch_for(design_for(deck, [], deck.cards), deck.categories[0], 8, revealed)
    return deck.cards[0].figure.draw(replace(sketch, last_resort=True), *room)


def words(block):
    """Each line of text, with its box."""
    return {text.text: box for text, box in text_boxes(block.shapes)}


def paths(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from paths(shape.shapes)
        elif isinstance(shape, Path):
            yield shape
