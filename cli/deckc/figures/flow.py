"""Boxes joined by arrows: food chains and webs, life cycles, the rock cycle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from deckc.figures.diagram import Diagram, Fault
from deckc.figures.flow_layout import FlowLayout, Planner
from deckc.figures.parts import Change, Label, Part, blank_letters
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node, Trail, did_you_mean, listed
from deckc.shapes import Block, Box, Group, Shape, bounds
from deckc.shapes.blocks import boxed, sized

_MOST_BOXES = 12


@dataclass(frozen=True)
class Link(Part):
    source: int
    """The position of a box, as is `target`."""
    target: int
    label: Label | None = None


@dataclass(frozen=True)
class Flow(Diagram):
    boxes: tuple[Label, ...]
    """In the order in which the links first name them."""
    links: tuple[Link, ...]
    direction: str = ""

    key = "flow"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        hidden = _hidden_names(data)
        boxes: dict[str, Label] = {}
        links = []
        for items in data["links"]:
            labels = [Label.read(item) for item in items]
            labels = [replace(each, hidden=each.hidden or each.text in hidden) for each in labels]
            for end in labels[:2]:
                known = boxes.get(end.text, end)
                boxes[end.text] = Label(end.text, known.hidden or end.hidden, known.art or end.art)
            source, target = (list(boxes).index(end.text) for end in labels[:2])
            links.append(Link(source, target, next((n for n in labels[2:] if n.text), None)))
        return cls(tuple(boxes.values()), tuple(links), data.get("direction", ""))

    def faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        names = [box.text for box in self.boxes]
        if len(names) > _MOST_BOXES:
            message = f"This flow has {len(names)} boxes, and {_MOST_BOXES} is the most."
            yield Fault(("links",), message, "take some out, or check their spelling")
        for index, name in enumerate(names):
            # Short names may differ by case alone, as genotypes do.
            twins = [each for each in names[:index] if each.casefold() == name.casefold()]
            if not name:
                yield Fault(self._trail(index), "This end of the link is empty.", "name its box")
            elif twins and len(name) > 4:
                message = f"`{name}` and `{twins[0]}` would be two boxes."
                yield Fault(self._trail(index), message, "spell it the same way each time")
        for index, link in enumerate(self.links):
            trail, source, target = ("links", index), names[link.source], names[link.target]
            if len(data["links"][index]) > 3:
                message = "A link is one arrow: it holds two boxes, and perhaps a label."
                third = Label.read(data["links"][index][2]).text
                yield Fault(
                    trail, message, f"write [{source}, {target}], [{target}, {third}] and so on"
                )
            elif source == target:
                message = f"This link leads from `{source}` to itself."
                yield Fault(trail, message, "name two different boxes")
            elif self._edges.index((link.source, link.target)) < index:
                message = f"`{source}` is linked to `{target}` twice."
                yield Fault(trail, message, "keep one link, and join the labels in it")
            elif link.label and link.label.text in names:
                message = f"A third item labels the arrow, but `{link.label.text}` is a box."
                hint = f"write two links: [{source}, {target}], [{target}, {link.label.text}]"
                yield Fault((*trail, 2), message, hint)
        known = names + [link.label.text for link in self.links if link.label]
        for index, name in enumerate(_hidden_names(data)):
            if name not in known:
                hint = did_you_mean(name, known) or f"use {listed(dict.fromkeys(known))}"
                yield Fault(
                    ("hidden", index), f"No link names `{name}`, so it can't be hidden.", hint
                )

    def plain(self) -> dict[str, Any]:
        links: list[list[Any]] = [
            [self.boxes[link.source].text, self.boxes[link.target].text]
            + ([link.label.plain()] if link.label else [])
            for link in self.links
        ]
        for index, box in enumerate(self.boxes):
            link, end = self._first_mention(index)
            links[link][end] = replace(box, hidden=False).plain()
        hidden = [box.text for box in self.boxes if box.hidden]
        data = {"links": links, "hidden": hidden, "direction": self.direction}
        return {key: value for key, value in data.items() if value}

    def with_texts(self, change: Change, trail: Trail, hidden: bool) -> Self:
        boxes = tuple(
            box.with_texts(change, (*trail, *self._trail(n)), hidden)
            for n, box in enumerate(self.boxes)
        )
        links = tuple(
            replace(link, label=link.label.with_texts(change, (*trail, "links", n, 2), hidden))
            if link.label
            else link
            for n, link in enumerate(self.links)
        )
        return replace(self, boxes=boxes, links=links)

    def sentences(self, say: Wording) -> Iterator[str]:
        letters = self._letters
        names = [say.label(box, letter) for box, letter in zip(self.boxes, letters, strict=False)]
        yield say("flow", n=len(names))
        for link, letter in zip(self.links, letters[len(names) :], strict=True):
            ends = {"source": names[link.source], "target": names[link.target]}
            label = link.label and say.label(link.label, letter)
            yield say("flow_labelled", label=label, **ends) if label else say("flow_link", **ends)

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        unit, count, letters = sketch.unit, len(self.boxes), self._letters
        named = [(link.label, letters[count + n]) for n, link in enumerate(self.links)]

        @cache
        def blocks_for(wrap: float) -> list[Block]:
            wrap = min(wrap, 90 * unit)
            return [_box(box, letters[n], wrap, sketch) for n, box in enumerate(self.boxes)]

        def planned(labels: Sequence[Sequence[Block]], height: float) -> FlowLayout | None:
            room, edges, cramped = Box(0, 0, width, height), self._edges, sketch.last_resort
            return Planner(blocks_for, edges, labels, self.direction, room, unit, cramped).best()

        shapes = [
            [sketch.wrapped(label, wrap * unit, letter=letter) for wrap in (62, 1)] if label else []
            for label, letter in named
        ]
        if layout := planned(shapes, height):
            return _drawn(layout, sketch)
        # Labels that find no room beside their arrows move to a numbered key.
        entries = list(dict.fromkeys(each for each in named if each[0]))
        if entries and sketch.last_resort:
            marks = [sketch.marker(str(n)) for n in range(1, len(entries) + 1)]
            texts = [sketch.wrapped(text, width * 0.8, letter=n) for text, n in entries if text]
            key = sketch.key(list(zip(marks, texts, strict=True)), width)
            shapes = [[marks[entries.index(each)]] if each[0] else [] for each in named]
            if layout := planned(shapes, height - key.height - 4 * unit):
                return sketch.design.column([_drawn(layout, sketch), key], 4 * unit, "centre")
        raise NoRoom

    @property
    def _edges(self) -> tuple[tuple[int, int], ...]:
        return tuple((link.source, link.target) for link in self.links)

    @property
    def _letters(self) -> list[str]:
        """For the boxes, and then for the arrows."""
        return blank_letters([*self.boxes, *(link.label for link in self.links)])

    def _first_mention(self, box: int) -> tuple[int, int]:
        return next((n, edge.index(box)) for n, edge in enumerate(self._edges) if box in edge)

    def _trail(self, box: int) -> Trail:
        return "links", *self._first_mention(box)


def _hidden_names(data: dict[str, Any]) -> list[str]:
    hidden = data.get("hidden", [])
    return [name or "" for name in (hidden if isinstance(hidden, list) else [hidden])]


def _box(label: Label, letter: str, wrap: float, sketch: Sketch) -> Block:
    unit, colours = sketch.unit, sketch.colours
    if label.hidden and not sketch.revealed:
        return sketch.blank(30 * unit, 14 * unit, letter)
    text = sketch.lettered(label, letter)
    name = sketch.wrapped(Label(text), wrap - 6 * unit, bold=label.hidden)
    if picture := sketch.art(label, 22 * unit):
        name = sketch.design.column([picture, name], 0.5 * unit, "centre")
        if not label.hidden:
            return name
    name = sized(name, max(name.width, 12 * unit))
    fill, edge = (colours.tint, colours.accent) if label.hidden else (colours.paper, colours.ink)
    return boxed(name, (3 * unit, 1.8 * unit), fill, edge, 3.5 * unit, 0.7 * unit)


def _drawn(layout: FlowLayout, sketch: Sketch) -> Block:
    unit, routes, placed = sketch.unit, layout.routes, layout.boxes + layout.labels
    points = [point for route in routes for point in route.points() + route.head(unit)]
    points += [corner for _, b in placed for corner in ((b.x, b.y), (b.right, b.bottom))]
    extent = bounds(points)

    def moved(x: float, y: float, width: float = 0.0) -> tuple[float, float]:
        return sketch.design.left(x - extent.x, width, extent.width), y - extent.y

    shapes: list[Shape] = [Group(block.shapes, *moved(*box[:3])) for block, box in placed]
    for route in routes:
        start, control, end = (moved(*point) for point in route[:3])
        mirrored = route._replace(start=start, control=control, end=end)
        shapes += mirrored.draw(sketch.colours.accent, unit)
    return Block(shapes, extent.width, extent.height)
