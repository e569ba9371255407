import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pdfs import page_texts, text_of
from tests.support import COLLECT, RACE, choice, codes, print_kit, run, run_json, write_deck

TWO = RACE + "  - {id: blue}\n"
CARDS = [choice(n, category=("red", "blue")[n % 2], tags=[f"unit-{n // 2}"]) for n in range(5)]


@pytest.fixture
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_deck(tmp_path / "decks" / "mine", CARDS, TWO)


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def ids(folder):
    return [card["id"] for card in manifest(folder)["cards"]]


def test_a_race_kit_and_its_summary(deck, tmp_path):
    result, kit = run("print"), tmp_path / "build" / "mine"
    names = ["answer-key", "board-tiles", "board", "cards", "components", "log-sheet", "rules"]
    assert {path.name for path in kit.iterdir()} == {
        *(f"{n}.pdf" for n in names),
        "log-template.xlsx",
        "scorekeeper.html",
        "manifest.json",
    }
    assert "1 sheet  Both, flip on the long edge. Letter card" in result.stdout
    assert "actual size" in result.stdout
    described = manifest(kit)
    for entry in described["files"]:
        assert hashlib.sha256((kit / entry["name"]).read_bytes()).hexdigest() == entry["sha256"]
    assert (described["cards"][1]["options"], described["cards"][1]["key"]) == (
        CARDS[1]["options"],
        2,
    )
    for text in (text_of(kit / "rules.pdf"), page_texts(kit / "components.pdf")[-1]):
        assert f"Edition {described['edition']}" in text


def test_the_same_input_gives_the_same_bytes_from_any_place(tmp_path):
    kits = []
    for seed, name in enumerate(("one", "über zwei")):
        cards = [choice(1, question="→ שלום $x^2$", category="life"), choice(2, category="earth")]
        folder = write_deck(tmp_path / name, cards, COLLECT)
        env = {**os.environ, "PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}
        subprocess.run(
            [sys.executable, "-m", "deckc", "print", "--out", "kit"],
            cwd=folder,
            env=env,
            check=True,
            capture_output=True,
        )
        kits.append({path.name: path.read_bytes() for path in (folder / "kit").iterdir()})
    assert kits[0] == kits[1]


def test_an_error_writes_nothing_and_keeps_the_earlier_kit(tmp_path):
    kit = print_kit(tmp_path, [choice(1)])
    before = {path: path.read_bytes() for path in kit.iterdir()}
    folder = write_deck(tmp_path / "deck", [choice(1, key=9)])
    assert run("print", "--deck", folder, "--out", kit).exit_code == 1
    assert run("print", "--deck", folder, "--out", tmp_path / "new").exit_code == 1
    assert {path: path.read_bytes() for path in kit.iterdir()} == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("flags", "folder", "chosen", "whole_game"),
    [
        (["--tag", "Unit-1"], "part-unit-1", ["C2", "C3"], True),
        (["--category", "blue"], "part-blue", ["C1", "C3"], False),
        (["--cards", "c4, C0"], "part-c4-c0", ["C0", "C4"], False),
        (["--tag", "unit-2", "--category", "red"], "part-unit-2-red", ["C4"], False),
    ],
)
def test_a_part_goes_into_a_subfolder(deck, tmp_path, flags, folder, chosen, whole_game):
    assert run("print", *flags).exit_code == 0
    (part,) = (tmp_path / "build" / "mine").iterdir()
    assert (part.name, ids(part), (part / "rules.pdf").exists()) == (folder, chosen, whole_game)


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--tag", "unit-9"], "empty-selection"),
        (["--cards", "C1,C77"], "empty-selection"),
        (["--cards", "C1", "--category", "red"], "empty-selection"),
        (["--tag", "unit-2"], "empty-category"),
        (["--sets", "Owls,owls!"], "duplicate-set"),
        (["--sets", "W" * 40], "text-overflow"),
    ],
)
@pytest.mark.parametrize("command", ["validate", "print"])
def test_a_selection_that_cannot_be_printed(deck, command, flags, code):
    assert set(codes(run_json(command, *flags)["findings"])) == {code}


def test_a_part_never_overwrites_the_whole_kit(deck, tmp_path):
    run("print", "--only", "cards", "--out", "kit")
    assert codes(run_json("print", "--cards", "C1", "--out", "kit")["findings"]) == [
        "would-overwrite"
    ]
    assert len(ids(tmp_path / "kit")) == 5


def test_changed_since_prints_what_differs_and_lists_what_to_throw_out(deck, tmp_path):
    run("print", "--only", "cards")
    assert "nothing to print" in run("print", "--changed-since", "build/mine").stdout
    revised = [
        CARDS[0] | {"key": 3},
        CARDS[1] | {"tags": ["x"]},
        *CARDS[2:4],
        choice(7, category="red"),
    ]
    write_deck(deck, revised, TWO)
    result = run("print", "--changed-since", "build/mine/manifest.json")
    assert ids(tmp_path / "build" / "mine" / "part-changed") == ["C0", "C7"]
    assert "Throw out these cards of the earlier kit: C0, C4" in result.stdout
    write_deck(deck, CARDS, TWO.replace("blue}", "blue, name: Sea}"))
    assert run_json("print", "--changed-since", "build/mine")["throw_out"] == ["C1", "C3"]


def test_sets_are_marked_and_one_can_be_reprinted(deck, tmp_path):
    run("print", "--sets", "2", "--only", "cards")
    kit = tmp_path / "build" / "mine"
    assert sorted(path.name for path in kit.iterdir()) == ["set-1", "set-2"]
    second = kit / "set-2" / "cards.pdf"
    assert all(page.count("Set 2") >= 5 for page in page_texts(second))
    content = second.read_bytes()
    second.unlink()
    run("print", "--set", "2", "--only", "cards")
    assert second.read_bytes() == content


def test_what_is_left_from_an_earlier_edition_is_named(deck, tmp_path):
    run("print", "--only", "cards,rules")
    run("print", "--only", "cards", "--sets", "Owls")
    write_deck(deck, CARDS[:4], TWO)
    found = run_json("print", "--only", "cards")["findings"]
    assert [(f["code"], Path(f["file"]).name) for f in found] == [
        ("stale-file", "rules.pdf"),
        ("stale-file", "manifest.json"),
    ]


def test_a_box_for_other_cards_is_named(deck):
    run("print")
    (finding,) = run_json("print", "--only", "cards", "--layout", "tarot")["findings"]
    assert (finding["code"], Path(finding["file"]).name) == ("stale-file", "components.pdf")


def test_no_kit_is_written_among_the_cards(deck, monkeypatch):
    monkeypatch.chdir(deck / "cards")
    assert run("print", "--only", "cards").exit_code == 0
    assert (deck / "build" / "mine" / "cards.pdf").is_file()
    assert codes(run_json("print", "--out", "kit")["findings"]) == ["would-overwrite"]
    assert [path.name for path in Path().iterdir()] == ["cards.yaml"]


def test_the_manifest_speaks_for_the_cards_in_the_folder(deck, tmp_path):
    run("print", "--only", "cards")
    write_deck(deck, CARDS[:4], TWO)
    assert codes(run_json("print", "--only", "rules")["findings"]) == ["stale-file"]
    assert len(ids(tmp_path / "build" / "mine")) == 5


def test_no_file_of_the_users_is_lost(tmp_path):
    kit = print_kit(tmp_path, [choice(1)], "--duplex", "manual")
    mine = {"log-template.xlsx": b"filled in", "notes.txt": b"notes", "cards-backs.pdf": b"marked"}
    for name, content in mine.items():
        (kit / name).write_bytes(content)
    found = run_json("print", "--deck", tmp_path / "deck", "--out", kit)["findings"]
    assert codes(found) == ["stale-file", "file-kept"]
    assert set(mine.values()) <= {path.read_bytes() for path in kit.iterdir()}
    assert not (kit / "cards-fronts.pdf").exists()


def test_a_manifest_cannot_have_a_file_elsewhere_removed(tmp_path):
    kit, outside = print_kit(tmp_path, [choice(1)]), tmp_path / "outside.pdf"
    outside.write_bytes(b"")
    described = manifest(kit)
    described["files"].append({"name": "../outside.pdf", "sha256": hashlib.sha256().hexdigest()})
    (kit / "manifest.json").write_text(json.dumps(described))
    print_kit(tmp_path, [choice(1)])
    assert outside.exists()
