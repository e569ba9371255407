"""Fitting rows and a figure into a face's body, at the largest size that has room."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.artwork.faces.figure_fitting import FigureFitter
from deckc.artwork.faces.rows import Row
from deckc.figures.diagram import BadDiagram
from deckc.findings import Trail, shortened
from deckc.model import Category
from deckc.model.figure import Figure
from deckc.shapes import Block, Box, Shape
from deckc.typeset.paragraph import LEADING


class Problem(NamedTuple):
    code: str
    trail: Trail
    message: str
    hint: str


class Content(NamedTuple):
    rows: Sequence[Row]
    figure: Figure | None = None
    figure_key: str = "figure"
    figure_after: int = 1
    """How many rows come before the figure."""
    has_smaller: bool = False
    """Whether the same rows come next in a plainer form, which leaves the figure more room."""


class Fitted(NamedTuple):
    shapes: list[Shape]
    size: float
    problems: tuple[Problem, ...] = ()


class Fitter(NamedTuple):
    design: Design
    category: Category
    body: Box
    sizes: Sequence[float]
    side: str
    """`front` or `back`."""

    def fit(self, *contents: Content) -> Fitted:
        """The first of the contents that fits. If none does, the last is drawn, overflowing."""
        try:
            for content in contents:
                if content is not contents[-1] and len(content.rows) == len(contents[-1].rows):
                    content = content._replace(has_smaller=True)
                for size in self.sizes:
                    if fitted := self._attempt(content, size):
                        return fitted
            problem = self._overflow(content)
        except BadDiagram as fault:
            problem = Problem("bad-diagram", (content.figure_key,), *fault.args)
        least = self.sizes[-1]
        heights = [row.height(least, self.body.width, least) for row in content.rows]
        return Fitted(self._drawn(content, least, self.body, heights, None), least, (problem,))

    def _spare(self, rows: Sequence[Row], size: float, box: Box) -> tuple[float, list[float]]:
        least = self.sizes[-1]
        heights = [row.height(size, box.width, least) for row in rows]
        return box.height - sum(heights) - size * sum([r.style.before for r in rows[1:]]), heights

    def _too_wide(self, rows: Sequence[Row], size: float, width: float) -> tuple[Row, str] | None:
        for row in (*rows, *filter(None, (row.beside for row in rows))):
            if word := row.paragraph.too_wide(*row.measure(size, width, self.sizes[-1])):
                return row, word
        return None

    def _attempt(self, content: Content, size: float) -> Fitted | None:
        body = self.body
        wide = content.figure is not None and body.width > 1.45 * body.height
        for share in (0.56, 0.64, 0.48, 0.7, 0.0) if wide else (0.0,):
            width = body.width * (1 - share) - (size if share else 0)
            column = Box(
                body.x + self.design.left(0, width, body.width), body.y, width, body.height
            )
            spare, heights = self._spare(content.rows, size, column)
            if spare < 0 or self._too_wide(content.rows, size, width):
                continue
            if content.figure is None:
                return Fitted(self._drawn(content, size, column, heights, None), size)
            room = (body.width * share, body.height) if share else (width, spare - size * 0.6)
            figure, problems = self._figure(content, size, *room)
            if figure and share:
                x = body.x + self.design.left(body.width - room[0], room[0], body.width)
                beside = figure.centred(x + room[0] / 2, body.centre[1])
                return Fitted(
                    [*self._drawn(content, size, column, heights, None), beside], size, problems
                )
            if figure:
                return Fitted(self._drawn(content, size, column, heights, figure), size, problems)
        return None

    def _figure(
        self, content: Content, size: float, width: float, height: float
    ) -> tuple[Block | None, tuple[Problem, ...]]:
        figure, least = content.figure, self.sizes[-1]
        assert figure is not None
        fitter = FigureFitter(self.design, self.category, self.body, least, self.side == "back")
        block = fitter.fit(figure, size, width, height, size == least and not content.has_smaller)
        faults = fitter.warnings(figure, block) if block else ()
        return block, tuple(Problem(code, (content.figure_key,), *text) for code, *text in faults)

    def _drawn(
        self, content: Content, size: float, box: Box, heights: list[float], figure: Block | None
    ) -> list[Shape]:
        rows = content.rows
        gaps = [row.style.before * size for row in rows]
        gaps[:1] = [0.0]
        tall = figure.height + size * 0.6 if figure else 0.0
        spare = max(box.height - sum(heights) - sum(gaps) - tall, 0.0)
        # Spare room opens the gaps a little; only an answer stays at the top.
        stretch = min(spare * 0.5 / (sum(gaps) + size), 1.0)
        spare -= stretch * (sum(gaps) + (size if figure else 0))
        y = box.y + (spare * 0.45 if self.side == "front" or not content.figure_after else 0.0)
        shapes: list[Shape] = []
        for index in range(len(rows) + 1):
            if figure and index == min(content.figure_after, len(rows)):
                lead = size * (0.6 + stretch)
                shapes.append(figure.at(box.centre[0] - figure.width / 2, y + lead * bool(index)))
                y += figure.height + lead
            if index < len(rows):
                y += gaps[index] * (1 + stretch)
                place = Box(box.x, y, box.width, heights[index])
                shapes += rows[index].draw(self.design, self.category, place, size, self.sizes[-1])
                y += heights[index]
        return shapes

    def _overflow(self, content: Content) -> Problem:
        least, rows, body = self.sizes[-1], content.rows, self.body
        at_least = f"even at {least:g} pt"
        if wide := self._too_wide(rows, least, body.width):
            message = f"`{shortened(wide[1], 30)}` is wider than the card, {at_least}."
            hint = "put a space in it, or shorten it"
            if re.search(r"[\\={]", wide[1]):
                hint = "a formula stays on one line, so split it: $a = b$ $= c$"
            return Problem("text-overflow", wide[0].trail, message, hint)
        spare, _ = self._spare(rows, least, body)
        if content.figure:
            steps = range(12, int(body.height) + 4, 4)
            need = next((h for h in steps if self._figure(content, least, body.width, h)[0]), None)
            if need is None or not rows:
                message = f"This figure doesn't fit the {self.side} of the card, {at_least}."
                hint = "give it fewer parts or shorter labels"
                return Problem("text-overflow", (content.figure_key,), message, hint)
            spare -= need + least * 0.6
        lengths = [sum(map(len, row.paragraph.texts)) + len(row.paragraph.texts) for row in rows]
        longest = max(range(len(rows)), key=lambda n: (bool(rows[n].trail), lengths[n]))
        lines = rows[longest].paragraph.lines(*rows[longest].measure(least, body.width, least))
        a_line = lengths[longest] / max(len(lines) - 0.5, 1)
        excess = (math.ceil(-spare / (least * LEADING)) - 0.5) * a_line
        trail = rows[longest].trail
        hint = f"it is about {max(math.ceil(excess / 10), 1) * 10} characters too long: "
        hint += "shorten it"
        return Problem(
            "text-overflow", trail, f"The {self.side} of this card doesn't fit, {at_least}.", hint
        )
