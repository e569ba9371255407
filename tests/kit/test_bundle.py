"""`print --bundle`: the copy room's folder."""

import pytest
from pypdf import PdfReader

from deckc.compose.proof import prove
from deckc.compose.request import Request
from tests import pdfs
from tests.support import COLLECT, RACE, choice, codes, print_kit, run_json, write_deck

CARDS = [choice(n, category=("life", "earth")[n % 2]) for n in range(9)]


def orders(tmp_path, deck=COLLECT, cards=CARDS, sets=("1", "2"), **settings):
    proof = prove(write_deck(tmp_path, cards, deck), Request(settings, sets=sets, bundle=True))
    assert [finding for finding in proof.findings if finding.severity == "error"] == []
    return {document.order.file.removesuffix(".pdf"): document for document in proof.bundle}


def bookmarks(path):
    reader = PdfReader(path)
    flat = [
        mark for each in reader.outline for mark in (each if isinstance(each, list) else [each])
    ]
    return [(mark.title, reader.get_destination_page_number(mark)) for mark in flat]


def test_every_set_is_in_each_file_with_backs_in_step_and_no_blank_side(tmp_path):
    room = (
        print_kit(tmp_path, CARDS, "--bundle", "--sets", "Owls,Foxes", deck=COLLECT) / "copy-room"
    )
    two_sided = pdfs.page_texts(room / "card-two-sided.pdf")
    assert bookmarks(room / "card-two-sided.pdf") == [
        (title, page + start)
        for name, start in (("Owls", 0), ("Foxes", 10))
        for title, page in ((f"Set {name}", 0), ("Question cards", 0), ("Answer cards", 4))
    ]
    for n in range(9):
        fronts, backs = (
            [page for page, text in enumerate(two_sided) if f"{word}{n}" in text]
            for word in ("Ask", "Tell")
        )
        assert (fronts, backs) == ([n // 8 * 2, n // 8 * 2 + 10], [n // 8 * 2 + 1, n // 8 * 2 + 11])
    (ticket,) = pdfs.page_texts(room / "job-ticket.pdf")
    assert "all 2 sets: Owls, Foxes" in ticket and "63.5 × 88.9 mm" in ticket
    card_sheets = len(two_sided) // 2 + len(pdfs.page_texts(room / "card-one-sided.pdf"))
    assert f"{card_sheets} sheets: Letter card" in ticket
    for path in room.glob("*.pdf"):
        assert path.name in ticket or path.stem == "job-ticket"
        assert "stays blank" not in pdfs.text_of(path)
    titles = [title for title, _ in bookmarks(room / "paper-one-sided.pdf")]
    assert (titles.count("Rules"), titles[-1]) == (2, "Answer key (one for all)")


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ({"duplex": "fold"}, ["card-one-sided"]),
        ({"duplex": "manual"}, ["card-fronts", "card-backs", "card-one-sided"]),
        ({"layout": "avery-5388"}, ["card-two-sided", "card-one-sided", "perforated-two-sided"]),
        ({"layout": "print-shop"}, ["card-two-sided", "card-one-sided"]),
    ],
)
def test_each_way_of_printing_has_its_own_file(tmp_path, settings, files):
    found = orders(tmp_path, **settings)
    assert list(found) == ["job-ticket", *files, "paper-one-sided"]
    assert len(found["job-ticket"].pages) == 1
    for name, (order, pages, _) in found.items():
        assert len(pages) == order.sheets * (2 if name.endswith("two-sided") else 1)
        assert len({tuple(sorted(map(round, page[:2]))) for page in pages}) == 1


def test_a_races_poster_is_apart_and_its_cover_cards_have_one_side(tmp_path):
    found = orders(tmp_path, RACE, [choice(1)])
    assert (found["poster"].order.sheets, found["card-two-sided"].order.sheets) == (2, 2)
    assert "Cover cards" in [mark.title for mark in found["card-one-sided"].bookmarks]


def test_a_deck_that_fills_several_boxes_gets_every_one(tmp_path):
    cards = [choice(n) for n in range(160)]
    thin, thick = (
        orders(tmp_path, RACE, cards, (), card_thickness=mm)["card-one-sided"].order.sheets
        for mm in (0.1, 2)
    )
    kit = prove(tmp_path, Request({"card_thickness": 2})).sets[""]
    sheets = {document.order.file: document.order.sheets for document in kit}
    assert thick > sheets["components.pdf"] + sheets["board-tiles.pdf"] >= thin


def test_a_later_job_replaces_only_deckcs_own_files(tmp_path):
    room = print_kit(tmp_path, [choice(1)], "--bundle", "--only", "cards,log-sheet") / "copy-room"
    (room / "job-ticket.pdf").write_bytes(b"with my notes")
    again = ["print", "--deck", tmp_path / "deck", "--out", tmp_path / "kit", "--only", "cards"]
    result = run_json(*again, "--bundle")
    assert codes(result["findings"]) == ["file-kept"]
    assert result["bundles"][0]["files"] == ["job-ticket.pdf", "card-two-sided.pdf"]
    names = sorted(path.stem for path in room.glob("*.pdf"))
    assert names == ["card-two-sided", "job-ticket", "job-ticket-kept-1"]
    write_deck(tmp_path / "deck", [choice(2)])
    assert str(room) in [finding["file"] for finding in run_json(*again)["findings"]]


def test_the_ticket_says_which_cards_are_folded_and_which_are_cut_apart(tmp_path):
    room = print_kit(tmp_path, [choice(1)], "--bundle", "--duplex", "fold") / "copy-room"
    ticket = " ".join(pdfs.text_of(room / "job-ticket.pdf").split())
    assert "Cover cards: Cut the cards to" in ticket
    assert "Question cards: Cut at the cut marks, but not on the fold" in ticket
