import re

import pytest

from deckc.reading.deck import read_deck
from tests.reading.sheets.books import as_xlsx
from tests.support import run, run_json, write_deck

LAYOUTS = {
    "block": "# Top\n- «id: @\n  »question: A?  # why\n  answer: |\n    a\n\n"
    "- id: B\n  question: B?\n  answer: b",
    "defaults below": "cards:\n-   «id: @\n    »question: A?\n    draft: true\n"
    "-\n  «id: @\n  »question: É?\ndefaults: {answer: a}\n",
    "flow": "[{«id: @, »question: É, answer: a}, {«id: @, »question: B, answer: b}]\n",
    "json": '[\n {\n  «"id": "@",\n  »"question": "A?",\n  "answer": "a"\n }\n]\n',
    "empty id": "- question: A?\n  id:« @»  # later\n  answer: a\n",
    "aliases": "- &a\n  «id: @\n  »question: A?\n  answer: a\n"
    "- <<: *a\n  «id: @\n  »question: B?\n",
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(
    ("encoding", "newline"),
    [
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\n"),
        ("utf-16-be", "\n"),
    ],
)
def test_ids_are_written_and_nothing_else_changes(tmp_path, layout, encoding, newline):
    """In each layout, what stands between the angle quotes is to be added."""
    bare = re.sub("«[^»]*»", "", layout).replace("\n", newline).encode(encoding)
    before = read_deck(write_deck(tmp_path, files={"cards/a.yaml": bare})).deck
    expected = re.sub("[«»]", "", layout)
    for card in sorted(before.cards + before.drafts, key=lambda card: card.at()[:3]):
        expected = expected.replace("@", card.id, card.id_derived)
    assert run("ids", "--deck", tmp_path).exit_code == 0
    assert (tmp_path / "cards/a.yaml").read_bytes() == expected.replace("\n", newline).encode(
        encoding
    )
    assert read_deck(tmp_path).deck.cards == before.cards
    assert "already" in run("ids", "--deck", tmp_path).stdout


def test_a_spreadsheet_gets_a_column_that_lines_up_with_its_rows(tmp_path):
    book = as_xlsx([["Quiz"], ["question", "answer", "id"], ["A?", "a"], [], ["B?", "b", "OWN"]])
    derived = read_deck(write_deck(tmp_path, files={"cards/a.xlsx": book})).deck.cards[0].id
    (column,) = run_json("ids", "--deck", tmp_path)["columns"]
    assert (column["row"], column["ids"]) == (3, [derived, "", "OWN"])
    assert run("ids", "--deck", tmp_path).stdout.endswith(
        f"rows 3 to 5 of a column headed `id`:\n{derived}\n\nOWN\n"
    )
    assert (tmp_path / "cards/a.xlsx").read_bytes() == book


def test_ids_that_clash_are_not_made_permanent(tmp_path):
    text = "- {question: A, answer: a}\n" * 2
    assert run("ids", "--deck", write_deck(tmp_path, text)).exit_code == 1
    assert (tmp_path / "cards/cards.yaml").read_text() == text
