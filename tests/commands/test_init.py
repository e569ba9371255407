import re

import pytest
from openpyxl import load_workbook

from deckc.model import GAMES
from deckc.reading.deck import read_deck
from tests.support import run, run_json


@pytest.mark.parametrize("game", ["race", "collect"])
def test_a_starter_has_every_type_passes_strictly_and_prints(tmp_path, game):
    decks = {}
    for source in ("yaml", "xlsx"):
        folder = tmp_path / source / "mi colección"
        said = run("init", folder, "--game", game, "--source", source).stdout
        assert f'deckc print --deck "{folder}"' in said
        assert "model-written" in said
        assert run_json("validate", "--deck", folder, "--strict", "--advice")["findings"] == []
        decks[source] = read_deck(folder).deck
    assert decks["yaml"].cards == decks["xlsx"].cards
    types = list(GAMES[game].card_types)
    assert sorted(card.type for card in decks["yaml"].cards) == sorted(types)
    assert run("print", "--deck", folder, "--out", tmp_path / "kit").exit_code == 0
    assert (tmp_path / "kit" / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_each_yaml_file_points_at_a_copy_of_its_schema(tmp_path):
    run("init", tmp_path)
    for path in (tmp_path / "deck.yaml", tmp_path / "cards" / "cards.yaml"):
        schema = path.parent / re.search(r"\$schema=(.*)", path.read_text("utf-8"))[1]
        assert (schema.name, schema.is_file()) == (f"{path.stem}.schema.json", True)


def test_the_workbook_has_drop_downs_and_help(tmp_path):
    run("init", tmp_path, "--game", "collect", "--source", "xlsx")
    book = load_workbook(tmp_path / "cards" / "cards.xlsx")
    choices = {}
    for rule in book["Cards"].data_validations.dataValidation:
        heading = book["Cards"].cell(1, next(iter(rule.sqref)).min_col).value
        sheet, span = rule.formula1.split("!")
        choices[heading] = [cell.value for (cell,) in book[sheet][span.replace("$", "")]]
    assert choices["category"] == choices["must_choose"] == ["life", "earth"]
    assert choices["type"] == [
        "choice",
        "which-true",
        "which-false",
        "listing",
        "select",
        "order",
        "match",
    ]
    explained = {cell.value for cell in book["Help"]["A"]}
    assert {cell.value.rstrip("1234") for cell in book["Cards"][1]} < explained


@pytest.mark.parametrize("name", ["deck.yml", "cards/mine.csv", "schema/deck.schema.json"])
def test_it_never_overwrites(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    assert run("init", tmp_path).exit_code == 2
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]
