"""The rows of text on a card, which can be measured at any size before they are drawn."""

from typing import NamedTuple

from deckc.artwork.design import INK, Design
from deckc.findings import Trail
from deckc.model import Category
from deckc.shapes import Box, Group, Path, Shape
from deckc.shapes.outlines import circle, rectangle
from deckc.typeset import Align, Paragraph
from deckc.typeset.paragraph import LEADING

BULLET = "•"


class Style(NamedTuple):
    """Lengths are in ems."""

    before: float = 0.55
    indent: float = 0.0
    padding: float = 0.0
    """Above and below the text, on a plate; none without one."""
    scale: float = 1.0
    colour: str = INK
    align: Align = "start"
    disc: bool = False
    """Whether the mark stands on a disc of the category's colour."""

    @property
    def margin(self) -> float:
        return 0.4 if self.padding else 0.0


class Row(NamedTuple):
    paragraph: Paragraph
    trail: Trail
    """Where its text stands in the card; empty for fixed words."""
    style: Style
    mark: str = ""
    share: float = 1.0
    """How much of the width it takes. The rest is for the row `beside` it."""
    beside: "Row | None" = None

    def measure(self, size: float, width: float, least: float) -> tuple[float, float]:
        """The size of its text, and the width that the text has."""
        style = self.style
        own = size if style.scale == 1 else max(round(size * style.scale * 2) / 2, least)
        return own, width * self.share - own * (style.indent + 2 * style.margin)

    def height(self, size: float, width: float, least: float) -> float:
        own, room = self.measure(size, width, least)
        height = self.paragraph.height(own, room) + 2 * self.style.padding * own
        return max(height, self.beside.height(size, width, least)) if self.beside else height

    def draw(
        self, design: Design, category: Category, box: Box, size: float, least: float
    ) -> list[Shape]:
        if self.share < 1:
            return self._draw_in_columns(design, category, box, size, least)
        style = self.style
        own, room = self.measure(size, box.width, least)
        x = box.x + design.left(own * (style.indent + style.margin), room, box.width)
        if style.align == "centre":
            even = self.paragraph.balanced(own, room)
            x, room = x + (room - even) / 2, even
        shapes = self.paragraph.draw(
            x, box.y + style.padding * own, own, room, style.colour, style.align
        )
        if not (self.mark or style.padding):
            return shapes
        key = category.id, style, self.mark, own, box.width, box.height
        art = design.kept(key, lambda: self._art(design, category, box, own))
        return [Group(art, box.x, box.y, reuse=True), *shapes]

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

    def _art(self, design: Design, category: Category, box: Box, size: float) -> list[Shape]:
        style, deep = self.style, design.deep(category)
        shapes: list[Shape] = []
        if style.padding:
            plate = rectangle(Box(0, 0, box.width, box.height), size * 0.55)
            shapes.append(Path(plate, design.tint(category), design.theme.edge(INK), 0.5))
        if not self.mark:
            return shapes
        radius = size * 0.68
        middle = style.margin * size + radius * 0.85 if style.disc else style.indent * size * 0.36
        x = design.left(middle, 0, box.width)
        y = box.height / 2 if style.padding else size * LEADING / 2
        if style.disc:
            edge = design.theme.edge(INK)
            shapes.append(Path(circle(x, y, radius), design.solid(category), edge, 0.7))
        mark = design.label(
            self.mark, size, design.ink_on(category) if style.disc else deep, bold=True
        )
        return [*shapes, mark.centred(x, y + size * 0.02)]
