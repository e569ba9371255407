"""The road and its squares. Stops, traps, Start, Wait and Finish each have their own outline."""

import math
from collections.abc import Sequence

from deckc import art
from deckc.artwork.board.landscape.curve import Curve
from deckc.artwork.board.landscape.links import DARK_WOOD, bridge
from deckc.artwork.board.landscape.road import EDGE, Place, Road
from deckc.artwork.design import SMALLEST, Design, boxed
from deckc.artwork.ornament import rays
from deckc.artwork.symbols import symbol
from deckc.model import Board, Category
from deckc.shapes import Block, Box, Group, Outline, Path, Shape, bounds
from deckc.shapes.colour import WHITE, ink_on, mix
from deckc.shapes.outlines import circle, polygon, rectangle, smooth, smooth_steps, star

_WHERE = "on a square of the board"
_HAZARD, _GOLD, _RIBBON = "#FFC400", "#FFC933", "#C62F1E"
_POINT = 0.13
"""How far a square points into the next, in sides."""


def draw_kerb(design: Design, road: Road, kerb: str, shadow: str | None) -> list[Shape]:
    """The bare road."""
    side, theme = road.side, design.theme
    way, width = smooth([*road.curve.points[:-2:2], road.curve.points[-1]]), 2 * EDGE * side
    outer = sum((circle(*p.centre, p.radius) for p in road.places if p.radius > EDGE * side), ())
    return [
        Group([Path(way, None, shadow, width), Path(outer, shadow)], 0, side * 0.07),
        Path(way, None, design.accent, width),
        Path(way, None, theme.fill(kerb), width - side * (0.06 if theme.in_colour else 0.03)),
    ]


def draw_road(
    design: Design, board: Board, road: Road, kerb: str, shadow: str | None
) -> list[Shape]:
    side, shapes = road.side, draw_kerb(design, road, kerb, shadow)
    tops: list[Shape] = []
    for number, place in enumerate(road.places):
        if place.radius <= EDGE * side:
            category = design.category(board.squares[number].category)
            words = _words(design, board, number, side)
            x, y = road.curve.at((place.start + place.end) / 2 + side * _POINT * 0.4)
            room = Box(x - words.width / 2, y - words.height / 2, words.width, words.height)
            shapes += draw_stretch(design, category, road, number, room)
            tops.append(words.at(room.x, room.y))
        else:
            tops.append(Group(_standing_out(design, board, number, place, side), *place.centre))
    return shapes + tops


def draw_stretch(
    design: Design, category: Category, road: Road, number: int, words: Box
) -> list[Shape]:
    """An ordinary square: an arrow that follows the road, and runs on under a round neighbour."""
    side, curve, place = road.side, road.curve, road.places[number]
    before, after = (road.places[number + n].radius > EDGE * side for n in (-1, 1))
    start = place.start + side * (-0.45 if before else 0.055 - _POINT / 2)
    end = place.end + side * (0.45 if after else -0.055 - _POINT / 2)
    half, point = side * 0.47, side * _POINT
    right, left = curve.part(start, end, side / 5, half), curve.part(end, start, side / 5, -half)
    steps = (
        *smooth_steps(right),
        curve.at(end + point),
        *smooth_steps(left),
        curve.at(start + point),
    )
    outline = ((*steps, ()),)
    if design.theme.in_colour:
        # The stroke rounds its corners.
        return [Path(outline, category.color, category.color, side * 0.06, round=True)]
    return [
        *design.field(category, outline, bounds(right + left).grown(point)),
        Group([Path(rectangle(words.grown(side * 0.05), side * 0.18), WHITE)], clip=outline),
        Path(outline, None, design.accent, 1.2, round=True),
    ]


def _plate(design: Design, text: str, colour: str, size: float, width: float) -> Block:
    fill, ink = design.theme.plate(colour)
    label = design.fit(text, size, (width - size * 0.5, size * 1.3 + 12), _WHERE, ink, display=True)
    return boxed(label, (size * 0.3, size * 0.06), fill, ink, size * 0.6)


def _words(design: Design, board: Board, number: int, side: float) -> Block:
    """What a square says: its number, its category's symbol, its kind and its label."""
    square, words = board.squares[number], design.words
    category = design.category(square.category)
    ink, middle = design.ink_on(category), []
    if number == 0 or square.stop:
        name = words("board.stop" if number else "board.start")
        size = side * (0.26 if square.label else 0.35)
        middle.append(
            _tight(design.fit(name, size, (side * 1.05, side * 0.45), _WHERE, ink, display=True))
        )
    if square.bridge is not None:
        text = words("board.bridge_to", n=square.bridge)
        middle.append(_plate(design, text, DARK_WOOD, side * 0.165, side * 0.98))
    if square.trap is not None:
        text = words("board.trap_to", n=square.trap)
        middle.append(_plate(design, text, design.accent, side * 0.19, side * 1.2))
    if square.label:
        room = (side * 0.86, max(side * (0.72 - 0.22 * len(middle)) * 0.75, SMALLEST * 2.5))
        middle.append(design.fit(square.label, side * 0.13, room, _WHERE, ink))
    picture = None if middle else _category_picture(design, category, side * 0.54)
    radius = side * (0.1 if square.label or picture else 0.125 if middle else 0.2)
    outline = symbol(category.symbol, radius, radius, radius)
    sign = Block([Path(outline, ink)], 2 * radius, 2 * radius)
    size = max(side * (0.2 if middle else 0.23 if picture else 0.26), SMALLEST)
    count = _tight(design.label(str(number), size, ink, display=True))
    if picture:
        return design.column(
            [picture, design.row([sign, count], side * 0.04)], side * 0.03, "centre"
        )
    if square.label:
        rows = [design.row([count, sign], side * 0.06), *middle]
    else:
        rows = [count, *middle, sign] if middle else [sign, count]
    return design.column(rows, side * (0.03 if middle else 0.06), "centre")


def _category_picture(design: Design, category: Category, size: float) -> Block | None:
    """Its `art` on a white disc. Without colour the symbol is clearer, and stands alone."""
    if not (category.art and design.theme.in_colour):
        return None
    picture = design.art(category.art, size * 0.68, size * 0.68, design.deep(category))
    disc = Path(circle(size / 2, size / 2, size / 2), WHITE)
    return picture and Block([disc, picture.centred(size / 2, size / 2)], size, size)


def _tight(label: Block) -> Block:
    """Capitals and digits, without the room that a line keeps above and below them."""
    trim = label.height * 0.13
    return Block([label.at(0, -trim * 1.15)], label.width, label.height - 2 * trim)


def _standing_out(
    design: Design, board: Board, number: int, place: Place, side: float
) -> list[Shape]:
    """Drawn about (0, 0)."""
    radius = place.radius
    if number == board.finish_square:
        return _finish(design, radius)
    if number == board.wait_square:
        return [*wait_sign(design, radius), _wait_words(design, board, side).centred(0, 0)]
    square = board.squares[number]
    category = design.category(square.category)
    if number == 0:
        shapes = _framed(design, circle(0, 0, radius), radius, category)
    elif square.stop:
        shapes = stop_sign(design, radius, category)
    else:
        shapes = trap_sign(design, radius, category, 0.07 if square.label else 0.19)
    return [*shapes, _words(design, board, number, side).centred(0, 0)]


def _scaled(outline: Outline, scale: float) -> Outline:
    return tuple(tuple(tuple(v * scale for v in step) for step in part) for part in outline)


def _framed(design: Design, outline: Outline, radius: float, fill: Category | str) -> list[Shape]:
    """A dark edge, a white ring, and the colour. Without colour, the pattern is in the ring."""
    theme, inner = design.theme, _scaled(outline, 0.86)
    edge = Path(_scaled(outline, 0.97), WHITE, design.accent, radius * 0.07, round=True)
    if isinstance(fill, str):
        return [edge, Path(inner, theme.fill(fill), theme.edge(), radius * 0.02)]
    if theme.in_colour:
        return [edge, Path(inner, fill.color)]
    pattern = design.field(fill, _scaled(outline, 0.94), Box(0, 0, 0, 0).grown(radius))
    return [edge, *pattern, Path(_scaled(outline, 0.8), WHITE, design.accent, radius * 0.015)]


def stop_sign(design: Design, radius: float, fill: Category | str) -> list[Shape]:
    angles = [math.pi * (n + 0.5) / 4 for n in range(8)]
    corners = polygon((radius * 1.05 * math.cos(a), radius * 1.05 * math.sin(a)) for a in angles)
    return _framed(design, corners, radius, fill)


def trap_sign(
    design: Design, radius: float, fill: Category | str, teeth: float = 0.19
) -> list[Shape]:
    """Warning stripes round a pair of jaws."""
    theme, dark, stripe = design.theme, design.accent, radius * 0.9 * math.pi / 14
    colour = theme.fill(fill) if isinstance(fill, str) else design.solid(fill)
    return [
        Path(circle(0, 0, radius * 0.98), theme.fill(_HAZARD), dark, radius * 0.04),
        Path(circle(0, 0, radius * 0.9), None, dark, radius * 0.16, (stripe, stripe)),
        Path(circle(0, 0, radius * 0.82), WHITE, dark, radius * 0.03),
        Path(
            star(0, 0, (radius * 0.82, radius * (0.82 - teeth)), 36),
            colour,
            dark,
            radius * 0.025,
            round=True,
        ),
    ]


def wait_sign(design: Design, radius: float) -> list[Shape]:
    outline = rectangle(Box(0, 0, 0, 0).grown(radius * 0.95), radius * 0.5)
    return _framed(design, outline, radius, design.accent)


def legend_signs(design: Design, size: float) -> list[Block]:
    """A Stop, a bridge, a trap and Wait, with no words."""
    radius, glow = size / 2, design.theme.ink(design.theme.palette.highlight)
    hand = art.draw_icon("hand-palm", size * 0.55, design.theme.ink(WHITE)).centred(0, 0)
    glass = art.draw_icon("hourglass-medium", size * 0.6, glow).centred(0, 0)
    planks = bridge(design, Curve([(-size * 0.35, 0), (size * 0.45, 0)]), size * 1.2)
    signs = (
        [*stop_sign(design, radius, _RIBBON), hand],
        [*planks.below, *planks.above],
        trap_sign(design, radius, _RIBBON),
        [*wait_sign(design, radius), glass],
    )
    return [Block([Group(shapes, radius, radius)], size, size) for shapes in signs]


def _wait_words(design: Design, board: Board, side: float) -> Block:
    ink, glow = design.theme.ink(WHITE), design.theme.ink(design.theme.palette.highlight)
    count = design.label(str(board.wait_square), max(side * 0.2, SMALLEST), ink, display=True)
    top = design.row([_tight(count), art.draw_icon("hourglass-medium", side * 0.22, glow)], 2)
    room = (side * 0.98, side * 0.42)
    name = design.fit(design.words("board.wait"), side * 0.33, room, _WHERE, glow, display=True)
    radius = side * min(0.12, 0.36 / max(len(board.wait), 1))
    tries = [
        boxed(design.badge(design.category(each), radius), (1, 1), WHITE, radius=radius + 1)
        for each in board.wait
    ]
    return design.column([top, _tight(name), design.row(tries, side * 0.03)], side * 0.03, "centre")


def _finish(design: Design, radius: float) -> list[Shape]:
    """A trophy in a chequered ring, behind a ribbon."""
    theme, dark = design.theme, design.accent
    gold, red = theme.fill(_GOLD), theme.fill(_RIBBON)
    shapes: list[Shape] = [
        Path(star(0, 0, (radius, radius * 0.9), 48), gold, dark, radius * 0.035, round=True),
        Path(circle(0, 0, radius * 0.84), WHITE, dark, radius * 0.02),
        Path(_chequers([radius * share for share in (0.84, 0.75, 0.66)]), dark),
        Path(circle(0, 0, radius * 0.66), theme.fill("#2B8FE0"), dark, radius * 0.02),
        Group(
            [rays((0, 0), radius, theme.wash(mix("#2B8FE0", WHITE, 0.25)), 12)],
            clip=circle(0, 0, radius * 0.65),
        ),
    ]
    if trophy := design.art("trophy", radius * 0.8, radius * 0.8):
        shapes.append(trophy.centred(0, -radius * 0.13))
    band = Box(-radius * 0.74, radius * 0.25, radius * 1.48, radius * 0.44)
    tail = [(0.6, 0.36), (1, 0.36), (0.88, 0.57), (1, 0.78), (0.6, 0.78)]
    tails = sum((polygon((x * radius * hand, y * radius) for x, y in tail) for hand in (1, -1)), ())
    room = (band.width * 0.9, band.height * 1.15)
    name = design.fit(
        design.words("board.finish"), radius * 0.4, room, _WHERE, ink_on(red), display=True
    )
    return [
        *shapes,
        Path(tails, theme.fill(mix(_RIBBON, "#000000", 0.25)), dark, radius * 0.03, round=True),
        Path(rectangle(band, radius * 0.05), red, dark, radius * 0.03),
        _tight(name).centred(*band.centre),
    ]


def _chequers(radii: Sequence[float], count: int = 48) -> Outline:
    cells: Outline = ()
    for ring in range(len(radii) - 1):
        for n in range(ring % 2, count, 2):
            corners = ((ring, n), (ring, n + 1), (ring + 1, n + 1), (ring + 1, n))
            turns = ((radii[r], 2 * math.pi * step / count) for r, step in corners)
            cells += polygon((r * math.cos(angle), r * math.sin(angle)) for r, angle in turns)
    return cells
