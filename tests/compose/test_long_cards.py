"""One long or broken card need not stop a kit."""

import json

import pytest

from tests.pdfs import text_of
from tests.support import COLLECT, choice, run, run_json, write_deck


def long_card(number, words):
    return choice(number, explanation="many words " * (words // 2))


def printed(tmp_path, cards, *flags, **deck):
    folder, kit = write_deck(tmp_path / "deck", cards, **deck), tmp_path / "kit"
    result = run(
        "print", "--deck", folder, "--out", kit, "--only", "cards", "--format", "json", *flags
    )
    manifest = kit / "manifest.json"
    return (
        result.exit_code,
        json.loads(result.stdout),
        manifest.exists() and json.loads(manifest.read_text()),
    )


@pytest.mark.parametrize(("words", "layout"), [(10, "poker"), (150, "tarot"), (350, "index-4x6")])
def test_auto_takes_the_first_layout_that_every_card_fits(tmp_path, words, layout):
    status, said, manifest = printed(tmp_path, [choice(1), long_card(2, words)], "--layout", "auto")
    assert (status, said["layouts"], manifest["layout"]) == (0, [layout], layout)
    assert f"`{layout}`" in run("validate", "--deck", tmp_path / "deck", "--layout", "auto").stdout


def test_a_reprint_of_one_card_keeps_the_size_of_its_kit(tmp_path):
    flags = "--layout", "auto", "--cards", "C1"
    assert printed(tmp_path, [choice(1), long_card(2, 150)], *flags)[2]["layout"] == "tarot"


def test_a_card_that_fits_nothing_does_not_enlarge_the_rest(tmp_path):
    cards = [choice(1), long_card(2, 800)]
    status, said, manifest = printed(tmp_path, cards, "--layout", "auto", "--skip-errors")
    assert (status, said["left_out"], manifest["layout"]) == (0, ["C2"], "poker")


def test_without_the_flags_print_is_strict_and_names_both(tmp_path):
    status, said, manifest = printed(tmp_path, [choice(1), long_card(2, 150)])
    hint = said["findings"][0]["hint"]
    assert (status, manifest) == (1, False)
    assert "--layout auto" in hint and "--skip-errors" in hint


@pytest.mark.parametrize("layout", ["tarot", "index-4x6", "large-print", "index-3x5"])
def test_the_hint_never_recommends_the_layout_in_use_or_a_smaller_one(tmp_path, layout):
    hint = printed(
        tmp_path, [long_card(2, 350 if "4x6" not in layout else 800)], "--layout", layout
    )[1]["findings"][0]["hint"]
    assert not any(name in hint for name in (layout, "poker", "tarot"))
    assert ("index-4x6" in hint) == (layout in ("tarot", "index-3x5"))


def test_the_edition_and_manifest_are_those_of_what_was_printed(tmp_path):
    sound = [choice(1), choice(2)]
    faulty = [long_card(3, 150), choice(4, key=9), choice(5, options=["a", "a", "b"])]
    faulty += [choice(6, figure="none.png"), choice(7, category="nowhere")]
    status, said, manifest = printed(tmp_path / "a", sound + faulty, "--skip-errors", "--strict")
    assert (status, sorted(said["left_out"])) == (0, ["C3", "C4", "C5", "C6", "C7"])
    assert {f["card"] for f in said["findings"]} == set(said["left_out"])
    assert {f["severity"] for f in said["findings"]} == {"warning"}
    assert manifest == printed(tmp_path / "b", sound)[2]
    assert "Ask3" not in text_of(tmp_path / "a/kit/cards.pdf")
    checked = run_json("validate", "--deck", tmp_path / "a/deck", "--skip-errors")
    assert checked["left_out"] == said["left_out"]


def test_a_fault_that_many_cards_share_leaves_them_all_out(tmp_path):
    files = {
        "cards/more.yaml": json.dumps({"defaults": {"need": 2}, "cards": [choice(2), choice(3)]})
    }
    assert printed(tmp_path, [choice(1)], "--skip-errors", files=files)[1]["left_out"] == [
        "C2",
        "C3",
    ]


def test_what_is_left_must_still_be_a_game(tmp_path):
    cards = [choice(1, category="life"), choice(2, category="earth", key=9)]
    status, said, manifest = printed(tmp_path, cards, "--skip-errors", deck=COLLECT)
    assert (status, manifest) == (1, False)
    assert [f["code"] for f in said["findings"] if f["severity"] == "error"] == ["empty-category"]


def test_a_file_that_cannot_be_read_is_never_skipped(tmp_path):
    files = {"cards/more.yaml": "cards: [[\n"}
    assert printed(tmp_path, [choice(1)], "--skip-errors", files=files)[0] == 1


def test_a_card_with_a_mistyped_line_is_left_out_by_name(tmp_path):
    files = {"cards/more.yaml": "- id: X\n  question: [open\n"}
    assert printed(tmp_path, [choice(1)], "--skip-errors", files=files)[1]["left_out"] == ["X"]


def test_cards_asked_for_by_id_are_printed_without_the_faulty_one(tmp_path):
    cards = [choice(1), choice(2, key=9), choice(3)]
    _, said, manifest = printed(tmp_path, cards, "--skip-errors", "--cards", "C1,C2")
    assert (said["left_out"], [card["id"] for card in manifest["cards"]]) == (["C2"], ["C1"])
