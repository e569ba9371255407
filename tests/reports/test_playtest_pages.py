from dataclasses import replace
from itertools import combinations

import pytest

from deckc.model import Item
from deckc.model.responses.pick_one import Choice
from deckc.playtest.analysis.report import report_on
from deckc.playtest.logs import Kits
from deckc.reading.deck import read_deck
from deckc.reports.playtest_cards import TITLES
from deckc.reports.playtest_pages import report_pages
from deckc.shapes import text_boxes
from tests.playtest.analysis.classes import FAULTS, quiz, write_cards

PLANTED = (*FAULTS, "common-misconception")


def wordy(deck):
    """Cards too long for any face, with text that could be taken for markup."""
    options = tuple(Item(f"\\*{n}\\* 漢 " + "long " * 60) for n in range(10))
    cards = (
        replace(c, response=Choice(options, c.key), standards=(f"*{c.id}*" * 30,))
        for c in deck.cards
    )
    return replace(deck, cards=tuple(cards), language="ar")


@pytest.mark.parametrize("change", [replace, wordy])
def test_every_fault_has_its_panel_and_no_text_collides(tmp_path, change):
    deck = change(read_deck(write_cards(tmp_path)).deck)
    (tmp_path / "quiz.csv").write_text(quiz(150, 1, dict(enumerate(PLANTED))))
    words = ""
    for page in report_pages(report_on(Kits(deck), [tmp_path / "quiz.csv"])):
        texts = list(text_boxes(page.shapes))
        assert all(box.x > 40 and box.right < page.width - 40 for _, box in texts)
        assert not [(a, b) for (a, x), (b, y) in combinations(texts, 2) if x.overlaps(y)]
        words += "".join(text.text for text, _ in texts).replace(" ", "")
    for number, code in enumerate(PLANTED[:-2] if change is wordy else PLANTED):
        assert f"Q-{number}·{TITLES[code]}".replace(" ", "") in words
