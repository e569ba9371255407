from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from deckc.artwork.faces import FaceMaker
from deckc.artwork.themes.shipped import THEMES
from deckc.compose.design import design_for
from deckc.press.pdf import render_pdf
from deckc.reading.deck import read_deck
from deckc.reading.layouts import read_layout, shipped_layouts
from deckc.resources import LAYOUTS
from deckc.shapes import Box, Page, text_boxes
from deckc.shapes.colour import contrast
from tests.pdfs import MM, ink_bounds, picture
from tests.support import COLLECT, FACT_FILES, PHYSICS, RACE, choice, read


@cache
def sample(folder):
    return read_deck(folder).deck


def lay_out(deck, layout="poker", **look):
    maker = FaceMaker(
        design_for(deck, [], deck.cards, **look), read_layout(LAYOUTS / f"{layout}.yaml", [])
    )
    return maker.layout, [maker.lay_out(card) for card in deck.cards]


def words(face):
    return " ".join(text.text.strip() for text, _ in text_boxes(face.shapes))


@pytest.mark.parametrize("name", shipped_layouts())
@pytest.mark.parametrize("folder", [PHYSICS, FACT_FILES], ids=["physics", "fact-files"])
def test_text_is_inside_the_safe_area_large_enough_and_never_overprinted(folder, name):
    deck, cards = sample(folder), []
    # Each layout takes other cards, so that between them every card is tried in every theme.
    for turn, theme in enumerate(THEMES, shipped_layouts().index(name)):
        layout, share = lay_out(replace(deck, theme=theme, cards=deck.cards[turn % 9 :: 9]), name)
        cards += share
    safe = Box(0, 0, *layout.card).grown(-4 * MM + 0.2)
    for card, *faces in cards:
        for face in faces:
            boxes = list(text_boxes(face.shapes))
            assert face.problems == (), card.id
            assert card.id in [text.text for text, _ in boxes]
            for text, box in boxes:
                assert safe.x <= box.x and box.right <= safe.right, (card.id, text.text)
                assert safe.y <= box.y and box.bottom <= safe.bottom, (card.id, text.text)
                assert text.size >= layout.sizes[-1] or len(text.text) <= 2, (card.id, text.text)
            boxes = [(text, box.grown(-0.7), box) for text, box in boxes]
            clashes = [
                (a.text, b.text) for (a, p, _), (b, _, q) in combinations(boxes, 2) if p.overlaps(q)
            ]
            assert clashes == [], card.id


@pytest.mark.parametrize(
    "colour", ["#F0E442", "#777777", "#009E73", "#FFFFFF", "#000000", "#FF00FF"]
)
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", ["collect", "race"])
def test_all_text_has_contrast_on_what_is_behind_it(tmp_path, game, theme, colour):
    deck = COLLECT.replace("{id: life}", f'{{id: life, color: "{colour}"}}')
    deck = deck.replace("collect", game) + f"theme: {theme}\n"
    card = choice(1, category="life", art="bee")
    if game == "collect":
        card |= {"risk_it": True, "must_choose": "life", "type": "which-false"}
    layout, (laid,) = lay_out(read(tmp_path, [card], deck).deck)
    for face in laid[1:]:
        image = picture(render_pdf([Page(*layout.card, face.shapes)]), dpi=288)
        for text, box in text_boxes(face.shapes):
            patch = image.crop([round(4 * v) for v in (box.x, box.y, box.right, box.bottom)])
            paints = (
                "#{:02X}{:02X}{:02X}".format(*rgb)
                for _, rgb in sorted(patch.getcolors(patch.width * patch.height))[::-1]
            )
            behind = next(paint for paint in paints if contrast(paint, text.colour) > 1.05)
            assert contrast(text.colour, behind) >= 4.45, text.text


def test_text_takes_the_largest_size_that_fits(tmp_path):
    cards = [choice(n, question="word " * count) for n, count in enumerate((5, 40, 80))]
    sizes = [laid.front.size for laid in lay_out(read(tmp_path, cards).deck)[1]]
    assert sizes[0] == 12 > sizes[1] > sizes[2] >= 8


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("folder", [PHYSICS, FACT_FILES], ids=["physics", "fact-files"])
def test_a_back_has_no_ink_near_the_cut(folder, theme):
    deck = sample(folder)
    layout, cards = lay_out(replace(deck, theme=theme, cards=deck.cards[::33]))
    for laid in cards:
        image = picture(render_pdf([Page(*layout.card, laid.back.shapes)]), dpi=254)
        left, top, right, bottom = ink_bounds(image)
        assert min(left, top, image.width - right, image.height - bottom) >= 35


def test_a_statement_back_marks_each_and_makes_none_stand_out(tmp_path):
    options = [{"text": f"Claim {n}", "why": f"Because {n}"} for n in "xyz"]
    card = {"type": "which-false", "category": "life", "options": options, "key": 2}
    _, (laid,) = lay_out(
        read(tmp_path, [card | {"risk_it": True, "must_choose": "earth"}], COLLECT).deck
    )
    assert "1 True. Because x 2 False. Because y 3 True. Because z" in words(laid.back)
    marks = [
        text for text, _ in text_boxes(laid.back.shapes) if text.text.strip() in ("True.", "False.")
    ]
    assert len({(text.font, text.size, text.colour) for text in marks}) == 1
    assert max(text.size for text, _ in text_boxes(laid.back.shapes)) <= 10
    for phrase in ("Which statement is false", "Risk It!", "Must choose Earth next"):
        assert phrase in words(laid.front)


def test_a_list_card_states_its_need_and_its_ceiling(tmp_path):
    card = {"type": "evidence", "question": "Q", "accept": ["a", "b", "c"], "need": 2}
    _, (laid,) = lay_out(read(tmp_path, [card | {"bonus": {"spaces": 1, "max": 3}}]).deck)
    assert "at least 2" in words(laid.front)
    assert "up to +3" in words(laid.front)
    assert "Needs 2 right" in words(laid.back)


@pytest.mark.parametrize("theme", THEMES)
def test_a_right_to_left_card_is_mirrored(tmp_path, theme):
    def places(deck):
        deck += f"theme: {theme}\n"
        _, (laid,) = lay_out(read(tmp_path, [choice(1)], deck).deck)
        return {
            (side, text.text): box.centre[0]
            for side, face in enumerate(laid[1:])
            for text, box in text_boxes(face.shapes)
        }

    forward, backward = places(RACE), places(RACE + "language: he\n")
    assert backward == pytest.approx({text: 180 - x for text, x in forward.items()}, abs=0.01)
