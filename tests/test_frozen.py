"""Files stored with a release must read to the same result in every later one."""

import json

import pytest

from tests.support import RACE, ROOT, choice, run, run_json, write_deck

FROZEN = ROOT / "tests" / "frozen"
GAMES = ["race", "collect"]


def holds(today, frozen):
    """A later version may add keys."""
    return {key: today[key] for key in frozen} == frozen


@pytest.mark.parametrize("game", GAMES)
def test_the_cards_read_the_same(game):
    frozen = json.loads((FROZEN / f"{game}-cards.json").read_bytes())["cards"]
    today = run_json("export", "--deck", FROZEN / game, "--to", "json")["cards"]
    assert all(holds(*pair) for pair in zip(today, frozen, strict=True))


@pytest.mark.parametrize("game", GAMES)
def test_the_deck_prints_as_the_same_edition(tmp_path, game):
    manifest = FROZEN / f"{game}-manifest.json"
    printed = run_json("print", "--deck", FROZEN / game, "--out", tmp_path)
    assert printed["kits"][0]["edition"] == json.loads(manifest.read_bytes())["edition"]
    changes = run_json("print", "--deck", FROZEN / game, "--changed-since", manifest)
    assert (changes["kits"], changes["throw_out"]) == ([], [])


@pytest.mark.parametrize("by_manifest", [False, True])
@pytest.mark.parametrize(
    ("log", "slips", "result"),
    [
        ("race/won", [], {"winners": ["Foxes"], "squares": {"Owls": 3, "Foxes": 7}}),
        (
            "race/slips",
            [(2, "roll-not-earned"), (3, "wrong-category")],
            {"finished": False, "squares": {"Owls": 1, "Foxes": 3}},
        ),
        (
            "collect/won",
            [],
            {
                "winners": ["Foxes"],
                "chips": {"Owls": {"life": 0, "earth": 1}, "Foxes": {"life": 2, "earth": 2}},
            },
        ),
    ],
)
def test_the_logs_replay_the_same(log, slips, result, by_manifest):
    game, name = log.split("/")
    flags = ["--manifest", FROZEN / f"{game}-manifest.json"] * by_manifest
    checked = run_json(
        "check", FROZEN / game / "playtests" / f"{name}.csv", "--deck", FROZEN / game, *flags
    )
    assert [(f["line"], f["code"]) for f in checked["findings"]] == slips
    assert holds(checked["games"][0], result)


def test_a_manifest_that_is_not_one_is_refused(tmp_path):
    for content, code in (
        ('{"format": 2}', "newer-format"),
        ("[]", "bad-manifest"),
        ("{", "bad-manifest"),
    ):
        (tmp_path / "m.json").write_text(content)
        result = run("validate", "--deck", FROZEN / "race", "--changed-since", tmp_path / "m.json")
        assert (result.exit_code, code in result.output) == (1, True)


def test_a_stored_file_of_strings_still_passes(tmp_path):
    files = {"fr.yaml": (ROOT / "tests/frozen/strings.yaml").read_bytes()}
    deck = RACE + "language: fr\nstrings: fr.yaml\n"
    result = run("validate", "--strict", "--deck", write_deck(tmp_path, [choice(1)], deck, files))
    assert result.exit_code == 0, result.output
