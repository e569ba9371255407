import json
import shlex

import pytest
from PIL import Image

from tests.support import COLLECT, RACE, choice, print_kit, run, run_json, write_deck

BEFORE = [choice(n) for n in range(1, 6)]
AFTER = [
    choice(1, explanation="Told anew"),
    choice(2, key=1),
    choice(3, tags=["unit-2"]),
    choice(4),
    choice(6),
]
CHANGES = [
    ("C2", "changed", ["key"]),
    ("C1", "changed", ["explanation"]),
    ("C3", "changed", ["tags"]),
    ("C6", "added", []),
    ("C5", "removed", []),
]


def changes(result):
    return [(each["card"], each["change"], each["fields"]) for each in result["changes"]]


def diff(tmp_path, before, after, old_deck=RACE, new_deck=RACE, files=(None, None)):
    old = write_deck(tmp_path / "old", before, old_deck, files[0])
    return ["diff", old, "--deck", write_deck(tmp_path / "new", after, new_deck, files[1])]


@pytest.mark.parametrize("source", ["folder", "kit", "manifest"])
def test_changed_keys_come_first_with_old_and_new_wording(tmp_path, source):
    command = diff(tmp_path, BEFORE, AFTER)
    if source != "folder":
        kit = print_kit(tmp_path, BEFORE, "--only", "cards")
        command[1] = kit if source == "kit" else kit / "manifest.json"
    result, text = run_json(*command), run(*command).stdout
    assert changes(result) == CHANGES
    assert result["reprint"] == {
        "cards": ["C2", "C1", "C6"],
        "parts": ["answer-key", "log-sheet", "log-template", "scorekeeper"],
    }
    assert result["throw_out"] == ["C2", "C1", "C5"]
    assert "- 3 (kelp2)\n      + 1 (fern2)" in text
    assert "- Tell1\n      + Told anew" in text


def test_its_commands_print_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = run(*diff(tmp_path, BEFORE, AFTER)).stdout.splitlines()
    kits = [run_json(*shlex.split(line)[1:])["kits"][0] for line in lines[-2:]]
    manifest = json.loads((tmp_path / kits[0]["folder"] / "manifest.json").read_bytes())
    assert sorted(card["id"] for card in manifest["cards"]) == ["C1", "C2", "C6"]
    assert "answer-key.pdf" in kits[1]["files"]


def test_a_manifest_without_wording_tells_what_it_can(tmp_path):
    path = print_kit(tmp_path, BEFORE, "--only", "cards") / "manifest.json"
    manifest = json.loads(path.read_bytes())
    for card in manifest["cards"]:
        del card["wording"]
    path.write_text(json.dumps(manifest))
    result = run_json("diff", path, "--deck", write_deck(tmp_path / "new", AFTER))
    assert changes(result) == [CHANGES[0], ("C1", "changed", ["wording"]), *CHANGES[3:]]


def test_the_same_cards_in_another_order_or_file_are_no_change(tmp_path):
    command = diff(
        tmp_path, BEFORE, BEFORE[:1:-1], files=(None, {"cards/b.json": json.dumps(BEFORE[:2])})
    )
    assert run(*command).stdout.startswith("Nothing has changed")


def test_an_option_that_moves_under_the_key_is_a_changed_answer(tmp_path):
    after = [choice(1, question="Asked anew"), choice(2, options=["kelp2", "moss2", "fern2"])]
    result = run_json(*diff(tmp_path, BEFORE[:2], after))
    assert [(each["card"], each["answer_changed"]) for each in result["changes"]] == [
        ("C2", True),
        ("C1", False),
    ]


def test_a_reworded_card_without_an_id_is_followed(tmp_path):
    before = [{"question": q, "answer": "A"} for q in ("What slows a sliding box?", "Name a gas.")]
    after = [{"question": q, "answer": "A"} for q in ("What slows the sliding box?", "Why melt?")]
    found = [each[1:] for each in changes(run_json(*diff(tmp_path, before, after)))]
    assert found == [("changed", ["id", "question"]), ("added", []), ("removed", [])]


def test_a_picture_that_is_saved_again_changes_its_card(tmp_path):
    command = diff(tmp_path, *[[choice(1, figure="a.png")]] * 2)
    for folder, colour in ((command[1], "red"), (command[3], "blue")):
        Image.new("RGB", (9, 9), colour).save(folder / "a.png")
    assert changes(run_json(*command)) == [("C1", "changed", ["figure"])]


def test_the_board_and_the_rules(tmp_path):
    boards = [
        {"board.yaml": f"squares: [red, {middle}, red, red]"}
        for middle in ("red", "{category: red, bridge: 3}")
    ]
    command = diff(tmp_path, BEFORE, BEFORE, new_deck=RACE + "rules: {dice: 2}", files=boards)
    assert "dice: 1 -> 2\n\nBoard\n  square 1: red -> red, bridge to 3" in run(*command).stdout
    assert run_json(*command)["reprint"] == {
        "cards": [],
        "parts": ["board", "rules", "components", "log-sheet", "log-template", "scorekeeper"],
    }


def test_a_categorys_new_colour_makes_its_cards_stale(tmp_path):
    cards = [choice(1, category="life"), choice(2, category="earth")]
    painted = COLLECT.replace("id: earth", "id: earth, color: black")
    result = run_json(*diff(tmp_path, cards, cards, COLLECT, painted))
    assert (result["changes"], result["reprint"]["cards"]) == ([], ["C2"])


def test_a_kit_of_some_cards_is_compared_with_those(tmp_path):
    kit = print_kit(tmp_path, BEFORE, "--cards", "C2,C4")
    result = run_json("diff", kit, "--deck", write_deck(tmp_path / "new", AFTER))
    assert changes(result) == CHANGES[:1]


def test_changed_since_says_that_the_answer_key_is_stale(tmp_path):
    kit = print_kit(tmp_path, BEFORE, "--only", "cards")
    flags = ["--changed-since", kit, "--out", tmp_path / "part"]
    assert (
        "The answer key: cards have changed."
        in run("print", "--deck", write_deck(tmp_path / "new", AFTER), *flags).stdout
    )


def test_what_is_neither_a_deck_nor_a_kit(tmp_path):
    deck = write_deck(tmp_path / "deck", BEFORE)
    assert run("diff", deck / "cards", "--deck", deck).exit_code == 2
    result = run_json("diff", deck / "cards/cards.yaml", "--deck", deck)
    assert [finding["code"] for finding in result["findings"]] == ["bad-manifest"]


def test_changed_since_takes_the_folder_of_a_kit_with_several_sets(tmp_path):
    kit = print_kit(tmp_path, [choice(1), choice(2)], "--sets", "2", "--only", "cards")
    deck = write_deck(tmp_path / "deck", [choice(1), choice(2, question="Say2")])
    result = run_json("print", "--deck", deck, "--changed-since", kit, "--out", tmp_path / "new")
    assert result["throw_out"] == ["C2"]
