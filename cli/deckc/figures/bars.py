"""Bar charts. The bars stand upright, or lie level when their names need the room."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from deckc.figures.axes import Axis, Scale, axis_numbers, fine_ticks, scale_for, thinned
from deckc.figures.diagram import BadDiagram, Diagram, Fault
from deckc.figures.numbers import typed_text
from deckc.figures.parts import Label, Part, typed_number, with_label
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node
from deckc.shapes import Block, Box, Path, Shape
from deckc.shapes.outlines import line, rectangle

_AXIS, _GRID, _FINE = 0.9, 0.55, 0.3
"""The weights of the lines."""
_FINE_GREY = "#D6D6D6"


@dataclass(frozen=True)
class Bar(Part):
    label: Label
    value: float
    value_text: str
    """The value as typed, so that `1.50` prints as 1.50."""
    hidden: bool = False
    """Whether the front leaves out the bar. Its label stays."""

    def plain(self) -> dict[str, Any]:
        data = {"label": self.label.plain(), "value": typed_number(self.value, self.value_text)}
        return {**data, "hidden": True} if self.hidden else data

    def hides(self, name: str) -> bool:
        return False


@dataclass(frozen=True)
class Bars(Diagram):
    bars: tuple[Bar, ...]
    y: Axis | None = None
    x: Axis | None = None
    values: bool = False
    """Whether each bar's value is printed at its end."""

    key = "bars"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        bars = tuple(
            Bar(**with_label(bar), value_text=str(node.nearest("bars", n, "value").value))
            for n, bar in enumerate(data["bars"])
        )
        y, x = (Axis(**with_label(data[name])) if name in data else None for name in "yx")
        return cls(bars, y, x, data.get("values", False))

    def faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        try:
            self.scale(revealed=True)
            self.scale(revealed=False)
        except BadDiagram as fault:
            yield Fault(("y",), *fault.args)

    @property
    def axis(self) -> Axis:
        return self.y or Axis(Label(""))

    def scale(self, revealed: bool) -> Scale:
        """Bars start at zero. The front's axis ignores hidden bars, so as not to hint at them."""
        values = [bar.value for bar in self.bars if revealed or not bar.hidden]
        return scale_for(self.axis, [self.axis.min or 0, *values], "y", "A bar")

    def sentences(self, say: Wording) -> Iterator[str]:
        yield say("bars_of", y=say.label(self.y.label)) if self.y else say("bars")
        if self.x:
            yield say("bars_for", x=say.label(self.x.label))
        shown = sorted({bar.value for bar in self.bars if say.revealed or not bar.hidden})
        for bar in self.bars:
            value = typed_text(bar.value_text, say.words)
            if not (self.axis.numbers or self.values or bar.hidden):
                value = say("bar_rank", n=shown[::-1].index(bar.value) + 1)
            yield say("entry", name=say.label(bar.label), value=say.value(value, bar.hidden))

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        chart = _Chart(self, sketch, min(width, max(190, 34 * len(self.bars)) * sketch.unit))
        try:
            return chart.upright(height)
        except NoRoom:
            if len(self.bars) < 5 and not sketch.last_resort:
                raise
            return chart.level(height)


class _Chart:
    def __init__(self, bars: Bars, sketch: Sketch, width: float) -> None:
        self.bars, self.sketch, self.width = bars.bars, sketch, width
        self.scale = bars.scale(sketch.revealed)
        self.base = self.scale.share(min(max(0, self.scale.low), self.scale.high))
        # With every bar hidden and no `max`, any numbers on the front would mislead.
        known = sketch.revealed or bars.axis.max is not None or not all(b.hidden for b in self.bars)
        self.numbers = axis_numbers(bars.axis, self.scale, sketch) if known else []
        self.ruled = bool(self.numbers) and not bars.values
        self.y_title, self.x_title = (
            sketch.label(axis.label, width) if axis else Block([], 0, 0)
            for axis in (bars.y, bars.x)
        )
        self.tags = [
            sketch.label(Label(typed_text(bar.value_text, sketch.design.words), bar.hidden))
            if bar.hidden or bars.values
            else None
            for bar in self.bars
        ]
        self.shapes: list[Shape] = []

    def upright(self, height: float) -> Block:
        sketch, unit, scale = self.sketch, self.sketch.unit, self.scale
        left = max((block.width for _, block in self.numbers), default=0.0) + 3 * unit
        slot = (self.width - left) / len(self.bars)
        names = [sketch.label(bar.label, slot - 2 * unit) for bar in self.bars]
        if any(tag and tag.width > slot for tag in self.tags):
            raise NoRoom
        over, under = self._overhang(lambda tag: tag.height, 30 * unit)
        top = self.y_title.height + max(5 * unit, over)
        foot = under + 2 * unit + max(name.height for name in names) + self.x_title.height * 1.2
        plot = Box(left, top, self.width - left, min(height - top - foot, self.width * 0.62))
        if (
            plot.height < sketch.least_plot
            or max(name.height for name in names) > 2.6 * sketch.size
        ):
            raise NoRoom

        def y_at(share: float) -> float:
            return plot.bottom - share * plot.height

        for share, weight in self._grid(plot.height):
            self._rule(Box(left, y_at(share), plot.width, 0), weight)
        for tick, block in thinned(self.numbers, plot.height, [sketch.size * 0.95]):
            self._put(block, left - 2.5 * unit - block.width / 2, y_at(scale.share(tick)))
        thick = min(slot * 0.62, 30 * unit)
        for n, (bar, name, tag) in enumerate(zip(self.bars, names, self.tags, strict=True)):
            x, base, end = left + slot * (n + 0.5), y_at(self.base), y_at(self._end(bar))
            self._bar(bar, Box(x - thick / 2, min(base, end), thick, abs(end - base)))
            self._put(name, x, plot.bottom + under + 2 * unit + name.height / 2)
            if tag:
                self._put(tag, x, end + (tag.height / 2 + unit) * (1 if end > base else -1))
        self._rule(Box(left, top, 0, plot.height), _AXIS)
        self._rule(Box(left, y_at(self.base), plot.width, 0), _AXIS)
        return self._titled(self.y_title, self.x_title, plot, plot.bottom + foot)

    def level(self, height: float) -> Block:
        sketch, unit, scale, count = self.sketch, self.sketch.unit, self.scale, len(self.bars)
        self.shapes = []
        names = [sketch.wrapped(bar.label, self.width * 0.42) for bar in self.bars]
        over, under = self._overhang(lambda tag: tag.width, 50 * unit)
        names_end = max(name.width for name in names)
        left = names_end + 3 * unit + under
        right = max(over, 2 * unit, *(block.width / 2 for _, block in self.numbers[-1:]))
        top, numbers = self.x_title.height + unit, sketch.size * (1.4 if self.numbers else 0.3)
        foot = numbers + self.y_title.height
        least = max(block.height for block in (*names, *filter(None, self.tags)))
        slot = min((height - top - foot) / count, least + 10 * unit)
        plot = Box(left, top, self.width - left - right, slot * count)
        if slot < least or plot.width < 50 * unit:
            raise NoRoom

        def x_at(share: float) -> float:
            return left + share * plot.width

        for share, weight in self._grid(plot.width):
            self._rule(Box(x_at(share), top, 0, plot.height), weight)
        needs = [block.width + 3 * unit for _, block in self.numbers]
        for tick, block in thinned(self.numbers, plot.width, needs):
            self._put(block, x_at(scale.share(tick)), plot.bottom + numbers / 2 + unit)
        thick = min(slot * 0.66, 13 * unit)
        for n, (bar, name, tag) in enumerate(zip(self.bars, names, self.tags, strict=True)):
            y, base, end = top + slot * (n + 0.5), x_at(self.base), x_at(self._end(bar))
            self._bar(bar, Box(min(base, end), y - thick / 2, abs(end - base), thick))
            self._put(name, names_end - name.width / 2, y)
            if tag:
                self._put(tag, end + (tag.width / 2 + 2 * unit) * (-1 if end < base else 1), y)
        self._rule(Box(left, plot.bottom, plot.width, 0), _AXIS)
        self._rule(Box(x_at(self.base), top, 0, plot.height), _AXIS)
        return self._titled(self.x_title, self.y_title, plot, plot.bottom + foot)

    def _grid(self, length: float) -> list[tuple[float, float]]:
        """Where each grid line is, as a share of the axis, and its weight."""
        scale, sketch = self.scale, self.sketch
        values = [bar.value for bar in self.bars if sketch.revealed or not bar.hidden]
        fine = fine_ticks(scale, values, length / (2.5 * sketch.unit))
        lines = [(tick, _FINE) for tick in fine] + [(tick, _GRID) for tick in scale.ticks]
        return [(scale.share(tick), weight) for tick, weight in lines if self.ruled]

    def _end(self, bar: Bar) -> float:
        """Where a bar ends, as a share of the axis."""
        return self.base if bar.hidden and not self.sketch.revealed else self.scale.share(bar.value)

    def _overhang(self, extent: Callable[[Block], float], axis: float) -> tuple[float, float]:
        """How far the printed values can reach past each end of an axis of at least this length."""
        over = under = 0.0
        for bar, tag in zip(self.bars, self.tags, strict=True):
            reach, end = extent(tag) + 2 * self.sketch.unit if tag else 0.0, self._end(bar)
            if end >= self.base:
                over = max(over, reach - (1 - end) * axis)
            else:
                under = max(under, reach - end * axis)
        return over, under

    def _mirrored(self, box: Box) -> Box:
        return box._replace(x=self.sketch.design.left(box.x, box.width, self.width))

    def _put(self, block: Block, x: float, y: float) -> None:
        self.shapes.append(block.centred(self.sketch.design.left(x, 0, self.width), y))

    def _rule(self, box: Box, weight: float) -> None:
        box, colours, unit = self._mirrored(box), self.sketch.colours, self.sketch.unit
        colour = {_AXIS: colours.ink, _GRID: colours.hairline}.get(weight, _FINE_GREY)
        self.shapes.append(
            Path(line(box[:2], (box.right, box.bottom)), None, colour, weight * unit)
        )

    def _bar(self, bar: Bar, box: Box) -> None:
        colours = self.sketch.colours
        if box.width and box.height:
            fill = colours.tint if bar.hidden else colours.fill
            outline = rectangle(self._mirrored(box))
            self.shapes.append(Path(outline, fill, colours.accent, 0.7 * self.sketch.unit))

    def _titled(self, above: Block, below: Block, plot: Box, height: float) -> Block:
        self._put(above, above.width / 2, above.height / 2)
        x = min(plot.centre[0], self.width - below.width / 2)
        self._put(below, x, height - below.height / 2)
        return Block(self.shapes, self.width, height)
