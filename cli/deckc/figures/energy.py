"""Energy transfer: a source, an arrow and a receiver, with what changes in each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from deckc.figures.diagram import Diagram
from deckc.figures.parts import Label
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node
from deckc.shapes import Block, Box, Path, Shape
from deckc.shapes.blocks import boxed, sized
from deckc.shapes.outlines import arrow, line, rectangle


@dataclass(frozen=True)
class EnergyTransfer(Diagram):
    source: Label
    receiver: Label
    type: Label | None = None
    source_change: Label | None = None
    receiver_change: Label | None = None

    key = "energy"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        return cls(**{name: Label.read(part) for name, part in data.items()})

    def sentences(self, say: Wording) -> Iterator[str]:
        yield say("energy", source=say.label(self.source), receiver=say.label(self.receiver))
        for name in ("type", "source_change", "receiver_change"):
            if label := getattr(self, name):
                yield say("entry", name=say(f"energy_{name}"), value=say.label(label))

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        width = min(width, 175 * sketch.unit)
        try:
            return _side_by_side(self, sketch, width, height)
        except NoRoom:
            if not sketch.last_resort:
                raise
            return _stacked(self, sketch, width)


def _stacked(transfer: EnergyTransfer, sketch: Sketch, width: float) -> Block:
    """The source above the receiver, for names that are too long to stand side by side."""
    design, unit = sketch.design, sketch.unit
    names = [
        design.row([sketch.art(end, 18 * unit), sketch.wrapped(end, width * 0.45, True)], 3 * unit)
        for end in (transfer.source, transfer.receiver)
    ]
    inner = max(name.width for name in names)
    source, receiver = (
        boxed(
            sized(name, inner),
            (3 * unit, 3 * unit),
            sketch.colours.paper,
            sketch.colours.ink,
            5 * unit,
        )
        for name in names
    )
    x, tall = source.width / 2, 17 * unit
    down = Block(arrow((x, 0), (x, tall), sketch.colours.accent, 3 * unit), source.width, tall)
    rows = [
        design.row(
            [block, sketch.label(label, width - block.width - 4 * unit) if label else None],
            4 * unit,
        )
        for block, label in (
            (source, transfer.source_change),
            (down, transfer.type),
            (receiver, transfer.receiver_change),
        )
    ]
    return design.column(rows, 1.5 * unit)


def _side_by_side(transfer: EnergyTransfer, sketch: Sketch, width: float, height: float) -> Block:
    design, unit = sketch.design, sketch.unit
    kind = sketch.label(transfer.type, width * 0.7) if transfer.type else None
    gap = max(0.22 * width, 18 * unit)
    if kind and kind.width < 0.3 * width and not sketch.last_resort:
        gap = max(gap, kind.width + 6.1 * unit)
    side = (width - gap) / 2
    if side < 30 * unit:
        raise NoRoom
    ends = (transfer.source, transfer.receiver)
    names = [
        design.column(
            [sketch.art(end, 26 * unit), sketch.label(end, side - 5 * unit, True)], unit, "centre"
        )
        for end in ends
    ]
    changes = [
        sketch.label(change, width / 2 - 4 * unit) if change else None
        for change in (transfer.source_change, transfer.receiver_change)
    ]
    roles = [
        design.label(design.words(f"cards.{role}"), sketch.size, sketch.colours.muted)
        for role in ("source", "receiver")
    ]
    between = width - side - max(role.width for role in roles) - 4 * unit
    # The kind of transfer stands over the arrow: between the roles if it can, else above them.
    lifted = kind.height + unit if kind and kind.width > between else 0.0
    top = max(roles[0].height + lifted, kind.height if kind else 0) + unit
    below = max((change.height + 6 * unit for change in changes if change), default=0.0)
    least = max(name.height for name in names) + 5 * unit
    tall = max(least, min(height - top - below, 32 * unit))
    shapes: list[Shape] = []
    for start, name, role, change in zip((0, width - side), names, roles, changes, strict=True):
        box = Box(design.left(start, side, width), top, side, tall)
        x = box.centre[0]
        if role.width > side:
            raise NoRoom
        shapes += [
            Path(rectangle(box, 5 * unit), sketch.colours.paper, sketch.colours.ink, unit),
            name.centred(*box.centre),
            role.centred(x, top - unit - role.height / 2),
        ]
        if change:
            left = min(max(x - change.width / 2, 0), width - change.width)
            tie = line((x, box.bottom), (x, box.bottom + 4.5 * unit))
            shapes += [
                Path(tie, None, sketch.colours.ink, 0.7 * unit),
                change.at(left, box.bottom + 6 * unit),
            ]
    tail, tip = (design.left(x, 0, width) for x in (side + 2 * unit, width - side - 2 * unit))
    middle = top + tall / 2
    shapes += arrow((tail, middle), (tip, middle), sketch.colours.accent, 3 * unit)
    if kind:
        snug = kind.width < width - 2 * side - 6 * unit
        foot = middle - 5.5 * unit if snug else kind.height if lifted else top - unit
        shapes.append(kind.at((width - kind.width) / 2, max(foot - kind.height, 0)))
    return Block(shapes, width, top + tall + below)
