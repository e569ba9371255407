import math
import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from deckc.artwork.board.plan import standard_plan
from deckc.artwork.board.poster import draw_poster
from deckc.artwork.board.track import draw_track
from deckc.compose.design import design_for
from deckc.model import Board, Square
from deckc.model.printing import PAPERS, Size
from deckc.press.pdf import render_pdf
from deckc.press.tiling import OVERLAP, plan_tiles
from deckc.reading.deck import read_deck
from deckc.shapes import Box, Page, text_boxes
from tests.pdfs import MM, picture
from tests.support import PHYSICS

DECK = read_deck(PHYSICS).deck
POKER = Size(180, 252)


def random_board(count):
    chance = random.Random(count)
    squares = [Square(chance.choice(DECK.categories).id) for _ in range(count)]
    for n in chance.sample(range(1, count - 1), count // 4):
        kinds = [
            {"stop": True},
            {"bridge": chance.randrange(n + 1, count)},
            {"trap": chance.randrange(n)},
        ]
        squares[n] = replace(squares[n], **chance.choice(kinds))
    return Board(tuple(squares), ("red", "blue"))


@pytest.mark.parametrize("stacks", [1, 8])
@pytest.mark.parametrize("card", [POKER, Size(360, 540)])
def test_squares_are_wide_enough_on_every_length_of_board(stacks, card):
    for count in range(2, 121):
        assert standard_plan(Board((Square("red"),) * count, ()), card, stacks).side >= 25 * MM


@pytest.mark.parametrize("count", [12, 37, 120])
def test_the_path_is_unbroken_numbered_and_on_the_poster(count):
    board, design = random_board(count), design_for(DECK, [])
    plan = standard_plan(board, POKER, 4)
    squares = draw_track(design, board, plan.track).squares
    assert len(squares) == count + 2
    assert not any(a.overlaps(b) for a, b in combinations([*squares, plan.legend, *plan.stacks], 2))
    assert all(math.dist(a.centre, b.centre) < 1.9 * plan.side for a, b in pairwise(squares))
    texts = list(text_boxes(draw_poster(design, board, plan).block.shapes))
    for number, square in enumerate(squares[:-1]):
        assert str(number) in [text.text for text, box in texts if box.overlaps(square)]
    assert min(text.size for text, _ in texts) >= 8


def test_no_bridge_or_chute_covers_the_inside_of_a_square():
    board, design = random_board(60), design_for(DECK, [])
    area = Box(0, 0, 1500, 1000)
    track = draw_track(design, board, area)
    squares_alone = [
        s
        for s in track.shapes
        if any(getattr(s, "x", None) == b.x and s.y == b.y for b in track.squares)
    ]
    whole, bare = (
        picture(render_pdf([Page(1500, 1000, s)]), dpi=72) for s in (track.shapes, squares_alone)
    )
    for square in track.squares:
        inner = square.grown(-square.width * 0.13)
        box = [round(value) for value in (inner.x, inner.y, inner.right, inner.bottom)]
        assert whole.crop(box).tobytes() == bare.crop(box).tobytes()


@pytest.mark.parametrize("paper", PAPERS)
def test_tiles_cover_the_poster_with_an_overlap_and_fit_the_paper(paper):
    poster = Size(500 * MM, 370 * MM)
    plan = plan_tiles(poster, PAPERS[paper])
    first, last = plan.windows[0], plan.windows[-1]
    assert (first.x, first.y, last.right, last.bottom) == pytest.approx((0, 0, *poster))
    assert len(plan.windows) <= 4
    for left, right in pairwise(plan.windows[: plan.columns]):
        assert left.right - right.x == pytest.approx(OVERLAP)
    assert first.width <= plan.paper.width - 12 * MM
    assert first.height <= plan.paper.height - 12 * MM
