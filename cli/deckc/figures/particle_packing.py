"""Where the atoms of a solid, a liquid or a gas lie in a square box. An atom's radius is 1."""

import math
import random
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

FORMULA = re.compile(r"(?:[A-Z][a-z]?[1-9]?)+")
_STRAIGHT = ("CO2", "CS2")
_APART = 0.9
"""The least gap between the particles of a gas."""
_SNUG = 0.8
"""Bonded atoms overlap: their distance is this share of their radii's sum."""


class Atom(NamedTuple):
    element: str
    x: float
    y: float

    @property
    def radius(self) -> float:
        return 0.72 if self.element == "H" else 1.0


Molecule = tuple[Atom, ...]


def elements(formula: str) -> list[str]:
    """`H, H, O` for `H2O` or `HHO`."""
    parts = re.findall(r"([A-Z][a-z]?)([1-9]?)", formula)
    return [element for element, count in parts for _ in range(int(count or 1))]


def molecule(formula: str) -> Molecule:
    """Atoms round a central one, which is the rarest. `ABA` is straight, and `BAA` bent."""
    names = elements(formula)
    middle = min(range(len(names)), key=lambda n: (names.count(names[n]), n != len(names) // 2))
    centre, outer = Atom(names[middle], 0, 0), names[:middle] + names[middle + 1 :]
    bent = len(outer) == 2 and middle != 1 and formula not in _STRAIGHT
    turn = math.radians(105 if bent else 360 / max(len(outer), 1))
    first = math.radians(37.5) if bent else 0.0
    atoms = []
    for n, name in enumerate(outer):
        reach = (centre.radius + Atom(name, 0, 0).radius) * _SNUG
        angle = first + n * turn
        atoms.append(Atom(name, reach * math.cos(angle), reach * math.sin(angle)))
    left, top, right, bottom = _extent((*atoms, centre))
    return _moved((*atoms, centre), -(left + right) / 2, -(top + bottom) / 2)


@lru_cache(maxsize=256)
def packed(state: str, kinds: tuple[str, ...], count: int, side: float) -> list[Molecule] | None:
    """The kinds in turn, `count` in all or as many as look right; None if they don't fit."""
    shapes = [molecule(kind) for kind in kinds]
    chance = random.Random(f"{state} {kinds} {count}").random
    if state == "solid":
        return _lattice(shapes, count, side)
    area = sum(math.pi * atom.radius**2 for shape in shapes for atom in shape) / len(shapes)
    if not count:
        wanted = side**2 * (0.12 if state == "gas" else 0.35) / area
        count = max(round(wanted / len(shapes)), 2 if len(shapes) > 1 else 4) * len(shapes)
    placed: list[Molecule] = []
    for shape in (shapes[n % len(shapes)] for n in range(count)):
        found = (_scattered if state == "gas" else _poured)(shape, placed, side, chance)
        if found is None:
            return None
        placed.append(found)
    return placed


def _lattice(shapes: Sequence[Molecule], count: int, side: float) -> list[Molecule] | None:
    across = max(_extent(shape)[2] for shape in shapes) * 2 + 0.08
    down = max(_extent(shape)[3] for shape in shapes) * 2 + 0.08
    most = int((side - 0.4) / across)
    columns = (
        min(most, math.ceil(math.sqrt(count * down / across)))
        if count
        else int(side * 0.85 / across)
    )
    count = count or columns * max(round(side * 0.68 / down), 2)
    if (
        columns < min(count, 2)
        or count < len(shapes)
        or math.ceil(count / columns) * down > side - 0.4
    ):
        return None
    left = (side - (columns - 1) * across) / 2
    # Each row starts one kind further on, unless an exact number of each was asked for.
    shift = columns % len(shapes) == 0 and count % columns == 0
    return [
        _moved(
            shapes[(n + shift * (n // columns)) % len(shapes)],
            left + n % columns * across,
            side - 0.2 - (n // columns + 0.5) * down,
        )
        for n in range(count)
    ]


def _poured(
    shape: Molecule, placed: Sequence[Molecule], side: float, chance: Callable[[], float]
) -> Molecule | None:
    """Dropped at a few random places, and left at the one where it falls furthest."""
    others = [atom for each in placed for atom in each]
    rests = []
    for _ in range(14):
        turned = _turned(shape, chance() * 2 * math.pi)
        left, _top, right, bottom = _extent(turned)
        x = 0.25 - left + chance() * (side - 0.5 - right + left)
        y = side - 0.25 - bottom - 0.3 * chance()
        for atom in turned:
            for other in others:
                reach, apart = atom.radius + other.radius + 0.1, atom.x + x - other.x
                if abs(apart) < reach:
                    y = min(y, other.y - math.sqrt(reach**2 - apart**2) - atom.y)
        rests.append((y, _moved(turned, x, y)))
    lowest = max(rests)[1]
    return lowest if _extent(lowest)[1] > 0.3 else None


def _scattered(
    shape: Molecule, placed: Sequence[Molecule], side: float, chance: Callable[[], float]
) -> Molecule | None:
    """Tried at a few random places, and left at the one furthest from the rest."""
    others = [atom for each in placed for atom in each]
    tries: list[tuple[float, Molecule]] = []
    while len(tries) < 16 or (len(tries) < 200 and max(tries)[0] <= _APART):
        turned = _turned(shape, chance() * 2 * math.pi)
        left, top, right, bottom = _extent(turned)
        x = 0.7 - left + chance() * (side - 1.4 - right + left)
        y = 0.7 - top + chance() * (side - 1.4 - bottom + top)
        moved = _moved(turned, x, y)
        gaps = (math.dist(a[1:], b[1:]) - a.radius - b.radius for a in moved for b in others)
        wall = min(x + left, y + top, side - x - right, side - y - bottom)
        tries.append((min([2 * wall + 0.5, *gaps]), moved))
    gap, best = max(tries)
    return best if gap > _APART else None


def _extent(atoms: Molecule) -> tuple[float, float, float, float]:
    return (
        min(atom.x - atom.radius for atom in atoms),
        min(atom.y - atom.radius for atom in atoms),
        max(atom.x + atom.radius for atom in atoms),
        max(atom.y + atom.radius for atom in atoms),
    )


def _moved(atoms: Molecule, x: float, y: float) -> Molecule:
    return tuple(Atom(atom.element, atom.x + x, atom.y + y) for atom in atoms)


def _turned(atoms: Molecule, angle: float) -> Molecule:
    cos, sin = math.cos(angle), math.sin(angle)
    return tuple(Atom(name, x * cos - y * sin, x * sin + y * cos) for name, x, y in atoms)
