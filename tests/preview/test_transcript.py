import pytest

from deckc.artwork.design import Design
from deckc.figures.forces import Force, ForceDiagram
from deckc.figures.parts import Label
from deckc.plain_text import readable
from deckc.preview.transcript import back_lines, front_lines
from deckc.reading.deck import read_deck
from tests.support import FACT_FILES, PHYSICS, make_card


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**10^3^** m of H~2~O", "10³ m of H₂O"),
        ("2^n^ and 10^-6^", "2^n and 10⁻⁶"),
        ("F~net~", "F_net"),
        ("x<y and <b>AT&T</b> 2*3*4", "x<y and <b>AT&T</b> 2*3*4"),
    ],
)
def test_marks_go_and_the_meaning_stays(typed, shown):
    assert readable(typed) == shown


@pytest.mark.parametrize("folder", [PHYSICS, FACT_FILES])
def test_every_text_of_every_card_is_there_and_no_answer_is_on_a_front(folder):
    deck, _ = read_deck(folder)
    design = Design(deck)
    for card in deck.cards:
        front, back = front_lines(design, card), "\n".join(back_lines(design, card))
        assert not card.explanation or readable(card.explanation) not in front
        for text, trail in card.texts():
            asked = trail == ("question",) or (trail[0], trail[-1]) == ("options", "text")
            assert readable(text) in ("\n".join(front) if asked else back)
        assert all(term in back for term in card.response.terms)


def test_a_front_has_its_flags_and_only_the_labels_that_it_shows():
    design = Design(read_deck(FACT_FILES).deck)
    arrows = (Force("Push", "left", 2, "2", "size"), Force("Drag", "right", 2, "2", "label"))
    figure = ForceDiagram(Label("Sled"), arrows)
    card = make_card(
        "A", "life", "diagram", "Which?", figure=figure, risk_it=True, must_choose="earth"
    )
    flags = ["Risk It!", "Must choose Earth and Space next"]
    told = "[The forces on: Sled. Push: to the left, {}. {}: to the right, 2.]"
    assert front_lines(design, card) == ["Which?", told.format("a blank", "a blank"), *flags]
    assert back_lines(design, card) == [told.format("2", "Drag")]
