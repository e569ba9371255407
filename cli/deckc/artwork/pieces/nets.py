"""Flat nets that fold into a die or an open box."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckc.artwork.pieces.section import cut, fold
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Box, Group, Outline, Path, Point, Shape, bounds
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import line, polygon, rectangle

OUTWARD = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_FLAP = 12 * MM
GLUE = "#E4E4E4"


class Net(NamedTuple):
    """Panels that touch are joined by a fold."""

    panels: Mapping[str, Box]
    flaps: tuple[tuple[str, str], ...]
    """The panel and side of each glue flap."""
    depth: float
    """Of a flap."""
    bends: Mapping[str, float] = {}
    """By how many degrees a panel turns on its fold, where that is not 90."""

    def flap(self, name: str, side: str) -> list[Point]:
        """Its corners, from one end of its fold round to the other."""
        (x0, y0), (x1, y1) = edge(self.panels[name], side)
        (dx, dy), length = OUTWARD[side], abs(x1 - x0 + y1 - y0)
        taper = min(self.depth / length, 0.3)
        tx, ty, ox, oy = (x1 - x0) * taper, (y1 - y0) * taper, dx * self.depth, dy * self.depth
        return [(x0, y0), (x0 + tx + ox, y0 + ty + oy), (x1 - tx + ox, y1 - ty + oy), (x1, y1)]

    @property
    def extent(self) -> Box:
        corners = [
            p for box in self.panels.values() for p in ((box.x, box.y), (box.right, box.bottom))
        ]
        return bounds(corners + [point for flap in self.flaps for point in self.flap(*flap)])


def edge(box: Box, side: str) -> tuple[Point, Point]:
    x = box.right if side == "right" else box.x
    y = box.bottom if side == "bottom" else box.y
    return (x, y), ((box.right, y) if side in ("top", "bottom") else (x, box.bottom))


def die_net(side: float) -> Net:
    """Its panels are named by their pips."""
    cells = {"2": (0, 1), "1": (1, 1), "5": (2, 1), "6": (3, 1), "3": (1, 0), "4": (1, 2)}
    panels = {pips: Box(x * side, y * side, side, side) for pips, (x, y) in cells.items()}
    ears = [
        (name, each)
        for name, far in (("3", "top"), ("4", "bottom"))
        for each in ("left", far, "right")
    ]
    return Net(panels, (*ears, ("6", "right")), side * 0.3)


def tent_net(width: float, height: float, foot: float) -> Net:
    """A strip whose two feet are glued one on the other."""
    tops = {"foot": 0, "rear": foot, "front": foot + height, "sole": foot + 2 * height}
    heights = (foot, height, height, foot)
    panels = {name: Box(0, y, width, h) for (name, y), h in zip(tops.items(), heights, strict=True)}
    lean = math.degrees(math.acos(foot / 2 / height))
    return Net(panels, (), 0, {"rear": 180 - lean, "front": 2 * lean, "sole": 180 - lean})


def tray_nets(width: float, length: float, height: float, room: Size) -> list[Net]:
    """An open box: in one piece if the room allows, else in three, else in five."""
    base = Box(0, 0, width, length)
    ends = {"back": Box(0, -height, width, height), "front": Box(0, length, width, height)}
    sides = {"left": Box(-height, 0, height, length), "right": Box(width, 0, height, length)}
    depth = min(_FLAP, height * 0.8, width * 0.3, length * 0.3)
    corners = {name: ((name, "left"), (name, "right")) for name in ends}
    on_ends = corners["back"] + corners["front"]
    on_base = tuple(("base", side) for side in OUTWARD)
    loose_sides = [Net({name: box}, (), depth) for name, box in sides.items()]
    loose_ends = [Net({name: box}, corners[name], depth) for name, box in ends.items()]
    ways = [
        [Net({"base": base, **ends, **sides}, on_ends, depth)],
        [Net({"base": base, **ends}, on_ends + on_base[1::2], depth), *loose_sides],
        [Net({"base": base, **sides}, on_base[::2], depth), *loose_ends],
        [Net({"base": base}, on_base, depth), *loose_ends, *loose_sides],
        [Net({"base": base}, (), depth), *map(_with_foot, loose_ends + loose_sides)],
    ]
    return next((way for way in ways if all(_fits(net.extent, room) for net in way)), ways[-1])


def _with_foot(wall: Net) -> Net:
    """With a flap where it meets the base."""
    (name,) = wall.panels
    foot = {"back": "bottom", "front": "top", "left": "right", "right": "left"}[name]
    return wall._replace(flaps=(*wall.flaps, (name, foot)))


def _fits(box: Box, room: Size) -> bool:
    return min(box[2:]) <= min(room) and max(box[2:]) <= max(room)


def draw_net(net: Net, art: Mapping[str, list[Shape]], grounds: Mapping[str, str] = {}) -> Block:
    """`art` is drawn from the middle of its panel, on the colour that `grounds` gives it."""
    # The colour runs past the cut, so that no white shows at an edge.
    coloured = [(box, grounds[name]) for name, box in net.panels.items() if name in grounds]
    shapes: list[Shape] = [Path(rectangle(box.grown(MM)), colour) for box, colour in coloured]
    shapes += [
        Path(rectangle(box), WHITE) for name, box in net.panels.items() if name not in grounds
    ]
    shapes += [Path(polygon(net.flap(*flap)), GLUE) for flap in net.flaps]
    shapes += [Group(art[name], *box.centre) for name, box in net.panels.items() if name in art]
    cuts: Outline = tuple(tuple(net.flap(*flap)) for flap in net.flaps)
    folds: Outline = ()
    for ends, folded in dict(_edges(net)).items():
        folds, cuts = (folds + line(*ends), cuts) if folded else (folds, cuts + line(*ends))
    if coloured:
        shapes.append(Path(cuts + folds, None, WHITE, 0.9))
    extent = net.extent
    return Block([Group([*shapes, fold(folds), cut(cuts)], -extent.x, -extent.y)], *extent[2:])


def _edges(net: Net) -> Iterator[tuple[tuple[Point, ...], bool]]:
    edges = {
        (name, side): tuple((round(x, 3), round(y, 3)) for x, y in edge(box, side))
        for name, box in net.panels.items()
        for side in OUTWARD
    }
    for key, ends in edges.items():
        yield ends, key in net.flaps or list(edges.values()).count(ends) > 1
