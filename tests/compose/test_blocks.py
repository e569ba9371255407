"""Every output renders the same blocks, so none leaves out what another shows."""

from deckc.language import Catalogue
from deckc.model.blocks import card_blocks
from tests.pdfs import text_of
from tests.support import choice, print_kit, read, run

ASKED = "Which statement is false?"
SCENE = choice(1, type="which-false", question="A cart rolls down a ramp.")


def test_every_output_asks_what_to_look_for_after_a_scenario(tmp_path):
    kit = print_kit(tmp_path, [SCENE], "--only", "cards,answer-key,quiz")
    for name in ("cards.pdf", "answer-key.pdf", "quiz.pdf"):
        assert ASKED in " ".join(text_of(kit / name).split()), name
    run("export", "--deck", tmp_path / "deck", "--to", "gift", "--out", tmp_path / "a.gift")
    assert "Which statement is <b>false</b>?" in (tmp_path / "a.gift").read_text()


def test_blocks_have_a_role_and_the_path_of_their_source(tmp_path):
    options = [{"text": "fern", "why": "Spores"}, "moss", {"text": "kelp", "why": "Sea"}]
    deck, _ = read(tmp_path, [choice(0, options=options)])
    front, back = card_blocks(deck.cards[0], deck, Catalogue("en", {}))
    assert [(block.role, block.text, block.path) for block in front[:2] + back] == [
        ("prompt", "Ask0", ("question",)),
        ("option", "fern", ("options", 0, "text")),
        ("picked", "fern", ("options", 0, "text")),
        ("explanation", "Tell0", ("explanation",)),
        ("reason", "Sea", ("options", 2, "why")),
    ]
