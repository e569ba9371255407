from itertools import combinations

import pytest
from pypdf import PdfReader

from deckc.playtest.simulation.advice import advise
from deckc.playtest.simulation.study import study
from deckc.reading.deck import read_deck
from deckc.reports.simulation_pages import simulation_pages
from deckc.shapes import text_boxes
from tests.playtest.simulation.decks import collect, race, scenario
from tests.support import FACT_FILES, PHYSICS, RACE, codes, run_json, write_deck

CARD = [{"question": "Why?", "answer": "Because"}]


def simulate(deck, *flags):
    return run_json("simulate", "--deck", deck, "--games", 40, "--lesson", 20, *flags)


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize(
    ("deck", "flags", "headings"),
    [
        (PHYSICS, ["--compare", "dice=2"], ["Bridges and traps", "Variants side by side"]),
        (FACT_FILES, ["--games", 100], ["How many chips to win", "Whether the risk pays"]),
    ],
)
def test_the_pdf_shows_the_figures_of_the_json(tmp_path, monkeypatch, deck, flags, headings):
    monkeypatch.chdir(tmp_path)
    result = simulate(deck, *flags)
    text = text_of(tmp_path / "build" / f"{deck.name}-playtest" / "simulation.pdf")
    mean = "{mean:.1f} cards a game, on average ({low:.1f}–{high:.1f})"
    for words in (mean.format(**result["questions"]), "Who wins", *headings):
        assert words in text


def test_the_heat_map_gives_each_square_its_visits(tmp_path):
    visits = simulate(PHYSICS, "--out", tmp_path, "--games", 50)["visits"]
    text = text_of(tmp_path / "simulation.pdf")
    assert all(f"{each['square']} {each['mean']:.2f}" in text for each in visits[:-1])
    assert "FINISH" in text


def test_the_same_run_gives_the_same_bytes(tmp_path):
    simulate(PHYSICS, "--out", tmp_path)
    simulate(PHYSICS, "--out", tmp_path / "again.pdf")
    assert (tmp_path / "simulation.pdf").read_bytes() == (tmp_path / "again.pdf").read_bytes()


@pytest.mark.parametrize("settings", ["board_size: 30x150cm", "board_size: a7", "layout: nowhere"])
def test_the_heat_map_is_drawn_whatever_the_print_settings(tmp_path, settings):
    simulate(write_deck(tmp_path, CARD, f"{RACE}print: {{{settings}}}\n"), "--out", tmp_path)
    assert "Where tokens land" in text_of(tmp_path / "simulation.pdf")


def test_a_title_with_no_room_costs_only_the_pdf(tmp_path):
    deck = write_deck(tmp_path, CARD, RACE.replace("Test", "Long " * 300))
    result = simulate(deck, "--out", tmp_path)
    assert "no-simulation-pdf" in codes(result["findings"])
    assert result["questions"]["mean"] > 0
    assert not (tmp_path / "simulation.pdf").exists()


@pytest.mark.parametrize(
    ("deck", "settings"),
    [
        (read_deck(PHYSICS).deck, {"accuracy": "0.9,0.5,0.5,green=0.4", "tags": ("unit-2",)}),
        (race(2), {"players": 1, "accuracy": "1"}),
        (race(120, dice=2), {"players": 2}),
        (collect("abcdefgh", 2, {"risk_it": True}), {"players": 6, "choose": "random"}),
    ],
)
def test_no_text_overlaps_another_or_leaves_the_page(deck, settings):
    result = study(scenario(deck, games=20, **settings))
    studies = {"baseline": result, "dice=2 move_first=true players=2": result}
    for page in simulation_pages(deck, studies, list(advise(result))):
        texts = list(text_boxes(page.shapes))
        assert all(box.x > 30 and box.right < page.width - 30 for _, box in texts)
        assert not [(a.text, b.text) for (a, p), (b, q) in combinations(texts, 2) if p.overlaps(q)]
