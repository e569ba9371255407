"""Boxes of particles: states of matter, elements, compounds and mixtures."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from deckc.figures.diagram import Diagram, Fault
from deckc.figures.particle_packing import FORMULA, Atom, Molecule, elements, packed
from deckc.figures.parts import Change, Label, Part, with_label
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node, Trail, did_you_mean, listed
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.blocks import sized
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import arrow, circle, line, rectangle

_MOST_ATOMS = 5
_LOOKS = ("shaded", "white", "black", "dotted", "crossed")
"""How the elements are told apart, even on a copy in black and white."""
_LEAST_RADIUS = 1.75


@dataclass(frozen=True)
class ParticleBox(Part):
    state: str
    label: Label | None = None
    kinds: tuple[str, ...] = ("A",)
    count: int = 0
    hidden: bool = False
    """Whether the front leaves out the particles. The label stays."""

    def hides(self, name: str) -> bool:
        return False


@dataclass(frozen=True)
class Particles(Diagram):
    boxes: tuple[ParticleBox, ...]
    names: tuple[tuple[str, Label], ...] = ()
    """For a key: an element's letter, and its name."""
    arrows: bool = False

    key = "particles"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        boxes = tuple(
            ParticleBox(**{**with_label(box), "kinds": _kinds(box.get("kinds", "A"))})
            for box in data["boxes"]
        )
        names = tuple((letter, Label.read(name)) for letter, name in data.get("names", {}).items())
        return cls(boxes, names, data.get("arrows", False))

    def faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        for index, box in enumerate(self.boxes):
            for n, kind in enumerate(box.kinds):
                trail = ("boxes", index, "kinds", n)
                if not FORMULA.fullmatch(kind):
                    hint = "write a capital letter for each atom, such as `A`, `AB` or `H2O`"
                    yield Fault(trail, f"`{kind}` isn't a kind of particle.", hint)
                elif (count := len(elements(kind))) > _MOST_ATOMS:
                    message = f"`{kind}` has {count} atoms, and {_MOST_ATOMS} is the most."
                    yield Fault(trail, message, "let one letter stand for the whole molecule")
            if 0 < box.count < len(box.kinds):
                message = f"This box has {len(box.kinds)} kinds, but a `count` of {box.count}."
                yield Fault(("boxes", index, "count"), message, "count all of its particles")
        used = list(self._looks)
        if len({e for box in self.boxes for e in elements("".join(box.kinds))}) > len(_LOOKS):
            message = f"More than {len(_LOOKS)} kinds of atom can't be told apart in print."
            yield Fault(("boxes",), message, "use fewer different letters")
            return
        for letter, _ in self.names:
            if used and letter not in used:
                hint = did_you_mean(letter, used) or f"use {listed(used)}"
                yield Fault(("names", letter), f"No box holds an atom `{letter}`.", hint)

    def plain(self) -> dict[str, Any]:
        names = {letter: name.plain() for letter, name in self.names}
        return {**super().plain(), **({"names": names} if names else {})}

    def with_texts(self, change: Change, trail: Trail, hidden: bool) -> Self:
        changed = Part.with_texts(replace(self, names=()), change, trail, hidden)
        names = tuple(
            (letter, name.with_texts(change, (*trail, "names", letter), hidden))
            for letter, name in self.names
        )
        return replace(changed, names=names)

    def sentences(self, say: Wording) -> Iterator[str]:
        """States and elements are never named: that is often what the card asks."""
        yield say("particles_arrows" if self.arrows else "particles")
        for number, box in enumerate(self.boxes, 1):
            name = say.label(box.label) or say("particle_box", n=number)
            kinds = say.words.series(self._kind_words(box, say))
            contents = say(f"particles_{box.state}", kinds=kinds)
            yield say("entry", name=name, value=say.value(contents, box.hidden))
        for letter, label in self.names:
            atom = say("particle_key", look=say(f"atom_{self._looks[letter]}"))
            yield say("entry", name=atom, value=say.label(label))

    def _kind_words(self, box: ParticleBox, say: Wording) -> Iterator[str]:
        drawn = Counter(box.kinds[n % len(box.kinds)] for n in range(box.count))
        for kind in dict.fromkeys(box.kinds):
            atoms = Counter(say(f"atom_{self._looks[name]}") for name in elements(kind))
            if atoms.total() == 1:
                text = say("particle_single", look=next(iter(atoms)))
            else:
                parts = (say("particle_part", n=n, look=look) for look, n in atoms.items())
                text = say("particle_joined", atoms=" + ".join(parts))
            yield say("particle_count", kind=text, n=drawn[kind]) if drawn else text

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        design, unit, count = sketch.design, sketch.unit, len(self.boxes)
        key = self._key(sketch, width)
        height -= key.height + 4 * unit if key else 0
        span, contents = _filled([box for box in self.boxes if sketch.revealed or not box.hidden])
        gap = (15 if self.arrows else 5) * unit
        plans = []
        for rows in (1,) if self.arrows else (1, 2, 3):
            columns = math.ceil(count / rows)
            slot = (width + gap) / columns - gap
            labels = [sketch.wrapped(b.label, slot, True) if b.label else None for b in self.boxes]
            foot = max((label.height + 2 * unit for label in labels if label), default=0.0)
            side = min(slot, (height + 4 * unit) / rows - 4 * unit - foot, 84 * unit)
            if all(label.width <= slot + 0.01 for label in labels if label):
                plans.append(
                    (
                        side / (1.15 if columns * rows == count else 1.3) ** (rows - 1),
                        side,
                        columns,
                        labels,
                    )
                )
        if not plans:
            raise NoRoom
        _, side, columns, labels = max(plans, key=lambda plan: plan[0])
        if side / span < _LEAST_RADIUS * unit or (side < 34 * unit and not sketch.last_resort):
            raise NoRoom
        slot = max([side, *(label.width for label in labels if label)])
        ends = [(design.left(x, 0, gap), side / 2) for x in (2.5 * unit, gap - 2.5 * unit)]
        between = Block(arrow(ends[0], ends[1], sketch.colours.accent, 1.4 * unit), gap, side)
        cells = []
        for box, label in zip(self.boxes, labels, strict=True):
            square = sized(self._square(box, contents.get(box), side, span, sketch), slot)
            cells += [design.column([square, label], 2 * unit, "centre")]
            cells += [between if self.arrows else Block([], gap, 0)]
        lines = [
            design.row(cells[start : start + 2 * columns][:-1], 0, middle=False)
            for start in range(0, len(cells), 2 * columns)
        ]
        return design.column([*lines, key], 4 * unit, "centre")

    @property
    def _looks(self) -> dict[str, str]:
        """Hydrogen is white. The others take their looks as they come, those on the front first."""
        boxes = sorted(self.boxes, key=lambda box: box.hidden)
        looks: dict[str, str] = {}
        for box in boxes:
            for name in sorted(elements("".join(box.kinds)), key=lambda name: name != "H"):
                free = [look for look in _LOOKS if look not in looks.values()] or [_LOOKS[0]]
                looks.setdefault(name, "white" if name == "H" and "white" in free else free[0])
        return looks

    def _square(
        self,
        box: ParticleBox,
        molecules: Sequence[Molecule] | None,
        side: float,
        span: float,
        sketch: Sketch,
    ) -> Block:
        if molecules is None:
            return sketch.blank(side, side)
        colours, unit, looks, scale = sketch.colours, sketch.unit, self._looks, side / span
        fill, edge = (colours.tint, colours.accent) if box.hidden else (colours.paper, colours.ink)
        atoms = [
            path
            for molecule in molecules
            for atom in molecule
            for path in _atom(atom, looks[atom.element], 0.5 * unit / scale, sketch)
        ]
        frame = Path(rectangle(Box(0, 0, side, side), 1.5 * unit), fill, edge, 0.9 * unit)
        return Block([frame, Group(atoms, scale=scale)], side, side)

    def _key(self, sketch: Sketch, width: float) -> Block | None:
        entries, radius = [], 3.6 * sketch.unit
        for letter, label in self.names:
            paths = _atom(Atom(letter, 1, 1), self._looks[letter], 0.14, sketch)
            sample = Block([Group(paths, scale=radius)], 2 * radius, 2 * radius)
            entries.append((sample, sketch.label(label, width - 4 * radius)))
        return sketch.key(entries, width) if entries else None


def _kinds(data: Any) -> tuple[str, ...]:
    return tuple(kind or "" for kind in (data if isinstance(data, list) else [data]))


def _filled(boxes: Sequence[ParticleBox]) -> tuple[float, dict[ParticleBox, list[Molecule]]]:
    """A box's side in atoms' radii, which all share, and what each box holds."""
    largest = max((len(elements(kind)) for box in boxes for kind in box.kinds), default=1)
    span = 13.0 + 2 * min(largest, 3)
    while True:
        found = {box: packed(box.state, box.kinds, box.count, span) for box in boxes}
        if None not in found.values():
            return span, {box: molecules or [] for box, molecules in found.items()}
        span += 1


def _atom(atom: Atom, look: str, stroke: float, sketch: Sketch) -> list[Shape]:
    ink, (_, x, y), radius = sketch.colours.ink, atom, atom.radius
    fill = {"shaded": sketch.colours.fill, "black": ink}.get(look, WHITE)
    shapes: list[Shape] = [Path(circle(x, y, radius), fill, ink, stroke)]
    if look == "dotted":
        shapes.append(Path(circle(x, y, radius * 0.36), ink))
    elif look == "crossed":
        cross = line((x - radius, y), (x + radius, y)) + line((x, y - radius), (x, y + radius))
        shapes.append(Path(cross, None, ink, stroke))
    return shapes
