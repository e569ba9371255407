"""Force diagrams: arrows to scale round one object, and its motion apart from them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, Self

from deckc.figures.diagram import BadDiagram, Diagram
from deckc.figures.numbers import typed_text
from deckc.figures.parts import Label, Part, typed_number
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node
from deckc.language import Catalogue
from deckc.shapes import Block, Box, Group, Point, Shape, bounds
from deckc.shapes.blocks import boxed, sized
from deckc.shapes.outlines import arrow

Direction = Literal[
    "up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right", "none"
]

_SHORTEST, _LONGEST = 4.0, 54.0
_WIDEST_RATIO = 12


@dataclass(frozen=True)
class Force(Part):
    label: str
    direction: Direction
    size: float
    size_text: str
    """The size as typed, so that `1.50` prints as 1.50."""
    hidden: Literal["", "label", "size", "arrow"] = ""

    text_fields = ("label",)

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        hidden: Any = "arrow" if data.get("hidden") is True else data.get("hidden") or ""
        typed = str(node.nearest("size").value)
        return cls(data.get("label", ""), data["direction"], data["size"], typed, hidden)

    def plain(self) -> dict[str, Any]:
        return {
            **({"label": self.label} if self.label else {}),
            "direction": self.direction,
            "size": typed_number(self.size, self.size_text),
            **({"hidden": self.hidden == "arrow" or self.hidden} if self.hidden else {}),
        }

    def hides(self, name: str) -> bool:
        return self.hidden in (name, "arrow")


@dataclass(frozen=True)
class Motion(Part):
    direction: Direction
    label: str = ""
    hidden: bool = False

    text_fields = ("label",)


@dataclass(frozen=True)
class ForceDiagram(Diagram):
    object: Label
    arrows: tuple[Force, ...]
    unit: str = ""
    """Without a unit, sizes only set the arrows' lengths."""
    motion: Motion | None = None

    key = "forces"
    text_fields = ("unit",)

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        arrows = tuple(
            Force.read(each, node.nearest("arrows", n)) for n, each in enumerate(data["arrows"])
        )
        motion = Motion(**data["motion"]) if "motion" in data else None
        return cls(Label.read(data["object"]), arrows, data.get("unit", ""), motion)

    def amount(self, force: Force, words: Catalogue) -> str:
        return f"{typed_text(force.size_text, words)} {self.unit}".strip()

    @property
    def numbered(self) -> bool:
        """Whether sizes are printed. One size can be asked for only if the others are given."""
        return bool(self.unit) or any(force.hidden == "size" for force in self.arrows)

    def sentences(self, say: Wording) -> Iterator[str]:
        yield say("forces", object=say.label(self.object))
        shown = [force for force in self.arrows if say.revealed or force.hidden != "arrow"]
        for force in shown:
            name = say.value(force.label or say("force"), force.hides("label"))
            size = say.value(self.amount(force, say.words), force.hides("size"))
            size = size if self.numbered else say("force_length", size=size)
            yield say("entry", name=name, value=f"{say(force.direction)}, {size}")
        if missing := len(self.arrows) - len(shown):
            yield f"{say.words.count('cards.missing_force', missing)} {say('blank')}."
        if motion := self.motion:
            way = "" if motion.direction == "none" else say(motion.direction)
            how = ", ".join(filter(None, (way, motion.label))) or say.words("cards.at_rest")
            yield say("entry", name=say("moving"), value=say.value(how, motion.hidden))

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        return _draw(self, sketch, width, height)


def _draw(diagram: ForceDiagram, sketch: Sketch, width: float, height: float) -> Block:
    design, unit = sketch.design, sketch.unit
    sizes = [force.size for force in diagram.arrows]
    if max(sizes) > _WIDEST_RATIO * min(sizes):
        message = f"One force is over {_WIDEST_RATIO} times another, so its arrow would vanish."
        raise BadDiagram(message, "use sizes that are nearer each other")
    shown = [force for force in diagram.arrows if sketch.revealed or force.hidden != "arrow"]
    notes = [_motion(diagram.motion, sketch, width)] if diagram.motion else []
    if len(shown) < len(diagram.arrows):
        missing = design.words.count("cards.missing_force", len(diagram.arrows) - len(shown))
        notes.append(design.row([sketch.text(missing), sketch.label(Label("", True))], 3 * unit))
    height -= sum(note.height + 3 * unit for note in notes)
    body, name = _body(diagram, sketch)
    captions = [[_caption(force, diagram, sketch, tall) for force in shown] for tall in (0, 1, 2)]
    longest, shortest = _LONGEST * unit, (12 if sketch.last_resort else 28) * unit
    while longest * min(sizes) / max(sizes) >= _SHORTEST * unit and longest >= shortest:
        for labels in captions:
            block = _arranged(shown, labels, body, name, longest / max(sizes), sketch)
            if block and block.width <= width and block.height <= height:
                return design.column([block, *notes], 3 * unit, "centre")
        longest *= 0.9
    raise NoRoom


def _weight(sketch: Sketch) -> float:
    """The arrows' width, in units. Thick ones give way where room is short."""
    return 3.8 if sketch.heavy and not sketch.last_resort else 2.0


def _heading(direction: str) -> Point:
    dx = ("right" in direction) - ("left" in direction)
    dy = ("down" in direction) - ("up" in direction)
    return dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)


def _body(diagram: ForceDiagram, sketch: Sketch) -> tuple[Block, Block | None]:
    """A box that holds the object's name; or its picture, and its name to set nearby."""
    unit = sketch.unit
    name = sketch.wrapped(diagram.object, 45 * unit, bold=True)
    abreast = max(sum(f.direction == g.direction for g in diagram.arrows) for f in diagram.arrows)
    least = (abreast * (5 + 2 * _weight(sketch)) + 3) * unit
    if picture := sketch.art(diagram.object, 28 * unit):
        return sized(picture, max(picture.width, least) + unit, picture.height + unit), name
    inner = sized(name, max(name.width, least), max(name.height, least - 8 * unit))
    return boxed(inner, (4 * unit, 4 * unit), sketch.colours.wash, sketch.colours.ink, 3), None


def _caption(force: Force, diagram: ForceDiagram, sketch: Sketch, tall: int) -> Block:
    """On one line; with `tall` 1, on two beside a level arrow; with 2, always on two."""
    whole = force.hidden == "arrow"
    amount = diagram.amount(force, sketch.design.words)
    parts = [
        sketch.wrapped(Label(text, whole or force.hidden == part), 64 * sketch.unit)
        for text, part in ((force.label, "label"), (amount, "size"))
        if (text and (part == "label" or diagram.numbered)) or force.hidden == part
    ]
    if sketch.heavy and not sketch.last_resort and diagram.numbered and not force.hides("size"):
        parts[-1] = sketch.design.label(
            amount, sketch.size * 1.15, sketch.colours.ink, display=True
        )
    if tall == 2 or (tall and force.direction not in ("up", "down")):
        return sketch.design.column(parts, 0.5, "centre")
    return sketch.design.row(parts, 2.5 * sketch.unit)


def _arranged(
    forces: list[Force],
    labels: list[Block],
    body: Block,
    name: Block | None,
    scale: float,
    sketch: Sketch,
) -> Block | None:
    """The body with its arrows and their labels; None if a label finds no clear place."""
    unit, weight = sketch.unit, _weight(sketch)
    box = Box(-body.width / 2, -body.height / 2, body.width, body.height)
    shapes: list[Shape] = [body.at(box.x, box.y)]
    taken, shafts = [box], []
    for index, force in enumerate(forces):
        dx, dy = _heading(force.direction)
        peers = [n for n, other in enumerate(forces) if other.direction == force.direction]
        aside = (peers.index(index) - (len(peers) - 1) / 2) * (5 + 2 * weight) * unit
        x = math.copysign(body.width / 2, dx) if dx else aside
        y = math.copysign(body.height / 2, dy) if dy else aside
        if dx and dy:
            x, y = (
                x - math.copysign(max(aside, 0), dx) * 2,
                y + math.copysign(1, dy) * min(aside, 0) * 2,
            )
        length = force.size * scale
        start, tip = (x, y), (x + dx * length, y + dy * length)
        shapes += arrow(start, tip, sketch.colours.accent, weight * unit)
        taken.append(bounds([start, tip]).grown((weight + 1) * unit))
        shafts.append(taken[-1])
    wanted = [
        (label, _spots(force, shaft, label, unit))
        for force, label, shaft in zip(forces, labels, shafts, strict=True)
    ]
    for label, spots in wanted + ([(name, _round_about(box, name, unit))] if name else []):
        spot = next((s for s in spots if not any(s.overlaps(other) for other in taken)), None)
        if spot is None:
            return None
        taken.append(spot)
        shapes.append(label.at(spot.x, spot.y))
    extent = bounds([corner for b in taken for corner in ((b.x, b.y), (b.right, b.bottom))])
    return Block([Group(shapes, -extent.x, -extent.y)], extent.width, extent.height)


def _round_about(body: Box, name: Block, unit: float) -> Iterator[Box]:
    """Places for the object's name next to its picture, best first."""
    width, height, below, above = name.width, name.height, body.bottom, body.y - name.height
    places = [(-width / 2, below), (-width / 2, above)]
    places += [(body.right + unit, -height / 2), (body.x - unit - width, -height / 2)]
    places += product((-4 * unit - width, 4 * unit, body.x - width, body.right), (below, above))
    return (Box(x, y, width, height) for x, y in places)


def _spots(force: Force, shaft: Box, label: Block, unit: float) -> Iterator[Box]:
    """Places for a label beside its arrow, best first."""
    dx, dy = _heading(force.direction)
    width, height, clear = label.width, label.height, 6 * unit
    before, after = shaft.x - width - 2 * unit, shaft.right + 2 * unit
    above, below = shaft.y - height, shaft.bottom
    if not dy:
        near = shaft.x + clear if dx > 0 else shaft.right - clear - width
        middle = shaft.centre[0] - width / 2
        along = max(near, middle) if dx > 0 else min(near, middle)
        places = [
            (along, above),
            (along, below),
            (after if dx > 0 else before, shaft.centre[1] - height / 2),
        ]
    else:
        near = shaft.y + clear * 0.7 if dy > 0 else shaft.bottom - clear * 0.7 - height
        far = shaft.bottom - height - 3 * unit if dy > 0 else shaft.y + 3 * unit
        level, beyond = (max(near, far), below) if dy > 0 else (min(near, far), above)
        sides = (before, after) if dx < 0 else (after, before)
        places = [*product(sides[: 1 if dx else 2], [level]), (shaft.centre[0] - width / 2, beyond)]
        places += product(sides, [beyond])
    return (Box(x, y, width, height) for x, y in places)


def _motion(motion: Motion, sketch: Sketch, width: float) -> Block:
    design, unit = sketch.design, sketch.unit
    title = design.label(design.words("cards.motion"), sketch.size, sketch.colours.muted)
    if motion.hidden and not sketch.revealed:
        return design.row([title, sketch.label(Label("", True))], 3 * unit)
    sign = None
    if motion.direction != "none":
        dx, dy = _heading(motion.direction)
        reach = (7 if dy else 11) * unit
        across, down = max(2 * reach * abs(dx), 6 * unit), max(2 * reach * abs(dy), 6 * unit)
        x, y = across / 2, down / 2
        ends = (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach)
        sign = Block(arrow(*ends, sketch.colours.ink, 1.1 * unit, dashed=True), across, down)
    words = motion.label or ("" if sign else design.words("cards.at_rest"))
    room = width - title.width - (sign.width if sign else 0) - 6 * unit
    label = sketch.label(Label(words, motion.hidden), room) if words else None
    return design.row([title, sign, label], 3 * unit)
