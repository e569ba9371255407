import pytest

from deckc.model import Bonus
from tests.lint.support import card, found


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("Why do magnets stick?", "A **magnet** attracts iron.", True),
        ("Why do magnets stick?", "A **magnet** attracts **iron**.", False),
        ("Does ice sink or float?", "It **floats**.", False),
        ("A 5 kg rock goes to the Moon. What is its mass?", "**5 kg**", False),
    ],
)
def test_key_words_in_question(question, answer, expected):
    assert bool(found("key-words-in-question", card(question, answer=answer))) == expected


def test_only_open_answers_need_key_words():
    assert found("no-key-words", card(answer="*Gravity* pulls it back down"))
    assert not found("no-key-words", card(answer="The pull of gravity"))
    assert not found("no-key-words", card(answer="Gravity pulls it back down", type="diagram"))


@pytest.mark.parametrize(
    ("kind", "answer", "expected"),
    [
        ("diagram", "Heat or light", True),
        ("diagram", "Maybe 4 N", True),
        ("diagram", "About 4 N", True),
        ("diagram", "An OR gate", False),
        ("diagram", "It turns about the motor", False),
        ("open", "**Heat or light**", True),
        ("open", "It gives **energy**, as heat or light.", False),
    ],
)
def test_hedges(kind, answer, expected):
    assert bool(found("hedged-answer", card(answer=answer, type=kind))) == expected


@pytest.mark.parametrize(
    ("kind", "accept", "expected"),
    [
        ("listing", ["**Magnets**", "a magnet."], True),
        ("listing", ["1 km", "1000 m"], True),
        ("listing", ["Co", "CO"], False),
        ("listing", ["Aabb", "aabb"], False),
        ("listing", ["Na+", "Na"], False),
        ("interactions", [("Air", "drags"), ("Air", "lifts")], False),
        ("interactions", [("Air", "drags"), ("air", "Drags.")], True),
    ],
)
def test_repeated_items(kind, accept, expected):
    assert bool(found("repeated-accept", card(accept=accept, type=kind))) == expected


@pytest.mark.parametrize(
    ("question", "need", "expected"),
    [
        ("Name two metals.", 3, True),
        ("List at least 4 metals.", 3, True),
        ("What are the four inner planets?", 3, True),
        ("Name a metal.", 3, True),
        ("A cart rolls. Give two signs of friction.", 1, True),
        ("Name two of the three states of matter.", 2, False),
        ("Two carts collide. Name three effects.", 3, False),
        ("Name two metals and one gas.", 3, False),
        ("Name four-legged animals.", 3, False),
        ("Name a few metals.", 3, False),
        ("Name three metals, and give one use of each.", 3, False),
    ],
)
def test_need_mismatch(question, need, expected):
    listing = card(question, type="listing", accept=["iron", "tin", "lead", "zinc"], need=need)
    assert bool(found("need-mismatch", listing)) == expected


def test_a_classify_card_needs_all_its_terms():
    question = "Name the **two** interactions."
    assert found("need-mismatch", card(question, type="classify", terms=("drag",)))
    assert not found("need-mismatch", card(question, type="classify", terms=("drag", "heat")))


def test_a_ceiling_below_one_items_bonus():
    evidence = card(type="evidence", accept=["smoke", "light"], bonus=Bonus(spaces=2, max=1))
    assert "stops at 1" in found("unreachable-bonus", evidence)[0].message
