"""A field map in a detective's folder, with snapshots clipped above it."""

import math
import random
from collections.abc import Sequence
from functools import partial

from deckc import art
from deckc.artwork.design import Design
from deckc.artwork.ornament import PAPER_CLIP, wallpaper
from deckc.artwork.scenes import marks
from deckc.artwork.scenes.lettering import logo_lettering
from deckc.artwork.scenes.scene import Colours, Scatter, Scene
from deckc.model.printing import MM
from deckc.shapes import Block, Box, Group, Outline, Path, Shape
from deckc.shapes.colour import WHITE, mix
from deckc.shapes.outlines import circle, line, polygon, rectangle, smooth_steps, star

_COLOURS = Colours("#F7EBCB", "#7CC4CC", "#4F9BA6", "#FFFFFF", "#D5C295", "#FFFFFF", "#12594C")
_SEPIA, _MARGIN = "#A8875A", 0.075
_CLUES = (
    "fingerprint",
    "magnifying-glass",
    "footprints",
    "flask",
    "paw-print",
    "key",
    "dna",
    "atom",
)
_SNAPSHOTS = ("volcano", "microscope", "t-rex", "ringed-planet", "octopus")
_SNAPSHOT_SKIES = ("#BFE6F5", "#FFE3A8", "#D6EFC0")


def _desk(design: Design, box: Box, pitch: float) -> list[Shape]:
    """Dark green, with a faint pattern of clues."""
    if not design.theme.in_colour:
        return []
    colour = _COLOURS.box
    tone = mix(colour, WHITE, 0.11)
    motifs = [[art.draw_icon(name, pitch * 0.55, tone, "bold").centred(0, 0)] for name in _CLUES]
    return [Path(rectangle(box), colour), Group(wallpaper(motifs, box, pitch), clip=rectangle(box))]


def _backdrop(design: Design, box: Box, header: float) -> list[Shape]:
    theme, edge = design.theme, header * _MARGIN
    manila, line_colour = theme.fill(theme.palette.highlight), theme.edge()
    folder = Box(box.x, box.y + header * 0.88, box.width, box.height - header * 0.88).grown(
        -edge * 0.45
    )
    folder = folder._replace(y=box.y + header * 0.86, height=box.height - header * 0.86 + 5 * MM)
    sheet = folder.grown(-edge * 0.55)
    return [
        *_desk(design, box.grown(5 * MM), max(header * 0.3, 14 * MM)),
        Path(rectangle(folder, edge), manila, line_colour, 0.8),
        Path(rectangle(sheet._replace(x=sheet.x + 2, y=sheet.y + 3), 2), theme.wash("#D9B765")),
        Path(rectangle(sheet, 2), theme.fill(_COLOURS.ground), line_colour, 0.5),
        Group(_survey(sheet, header * 0.4) if theme.in_colour else [], clip=rectangle(sheet)),
    ]


def _survey(sheet: Box, step: float) -> list[Shape]:
    """Woods, contours and a grid."""
    chance, shapes = random.Random(7), []
    for _ in range(int(sheet.width * sheet.height / step**2 / 9) + 1):
        x, y = sheet.x + chance.random() * sheet.width, sheet.y + chance.random() * sheet.height
        phase, green = chance.random() * math.tau, chance.random() < 0.55
        for ring, size in enumerate((1.9, 1.4, 0.95, 0.5)):
            tints = ("#E4E6B8", "#D5DFA6") if green else ("#F3E2BA", "#EED9AB")
            outline = _contour(x, y, size * step, phase)
            shapes.append(Path(outline, tints[ring // 2], "#DCC99A", step * 0.008))
    grid = [line((x, sheet.y), (x, sheet.bottom)) for x in _every(sheet.x, sheet.right, step)]
    grid += [line((sheet.x, y), (sheet.right, y)) for y in _every(sheet.y, sheet.bottom, step)]
    return [*shapes, Path(sum(grid, ()), None, "#DFCFA4", step * 0.007)]


def _every(start: float, end: float, step: float) -> list[float]:
    return [start + step * n for n in range(1, int((end - start) / step) + 1)]


def _contour(x: float, y: float, radius: float, phase: float) -> Outline:
    points = []
    for n in range(25):
        angle = math.tau * n / 24
        reach = radius * (
            1 + 0.16 * math.sin(2 * angle + phase) + 0.1 * math.sin(3 * angle - phase)
        )
        points.append((x + reach * math.cos(angle), y + reach * 0.7 * math.sin(angle)))
    return ((*smooth_steps(points), ()),)


def _paper_clip(design: Design, height: float) -> Group:
    """Its middle is at (0, 0)."""
    strokes = [
        Path(PAPER_CLIP, None, design.theme.ink("#6F7680"), 1.1, round=True),
        Path(PAPER_CLIP, None, "#DDE1E6" if design.theme.in_colour else WHITE, 0.6, round=True),
    ]
    return Group(strokes, angle=12, scale=height / 22)


def _snapshot(design: Design, name: str, width: float, index: int) -> Group:
    """A tilted instant photograph, with its middle at (0, 0)."""
    theme = design.theme
    card = Box(-width / 2, -width * 0.57, width, width * 1.14)
    view = Box(card.x, card.y, width, width).grown(-width * 0.07)
    shapes: list[Shape] = [
        Path(
            rectangle(card._replace(x=card.x + width * 0.02, y=card.y + width * 0.03), 2),
            theme.wash("#0B3B32"),
        ),
        Path(rectangle(card, 2), WHITE, theme.edge(), 0.8),
        Path(rectangle(view), theme.fill(_SNAPSHOT_SKIES[index % 3]), theme.edge(), 0.5),
    ]
    if picture := design.art(name, view.width * 0.8, view.height * 0.8):
        shapes.append(picture.centred(*view.centre))
    shapes.append(Group([_paper_clip(design, width * 0.3)], -width * 0.3, card.y + width * 0.06))
    return Group(shapes, angle=(-6, 4, -3, 7, -4)[index % 5])


def _skyline(design: Design, box: Box, names: Sequence[str]) -> list[Shape]:
    width = min(box.height * 0.64, box.width * 0.7)
    count = min(max(int(box.width / width / 1.15), 1), len(_SNAPSHOTS))
    shown = list(dict.fromkeys([*names, *_SNAPSHOTS]))[:count]
    return [
        Group(
            [_snapshot(design, name, width, n)],
            box.x + design.left(box.width * (n + 0.5) / count, 0, box.width),
            box.y + box.height * (0.51 + 0.05 * (n % 2)),
        )
        for n, name in enumerate(shown)
    ]


def _title(design: Design, width: float, height: float, where: str) -> Block:
    """The lettering, seen beside a magnifying glass."""
    size = min(height * 0.62, width * 0.24)
    glass = design.art("magnifying-glass-tilted-left", size, size)
    return design.row([logo_lettering(design, width - size, height, where), glass], 0)


def _compass(design: Design) -> list[Shape]:
    theme, ink = design.theme, design.theme.ink("#6B4F2A")
    halves = [
        polygon([(50, 50), tip, side])
        for tip, side in (
            ((50, 2), (58, 42)),
            ((98, 50), (58, 58)),
            ((50, 98), (42, 58)),
            ((2, 50), (42, 42)),
        )
    ]
    return [
        Path(circle(50, 50, 36) + circle(50, 50, 31), None, ink, 1.4),
        Group([Path(star(0, 0, (32, 9), 8), theme.fill(_SEPIA), ink, 1)], 50, 50, 45),
        Path(star(50, 50, (48, 11.3), 8), WHITE, ink, 1.4, round=True),
        Path(sum(halves[1:], ()), ink),
        Path(halves[0], theme.ink("#C62F1E")),
    ]


def _print_of(name: str, design: Design) -> list[Shape]:
    weight = "fill" if design.theme.in_colour else "light"
    return [
        Group([art.draw_icon(name, 80, design.theme.ink(_SEPIA), weight).centred(0, 0)], 50, 50, 20)
    ]


CASEBOOK = Scene(
    _COLOURS,
    _backdrop,
    _skyline,
    _title,
    [
        Scatter(("spouting-whale", "duck", "octopus", "crocodile"), (0.48, 0.7), 3, True),
        Scatter(("ripple",), (0.36, 0.5), 1.0, True),
        Scatter(
            ("compass-rose", "tent", "old-key", "bone", "flashlight", "castle"),
            (0.62, 0.95),
            3.5,
            once=True,
        ),
        Scatter(("peak",), (0.7, 1.0), 2.2),
        Scatter(("pine",), (0.4, 0.65), 0.5),
        Scatter(("tracks", "paws"), (0.26, 0.32), 2.2),
        Scatter(("tuft",), (0.15, 0.18), 1.3),
    ],
    {
        "ripple": partial(marks.ripple, colour="#E3F5F3"),
        "tuft": partial(marks.tuft, colour="#B5B072"),
        "pine": partial(marks.pine, light="#6E9A5B", dark="#4F7C4A"),
        "peak": partial(marks.mountain, light="#C4A574", dark="#A0814F"),
        "compass-rose": _compass,
        "tracks": partial(_print_of, "footprints"),
        "paws": partial(_print_of, "paw-print"),
    },
    ("owl", "fox", "dog-face", "cat-face", "raccoon", "frog"),
    _MARGIN,
)
