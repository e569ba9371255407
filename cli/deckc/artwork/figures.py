"""A card's figure in a deck's design."""

from deckc.artwork.design import HAIRLINE, INK, MUTED, WASH, Design, Misfit
from deckc.artwork.flow import Flow
from deckc.figures.diagram import Diagram
from deckc.figures.sketch import Colours, NoRoom, Sketch
from deckc.model import Card, Category
from deckc.model.figure import Figure, PictureFile
from deckc.shapes import Block
from deckc.shapes.blocks import fitted_picture, sized


def sketch_for(design: Design, category: Category, size: float, revealed: bool) -> Sketch:
    wash = design.theme.wash(WASH)
    colours = Colours(INK, MUTED, HAIRLINE, wash, design.deep(category), design.tint(category))
    return Sketch(design, colours, size, revealed)


def figure_block(
    flow: Flow, card: Card, figure: Figure | None, revealed: bool, height: float
) -> Block | None:
    """A card's figure in a document's column, taller than `height` only if it must be."""
    design = flow.design
    if figure is None:
        return None
    if isinstance(figure, PictureFile):
        bitmap = design.pictures.get(figure.name)
        return bitmap and sized(fitted_picture(bitmap, flow.width, height), flow.width)
    assert isinstance(figure, Diagram)
    sketch = sketch_for(design, design.category(card.category), 8, revealed)
    for room in (height, 2 * height, 5 * height):
        try:
            diagram = figure.draw(sketch, flow.width, room)
            return sized(diagram, flow.width, diagram.height + 6)
        except NoRoom:
            continue
    raise Misfit(card.id, f"in a column of “{flow.name}”: its diagram is too wide")
