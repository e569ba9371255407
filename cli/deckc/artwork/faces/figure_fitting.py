"""How large a figure is drawn on a face, and whether the text has left it room enough."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.artwork.figures import sketch_for
from deckc.figures.diagram import Diagram
from deckc.figures.sketch import NoRoom
from deckc.model import Category
from deckc.model.figure import Figure
from deckc.model.printing import MM
from deckc.shapes import Block, Box, Group, Picture, Shape
from deckc.shapes.blocks import fitted_picture

PICTURE_WARNINGS = ("low-resolution", "small-picture")

_LEAST_DPI = 150
_LEAST_WORDS = 0.75
"""Of the layout's smallest type: the size under which a picture's words are hard to read."""
_SMALLEST_PICTURE = 18 * MM
_LABEL_STEPS = (1.625, 1.375, 1.25, 1.125, 1.0)
"""The sizes of a diagram's labels, in multiples of the layout's smallest type."""
_AMPLE = 0.62
"""A figure that has this share of the body, each way, gains little from smaller text."""


class FigureFitter(NamedTuple):
    design: Design
    category: Category
    body: Box
    least: float
    """The layout's smallest type size."""
    revealed: bool

    def fit(
        self, figure: Figure, size: float, width: float, height: float, last: bool
    ) -> Block | None:
        """The figure in the room that text of this size leaves, or None if it would be cramped.

        If this is the `last` chance, anything that can be printed will do.
        """
        ample = min(height / self.body.height, width / self.body.width) >= _AMPLE
        if isinstance(figure, Diagram):
            block = self._diagram(figure, size, width, height, last or ample)
        else:
            block = self._picture(figure, width, height)
        picture = next(_pictures(block.shapes), None) if block and figure.picture else None
        if picture and not last and not self._large_enough(picture, size, width, height):
            return None
        return block

    def warnings(self, figure: Figure, block: Block) -> Iterator[tuple[str, str, str]]:
        """The code, message and hint of each fault of the figure's picture at this size."""
        picture = next(_pictures(block.shapes), None) if figure.picture else None
        if figure.picture is None or picture is None:
            return
        name, (box, bitmap) = figure.picture.name, picture
        dpi = bitmap.width / box.width * 72
        if dpi < _LEAST_DPI and not bitmap.vector:
            hint = f"use a copy that is at least {box.width / 72 * _LEAST_DPI + 1:.0f} pixels wide"
            yield (
                "low-resolution",
                f"`{name}` prints at {dpi:.0f} dpi, and will look blurred.",
                hint,
            )

        words, least = bitmap.word_size * box.width, _LEAST_WORDS * self.least
        largest = fitted_picture(bitmap, self.body.width, self.body.height).width
        if 0 < words < least - 0.05:
            message = f"The words in `{name}` print at about {words:.1f} pt, too small to read."
            hint = f"they need {least:g} pt: enlarge them in the picture, or give them as `labels`"
            if words * largest / box.width > least * 1.2:
                hint = f"they need {least:g} pt: shorten the card's text, or use a larger layout"
            yield "small-picture", message, hint
        elif bitmap.detailed and not words and box.width < largest / 2:
            message = f"`{name}` has fine detail, and prints only {box.width / MM:.0f} mm wide."
            yield "small-picture", message, "shorten the card's text, or use a larger layout"

    def _diagram(
        self, diagram: Diagram, size: float, width: float, height: float, last: bool
    ) -> Block | None:
        """With the largest labels that fit. They are never much smaller than the text."""
        largest = min(size, max(size * 0.82, self.least * _LABEL_STEPS[1]))
        sizes = list(dict.fromkeys(min(self.least * step, largest) for step in _LABEL_STEPS))
        if diagram.picture:
            sizes = sizes[-2 if size > self.least * 1.4 else -1 :]  # The picture comes first.
        elif not last:
            sizes = [each for each in sizes if each >= size * 0.74]
        forms = [(True, False), (True, True)] if last else [(True, False)]
        if last and any(text.art for text in diagram.texts()):
            forms += [(False, False), (False, True)]
        if last and diagram.picture:
            forms = [(True, True)]
        for illustrated, last_resort in forms:
            for each in sizes[-1:] if last_resort else sizes:
                sketch = sketch_for(self.design, self.category, each, self.revealed)
                sketch = replace(sketch, illustrated=illustrated, last_resort=last_resort)
                try:
                    return diagram.draw(sketch, width, height)
                except NoRoom:
                    continue
        return None

    def _picture(self, figure: Figure, width: float, height: float) -> Block | None:
        bitmap = self.design.pictures.get(figure.picture.name if figure.picture else "")
        if bitmap is None:
            return Block([], 0, 0)  # Why it can't be used is reported already.
        if height < min(_SMALLEST_PICTURE, width * bitmap.height / bitmap.width):
            return None
        return fitted_picture(bitmap, width, height)

    def _large_enough(self, picture: Picture, size: float, width: float, height: float) -> bool:
        """The larger the text, the more room a picture must have. Its words must be readable."""
        full = picture.box.width >= width * 0.95
        if 0 < picture.bitmap.word_size * picture.box.width < self.least * 0.9:
            return full and width >= _AMPLE * self.body.width
        share = 0.56 if size > self.least * 1.15 else 0.48 if size > self.least else 0.42
        return full or height >= self.body.height * share


def _pictures(shapes: Sequence[Shape]) -> Iterator[Picture]:
    for shape in shapes:
        if isinstance(shape, Picture):
            yield shape
        elif isinstance(shape, Group):
            yield from _pictures(shape.shapes)
