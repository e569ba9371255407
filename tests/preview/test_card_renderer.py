import shutil
from collections import defaultdict
from dataclasses import replace

import pytest

from deckc.compose.proof import prove
from deckc.compose.request import Request, set_up
from deckc.preview.card_renderer import CardRenderer
from deckc.preview.image_cache import ImageCache, ImageSource
from deckc.reading.deck import read_deck
from deckc.resources import FONTS
from deckc.shapes import Group, Page, text_boxes
from tests.preview.support import DECK, LONG, edit, png
from tests.support import FACT_FILES, PHYSICS


def renderer_for(folder, **flags):
    deck, _ = read_deck(folder)
    return deck, CardRenderer(deck, set_up(deck, flags, []))


def drawn(folder, **flags):
    deck, renderer = renderer_for(folder, **flags)
    return {
        c.id: (renderer.image_name(c), renderer.pages(c, renderer.image_name(c)))
        for c in deck.cards
    }


def words(shapes):
    return tuple(text.text for text, _ in text_boxes(shapes))


def groups(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape
            yield from groups(shape.shapes)


@pytest.mark.parametrize(
    ("deck", "flags"), [(PHYSICS, {}), (FACT_FILES, {"layout": "tarot", "ink_saver": True})]
)
def test_every_face_has_the_very_shapes_that_print(deck, flags):
    proof = prove(deck, Request(flags, only=("cards",)))
    sheets = proof.sets[""][0].pages
    printed = defaultdict(list)
    for group in (shape for page in sheets for shape in page.shapes if type(shape) is Group):
        printed[words(group.shapes)].append(group.shapes)
    faces = [page for _, pages in drawn(deck, **flags).values() for page in pages]
    assert len(faces) == 2 * len(proof.cards)
    assert all(face.shapes in printed[words(face.shapes)] for face in faces)


@pytest.mark.parametrize(
    ("file", "old", "new", "redrawn"),
    [
        ("cards/cards.yaml", "joule", "volt", "R-1"),
        ("cards/cards.yaml", "key: 2", "key: 3", "B-1"),
        ("cards/cards.yaml", "unit-1", "unit-9", ""),
        ("cards/cards.yaml", "- id: R-1", "# Forces\n\n- id: R-1", ""),
        ("deck.yaml", "#0064A8", "#009E73", "B-1"),
        ("deck.yaml", "Forces", "Pushes", "R-1 R-2"),
        ("deck.yaml", "Small", "Large", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "rules: {dice: 2}\ngame:", ""),
        ("deck.yaml", "game:", "rules: {time_limit: true}\ngame:", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "theme: casebook\ngame:", "R-1 R-2 B-1"),
        ("cards/cards.yaml", "- id: R-1", "- art: bee\n  id: R-1", "R-1"),
        ("deck.yaml", "game:", "qr: false\ngame:", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "language: es\ngame:", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "print: {layout: tarot}\ngame:", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "print: {ink_saver: true}\ngame:", "R-1 R-2 B-1"),
        ("deck.yaml", "game:", "strings: {cards.answer: Key}\ngame:", "R-1 R-2 B-1"),
    ],
)
def test_an_image_name_changes_exactly_when_the_drawing_does(folder, file, old, new, redrawn):
    before = drawn(folder)
    edit(folder / file, old, new)
    after = drawn(folder)
    for part in (0, 1):
        assert [
            name for name in before if before[name][part] != after[name][part]
        ] == redrawn.split()


def test_a_card_of_an_unknown_category_follows_the_one_that_it_borrows(folder, cards):
    edit(cards, "category: blue", "category: bleu")
    before = drawn(folder)["B-1"]
    edit(folder / "deck.yaml", "#C8371B", "#009E73")
    name, pages = drawn(folder)["B-1"]
    assert name != before[0] and pages != before[1]


def test_a_font_that_is_replaced_gives_new_names(folder):
    (folder / "deck.yaml").write_text(DECK + "fonts: [{regular: own.ttf}]\n")
    names = set()
    for font in ("NotoSans-Italic.ttf", "NotoSans-Bold.ttf"):
        shutil.copy(FONTS / font, folder / "own.ttf")
        names.add(drawn(folder)["R-1"][0])
    assert len(names) == 2


def test_a_newer_picture_is_never_drawn_under_an_older_name(folder, cards):
    edit(cards, "  tags: [unit-2]", "  figure: box.png")
    (folder / "box.png").write_bytes(png("green"))
    deck, renderer = renderer_for(folder)
    card = deck.card("R-2")
    name = renderer.image_name(card)
    assert len(renderer.pages(card, name)) == 2
    (folder / "box.png").write_bytes(png("navy") + b"\0")
    assert renderer.pages(card, name) == []


@pytest.mark.parametrize("layout", ["poker", "index-3x5"])
@pytest.mark.parametrize(
    "question", [LONG + LONG[:500] + "End", "Ŵ" * 9 + "$" + "x" * 70 + "$ End"]
)
def test_an_overflowing_face_is_marked_and_shows_its_last_word(folder, layout, question):
    deck, renderer = renderer_for(folder, layout=layout)
    card = replace(deck.card("R-2"), question=question)
    front, back = renderer.pages(card, renderer.image_name(card))
    (last,) = [box for text, box in text_boxes(front.shapes) if text.text.endswith("End")]
    assert last.bottom <= front.height and last.right <= front.width
    dashed = [
        any(getattr(shape, "dash", ()) for group in groups(page.shapes) for shape in group.shapes)
        for page in (front, back)
    ]
    assert dashed == [True, False]


def test_the_image_cache_draws_once_and_forgets_what_is_oldest():
    asked = []

    def image_source(name):
        return ImageSource(lambda: asked.append(name) or [Page(20, 20, [])], {"small": 20})

    measure = ImageCache()
    measure.image_sources = {"a": image_source("measure")}
    images = ImageCache(capacity=2 * len(measure.picture("a", "small", 0)))
    images.image_sources = {name: image_source(name) for name in "abc"}
    for name in "abacab":
        assert images.picture(name, "small", 0).startswith(b"\x89PNG")
    assert asked == ["measure", "a", "b", "c", "b"]
    for unknown in (("d", "small", 0), ("a", "huge", 0), ("a", "small", 1)):
        assert images.picture(*unknown) is None
