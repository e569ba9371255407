"""A sample deck's questions, typed up in random mixes of habits. `bench/retyped.py` does more."""

import random
from functools import cache

import pytest

from deckc.plain_text import readable
from deckc.reading.deck import read_deck
from tests.exchange.banks.written.typist import choices, markdown, papers, records, slips, word
from tests.exchange.banks.written.typist.known import Known, misreadings
from tests.support import ROOT

SEEDS = range(25)


@cache
def questions():
    decks = (read_deck(path.parent)[0] for path in sorted(ROOT.glob("decks/*/deck.yaml")))
    cards = [card for deck in decks for card in deck.cards if card.type == "choice"]
    known = [Known(card.question, [o.text for o in card.options], card.key) for card in cards]
    plain = [k for k in known if all(readable(t) == t for t in (k.question, *k.options))]
    return list({each.question: each for each in plain if "\n" not in each.question}.values())


@pytest.mark.parametrize("typist", [choices, markdown, papers, records, slips, word])
def test_no_key_is_wrong_and_nine_tests_in_ten_come_in_whole(tmp_path, typist):
    misread = {}
    for seed in SEEDS:
        chance = random.Random(seed)
        test = typist.typed(chance.sample(questions(), 20), chance)
        if faults := [kind for kind, _ in misreadings(test.questions, test.plan(tmp_path))]:
            misread[seed] = faults
    assert not any("wrong key" in faults for faults in misread.values()), misread
    assert len(misread) <= len(SEEDS) / 10, misread
