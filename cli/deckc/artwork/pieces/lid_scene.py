"""The picture on an illustrated lid: the theme's landscape, the title, and the game's pieces."""

import math

from deckc.artwork.board.landscape.curve import Curve
from deckc.artwork.board.landscape.road import EDGE, Place, Road
from deckc.artwork.board.landscape.squares import draw_kerb, draw_stretch
from deckc.artwork.design import Design
from deckc.artwork.pieces.chips import chip_face
from deckc.artwork.pieces.players import portrait
from deckc.artwork.scenes.table import scene_of
from deckc.artwork.symbols import symbol
from deckc.shapes import Box, Group, Path, Shape


def lid_scene(design: Design, whole: Box, floor: float) -> list[Shape]:
    """Below `floor` there is only ground."""
    scene, width = scene_of(design), whole.width
    sky = floor * 0.68
    title = scene.title(design, width * 0.62, sky * 0.86, "on the box")
    start, rest = width * 0.045, width * 0.93 - title.width
    beside = Box(design.left(width * 0.985 - rest, rest, width), sky * 0.08, rest, sky * 0.88)
    board = design.deck.board
    pieces = _road if design.deck.kind.has_board else _chips
    return [
        *scene.backdrop(design, whole, sky),
        *scene.skyline(design, beside, board.scenery[:3] if board else ()),
        *pieces(design, Box(0, sky, width, floor - sky)),
        title.at(design.left(start, title.width, width), (sky * 0.94 - title.height) / 2),
    ]


def _road(design: Design, box: Box) -> list[Shape]:
    """A stretch of the board, with the teams' pictures racing along it."""
    scene, side = scene_of(design), box.height * 0.56
    xs = [box.width * (n / 50 - 0.1) for n in range(61)]
    points = [
        (
            design.left(x, 0, box.width),
            box.centre[1] + box.height * 0.13 * math.sin(x / box.width * 7.5 + 0.8),
        )
        for x in xs
    ]
    curve, step = Curve(points), side * 1.12
    places = [
        Place(curve.at((n + 0.5) * step), EDGE * side, n * step, (n + 1) * step, (1, 0))
        for n in range(int(curve.length / step) + 1)
    ]
    road, categories = Road(curve, side, places, 0, []), design.deck.categories
    shapes = draw_kerb(design, road, scene.colours.kerb, design.theme.wash(scene.colours.shadow))
    teams = {round(len(places) * share): n for n, share in enumerate((0.24, 0.45, 0.7), 1)}
    tops: list[Shape] = []
    for number, place in enumerate(places[1:-1], 1):
        category, (x, y) = categories[number % len(categories)], place.centre
        shapes += draw_stretch(design, category, road, number, Box(x, y, 0, 0).grown(side * 0.27))
        if number in teams and (face := portrait(design, teams[number], side * 1.3)):
            tops.append(face.centred(x, y - side * 0.12))
        else:
            tops.append(Path(symbol(category.symbol, x, y, side * 0.24), design.ink_on(category)))
    return shapes + tops


def _chips(design: Design, box: Box) -> list[Shape]:
    """A chip of each category, between two of the players' pictures."""
    categories, scene = design.deck.categories, scene_of(design)
    step = box.width * 0.94 / (len(categories) + 2)
    size = min(box.height * 0.95, step * 0.98)
    first, last = (design.art(name, size * 1.05, size * 1.05) for name in scene.mascots[:2])
    blocks = [first, *(chip_face(design, category, size) for category in categories), last]
    return [
        Group(
            [block.centred(0, 0)],
            design.left(box.width * 0.03 + step * (n + 0.5), 0, box.width),
            box.centre[1] + box.height * (0.05 if n % 2 else -0.1),
            (0, -10, 8)[n % 3] if 0 < n <= len(categories) else 0,
        )
        for n, block in enumerate(blocks)
        if block
    ]
