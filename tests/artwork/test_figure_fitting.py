"""How much room a figure gets on a face, and the warnings when it is too little."""

import io

import pytest
from PIL import Image, ImageDraw, ImageFont

from deckc.artwork.faces import FaceMaker
from deckc.artwork.pictures import load_picture
from deckc.compose.design import design_for
from deckc.compose.request import set_up
from deckc.shapes import text_boxes
from tests.support import ROOT, choice, codes, read, run_json, write_deck

FONT = str(ROOT / "layouts" / "fonts" / "DejaVuSans.ttf")
LONG = "Most of the frogs in this grassland die of a disease. What is likely to happen first?"
OPTIONS = [f"The number of {name} will rise quickly." for name in ("crickets", "snakes", "hawks")]


def svg(text):
    return f'<svg viewBox="0 0 200 200"><circle cx="100" cy="100" r="90" fill="gold"/>{text}</svg>'


def png(draw):
    picture, file = Image.new("RGB", (1000, 1000), "white"), io.BytesIO()
    draw(ImageDraw.Draw(picture))
    picture.save(file, "PNG")
    return file.getvalue()


def lettered(size):
    def draw(pen):
        for n, word in enumerate(["Nucleus", "Cell membrane", "Vacuole"]):
            pen.text((50, 50 + 200 * n), word, "black", ImageFont.truetype(FONT, size))

    return png(draw)


def dots(pen):
    for x in range(50, 950, 60):
        for y in range(50, 950, 60):
            pen.ellipse((x, y, x + 20, y + 20), "black")


def front(tmp_path, card, files=None, layout="poker"):
    deck, findings = read(tmp_path, [card], files=files)
    design = design_for(deck, findings, deck.cards)
    assert findings == []
    return FaceMaker(design, set_up(deck, {"layout": layout}, []).layout).lay_out(*deck.cards).front


@pytest.mark.parametrize(
    ("name", "content", "share"),
    [
        ("a.svg", svg('<text y="50" font-size="10">A</text>'), 0.05),
        ("a.svg", svg('<style>text{font:20px serif}</style><text y="50">A</text>'), 0.1),
        ("a.svg", svg('<g transform="scale(.5)" font-size="15pt"><text y="50">A</text></g>'), 0.05),
        ("a.svg", svg('<text y="50" font-size="20">H<tspan font-size="4">2</tspan></text>'), 0.1),
        ("a.svg", svg('<text y="50" font-size="2" display="none">A</text>'), 0),
        ("a.png", lettered(14), 0.014),
        ("a.png", lettered(48), 0.048),
        ("a.png", png(dots), 0),
    ],
    ids=range(8),
)
def test_the_size_of_a_pictures_words_is_found(tmp_path, name, content, share):
    path = write_deck(tmp_path, files={name: content}) / name
    assert load_picture(path, (FONT,)).word_size == pytest.approx(share, rel=0.1)


@pytest.mark.parametrize(
    ("name", "content", "question", "warned"),
    [
        ("a.svg", svg('<text y="50" font-size="4">Wall</text>'), "Which?", True),
        ("a.svg", svg('<text y="50" font-size="20">Wall</text>'), "Which?", False),
        ("a.png", lettered(14), "Which?", True),
        ("a.png", lettered(90), "Which?", False),
        ("a.png", png(dots), "Which?", False),
        ("a.png", png(dots), LONG * 4, True),
    ],
    ids=range(6),
)
def test_a_picture_too_small_to_read_is_a_warning(tmp_path, name, content, question, warned):
    folder = write_deck(
        tmp_path, [choice(1, question=question, figure=name)], files={name: content}
    )
    found = run_json("validate", "--deck", folder)["findings"]
    small = [each for each in found if each["code"] == "small-picture"]
    assert (codes(small), "text-overflow" in codes(found)) == (["small-picture"] * warned, False)


def test_a_pictures_words_get_room_before_the_text_grows(tmp_path):
    card = {"question": LONG, "answer": "**Yes**", "figure": "a.svg"}
    plain = front(tmp_path / "a", card, {"a.svg": svg("")})
    worded = front(tmp_path / "b", card, {"a.svg": svg('<text y="50" font-size="10">Wall</text>')})
    assert (worded.size < plain.size, worded.problems) == (True, ())


@pytest.mark.parametrize(("layout", "least"), [("poker", 8), ("large-print", 18)])
def test_labels_grow_into_spare_room_and_never_shrink_past_the_smallest_type(
    tmp_path, layout, least
):
    def label_size(**keys):
        figure = {"flow": {"links": [["Grass", "Vole"], ["Grass", "Hare"], ["Vole", "Owl"]]}}
        face = front(tmp_path, choice(1, figure=figure, **keys), layout=layout)
        assert face.problems == ()
        return next(text.size for text, _ in text_boxes(face.shapes) if text.text == "Vole")

    assert label_size(options=["A", "B"]) > label_size(question=LONG * 2, options=OPTIONS) >= least
