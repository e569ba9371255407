"""A board's poster, in whichever of its two styles the theme and board.yaml ask for."""

from typing import NamedTuple

from deckc.artwork.board.landscape.footer import legend_panel
from deckc.artwork.board.landscape.plan import LandscapePlan, plan_landscape, standard_landscape
from deckc.artwork.board.landscape.poster import arrange, draw_landscape
from deckc.artwork.board.plain_poster import draw_plain
from deckc.artwork.board.plan import GridPlan, plan_board, standard_plan
from deckc.artwork.design import Design
from deckc.artwork.scenes.table import has_road, scene_of
from deckc.model import Board
from deckc.model.printing import PAPERS, Size
from deckc.shapes import Block, Box, Group
from deckc.shapes.outlines import rectangle

Plan = GridPlan | LandscapePlan


class Poster(NamedTuple):
    block: Block
    squares: list[Box]
    """The middle part of each square, from Start to Finish."""


def plan_poster(design: Design, board: Board, card: Size, paper: Size, size: Size | None) -> Plan:
    """Without a size, it takes the smallest usual one that has roomy squares."""
    stacks = len(design.deck.categories)
    if not has_road(design, board):
        return plan_board(board, size, card, stacks) if size else standard_plan(board, card, stacks)
    if size:
        return plan_landscape(board, size)
    return standard_landscape(board, metric=paper in (PAPERS["a4"], PAPERS["a3"]))


def draw_poster(design: Design, board: Board, plan: Plan, bleed: float = 0.0) -> Poster:
    """Its background runs `bleed` beyond its edges."""
    if isinstance(plan, GridPlan):
        return Poster(*draw_plain(design, board, plan))
    key = repr(board), plan  # Boards that differ only in their looks are equal.
    landscape = arrange(design, board, plan)
    drawn = design.shared(("board", key), lambda: draw_landscape(design, board, plan, landscape))
    panel = scene_of(design).colours.panel
    shapes = drawn + legend_panel(design, board, plan.legend, panel, drawn)
    edge = rectangle(Box(0, 0, *plan.size).grown(bleed))
    return Poster(Block([Group(shapes, clip=edge)], *plan.size), landscape.squares)
