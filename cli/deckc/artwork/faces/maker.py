"""The two faces of a question card, from the top left corner of its cut."""

from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.artwork.faces.back_frame import BackFramer
from deckc.artwork.faces.contents import RowMaker
from deckc.artwork.faces.fitting import Fitter, Problem
from deckc.artwork.faces.front_frame import FrontFramer
from deckc.model import Card
from deckc.model.blocks import card_blocks, with_role
from deckc.model.printing import Layout
from deckc.shapes import Box, Shape


class Face(NamedTuple):
    shapes: list[Shape]
    size: float
    body: Box
    problems: tuple[Problem, ...]


class LaidCard(NamedTuple):
    card: Card
    front: Face
    back: Face


class FaceMaker:
    def __init__(self, design: Design, layout: Layout) -> None:
        self.design, self.layout = design, layout
        self._front, self._back = FrontFramer(design, layout), BackFramer(design, layout)
        self._back_sizes = layout.sizes
        if design.deck.kind.everyone_answers:
            # Larger, it could be read from across the table.
            self._back_sizes = tuple(s for s in layout.sizes if s <= layout.sizes[-1] * 1.25)

    def lay_out(self, card: Card) -> LaidCard:
        design = self.design
        category = design.category(card.category)
        blocks, rows = card_blocks(card, design.deck, design.words), RowMaker(design)
        front = self._front.frame(
            card,
            category,
            watermark=not with_role(blocks.front, "option", "left", "figure", "terms"),
        )
        back = self._back.frame(card, category)
        faces = []
        for side, frame, sizes, contents in (
            ("front", front, self.layout.sizes, rows.front(blocks.front)),
            ("back", back, self._back_sizes, rows.back(blocks.back)),
        ):
            shapes, size, problems = Fitter(design, category, frame.body, sizes, side).fit(
                *contents
            )
            faces.append(Face(frame.shapes + shapes, size, frame.body, problems))
        return LaidCard(card, *faces)
