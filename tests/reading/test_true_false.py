"""True and False are fixed words: a deck prints and accepts them in its own language."""

import pytest

from deckc.language import Catalogue
from deckc.model.blocks import card_blocks
from deckc.reading.edition import card_version, edition
from tests.support import RACE, codes, read

SPANISH = RACE + "language: es\n"


def sheet(tmp_path, kind, answer):
    rows = f"type,question,answer\n{kind},El agua es un elemento.,{answer}\n"
    deck, findings = read(tmp_path, deck=SPANISH, files={"cards/c.csv": rows})
    assert findings == []
    return deck


@pytest.mark.parametrize("kind", ["True/False", "Verdadero/Falso", "V/F"])
@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("False", "Falso"),
        ("FALSO", "Falso"),
        ("f", "Falso"),
        ("V", "Verdadero"),
        ("T", "Verdadero"),
    ],
)
def test_a_spanish_deck(tmp_path, kind, answer, shown):
    deck = sheet(tmp_path, kind, answer)
    front, back = card_blocks(deck.cards[0], deck, Catalogue("es"))
    assert [block.text for block in (*front[1:], *back)] == ["Verdadero", "Falso", shown]


def test_a_stored_card_keeps_its_id_version_and_edition(tmp_path):
    deck = sheet(tmp_path, "True/False", "False")
    (card,) = deck.cards
    assert (card.id, card_version(deck, card), edition(deck)) == ("F7G3KV", "e69e20cfb6", "KNDM")


@pytest.mark.parametrize(
    ("options", "answer", "key"),
    [("[Verdadero, Falso]", "false", 2), ("[True, False]", "Cierto", 1), ("[T, F]", "Falso", None)],
)
def test_written_options_take_an_answer_in_the_other_language(tmp_path, options, answer, key):
    deck, findings = read(tmp_path, f"- {{question: Q, options: {options}, answer: {answer}}}")
    assert (deck.cards[0].key, codes(findings)) == (key, [] if key else ["unknown-answer"])
