from deckc.model import Item
from deckc.preview.overview import overview
from tests.support import make_card


def choice(options, key, **more):
    return make_card("", "red", "choice", options=(Item("x"),) * options, key=key, **more)


def test_counts_leave_out_drafts_and_keep_what_is_empty():
    cards = [
        choice(4, 2, standards=("B", "A", "A")),
        choice(4, 2, tags=("t",)),
        choice(3, 1, standards=("A",)),
        choice(3, None),
        choice(3, 3, draft=True, standards=("C",)),
        make_card("", "green", "open"),
    ]
    assert overview(cards, ["blue", "red", "green"]) == {
        "cards": 5,
        "drafts": 1,
        "category": [("blue", 0), ("red", 4), ("green", 1)],
        "type": [("choice", 4), ("open", 1)],
        "standard": [("A", 2), ("B", 1)],
        "tag": [("t", 1)],
        "without_standard": 3,
        "keys": [[1, 0, 0], [0, 2, 0, 0]],
    }
