"""A deck goes to a reviewer as a spreadsheet, and comes back the same."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from deckc.markup import plain
from deckc.model.card_data import card_data
from deckc.reading.deck import read_deck
from deckc.reading.text import tidy
from tests.support import FACT_FILES, PHYSICS, run, run_json, write_deck

AWKWARD = [
    *"=+-@'\"|,;\\$*~^#{}:\n\t 01aBé中",
    *("=1+1", "1.50", "010", "TRUE", "None", "1/2", "2-Jan", "#N/A", "**b**", "$a|b$", "\\|"),
    *("_x0041_", "_x005F_", "(required)", "question", "sep=;", "forces:", "\n\n", "🙂"),
]
texts = (
    st.lists(
        st.sampled_from(AWKWARD)
        | st.text(st.characters(exclude_categories=("C", "Zl", "Zp")), max_size=3),
        min_size=1,
        max_size=5,
    )
    .map("".join)
    .map(tidy)
    .filter(lambda text: plain(text).strip())
)
names = st.lists(texts.filter(lambda text: "\n" not in text), max_size=3)
reasoned = st.fixed_dictionaries({"text": texts, "why": texts})
items = texts | reasoned
figures = st.just("pictures/a b.png") | st.builds(
    lambda label, size: {
        "forces": {"object": label, "arrows": [{"direction": "up", "size": size}]}
    },
    texts,
    st.sampled_from(["1.50", "2", "1e3"]),
)
TERMS = ["drag", "a, b", "c | d", "=e"]


def of_type(kind, game):
    fields = {
        "type": st.just(kind),
        "category": st.sampled_from(["red", "Big, Blue"]),
        "question": texts,
    }
    optional = {"explanation": texts, "source": texts, "figure": figures, "answer_figure": figures}
    optional |= {"tags": names, "standards": names, "allow": names, "draft": st.booleans()}
    if game == "collect":
        optional |= {"risk_it": st.booleans(), "must_choose": fields["category"]}
    if kind in ("choice", "which-true", "which-false"):
        options = st.lists(items, min_size=3, max_size=10 if kind == "choice" else 3)
        fields |= {"options": options, "key": st.integers(1, 3)}
    elif kind in ("listing", "evidence", "interactions"):
        fields["accept"] = st.lists(reasoned if kind == "interactions" else items, min_size=1)
        optional["need"] = st.integers(1, 5)
        if kind != "listing":
            optional["bonus"] = st.just({"spaces": 2, "max": 4})
    elif kind == "classify":
        fields["answer"] = st.lists(st.sampled_from(TERMS), min_size=1, unique=True)
    else:
        fields |= (
            {"answer": texts, "figure": optional.pop("figure")}
            if kind == "diagram"
            else {"answer": texts}
        )
    return st.fixed_dictionaries(fields, optional=optional)


@st.composite
def decks(draw):
    game = draw(st.sampled_from(["race", "collect"]))
    kinds = ["choice", "which-true", "which-false", "listing"]
    kinds += ["diagram", "classify", "open", "evidence", "interactions"] if game == "race" else []
    cards = draw(
        st.lists(st.one_of([of_type(kind, game) for kind in kinds]), min_size=1, max_size=5)
    )
    cards += [
        {"category": c, "type": "listing", "question": c, "accept": ["x"]}
        for c in ("red", "Big, Blue")
    ]
    categories = [{"id": name, "terms": TERMS} for name in ("red", "Big, Blue")]
    deck = {"format": 1, "title": "T", "game": game, "categories": categories}
    return json.dumps(deck), [{"id": f"-{n}", **card} for n, card in enumerate(cards)]


def contents(folder):
    deck, findings = read_deck(folder)
    assert findings == []
    return [card_data(card) for card in deck.cards + deck.drafts]


def check_round_trip(source, kind, scratch):
    expected = contents(source)
    file = scratch / "live" / "cards" / f"cards.{kind}"
    assert run("export", "--deck", source, "--to", kind, "--out", file).exit_code == 0
    (scratch / "live" / "deck.yaml").write_bytes((source / "deck.yaml").read_bytes())
    assert contents(scratch / "live") == expected
    game = read_deck(source).deck.game
    result = run_json("import", file, "--to", scratch / "new", "--game", game)
    assert (result["findings"], result["imported"], result["skipped"]) == ([], len(expected), 0)
    assert contents(scratch / "new") == expected


@pytest.mark.parametrize("kind", ["xlsx", "csv", "json"])
@settings(max_examples=25, phases=[Phase.generate])  # Shrinking a whole deck takes minutes.
@given(decks())
def test_any_deck_comes_back_the_same(kind, deck):
    with tempfile.TemporaryDirectory() as scratch:
        cards = json.dumps(deck[1], ensure_ascii=False)
        check_round_trip(write_deck(Path(scratch, "source"), cards, deck[0]), kind, Path(scratch))


@pytest.mark.parametrize(("source", "kind"), [(PHYSICS, "xlsx"), (FACT_FILES, "csv")])
def test_the_sample_decks_come_back_the_same(tmp_path, source, kind):
    check_round_trip(source, kind, tmp_path)
