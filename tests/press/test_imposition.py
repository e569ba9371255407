"""Reads real PDFs, and turns each sheet over as a printer would."""

import json

import pytest

from deckc.model.printing import PAPERS
from deckc.reading.layouts import read_layout, shipped_layouts
from deckc.resources import LAYOUTS
from tests.pdfs import MM, find, find_each, ink_bounds, page_sizes, picture
from tests.support import choice, print_kit

EDGES = ["long-edge", "short-edge"]


def cards_pdf(tmp_path, count, *flags):
    cards = [choice(n) for n in range(count)]
    return print_kit(tmp_path, cards, "--only", "cards", *flags) / "cards.pdf"


def assert_backs_behind_fronts(pdf, count, edge, layout="poker"):
    """An id ends at the safe margin on both faces: at the foot in front, and at the top behind."""
    card = read_layout(LAYOUTS / f"{layout}.yaml", [])
    (width, height), *_ = page_sizes(pdf)
    sideways = (edge == "long-edge") == (height > width) or card.one_per_page
    for number, (front, back) in enumerate(find_each(pdf, [f"C{n}" for n in range(count)])):
        assert (front.page % 2, back.page) == (0, front.page + 1)
        assert (front.turned, back.turned) == (False, not sideways)
        x, y = (width - back.x, back.y) if sideways else (back.x, height - back.y)
        half = len(f"C{number}") * 0.3 * card.sizes[-1]
        assert front.x - x == pytest.approx(card.card.width - 2 * (card.safe + half), abs=2.5)
        assert front.y - y == pytest.approx(
            card.card.height - 2 * card.safe - 1.22 * card.sizes[-1], abs=0.1
        )


@pytest.mark.parametrize("count", [1, 8, 9])
@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_poker_backs_lie_behind_their_fronts(tmp_path, paper, edge, count):
    pdf = cards_pdf(tmp_path, count, "--paper", paper, "--duplex", edge)
    assert page_sizes(pdf) == [pytest.approx(PAPERS[paper].turned(), abs=0.01)] * (
        4 if count > 8 else 2
    )
    assert_backs_behind_fronts(pdf, count, edge)


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("layout", shipped_layouts())
def test_every_layout_pairs_backs_with_fronts(tmp_path, layout, edge):
    assert_backs_behind_fronts(
        cards_pdf(tmp_path, 11, "--layout", layout, "--duplex", edge), 11, edge, layout
    )


@pytest.mark.parametrize("paper", ["legal", "a3", "tabloid"])
def test_the_larger_papers(tmp_path, paper):
    assert_backs_behind_fronts(cards_pdf(tmp_path, 21, "--paper", paper), 21, "long-edge")


@pytest.mark.parametrize(
    ("layout", "per_sheet"),
    [
        ("poker", 8),
        ("poker-tight", 9),
        ("avery-5371", 10),
        ("avery-5388", 3),
        ("avery-c32011", 10),
        ("large-print", 2),
    ],
)
def test_the_manifest_tells_each_cards_sheet_and_slot(tmp_path, layout, per_sheet):
    pdf = cards_pdf(tmp_path, 11, "--layout", layout)
    cards = json.loads((pdf.parent / "manifest.json").read_bytes())["cards"]
    assert [(c["sheet"], c["slot"]) for c in cards] == [
        (n // per_sheet + 1, n % per_sheet + 1) for n in range(11)
    ]
    assert find(pdf, "C10")[0].page == 2 * (cards[10]["sheet"] - 1)


@pytest.mark.parametrize("layout", ["poker", "poker-tight", "bridge", "large-print"])
def test_no_ink_is_within_6_mm_of_the_edge(tmp_path, layout):
    image = picture(cards_pdf(tmp_path, 9, "--layout", layout), dpi=254)
    left, top, right, bottom = ink_bounds(image)
    assert min(left, top, image.width - right, image.height - bottom) >= 59


def test_perforated_stock_has_no_marks_and_no_colour_at_the_edges(tmp_path):
    image = picture(cards_pdf(tmp_path, 10, "--layout", "avery-5371"), dpi=100)
    left, top, right, bottom = ink_bounds(image)
    assert (left >= 85, top >= 60, right <= 765, bottom <= 1040) == (True,) * 4
    assert ink_bounds(image.crop((415, 0, 435, 1100))) is None


@pytest.mark.parametrize("edge", EDGES)
def test_an_offset_moves_only_the_backs_right_and_down(tmp_path, edge):
    front, back = find(cards_pdf(tmp_path, 1, "--duplex", edge), "C0")
    still, moved = find(cards_pdf(tmp_path, 1, "--duplex", edge, "--offset", "1.5,-2"), "C0")
    assert still == front
    assert (moved.x - back.x, moved.y - back.y) == pytest.approx((1.5 * MM, -2 * MM), abs=0.02)


def test_manual_duplex_gives_the_sides_of_long_edge_as_two_files(tmp_path):
    front, back = find(cards_pdf(tmp_path, 9), "C8")
    kit = cards_pdf(tmp_path, 9, "--duplex", "manual").parent
    assert sorted(path.name for path in kit.glob("*.pdf")) == [
        "cards-backs.pdf",
        "cards-fronts.pdf",
    ]
    assert find(kit / "cards-fronts.pdf", "C8") == [front._replace(page=1)]
    assert find(kit / "cards-backs.pdf", "C8") == [back._replace(page=1)]


def test_fold_sets_each_back_beside_its_front(tmp_path):
    pdf = cards_pdf(tmp_path, 5, "--duplex", "fold")
    for number in range(5):
        front, back = sorted(find(pdf, f"C{number}"))
        assert (back.page, back.turned) == (front.page, False)
        assert back.x - front.x == pytest.approx(180, abs=0.05)
