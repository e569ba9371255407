"""Folds each net in three dimensions, to see that it closes."""

from collections import Counter
from itertools import combinations

import pytest

from deckc.artwork.pieces.nets import Net, die_net, edge, tray_nets
from deckc.model.printing import Size
from deckc.shapes import bounds

SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


def add(*terms):
    return tuple(sum(k * vector[axis] for k, vector in terms) for axis in range(3))


def spot(frame, point):
    origin, u, v, _ = frame
    return tuple(round(c, 4) + 0.0 for c in add((1, origin), (point[0], u), (point[1], v)))


def folded(frame, ends, side):
    """The frame of what hangs on this edge, turned a right angle inward."""
    (_, u, v, inward), (dx, dy) = frame, SIDES[side]
    out = add((dx, u), (dy, v))
    u, v = (add((dx, inward)), v) if dx else (u, add((dy, inward)))
    origin = add((1, spot(frame, ends[0])), (-ends[0][0], u), (-ends[0][1], v))
    return origin, u, v, add((-1, out))


def fold(net):
    frames = {next(iter(net.panels)): ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}
    hinges = []
    for _ in net.panels:
        for name in list(frames):
            for side in SIDES:
                ends = edge(net.panels[name], side)
                for other, box in net.panels.items():
                    if other not in frames and any(close(ends, edge(box, s)) for s in SIDES):
                        frames[other] = folded(frames[name], ends, side)
                        hinges.append(frozenset(spot(frames[name], end) for end in ends))
    return frames, hinges


def close(first, second):
    return sum(first, ()) == pytest.approx(sum(second, ()))


def corners(net, frames, name):
    return {spot(frames[name], end) for side in SIDES for end in edge(net.panels[name], side)}


def seams(net, frames):
    """How many panels meet along each edge of the solid."""
    return Counter(
        frozenset(spot(frames[name], end) for end in edge(box, side))
        for name, box in net.panels.items()
        for side in SIDES
    )


def assert_flaps_close_every_seam(net, frames, joined):
    flapped = []
    for name, side in net.flaps:
        ends = edge(net.panels[name], side)
        flapped.append(frozenset(spot(frames[name], end) for end in ends))
        points = [spot(folded(frames[name], ends, side), p) for p in net.flap(name, side)]
        walls = (corners(net, frames, other) for other in net.panels if other != name)
        assert any(all(within(point, wall) for point in points) for wall in walls)
    open_seams = [
        seam for seam, count in seams(net, frames).items() if count == 2 and seam not in joined
    ]
    assert Counter(flapped) == Counter(open_seams)


def within(point, wall):
    return all(
        min(c[n] for c in wall) - 1e-3 <= point[n] <= max(c[n] for c in wall) + 1e-3
        for n in range(3)
    )


def assert_lies_flat(net):
    flaps = [bounds(net.flap(*flap)) for flap in net.flaps]
    assert not any(a.overlaps(b) for a, b in combinations([*net.panels.values(), *flaps], 2))


def test_the_die_folds_into_a_cube_whose_opposite_faces_add_to_seven():
    net = die_net(50)
    frames, hinges = fold(net)
    assert_lies_flat(net)
    assert list(seams(net, frames).values()) == [2] * 12
    assert_flaps_close_every_seam(net, frames, hinges)
    for a, b in combinations(net.panels, 2):
        opposite = not corners(net, frames, a) & corners(net, frames, b)
        assert opposite == (int(a) + int(b) == 7)


@pytest.mark.parametrize(
    ("size", "room", "count"),
    [
        ((200, 260, 90), (560, 700), 1),
        ((260, 280, 210), (560, 710), 3),
        ((280, 260, 210), (560, 690), 3),
        ((400, 420, 300), (560, 700), 5),
        ((450, 670, 90), (560, 700), 5),
    ],
)
def test_a_tray_folds_into_an_open_box_of_its_size(size, room, count):
    nets = tray_nets(*size, Size(*room))
    assert len(nets) == count
    whole = Net(
        {k: v for net in nets for k, v in net.panels.items()},
        sum((net.flaps for net in nets), ()),
        nets[0].depth,
    )
    frames, _ = fold(whole)
    solid = set().union(*(corners(whole, frames, name) for name in whole.panels))
    assert solid == {(x, y, z) for x in (0, size[0]) for y in (0, size[1]) for z in (0, size[2])}
    assert sorted(seams(whole, frames).values()) == [1] * 4 + [2] * 8
    assert_flaps_close_every_seam(whole, frames, fold(nets[0])[1])
    for net in nets:
        assert_lies_flat(net)
        assert all(a <= b for a, b in zip(sorted(net.extent[2:]), sorted(room), strict=True))
