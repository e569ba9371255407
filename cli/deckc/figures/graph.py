"""Line graphs. Lines differ by their dashes, so that they survive a copier."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from deckc.figures.axes import Axis, Scale, axis_numbers, scale_for, thinned
from deckc.figures.diagram import Diagram
from deckc.figures.line_names import names_beside
from deckc.figures.numbers import number_text
from deckc.figures.parts import Label, Part, with_label
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node
from deckc.shapes import Block, Box, Group, Outline, Path, Point, Shape, Step
from deckc.shapes.outlines import line, rectangle

_DASHES = ((), (3.5, 2.0), (1.0, 1.6), (5.0, 1.6, 1.0, 1.6))


@dataclass(frozen=True)
class GraphLine(Part):
    points: tuple[tuple[float, float], ...]
    label: Label | None = None
    smooth: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Graph(Diagram):
    x: Axis
    y: Axis
    lines: tuple[GraphLine, ...]

    key = "graph"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        lines = tuple(
            GraphLine(**{**with_label(each), "points": tuple(map(tuple, each["points"]))})
            for each in data["lines"]
        )
        return cls(Axis(**with_label(data["x"])), Axis(**with_label(data["y"])), lines)

    def scales(self) -> tuple[Scale, Scale]:
        xs, ys = zip(*(point for each in self.lines for point in each.points), strict=True)
        return scale_for(self.x, xs, "x"), scale_for(self.y, ys, "y")

    def sentences(self, say: Wording) -> Iterator[str]:
        yield say("graph", x=say.label(self.x.label), y=say.label(self.y.label))
        if not (self.x.numbers and self.y.numbers):
            yield say("graph_sketch")
        points = [point for each in self.lines for point in each.points]
        reach = [max(abs(point[n]) for point in points) or 1 for n in (0, 1)]
        comma = "; " if say.words("common.decimal_point") == "," else ", "

        def told(point: tuple[float, float]) -> str:
            values = (
                value if axis.numbers else round(10 * value / most, 1)
                for value, axis, most in zip(point, (self.x, self.y), reach, strict=True)
            )
            return f"({comma.join(number_text(value, say.words) for value in values)})"

        for number, each in enumerate(self.lines, 1):
            if say.revealed or not each.hidden:
                way = "graph_smooth" if each.smooth else "graph_straight"
                course = say(way, points=say.words.series(map(told, each.points)))
                name = say.named(say("graph_line", n=number), self.name_of(each, say.revealed))
                yield say("entry", name=name, value=say.value(course, each.hidden))

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        width = min(width, 190 * sketch.unit)
        block = _draw(self, sketch, width, height, None)
        if block is None and sketch.last_resort:
            block = _draw(self, sketch, width, height, _legend(self, sketch, width))
        if block is None:
            raise NoRoom
        return block

    def name_of(self, each: GraphLine, revealed: bool) -> Label | None:
        """A line's label on this face. A blank is shown only where it picks one line of several."""
        if not each.label or revealed:
            return each.label
        return None if each.hidden or (each.label.hidden and len(self.lines) == 1) else each.label


def _draw(
    graph: Graph, sketch: Sketch, width: float, height: float, legend: Block | None
) -> Block | None:
    """Without a legend, names stand beside their lines; None if one finds no clear place."""
    unit = sketch.unit
    xs, ys = graph.scales()
    x_numbers, y_numbers = axis_numbers(graph.x, xs, sketch), axis_numbers(graph.y, ys, sketch)
    x_title, y_title = sketch.label(graph.x.label, width), sketch.label(graph.y.label, width)
    beside = legend is not None and y_title.width + legend.width + 8 * unit <= width
    head = max(y_title.height, legend.height if legend and beside else 0)
    left = max((block.width for _, block in y_numbers), default=0.0) + 3 * unit
    right = max([block.width / 2 for _, block in x_numbers[-1:]] + [2 * unit])
    top = head + 5 * unit
    numbers = sketch.size * 1.4 if x_numbers else 2 * unit
    foot = numbers + x_title.height + (legend.height + unit if legend and not beside else 0)
    plot = Box(left, top, width - left - right, min(height - top - foot, width * 0.66))
    if plot.height < sketch.least_plot or plot.width < 50 * unit:
        raise NoRoom

    def spot(x: float, y: float) -> Point:
        return plot.x + xs.share(x) * plot.width, plot.bottom - ys.share(y) * plot.height

    shapes = _grid(graph, xs, ys, plot, sketch)
    for value, block in thinned(x_numbers, plot.width, [b.width + 3 * unit for _, b in x_numbers]):
        shapes.append(block.centred(spot(value, 0)[0], plot.bottom + numbers / 2 + unit))
    for value, block in thinned(y_numbers, plot.height, [sketch.size * 0.95]):
        shapes.append(
            block.at(left - 2.5 * unit - block.width, spot(0, value)[1] - block.height / 2)
        )
    curves = {
        index: _curve([spot(*point) for point in each.points], each.smooth)
        for index, each in enumerate(graph.lines)
        if sketch.revealed or not each.hidden
    }
    labels = [graph.name_of(graph.lines[index], sketch.revealed) for index in curves]
    names = [] if legend else names_beside(list(curves.values()), labels, plot, sketch)
    if names is None:
        return None
    strokes = [_stroke(curve, index, sketch) for index, curve in curves.items()]
    shapes += [*names, Group(strokes, clip=rectangle(plot.grown(2 * unit)))]
    x = min(max(plot.centre[0] - x_title.width / 2, 0), width - x_title.width)
    shapes += [y_title.at(0, head - y_title.height), x_title.at(x, plot.bottom + numbers)]
    if legend and beside:
        shapes.append(legend.at(width - legend.width, head - legend.height))
    elif legend:
        shapes.append(legend.at((width - legend.width) / 2, plot.bottom + foot - legend.height))
    return Block(shapes, width, plot.bottom + foot)


def _grid(graph: Graph, xs: Scale, ys: Scale, plot: Box, sketch: Sketch) -> list[Shape]:
    unit = sketch.unit

    def upright(value: float) -> Outline:
        x = plot.x + xs.share(value) * plot.width
        return line((x, plot.y), (x, plot.bottom))

    def level(value: float) -> Outline:
        y = plot.bottom - ys.share(value) * plot.height
        return line((plot.x, y), (plot.right, y))

    rules = [upright(tick) for tick in xs.ticks if graph.x.numbers]
    rules += [level(tick) for tick in ys.ticks if graph.y.numbers]
    axes = upright(0 if xs.low <= 0 <= xs.high else xs.low)
    axes += level(0 if ys.low <= 0 <= ys.high else ys.low)
    return [
        Path(rectangle(plot), sketch.colours.paper),
        Path(sum(rules, ()), None, sketch.colours.hairline, 0.4 * unit),
        Path(axes, None, sketch.colours.ink, 0.9 * unit),
    ]


def _stroke(outline: Outline, index: int, sketch: Sketch) -> Path:
    dash = tuple(length * sketch.unit for length in _DASHES[index])
    colour = sketch.colours.ink if index % 2 else sketch.colours.accent
    return Path(outline, None, colour, 1.5 * sketch.unit, dash, round=not dash)


def _curve(points: list[Point], smooth: bool) -> Outline:
    if not smooth or len(points) < 3:
        return line(*points)
    dxs, dys = _slopes([x for x, _ in points]), _slopes([y for _, y in points])
    steps: list[Step] = [points[0]]
    for n, (x, y) in enumerate(points[1:], 1):
        x0, y0 = points[n - 1]
        steps.append(
            (x0 + dxs[n - 1] / 3, y0 + dys[n - 1] / 3, x - dxs[n] / 3, y - dys[n] / 3, x, y)
        )
    return (tuple(steps),)


def _slopes(values: list[float]) -> list[float]:
    """The slope at each point: level at a peak, and never so steep that the curve overshoots."""
    rises = [after - before for before, after in pairwise(values)]
    inner = [
        math.copysign(min(abs(a + b) / 2, 3 * abs(a), 3 * abs(b)), a) if a * b > 0 else 0.0
        for a, b in pairwise(rises)
    ]
    ends = [(rises[n], 2 * rises[n] - inner[n]) for n in (0, -1)]
    first, last = (slope if rise * slope > 0 else 0.0 for rise, slope in ends)
    return [first, *inner, last]


def _legend(graph: Graph, sketch: Sketch, width: float) -> Block | None:
    design, unit = sketch.design, sketch.unit
    entries = []
    for index, each in enumerate(graph.lines):
        if label := graph.name_of(each, sketch.revealed):
            stroke = _stroke(line((0, unit), (13 * unit, unit)), index, sketch)
            sample = Block([stroke], 13 * unit, 2 * unit)
            entries.append(design.row([sample, sketch.label(label, width - 16 * unit)], 3 * unit))
    for abreast in (4, 2, 1) if entries else ():
        rows = [
            design.row(entries[n : n + abreast], 6 * unit) for n in range(0, len(entries), abreast)
        ]
        legend = design.column(rows, unit)
        if legend.width <= width + 0.01:
            return legend
    return None
