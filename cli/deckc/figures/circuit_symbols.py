"""The parts of a circuit and their symbols, each drawn on a level wire through (0, 0)."""

from dataclasses import dataclass
from typing import Any, Self

from deckc.figures.parts import Label, Part, with_label
from deckc.figures.sketch import Sketch
from deckc.shapes import Block, Box, Group, Outline, Path, Shape
from deckc.shapes.outlines import circle, line, rectangle

WIDTH, HEIGHT = 18.0, 14.0
"""In the sketch's units."""
SYMBOLS = (
    "cell",
    "battery",
    "switch",
    "open_switch",
    "bulb",
    "resistor",
    "motor",
    "buzzer",
    "ammeter",
    "voltmeter",
)
_LETTERS = {"motor": "M", "ammeter": "A", "voltmeter": "V"}


@dataclass(frozen=True)
class Component(Part):
    part: str
    label: Label | None = None
    open: bool = False
    hidden: bool = False

    @classmethod
    def read(cls, data: Any) -> Self:
        return cls(**with_label(data)) if isinstance(data, dict) else cls(data)

    @property
    def symbol(self) -> str:
        """The name of its symbol."""
        return "open_switch" if self.part == "switch" and self.open else self.part

    def plain(self) -> Any:
        return self.part if self == Component(self.part) else super().plain()


def part_symbol(component: Component, sketch: Sketch, reverse: bool) -> list[Shape]:
    """`reverse` turns a cell round for the loop's far side, so that all cells push one way."""
    unit, part, ink = sketch.unit, component.part, sketch.colours.ink
    if component.hidden and not sketch.revealed:
        return [sketch.blank(WIDTH * unit, HEIGHT * unit).centred(0, 0)]
    shapes: list[Shape] = []
    if component.hidden:
        plate = rectangle(Box(-WIDTH / 2, -HEIGHT / 2 - 1.5, WIDTH, HEIGHT + 3), 2.5)
        shapes.append(Path(plate, sketch.colours.tint, sketch.colours.accent, 0.7))
    if part in ("cell", "battery"):
        shapes.append(
            Group(_cells(ink, (0,) if part == "cell" else (-3.2, 3.2)), angle=180 * reverse)
        )
    elif part == "switch":
        lever = line((-5.5, 0), (4.5, -6.5) if component.open else (7, -2.2))
        contacts = circle(-5.5, 0, 1.7) + circle(5.5, 0, 1.7)
        shapes += [_wire(ink, _leads(5.5) + lever), Path(contacts, ink)]
    elif part == "resistor":
        shapes.append(_wire(ink, _leads(7.5) + rectangle(Box(-7.5, -3.2, 15, 6.4))))
    elif part == "buzzer":
        dome = (((-6.5, -6.5), (6.5, -6.5), (6.5, 0.5, -6.5, 0.5, -6.5, -6.5), ()),)
        legs = line((-9, 0), (-3, 0), (-3, -1.8)) + line((9, 0), (3, 0), (3, -1.8))
        shapes.append(_wire(ink, dome + legs))
    else:
        cross = line((-4.6, -4.6), (4.6, 4.6)) + line((-4.6, 4.6), (4.6, -4.6))
        shapes.append(
            _wire(ink, _leads(6.5) + circle(0, 0, 6.5) + (cross if part == "bulb" else ()))
        )
    letter = [sketch.text(_LETTERS[part], bold=True).centred(0, 0)] if part in _LETTERS else []
    return [Group(shapes, scale=unit), *letter]


def symbol_sample(component: Component, sketch: Sketch) -> Block:
    """The bare symbol between two short wires, for a key."""
    unit, end = sketch.unit, WIDTH / 2
    wires = line((-end - 6, 0), (-end, 0)) + line((end, 0), (end + 6, 0))
    shapes = part_symbol(Component(component.part, open=component.open), sketch, False)
    shapes.append(Group([_wire(sketch.colours.ink, wires)], scale=unit))
    width, height = (WIDTH + 12) * unit, (HEIGHT + 2) * unit
    return Block([Group(shapes, width / 2, height / 2)], width, height)


def _wire(ink: str, outline: Outline) -> Path:
    return Path(outline, None, ink, 1.0, round=True)


def _leads(inner: float) -> Outline:
    return line((-WIDTH / 2, 0), (-inner, 0)) + line((inner, 0), (WIDTH / 2, 0))


def _cells(ink: str, middles: tuple[float, ...]) -> list[Shape]:
    shapes: list[Shape] = [_wire(ink, _leads(middles[-1] + 1.6))]
    for x in middles:
        short = Path(line((x + 1.6, -3), (x + 1.6, 3)), None, ink, 1.9)
        shapes += [_wire(ink, line((x - 1.6, -6.5), (x - 1.6, 6.5))), short]
    if len(middles) > 1:
        shapes.append(_wire(ink, line((middles[0] + 1.6, 0), (middles[1] - 1.6, 0))))
    return shapes
