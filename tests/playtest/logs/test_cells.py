from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc.model import Item
from deckc.model.responses.answers import Judged, Listed, Picked
from deckc.model.responses.pick_one import Choice
from deckc.playtest.logs import cells
from tests.playtest.games import BOARD, COLLECT, RACE

CHOICE, LIST, OPEN = (RACE.card(name) for name in ("R-1", "G-1", "B-1"))
YES_OR_NO = replace(CHOICE, response=Choice((Item("Yes"), Item("**No**")), 2))


@pytest.mark.parametrize(
    ("card", "meant", "spellings"),
    [
        (OPEN, Judged(True), ["right", "RIGHT.", "Y", "yes", "Correct", "✓", "✔️", "✅", "TRUE"]),
        (OPEN, Judged(False), ["wrong", "N", "no", "incorrect", "✗", "❌", "x", "X"]),
        (OPEN, Judged(False, passed=True), ["-", "–", "—", "--", "Pass"]),
        (CHOICE, Picked(2), ["2", "B", "b)", "(2)", "2.", "2.0", "02", "option 2", "２"]),
        (LIST, Listed(3, 1), ["3 right 1 wrong", "3 Right, 1 Wrong", "1w 3r", "3✓ 1✗", "3r/1w"]),
        (LIST, Listed(3, 1), ["3 correct and 1 incorrect", "3right1wrong", "3  right\n1 wrong"]),
        (LIST, Listed(3, 0), ["3 right", "3 right 0 wrong"]),
        (YES_OR_NO, Judged(True), ["right", "correct", "✓"]),
    ],
)
def test_answers(card, meant, spellings):
    read = [cells.answer(text, card) for text in spellings]
    assert [(type(each), each) for each in read] == [(type(meant), meant)] * len(spellings)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        *((CHOICE, text) for text in ("4", "0", "D", "2.5", "-2", "1 2", "2?", "3 right", "tw")),
        *((LIST, text) for text in ("3", "3/1", "3 right 2 right", "3 right 1", "right 3", "3✔+")),
        *((YES_OR_NO, text) for text in ("yes", "No", "n")),
        (OPEN, "maybe"),
        (OPEN, "n/a"),
        (OPEN, "."),
    ],
)
def test_an_answer_is_never_guessed(card, text):
    with pytest.raises(cells.Unreadable):
        cells.answer(text, card)


def test_numbers():
    assert [cells.roll(text) for text in ("4", "4.0", "4,0", "-", "−3")] == [4, 4, 4, None, -3]
    assert [cells.square(text, BOARD) for text in ("Start", "7", "WAIT", "finish")] == [
        0,
        7,
        14,
        15,
    ]
    assert [cells.seconds(t) for t in ("20", "45,5", "20 s", "1:05")] == [20, 45.5, 20, 65]


@pytest.mark.parametrize(
    "text", ["4.5", "3+4", "four", "1e3", "9" * 5000, "2³", "½", "3①", "7\u200b4"]
)
def test_what_is_no_whole_number(text):
    for read in (cells.roll, lambda text: cells.square(text, BOARD)):
        with pytest.raises(cells.Unreadable):
            read(text)


@pytest.mark.parametrize(
    ("text", "chips"),
    [
        *((text, "life earth") for text in ("life + earth", "LIFE,Earth", "life earth")),
        *((text, "life earth") for text in ("life and earth", "Life + Earth and Space")),
        *((text, "life life") for text in ("2 life", "life x2", "2x life", "2 life chips")),
        ("1 life 1 earth", "life earth"),
        ("life and Earth and Space", "life earth"),
        ("none", ""),
    ],
)
def test_returns(text, chips):
    assert cells.returns(text, COLLECT) == tuple(chips.split())


@pytest.mark.parametrize("text", ["lif + earth", "2", "+", "2 life x2", "life 2"])
def test_returns_are_never_guessed(text):
    with pytest.raises(cells.Unreadable):
        cells.returns(text, COLLECT)


@given(
    st.text(st.characters(exclude_categories=["Cs"])) | st.text("0123456789 rightwon,.:+-x✓life")
)
def test_any_text_is_read_or_refused(text):
    with suppress(cells.Unreadable):
        assert cells.answer(text, CHOICE) in [*map(Picked, (1, 2, 3)), *map(Judged, (0, 1)), (0, 1)]
    with suppress(cells.Unreadable):
        assert (cells.seconds(text) or 0) >= 0
    with suppress(cells.Unreadable):
        assert set(cells.returns(text, COLLECT) or ()) <= {"life", "earth", "mixed"}
