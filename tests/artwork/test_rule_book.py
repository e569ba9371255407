import pytest

from deckc.artwork.documents.standard_topics import topic_of
from deckc.compose.proof import prove
from deckc.compose.request import Request
from deckc.language import Catalogue
from deckc.shapes import text_boxes
from tests.pdfs import text_of
from tests.support import COLLECT, RACE, choice, print_kit, write_deck

PAIR = [choice(1, category="life", risk_it=True), choice(2, category="earth")]
COLOURS = "format: 1\ntitle: T\ngame: race\ncategories: [{id: red}, {id: green, seconds: 60}]\n"
BOTH = [choice(1, category="red"), choice(2, category="green")]


def rules(tmp_path, cards, deck, *flags, **files):
    kit = print_kit(tmp_path, cards, "--only", "rules", *flags, deck=deck, files=files)
    return " ".join(text_of(kit / "rules.pdf").split())


def test_the_example_is_played_on_this_board_and_avoids_special_squares(tmp_path):
    board = "squares: [red, red, green, {category: red, stop: true}, red, red, red]"
    text = rules(tmp_path, BOTH, COLOURS, **{"board.yaml": board})
    assert "You roll 2 and move to square 2. Square 2 is Green," in text
    assert "You roll 2 and move to square 4. Square 4 is Red," in text
    assert "You stay where you are" in text


def test_the_example_ends_when_the_engine_ends_the_turn(tmp_path):
    text = rules(tmp_path, BOTH, COLOURS + "rules: {streak: 1}")
    assert "That ends your turn." in text
    assert "This time you are wrong" not in text


def test_the_example_of_collect_ends_as_the_engine_does(tmp_path):
    cards = [choice(1, category="life"), choice(2, category="earth")]
    assert "Player 3 now holds every category, and wins." in rules(tmp_path, cards, COLLECT)
    longer = rules(tmp_path, cards, COLLECT + "rules: {chips_to_win: 2}")
    assert "Player 3 still needs Life and Earth." in longer
    assert "until someone holds 3 chips" in longer


def test_rules_that_are_off_are_offered_as_optional(tmp_path):
    before, optional = rules(tmp_path, BOTH, COLOURS).split("Optional rules")
    for phrase in ("45 seconds (60 for Green)", "Two dice.", "Move first."):
        assert (phrase in before, phrase in optional) == (False, True)
    on = COLOURS + "rules: {time_limit: true}"
    assert "45 seconds (60 for Green)" in rules(tmp_path, BOTH, on).split("Optional rules")[0]


def test_the_rules_list_the_box_and_define_the_terms(tmp_path):
    deck = RACE.replace("{id: red}", "{id: red, terms: [heat, {text: drag, means: Air pushes.}]}")
    text = rules(tmp_path, [{"type": "classify", "question": "Q?", "answer": "drag"}], deck)
    assert "1 Question cards: Red" in text
    assert "drag Air pushes." in text


@pytest.mark.parametrize("theme", ["plain", "adventure", "casebook"])
@pytest.mark.parametrize(("deck", "cards"), [(COLOURS, BOTH), (COLLECT, PAIR)])
def test_large_print_covers_the_rules(tmp_path, theme, deck, cards):
    folder = write_deck(tmp_path, cards, f"{deck}theme: {theme}\n")
    proof = prove(folder, Request({"layout": "large-print"}, only=("rules",)))
    for page in proof.sets[""][0].pages:
        above_the_foot = [text for text, box in text_boxes(page.shapes) if box.y < page.height - 50]
        assert min(text.size for text in above_the_foot) >= 18


@pytest.mark.parametrize(
    ("code", "language", "topic"),
    [
        ("MS-LS1-6", "en", "Photosynthesis"),
        ("HS-PS2-1", "en", "Forces and motion"),
        ("MS-LS1-6", "es", "Células y organismos"),
        ("KS3 Physics", "en", ""),
    ],
)
def test_a_standard_has_a_topic(code, language, topic):
    assert topic_of(code, language, Catalogue(language)) == topic


def test_the_key_names_topics_and_lists_no_card_without_a_standard(tmp_path):
    cards = [choice(1, standards=["MS-LS1-6"]), choice(2)]
    text = " ".join(
        text_of(print_kit(tmp_path, cards, "--only", "answer-key") / "answer-key.pdf").split()
    )
    assert "MS-LS1-6 Photosynthesis 1 C1" in text
    assert text.count("C2") == 1
