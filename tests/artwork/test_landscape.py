import io
import math
import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from deckc.artwork.board.landscape.poster import arrange, draw_landscape
from deckc.artwork.board.poster import draw_poster, plan_poster
from deckc.compose.design import design_for
from deckc.model import Board, Square
from deckc.model.printing import INCH, MM, PAPERS, Size
from deckc.press.pdf import render_pdf
from deckc.press.tiling import OVERLAP, plan_tiles
from deckc.reading.deck import read_deck
from deckc.reading.edition import edition
from deckc.shapes import Box, Page, text_boxes
from deckc.shapes.colour import contrast
from tests.pdfs import page_sizes, picture, text_of
from tests.support import PHYSICS, RACE, choice, codes, print_kit, read, run_json, write_deck

DECK = replace(read_deck(PHYSICS).deck, theme="adventure")
ADVENTURE = RACE + "theme: adventure\n"
CARDS = [choice(1), choice(2)]


def random_board(seed, count):
    chance = random.Random(seed)
    squares = [Square(chance.choice(DECK.categories).id) for _ in range(count)]
    for n in chance.sample(range(1, count - 1), count // 5):
        far = chance.choice([8, 14, 40])
        kinds = [
            {"stop": True},
            {"bridge": chance.randrange(n + 1, min(count, n + far))},
            {"trap": chance.randrange(max(n - far, 0), n)},
        ]
        squares[n] = replace(squares[n], **chance.choice(kinds))
    return Board(tuple(squares), ("red", "blue"), path=("winding", "spiral", "upright")[seed % 3])


def planned(board, ink_saver=False, **deck):
    design = design_for(replace(DECK, **deck), [], ink_saver=ink_saver)
    return design, plan_poster(design, board, Size(180, 252), PAPERS["letter"], None)


def rendered(plan, shapes):
    """A pixel is two points."""
    return picture(render_pdf([Page(*plan.size, shapes)]), dpi=36)


def apart(box, point):
    x, y = point
    return math.hypot(max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0))


@pytest.mark.parametrize(("seed", "count"), list(enumerate([12, 17, 25, 38, 52, 44, 120])))
def test_a_random_board_keeps_its_parts_apart(seed, count):
    board = random_board(seed, count)
    design, plan = planned(board, theme=("adventure", "casebook")[seed % 2])
    road, links, waters, scenery = arrange(design, board, plan)
    places, side = road.places, plan.side
    assert side >= 25 * MM and len(places) == count + 2 and len(scenery) > 10
    assert all(0.95 * side < math.dist(a.centre, b.centre) < 2 * side for a, b in pairwise(places))
    for (n, a), (m, b) in combinations(enumerate(places), 2):
        assert m - n < 2 or math.dist(a.centre, b.centre) > a.radius + b.radius
    room = Box(0, plan.header.bottom - side / 2, plan.size.width, 0)
    room = room._replace(height=plan.legend.y - room.y)
    assert all(apart(room.grown(-place.radius), place.centre) < 1 for place in places)
    assert sorted((link.start, link.end) for link in links) == sorted(board.links)
    for link in links:
        for number, point in ((link.start, link.curve.at(0)), (link.end, link.curve.points[-1])):
            gaps = [math.dist(place.centre, point) - place.radius for place in places]
            assert gaps.index(min(gaps)) == number
        if link.is_bridge:
            discs = [disc for water in waters for disc in water]
            assert any(math.dist(p, q) < r for p in link.curve.points for q, r in discs)
    ways = [(point, 0.24 * side) for link in links for point in link.curve.points]
    ways += [(point, 0.6 * side) for point in road.curve.points]
    ways += [(place.centre, place.radius) for place in places]
    assert all(apart(item.box, point) > reach for item in scenery for point, reach in ways)


@pytest.mark.parametrize("theme", ["adventure", "casebook"])
def test_no_link_or_scenery_changes_the_inside_of_a_square(theme):
    board = random_board(4, 30)
    design, plan = planned(board, theme=theme)
    whole = arrange(design, board, plan)
    bare = whole._replace(links=[], waters=[], scenery=[])
    changed = ImageChops.difference(
        *(rendered(plan, draw_landscape(design, board, plan, each)) for each in (whole, bare))
    )
    insides = Image.new("RGB", changed.size)
    for place in whole.road.places:
        x, y = place.centre
        ImageDraw.Draw(insides).circle((x / 2, y / 2), plan.side * 0.33 / 2, "white")
    assert changed.getbbox() and not ImageChops.darker(changed, insides).getbbox()


@pytest.mark.parametrize("theme", ["adventure", "casebook"])
def test_every_square_is_numbered_in_letters_that_can_be_read(theme):
    design, plan = planned(DECK.board, theme=theme)
    block, squares = draw_poster(design, DECK.board, plan)
    texts, image = list(text_boxes(block.shapes)), rendered(plan, block.shapes)
    for number, square in enumerate(squares[:-1]):
        assert str(number) in [text.text for text, box in texts if box.overlaps(square)]
    assert min(text.size for text, _ in texts) >= 8
    for text, box in texts:
        if box.y > plan.header.bottom:
            crop = image.crop([round(v / 2) for v in (box.x, box.y, box.right, box.bottom)])
            colours = ["#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in crop.getcolors(9999)]
            assert max(contrast(text.colour, colour) for colour in colours) >= 4.5, text.text


def test_ink_saver_is_grey_and_mostly_paper():
    design, plan = planned(DECK.board, ink_saver=True)
    red, green, blue = rendered(plan, draw_poster(design, DECK.board, plan).block.shapes).split()
    assert red == green == blue
    assert ImageStat.Stat(red).mean[0] > 255 * 0.83


def test_a_board_that_reads_from_the_right_starts_there():
    board = random_board(0, 12)
    starts = []
    for language in ("en", "ar"):
        design, plan = planned(board, language=language)
        starts.append(arrange(design, board, plan).road.places[0].centre[0])
    assert starts[0] < starts[1] == pytest.approx(plan.size.width - starts[0])


def test_seams_move_off_what_they_should_avoid():
    poster, paper = Size(20 * INCH, 16 * INCH), PAPERS["letter"]
    even = plan_tiles(poster, paper)
    corner = even.windows[-1]
    word = Box(corner.x + OVERLAP / 2, corner.y + OVERLAP / 2, 0, 0).grown(6)
    moved = plan_tiles(poster, paper, [(word, 1)])
    assert len(moved.windows) == len(even.windows)
    for window in moved.windows:
        assert not word.x < window.x + OVERLAP / 2 < word.right
        assert not word.y < window.y + OVERLAP / 2 < word.bottom
        assert window.width <= moved.paper.width - 12 * MM
        assert window.height <= moved.paper.height - 12 * MM
    assert (moved.windows[-1].right, moved.windows[-1].bottom) == pytest.approx(poster)


@pytest.mark.parametrize(("paper", "size"), [("letter", (508, 406.4)), ("a4", (500, 400))])
def test_a_board_of_looks_alone_prints_the_standard_squares_at_a_stock_size(tmp_path, paper, size):
    files = {"board.yaml": "path: spiral\nscenery: [telescope, 🎡]\n"}
    kit = print_kit(
        tmp_path, CARDS, "--only", "board", "--paper", paper, deck=ADVENTURE, files=files
    )
    assert page_sizes(kit / "board.pdf") == [pytest.approx([side * MM for side in size], abs=0.1)]
    text = text_of(kit / "board.pdf")
    assert "Trap to 27" in text and "Twemoji" in text and "CC BY 4.0" in text


def test_labels_and_a_background_print_even_in_plain_and_keep_the_edition(tmp_path):
    file = io.BytesIO()
    Image.new("RGB", (2400, 1600), "#FF00FF").save(file, "PNG")
    board = "background: map.png\nsquares: [red, {category: red, label: Old Mill}, red]\n"
    files = {"board.yaml": board, "map.png": file.getvalue()}
    kit = print_kit(tmp_path, CARDS, "--only", "board", files=files)
    assert "Old Mill" in text_of(kit / "board.pdf")
    assert picture(kit / "board.pdf", dpi=10).getpixel((1, 1)) == (255, 0, 255)
    bare = read(tmp_path / "bare", CARDS, files={"board.yaml": "squares: [red, red, red]\n"})
    assert edition(bare.deck) == edition(read_deck(tmp_path / "deck").deck)


def test_a_small_background_is_warned_of(tmp_path):
    files = {"board.yaml": "path: spiral\nbackground: map.png\n"}
    folder = write_deck(tmp_path, CARDS, ADVENTURE, files)
    Image.new("RGB", (400, 300), "#FF00FF").save(folder / "map.png")
    found = run_json("validate", "--deck", folder)["findings"]
    assert [f["line"] for f in found if f["code"] == "low-resolution"] == [2]


@pytest.mark.parametrize(
    ("board", "code", "line"),
    [
        ("wait: [red]\n", "missing-key", 1),
        ("wait: [red]\npath: spirral\n", "wrong-value", 2),
        ("scenery:\n  - owl\n  - octopuss\n", "unknown-art", 3),
        ("path: spiral\nbackground: map.png\n", "missing-file", 2),
        (f"squares:\n- red\n- {{category: red, label: {'long ' * 30}}}\n", "text-overflow", 3),
    ],
)
def test_a_fault_in_the_look_is_found_at_its_place(tmp_path, board, code, line):
    folder = write_deck(tmp_path, CARDS, ADVENTURE, {"board.yaml": board})
    found = [f for f in run_json("validate", "--deck", folder)["findings"] if "board" in f["file"]]
    assert (codes(found), found[0]["line"]) == ([code], line)
