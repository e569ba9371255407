"""The base of the painters that draw the fixed parts of a face."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from deckc.artwork.design import Design, Misfit
from deckc.markup import escape
from deckc.model import Card
from deckc.model.printing import Layout
from deckc.shapes import Block, Box, Group, Shape

T = TypeVar("T")


class Frame(NamedTuple):
    shapes: list[Shape]
    body: Box
    """The area left for the card's own content."""


class Framer:
    def __init__(self, design: Design, layout: Layout) -> None:
        self.design, self.layout = design, layout
        self._name = repr(layout)
        self.small = layout.sizes[-1]
        self.unit = self.small / 8
        self.whole = Box(0, 0, *layout.card)
        self.safe = self.whole.grown(-layout.safe)
        self.wide = layout.card.width > 1.2 * layout.card.height

    def _placed(self, block: Block, start: float, y: float) -> Group:
        """The block, `start` into the safe area from the side on which lines begin."""
        return block.at(self.safe.x + self.design.left(start, block.width, self.safe.width), y)

    def _id(self, card: Card, colour: str, y: float, room: float) -> tuple[list[Shape], float]:
        paragraph = self.design.setter.paragraph(escape(card.id), bold=True)
        width = paragraph.width(self.small)
        if width > room:
            raise Misfit(card.id, "on the card as its id")
        x = self.safe.x + self.design.left(self.safe.width - width, width, self.safe.width)
        return paragraph.draw(x, y, self.small, width, colour), width

    def _kept(self, key: Hashable, make: Callable[[], T]) -> T:
        return self.design.kept((self._name, key), make)
