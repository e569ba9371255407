"""The manual's pictures of boards and pieces."""

from dataclasses import replace

from deckc.artwork.board.poster import draw_poster, plan_poster
from deckc.artwork.pieces.box_art import lid_top
from deckc.artwork.pieces.components import components
from deckc.compose.design import design_for
from deckc.compose.request import set_up
from deckc.reading.deck import read_deck
from deckc.shapes import Group, Page
from tests.support import FACT_FILES, PHYSICS


def themed(folder, theme, ink_saver=False):
    deck = replace(read_deck(folder).deck, theme=theme)
    return design_for(deck, [], ink_saver=ink_saver), set_up(deck, {}, [])


def board(theme, path, ink_saver=False):
    design, setup = themed(PHYSICS, theme, ink_saver)
    own = replace(design.deck.board, path=path)
    plan = plan_poster(design, own, setup.layout.card, setup.paper, None)
    return draw_poster(design, own, plan).block


def row(blocks, height, y=0):
    """The blocks at one height, and the width that they take."""
    shapes, x = [], 0
    for block in blocks:
        shapes.append(Group(block.shapes, x, y, scale=height / block.height))
        x += block.width * height / block.height + 10
    return shapes, x - 10


def page_of(blocks, height):
    shapes, width = row(blocks, height)
    return Page(width, height, shapes)


def pieces_picture():
    lids, pieces = [], []
    for folder, theme, size in (
        (PHYSICS, "adventure", (620, 410)),
        (FACT_FILES, "casebook", (415, 320)),
    ):
        design, setup = themed(folder, theme)
        cards = design.deck.cards
        kit = components(design, cards, setup.layout, setup.paper, setup.settings, None, [])
        lids.append(lid_top(design, *size, kit.contents))
        wanted = {"Tokens": 4, "Die": 1, "Dividers": 1, "Chip mats": 2}
        pieces += [
            piece for each in kit.sections for piece in each.pieces[: wanted.get(each.name, 0)]
        ]
    (top, width), (bottom, other) = row(lids, 330), row(pieces, 100)
    scale = width / other
    return Page(width, 345 + 100 * scale, [*top, Group(bottom, 0, 340, scale=scale)])


def board_pictures():
    paths = [
        board("casebook", "spiral"),
        board("adventure", "upright"),
        board("adventure", "", True),
    ]
    return {
        "board.png": page_of([board("adventure", "")], 720),
        "board-paths.png": page_of(paths, 300),
        "pieces.png": pieces_picture(),
    }
