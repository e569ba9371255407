"""A picture of how a net folds, in three steps, made by folding that very net."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from deckc.artwork.design import INK, MUTED, Design
from deckc.artwork.pieces.nets import GLUE, OUTWARD, Net, edge
from deckc.model.printing import MM
from deckc.shapes import Block, Box, Group, Path, Point, Shape, bounds
from deckc.shapes.colour import WHITE, mix
from deckc.shapes.outlines import arrow, polygon

Vector = tuple[float, float, float]
_STEP = Box(0, 0, 26 * MM, 19 * MM)
_TURN, _TILT = math.radians(32), math.radians(33)


class Frame(NamedTuple):
    """Where a panel's own x and y lie in space."""

    origin: Vector
    across: Vector
    down: Vector
    inward: Vector

    def spot(self, point: Point) -> Vector:
        return _sum((1, self.origin), (point[0], self.across), (point[1], self.down))

    def hinged(self, ends: tuple[Point, Point], side: str, angle: float) -> "Frame":
        """Of what hangs on this edge, once it is turned inward."""
        (dx, dy), cos, sin = OUTWARD[side], math.cos(angle), math.sin(angle)
        out = _sum((dx, self.across), (dy, self.down))
        bent = _sum((cos, out), (sin, self.inward))
        across, down = (_sum((dx, bent)), self.down) if dx else (self.across, _sum((dy, bent)))
        x, y = ends[0]
        origin = _sum((1, self.spot(ends[0])), (-x, across), (-y, down))
        return Frame(origin, across, down, _sum((cos, self.inward), (-sin, out)))


def _sum(*terms: tuple[float, Vector]) -> Vector:
    x = y = z = 0.0
    for k, (dx, dy, dz) in terms:
        x, y, z = x + k * dx, y + k * dy, z + k * dz
    return x, y, z


def fold_picture(design: Design, nets: Sequence[Net]) -> Block:
    """Loose pieces lie a little apart in the first step."""
    steps = _steps(
        tuple((tuple(n.panels.items()), n.flaps, n.depth, tuple(n.bends.items())) for n in nets)
    )
    start, tip = (0.0, 0.0), (5 * MM, 0.0)
    then = Block(
        arrow(*((tip, start) if design.backward else (start, tip)), MUTED, 0.9), 5 * MM, 0.1
    )
    return design.row([steps[0], then, steps[1], then, steps[2]], MM)


@lru_cache(maxsize=32)
def _steps(frozen: tuple[tuple[Any, ...], ...]) -> list[Block]:
    """Of nets whose mappings are given as their items. Most kits fold the same few."""
    nets = [Net(dict(panels), flaps, depth, dict(bends)) for panels, flaps, depth, bends in frozen]
    return [_view(list(folded_faces(nets, share))) for share in (0, 0.55, 1)]


def folded_faces(nets: Sequence[Net], share: float) -> Iterator[tuple[list[Vector], Frame, bool]]:
    """The corners of each panel and flap, its frame, and whether it is a flap."""
    panels = {name: box for net in nets for name, box in net.panels.items()}
    owner = {name: net for net in nets for name in net.panels}
    root = next(iter(panels))
    frames, waiting = {root: Frame((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}, [root]
    while waiting:
        name = waiting.pop(0)
        box, frame, net = panels[name], frames[name], owner[name]
        corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        yield [frame.spot(corner) for corner in corners], frame, False
        for side, (dx, dy) in OUTWARD.items():
            ends = edge(box, side)
            # Once they are glued, the flaps are out of sight.
            if (name, side) in net.flaps and (share < 1 or len(panels) == 1):
                bent = frame.hinged(ends, side, math.pi / 2 * share)
                yield [bent.spot(point) for point in net.flap(name, side)], bent, True
            for other in panels:
                if other not in frames and _touches(ends, panels[other]):
                    bent = frame.hinged(ends, side, math.radians(net.bends.get(other, 90)) * share)
                    gap = net.depth * 2 * (1 - share) * (owner[other] is not net)
                    frames[other] = bent._replace(origin=_sum((1, bent.origin), (gap, (dx, dy, 0))))
                    waiting.append(other)


def _touches(ends: tuple[Point, Point], box: Box) -> bool:
    return any(sum(map(math.dist, ends, edge(box, side))) < 0.01 for side in OUTWARD)


def _seen(spot: Vector) -> Vector:
    """Across and down the page, and how near it is."""
    x, y, z = spot
    x, y = x * math.cos(_TURN) - y * math.sin(_TURN), x * math.sin(_TURN) + y * math.cos(_TURN)
    return x, y * math.sin(_TILT) - z * math.cos(_TILT), y * math.cos(_TILT) + z * math.sin(_TILT)


def _view(faces: Sequence[tuple[list[Vector], Frame, bool]]) -> Block:
    def nearness(face: tuple[list[Vector], Frame, bool]) -> tuple[bool, float]:
        """A box shows its inner sides first: whatever shows its outer side stands before them."""
        corners, frame, _ = face
        return _seen(frame.inward)[2] < 0, sum(_seen(corner)[2] for corner in corners) / 4

    extent = bounds([_seen(corner)[:2] for corners, _, _ in faces for corner in corners])
    scale = min(_STEP.width / extent.width, _STEP.height / extent.height)
    shapes: list[Shape] = []
    for corners, frame, is_flap in sorted(faces, key=nearness):
        # The printed side is dark, and darker on one hand, so that the corners show.
        lean, _, facing = _seen(frame.inward)
        colour = mix(WHITE, INK, 0.55 if lean < 0 else 0.38) if facing < 0 else WHITE
        outline = polygon(_seen(corner)[:2] for corner in corners)
        shapes.append(Path(outline, GLUE if is_flap else colour, INK, 0.45 / scale, round=True))
    x, y = (middle - own * scale for middle, own in zip(_STEP.centre, extent.centre, strict=True))
    return Block([Group(shapes, x, y, scale=scale)], _STEP.width, _STEP.height)
