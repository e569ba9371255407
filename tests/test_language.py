import json

import pytest

from deckc.language import Catalogue, all_strings, shipped_languages, slots
from tests.pdfs import text_of
from tests.support import FACT_FILES, PHYSICS, RACE, choice, codes, print_kit, read, run, write_deck


@pytest.mark.parametrize("language", shipped_languages())
def test_each_language_has_every_string_with_the_same_slots(language):
    wanted = {key: slots(text) for key, text in all_strings("en").items()}
    assert {key: slots(text) for key, text in all_strings(language).items()} == wanted


def test_a_region_takes_its_language():
    assert Catalogue("es-MX").series(["a", "b", "c"]) == "a, b y c"


@pytest.mark.parametrize("sample", [PHYSICS, FACT_FILES])
def test_a_spanish_kit_holds_no_english_fixed_words(tmp_path, sample):
    files = {str(p.relative_to(sample)): p.read_bytes() for p in sample.glob("**/*.yaml")}
    files["deck.yaml"] = files["deck.yaml"].replace(b"language: en", b"language: es")
    kit = print_kit(tmp_path, None, "--tag", "unit-1", files=files)
    printed = " ".join(map(text_of, kit.glob("*.pdf")))
    spanish = all_strings("es")
    english = [text for key, text in all_strings().items() if text != spanish[key]]
    assert "Respuesta" in printed
    assert [text for text in english if len(text) > 14 and text in printed] == []


def test_a_deck_overrides_a_string(tmp_path):
    deck = RACE + "strings: {cards.judge_choice: Ask the teacher}\n"
    kit = print_kit(tmp_path, [choice(1)], "--only", "cards", deck=deck)
    assert "Ask the teacher" in text_of(kit / "cards.pdf")


def test_the_file_of_strings_supplies_a_language(tmp_path):
    folder = write_deck(tmp_path, [choice(1)], RACE + "language: fr\nstrings: fr.yaml\n")
    assert run("strings", "--language", "es", "--out", folder / "fr.yaml").exit_code == 0
    deck, findings = read(folder, deck=RACE + "language: fr\nstrings: fr.yaml\n")
    assert findings == []
    assert deck.strings == all_strings("es")
    assert run("strings", "--out", folder / "fr.yaml").exit_code == 2


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("language: fr", "untranslated"),
        ("strings: {cards.anser: x}", "unknown-key"),
        ("strings: {cards.answer: '{name}'}", "wrong-value"),
        ("strings: {cards.answer: '{n}'}", "wrong-value"),
    ],
)
def test_faults_in_strings(tmp_path, settings, code):
    assert codes(read(tmp_path, [choice(1)], RACE + settings).findings) == [code]


def test_a_translation_needs_no_words_for_types_that_its_deck_lacks(tmp_path):
    own = {key: text for key, text in all_strings().items() if "order" not in key}
    settings = f"{RACE}language: fr\nstrings: {json.dumps(own)}"
    ordering = {"question": "Q", "steps": ["a", "b", "c"]}
    assert codes(read(tmp_path, [choice(1)], settings).findings) == []
    assert codes(read(tmp_path, [ordering], settings).findings) == ["untranslated"]
