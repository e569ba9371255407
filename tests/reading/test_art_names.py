import pytest

from deckc.lint import lint_deck
from deckc.reading.edition import card_version, edition
from tests.support import RACE, choice, codes, read, run, run_json, write_deck


def pictured(*names, **keys):
    options = [
        {"text": text, "art": name} if name else text
        for text, name in zip(("A shark", "An octopus", "A whale"), names, strict=True)
    ]
    return {"question": "Which has three hearts?", "options": options, "key": 2, **keys}


def test_art_changes_no_id_version_or_edition(tmp_path):
    bare = read(tmp_path / "a", [pictured("", "", "")]).deck
    settings = RACE.replace("{id: red}", "{id: red, art: magnet}")
    deck, findings = read(tmp_path / "b", [pictured("shark", "🐙", "whale", art="wave")], settings)
    assert findings == []
    assert [name for name, _ in deck.cards[0].pictures()] == ["wave", "shark", "🐙", "whale"]
    assert deck.cards[0].id == bare.cards[0].id
    assert card_version(deck, deck.cards[0]) == card_version(bare, bare.cards[0])
    assert edition(deck) == edition(bare)


def test_an_unknown_name_is_an_error_with_a_suggestion(tmp_path):
    settings = RACE.replace("{id: red}", "{id: red, art: qqq}")
    findings = read(tmp_path, [choice(1, art="octopuss")], settings).findings
    assert codes(findings) == ["unknown-art"] * 2
    assert any("`octopus`" in finding.hint for finding in findings)


def test_every_option_has_a_picture_or_none_does(tmp_path):
    (finding,) = read(tmp_path, [pictured("", "octopus", "")]).findings
    assert finding.code == "partial-art"
    assert "options `1` and `3`" in finding.message


def test_an_accepted_answer_takes_no_art(tmp_path):
    card = {"type": "evidence", "question": "Q", "accept": [{"text": "a", "art": "cat"}]}
    assert codes(read(tmp_path, [card]).findings) == ["unknown-key"]


def test_a_missing_file_is_reported(tmp_path):
    write_deck(tmp_path, [choice(1, art="pictures/cat.png")])
    assert codes(run_json("validate", "--deck", tmp_path)["findings"]) == ["missing-file"]


@pytest.mark.parametrize(
    ("card", "hints"),
    [
        (pictured("", "", "", art="🐙"), True),
        (pictured("", "", "", art="pictures/big_octopus.png"), False),
        (pictured("", "", "", art="pictures/octopus.png"), True),
        (pictured("fish", "octopus", "fish"), True),
        (pictured("cat", "dog", "cow", art="dog"), True),
        (pictured("shark", "octopus", "whale", art="wave"), False),
        (pictured("", "", "", art="shark"), False),
        ({"question": "What pulls on iron?", "answer": "Any **magnets**", "art": "magnet"}, True),
        ({"question": "Is a magnet iron?", "answer": "A **magnet** may be", "art": "🧲"}, False),
    ],
)
def test_a_picture_that_hints_at_the_key_is_a_warning(tmp_path, card, hints):
    found = codes(lint_deck(read(tmp_path, [card]).deck, False))
    assert ("art-hints-at-key" in found) == hints


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_art_survives_a_spreadsheet(tmp_path, kind):
    cards = [pictured("shark", "🐙", "icon:fish", art="water_wave", id="A"), choice(2)]
    first = read(tmp_path / "a", cards).deck
    write_deck(tmp_path / "b")
    out = tmp_path / "b" / "cards" / f"cards.{kind}"
    assert run("export", "--deck", first.folder, "--to", kind, "--out", out).exit_code == 0
    again, findings = read(tmp_path / "b")
    assert (again.cards, findings) == (first.cards, [])
