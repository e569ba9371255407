"""The rows of text on a card, which can be measured at any size before they are drawn."""

from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.artwork.faces.plates import row_backdrop
from deckc.artwork.faces.style import ART_ROOM, Style
from deckc.findings import Trail
from deckc.model import Category
from deckc.shapes import Block, Box, Group, Shape
from deckc.typeset import Paragraph
from deckc.typeset.paragraph import MOST_CENTRED_LINES


class Row(NamedTuple):
    paragraph: Paragraph
    trail: Trail
    """Where its text stands in the card; empty for fixed words."""
    style: Style
    mark: str = ""
    art: str = ""
    """A picture beside the text, which the style must leave room for."""
    drawn: Block | None = None
    """Stands in for the paragraph, at one size."""
    share: float = 1.0
    """How much of the width it takes. The rest is for the row `beside` it."""
    beside: "Row | None" = None

    def measure(self, size: float, width: float, least: float) -> tuple[float, float]:
        """The size of its text, and the width that the text has."""
        style = self.style
        own = style.size or (
            size if style.scale == 1 else max(round(size * style.scale * 2) / 2, least)
        )
        return own, width * self.share - own * style.sides - style.art * ART_ROOM

    def height(self, size: float, width: float, least: float) -> float:
        if self.drawn:
            return self.drawn.height
        style, (own, room) = self.style, self.measure(size, width, least)
        height = self.paragraph.height(own, room) + 2 * style.padding * own
        if self.beside:
            return max(height, self.beside.height(size, width, least))
        return max(height, style.art + 1.5 * style.padding * own) if self.art else height

    def draw(
        self, design: Design, category: Category, box: Box, size: float, least: float
    ) -> list[Shape]:
        """`box` may be taller than the row needs."""
        if self.share < 1:
            return self._draw_in_columns(design, category, box, size, least)
        if self.drawn:
            x = box.x + design.left(0, self.drawn.width, box.width)
            return [self.drawn.at(x, box.y)._replace(reuse=True)]
        style, (own, room) = self.style, self.measure(size, box.width, least)
        start = own * (style.indent + style.margin) + (
            0 if style.art_last else style.art * ART_ROOM
        )
        x = box.x + design.left(start, room, box.width)
        align = style.align
        if align == "centre" and style.disc:  # The number and the text are centred as one.
            shift = (room - self.paragraph.width(own, room)) / (-2 if design.backward else 2)
            x, box, align = x + shift, Box(box.x + shift, *box[1:]), "start"
        elif align == "centre" and len(self.paragraph.lines(own, room)) > MOST_CENTRED_LINES:
            align = "start"
        elif align == "centre":
            even = self.paragraph.balanced(own, room)
            x, room = x + (room - even) / 2, even
        y = box.y + ((box.height - self.paragraph.height(own, room)) / 2 if style.padding else 0)
        colour = style.colour or design.theme.palette.ink
        shapes = self.paragraph.draw(x, y, own, room, colour, align)
        if self.mark or style.plate:
            key = category.id, style, self.mark, own, box.width, box.height
            backdrop = design.kept(
                key, lambda: row_backdrop(design, category, style, self.mark, own, box)
            )
            shapes.insert(0, Group(backdrop, box.x, box.y, reuse=True))
        side = self.art and style.art * (
            0.9 if not style.plate or not design.theme.illustrated else 0.76
        )
        if side and (art := design.art(self.art, side, side)):
            middle = design.left(style.art_middle(own, box.width), 0, box.width)
            down = box.height / 2 if style.padding else art.height / 2
            shapes.append(art.centred(box.x + middle, box.y + down))
        return shapes

    def _draw_in_columns(
        self, design: Design, category: Category, box: Box, size: float, least: float
    ) -> list[Shape]:
        shapes: list[Shape] = []
        for row in filter(None, (self, self.beside)):
            width = box.width * row.share
            x = box.x + design.left(0 if row is self else box.width - width, width, box.width)
            column, alone = Box(x, box.y, width, box.height), row._replace(share=1.0, beside=None)
            shapes += alone.draw(design, category, column, size, least)
        return shapes
