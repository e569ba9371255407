"""A sunny valley: blue sky, mountains, green hills and a funfair."""

import math
from collections.abc import Sequence

from deckc.artwork.design import Design
from deckc.artwork.ornament import rays
from deckc.artwork.scenes import marks
from deckc.artwork.scenes.lettering import logo_lettering
from deckc.artwork.scenes.scene import Colours, Scatter, Scene
from deckc.model.printing import MM
from deckc.shapes import Box, Group, Outline, Path, Shape
from deckc.shapes.outlines import circle, rectangle, smooth_steps, star

# The water is the blue on which the library's boats float.
_COLOURS = Colours("#98D873", "#55ACEE", "#F6E4A8", "#FFF8E7", "#63AE55", "#FFF8E7", "#1269B8")
_ON_THE_HILLS = ("ferris-wheel", "roller-coaster", "circus-tent")
# In heights of the sky: how far from the far edge, how far down, and how large.
_CLOUDS = (
    (0.85, -0.04, 0.3),
    (0.12, 0.3, 0.42),
    (2.25, 0.02, 0.3),
    (3.0, -0.08, 0.3),
    (5.5, 0.3, 0.4),
)
_PEAKS = ((2.2, 0.62), (3.02, 0.56), (2.6, 0.88))


def _hills(box: Box, level: float, swell: float, waves: float, phase: float) -> Outline:
    points = [
        (box.x + box.width * n / 24, level + swell * math.sin(n / 24 * waves * math.tau + phase))
        for n in range(25)
    ]
    return ((*smooth_steps(points), (box.right, box.bottom), (box.x, box.bottom), ()),)


def _backdrop(design: Design, box: Box, sky: float) -> list[Shape]:
    theme, whole = design.theme, box.grown(5 * MM)
    unit, waves = min(sky, box.width / 3.6), min(box.width / sky / 3, 2.2)

    def across(inset: float) -> float:
        """From the far edge, where the title is not."""
        return box.x + design.left(box.width - inset * unit, 0, box.width)

    def mark(shapes: list[Shape], inset: float, top: float, size: float) -> Shape:
        return Group(shapes, across(inset) - size * unit / 2, top, scale=size * unit / 100)

    # On a lid, the title would hide mountains that stood in the middle.
    nearer = 1.5 if box.width < 3.5 * sky else 0
    sun = across(0.36), box.y + unit * 0.31
    shapes: list[Shape] = [
        Path(rectangle(whole), theme.wash("#8AD3FF")),
        rays(sun, box.width * 1.3, theme.wash("#9DDBFF"), 16),
        Group(_sun(design), *sun, scale=unit * 0.0019),
        *(mark(marks.cloud(design), x, box.y + unit * y, size) for x, y, size in _CLOUDS),
        *(
            mark(marks.mountain(design), x - nearer, box.y + sky * 0.9 - unit * size, size)
            for x, size in _PEAKS
        ),
        Path(
            _hills(whole, box.y + sky * 0.8, unit * 0.045, waves, 3.6),
            theme.fill("#6DBE62"),
            theme.edge(),
            0.8,
        ),
    ]
    meadow = _hills(whole, box.y + sky * 0.97, unit * 0.025, waves * 0.7, 1)
    shapes.append(Path(meadow, theme.wash(_COLOURS.ground)))
    for band in range(1, int((box.height - sky) / unit / 0.55) + 1):
        level = _hills(
            whole, box.y + sky + band * unit * 0.55, unit * 0.16, waves * 0.8, band * 2.1
        )
        shapes.append(Path(level, theme.wash("#8FD16B" if band % 2 else _COLOURS.ground)))
    return [Group(shapes, clip=rectangle(whole))]


def _sun(design: Design) -> list[Shape]:
    theme, orange = design.theme, "#FF9A2E"
    flames = star(0, 0, (118, 98), 28)
    return [
        Path(
            flames, theme.fill(orange), theme.ink(orange), 10 if theme.in_colour else 2, round=True
        ),
        Path(circle(0, 0, 86), theme.fill("#FFD640"), theme.edge(), 2),
    ]


def _skyline(design: Design, box: Box, names: Sequence[str]) -> list[Shape]:
    """Landmarks on the hills, things in the air, and a rocket beside the title."""
    unit, names = box.height, names or _ON_THE_HILLS
    if box.width < 1.5 * unit:
        unit = min(unit, box.width * 1.1)
        box = box._replace(y=box.bottom - unit)
        spots = [(names[0], 0.33, 0.76, 0.5), ("rocket", box.width / unit - 0.2, 0.2, 0.36)]
    else:
        landmarks = zip(names, (1.0, 1.62, 0.38), (0.62, 0.52, 0.4), strict=False)
        spots = [(name, inset, 0.97 - size / 2, size) for name, inset, size in landmarks]
        spots += [("parachute", 1.42, 0.22, 0.27), ("kite", 1.95, 0.2, 0.22)]
    if box.width > 2.7 * unit:
        spots.append(("rocket", box.width / unit - 0.27, 0.33, 0.46))
    return [
        picture.centred(
            box.x + design.left(box.width - inset * unit, 0, box.width), box.y + down * unit
        )
        for name, inset, down, size in spots
        if (inset + size / 2) * unit <= box.width
        and (picture := design.art(name, size * unit, size * unit))
    ]


ADVENTURE = Scene(
    _COLOURS,
    _backdrop,
    _skyline,
    logo_lettering,
    [
        Scatter(
            ("sailboat", "duck", "swan", "tropical-fish", "speedboat"),
            (0.5, 0.75),
            2.6,
            True,
        ),
        Scatter(("ripple",), (0.36, 0.5), 1.1, True),
        Scatter(
            ("tent", "house-with-garden", "ewe", "horse", "cow", "tractor"),
            (0.6, 0.85),
            3.5,
            once=True,
        ),
        Scatter(("pine", "oak", "pine"), (0.48, 0.95), 0.55),
        Scatter(("tulip", "blossom", "mushroom", "sunflower", "butterfly"), (0.24, 0.32), 1.5),
        Scatter(("tuft",), (0.16, 0.2), 1.1),
    ],
    {"ripple": marks.ripple, "tuft": marks.tuft, "pine": marks.pine, "oak": marks.oak},
    ("octopus", "robot", "t-rex", "rocket", "fox", "penguin"),
)
