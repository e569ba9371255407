"""What the cards of every theme promise."""

from collections import Counter
from dataclasses import replace

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

from deckc import art
from deckc.artwork.design import Misfit
from deckc.artwork.faces import FaceMaker
from deckc.artwork.themes.shipped import THEMES
from deckc.compose.design import design_for
from deckc.press.pdf import render_pdf
from deckc.reading.deck import read_deck
from deckc.reading.layouts import read_layout
from deckc.resources import LAYOUTS
from deckc.shapes import Code, Page, text_boxes
from tests.pdfs import MM, picture, scanned
from tests.support import COLLECT, FACT_FILES, PHYSICS, RACE, choice, print_kit, read

ILLUSTRATED = ["adventure", "casebook"]


def maker(deck, theme, layout="poker", **look):
    design = design_for(replace(deck, theme=theme), [], deck.cards, **look)
    return FaceMaker(design, read_layout(LAYOUTS / f"{layout}.yaml", []))


def drawn(face, dpi=100):
    return picture(render_pdf([Page(180, 252, face.shapes)]), dpi=dpi)


def fits(maker, card):
    try:
        return not any(face.problems for face in maker.lay_out(card)[1:])
    except Misfit:
        return False


def fullest(works, most):
    """The largest count that works."""
    low = 1
    assert works(low) and not works(most)
    while most - low > 1:
        middle = (low + most) // 2
        low, most = (middle, most) if works(middle) else (low, middle)
    return low


def statements(key, kind="which-true", **keys):
    options = [{"text": f"Claim {n}", "why": f"Because of {n}.", "art": "bee"} for n in "xyz"]
    return {"id": f"S{key}", "type": kind, "options": options, "key": key, **keys}


@pytest.mark.parametrize("layout", ["poker", "poker-tight", "avery-5371", "tarot", "large-print"])
@pytest.mark.parametrize("game", [RACE, COLLECT], ids=["race", "collect"])
def test_the_fullest_card_that_fits_in_plain_fits_in_every_theme(tmp_path, game, layout):
    flags = {"category": "life", "risk_it": True, "must_choose": "earth"} if game is COLLECT else {}
    deck = read(tmp_path, [choice(1, art="bee", **flags)], game).deck
    plain, others = maker(deck, "plain", layout), [maker(deck, t, layout) for t in ILLUSTRATED]
    # The themes' own type sets figures wider than plain's does, and most letters narrower.
    for part, word in (("question", "1111 "), ("explanation", "1111 "), ("question", "mum ")):

        def card(count, part=part, word=word):
            return replace(deck.cards[0], **{part: word * count})

        count = fullest(lambda n: fits(plain, card(n)), 1500)
        assert [fits(other, card(count)) for other in others] == [True, True], part


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("layout", ["poker", "poker-tight", "avery-5371", "large-print"])
def test_so_do_the_longest_id_and_category_name(tmp_path, layout, ink_saver):
    deck = read(tmp_path, [choice(1)]).deck

    def works(theme, words, letters):
        named = replace(deck, categories=(replace(deck.categories[0], name="Wave " * words),))
        card = replace(deck.cards[0], id="W" * letters)
        return fits(maker(named, theme, layout, ink_saver=ink_saver), card)

    words = fullest(lambda n: works("plain", n, 1), 40)
    letters = fullest(lambda n: works("plain", 1, n), 60)
    assert all(works(theme, words, 1) and works(theme, 1, letters) for theme in ILLUSTRATED)


@pytest.mark.parametrize("theme", THEMES)
def test_a_deck_keeps_to_two_sizes_and_its_questions_start_level(theme):
    deck = read_deck(PHYSICS).deck
    faces = maker(deck, theme)
    fronts = [faces.lay_out(card).front for card in deck.cards[::3]]
    sizes = Counter(front.size for front in fronts)
    assert sizes[12] + sizes[10] >= 0.9 * len(fronts)
    tops = [
        min(box.y for _, box in text_boxes(front.shapes) if front.body.overlaps(box))
        for front in fronts
    ]
    assert max(tops) - min(tops) < 1


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("card", "answer"),
    [
        (choice(1), "moss1"),
        ({"type": "open", "question": "Q", "answer": "It **melts**", "explanation": "E"}, "melts"),
        (statements(2), "Answer: 2"),
    ],
)
def test_a_race_back_has_one_dominant_answer(tmp_path, theme, card, answer):
    deck = read(tmp_path, [card]).deck
    back = maker(deck, theme).lay_out(deck.cards[0]).back
    sizes = {text.text.strip(): text.size for text, _ in text_boxes(back.shapes)}
    assert sizes[answer] == max(sizes.values()) >= 1.4 * back.size


def from_two_metres(face):
    """A sharp eye resolves a minute of arc, which is 0.6 mm there."""
    return drawn(face, 127).convert("L").filter(ImageFilter.GaussianBlur(3))


def greatest_difference(first, second):
    return ImageChops.difference(from_two_metres(first), from_two_metres(second)).getextrema()[1]


@pytest.mark.parametrize("theme", THEMES)
def test_a_collect_back_leads_with_its_key_and_hides_it_at_two_metres(tmp_path, theme):
    def backs(game, **keys):
        deck = read(tmp_path, [statements(key, **keys) for key in (1, 2, 3)], game).deck
        faces = maker(deck, theme)
        return [faces.lay_out(replace(card, id="S")).back for card in deck.cards]

    collect, race = backs(COLLECT, category="life"), backs(RACE)
    for key, back in enumerate(collect, 1):
        own = [(box.y, text) for text, box in text_boxes(back.shapes) if back.body.overlaps(box)]
        assert min(own)[1].text == f"Answer: {key}"
        assert max(text.size for _, text in own) <= 10
    # A race back, which is meant to be seen, shows that the measure can tell.
    assert greatest_difference(*collect[:2]) < 110 < greatest_difference(*race[:2])


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_true_and_false_prompts_differ_at_two_metres_and_without_colour(tmp_path, theme, ink_saver):
    deck = read(tmp_path, [statements(1), statements(2, "which-false")]).deck
    faces = maker(deck, theme, ink_saver=ink_saver)
    assert greatest_difference(*(faces.lay_out(card).front for card in deck.cards)) > 130


@pytest.mark.parametrize("theme", THEMES)
def test_art_is_drawn_on_cards_and_options_but_never_on_the_key_alone(tmp_path, theme):
    options = [{"text": name, "art": name} for name in ("cat", "dog", "cow")]
    cards = [choice(1, art="bee"), choice(2, options=options), choice(3)]
    deck = read(tmp_path, [card | {"category": "life"} for card in cards], COLLECT).deck
    faces = maker(deck, theme)
    shown = [
        [bool(art.credits(face.shapes)) for face in faces.lay_out(card)[1:]] for card in deck.cards
    ]
    assert shown == [[True, True], [True, False], [False, False]]


@pytest.mark.parametrize("theme", ILLUSTRATED)
def test_ink_saver_has_no_colour_and_little_ink(theme):
    for folder in (PHYSICS, FACT_FILES):
        deck = read_deck(folder).deck
        faces = maker(deck, theme, ink_saver=True)
        for card in deck.cards[::50]:
            for image in map(drawn, faces.lay_out(card)[1:]):
                assert image.convert("HSV").getchannel("S").getextrema()[1] == 0, card.id
                assert ImageStat.Stat(image.convert("L")).mean[0] > 0.8 * 255, card.id


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("start", ["", "https://example.org/cards/physics/"])
def test_the_small_qr_code_scans_at_150_dpi(tmp_path, theme, start):
    settings = RACE + f"theme: {theme}\n" + f'qr: {{url: "{start}{{id}}"}}\n'
    kit = print_kit(tmp_path, [choice(1), choice(2)], "--only", "cards", deck=settings)
    assert scanned(kit / "cards.pdf", 1, 150) == [f"{start}C1", f"{start}C2"]
    deck = read_deck(tmp_path / "deck").deck
    back = maker(deck, theme).lay_out(deck.cards[0]).back
    (code,) = (shape for shape in back.shapes if isinstance(shape, Code))
    assert code.box.width <= (12.5 if start else 10.5) * MM


@pytest.mark.parametrize("theme", ILLUSTRATED)
def test_a_card_looks_the_same_whatever_was_laid_out_before_it(tmp_path, theme):
    card = {"question": "Why?", "answer": "Heat"}
    deck = read(tmp_path, [card | {"id": "A"}, card | {"id": "B", "art": "bee"}]).deck
    faces = maker(deck, theme)
    after = [faces.lay_out(each) for each in deck.cards][1]
    assert after == maker(deck, theme).lay_out(deck.cards[1])
