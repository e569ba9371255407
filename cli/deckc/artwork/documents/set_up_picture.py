"""The table from above, ready to play. Its numbers are those of the steps under "Set up"."""

import math
from functools import cache
from itertools import cycle

from deckc.artwork.design import HAIRLINE, INK, Design
from deckc.model import Category
from deckc.shapes import Block, Box, Group, Path, Point, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, line, polygon, rectangle

_WIDTH, _HEIGHT = 500.0, 150.0
_WOOD, _GRASS, _CARD, _PENCIL = "#F1E0C2", "#BFE29B", "#FFFDF6", "#F2B632"
_PAWNS = ("#E8582B", "#2C8FD6", "#8E5BC6", "#F2B632")
_MOST_SQUARES = 33


def set_up_picture(design: Design, width: float, size: float) -> Block:
    """`size` is that of the rules' text, which the numbers keep however the picture is scaled."""
    table = Path(rectangle(Box(0, 0, _WIDTH, _HEIGHT), 16), design.theme.fill(_WOOD), HAIRLINE, 0.8)
    things, steps = _TABLES[design.deck.game](design)
    scale = width / _WIDTH
    shapes: list[Shape] = [Group([table, *things], scale=scale)]
    fill, ink = design.theme.plate(design.accent)
    for number, (x, y) in enumerate(steps, 1):
        disc = Path(circle(x * scale, y * scale, size * 0.85), fill, design.theme.ink(WHITE), 1.2)
        digit = design.label(str(number), size, ink, display=True)
        shapes += [disc, digit.centred(x * scale, y * scale)]
    return Block(shapes, width, _HEIGHT * scale)


def _race(design: Design) -> tuple[list[Shape], list[Point]]:
    deck, theme = design.deck, design.theme
    assert deck.board
    shapes: list[Shape] = [Path(rectangle(Box(190, 12, 226, 126), 7), theme.fill(_GRASS), INK, 0.8)]
    squares = deck.board.squares[:_MOST_SQUARES]
    spots = _winding(len(squares) + 1)
    shapes.append(Path(line(*spots), None, theme.ink(WHITE, HAIRLINE), 19, round=True))
    for square, (x, y) in zip(squares, spots, strict=False):
        shapes.append(design.badge(design.category(square.category), 7).centred(x, y))
    shapes += _flag(design, *spots[-1])
    for index, colour in enumerate(_PAWNS):
        shapes += _pawn(design, spots[0][0] - 13 + index * 8, spots[0][1] + index % 2 * 5, colour)
    across = math.ceil(len(deck.categories) / 2)
    pitch = min(150 / across, 58)
    for index, category in enumerate(deck.categories):
        row, column = divmod(index, across)
        x = 105 + (column - (across - 1) / 2) * pitch
        y = 75 + (row - 0.5) * 64 * (len(deck.categories) > 1)
        shapes += _stack(design, category, x, y, min(pitch * 0.7, 38))
    for index in range(deck.rules.dice):
        shapes.append(Group(_die(), 455 + index * 12, 88 + index * 30, 14 - 30 * index))
    return shapes, [(22, 24), (186, 100), (458, 50)]


@cache
def _winding(count: int) -> list[Point]:
    """Evenly along three rows that turn at their ends, from the bottom left."""
    turn = [(math.sin(math.pi * n / 12) * 20, math.cos(math.pi * n / 12) * 20) for n in range(13)]
    points: list[Point] = [(x, 115) for x in range(218, 376, 2)]
    points += [(378 + dx, 95 + dy) for dx, dy in turn for _ in range(2)]
    points += [(x, 75) for x in range(376, 228, -2)]
    points += [(226 - dx, 55 + dy) for dx, dy in turn for _ in range(2)]
    points += [(x, 35) for x in range(228, 394, 2)]
    return [points[round(n * (len(points) - 1) / (count - 1))] for n in range(count)]


def _flag(design: Design, x: float, y: float) -> list[Shape]:
    cloth = polygon([(x - 3, y - 17), (x + 13, y - 12), (x - 3, y - 6)])
    pole = Path(line((x - 3, y - 17), (x - 3, y + 5)), None, INK, 1.4, round=True)
    return [Path(cloth, design.theme.fill(_PAWNS[0]), INK, 0.7), pole]


def _pawn(design: Design, x: float, y: float, colour: str) -> list[Shape]:
    fill = design.theme.fill(colour)
    body = polygon([(x - 5, y + 6), (x, y - 9), (x + 5, y + 6)])
    return [Path(body, fill, INK, 0.7, round=True), Path(circle(x, y - 8, 3.4), fill, INK, 0.7)]


def _stack(design: Design, category: Category, x: float, y: float, width: float) -> list[Shape]:
    box = Box(x - width / 2, y - width * 0.7, width, width * 1.4)
    under = [box._replace(x=box.x + n, y=box.y + n) for n in (3.6, 1.8)]
    return [
        *(Path(rectangle(each, 3), WHITE, INK, 0.5) for each in under),
        *design.field(category, rectangle(box, 3), box),
        Path(circle(x, y, width * 0.33), WHITE),
        design.badge(category, width * 0.27).centred(x, y),
    ]


def _die() -> list[Shape]:
    pips = [Path(circle(x, y, 2), INK) for x, y in ((-6, -6), (6, -6), (0, 0), (-6, 6), (6, 6))]
    return [Path(rectangle(Box(-12, -12, 24, 24), 5), WHITE, INK, 0.8), *pips]


def _collect(design: Design) -> tuple[list[Shape], list[Point]]:
    categories, theme = design.deck.categories, design.theme
    shapes: list[Shape] = [Path(rectangle(Box(168, 22, 84, 106), 4), theme.fill(_CARD), INK, 1.6)]
    step = 100 / len(categories)
    for index, category in enumerate(categories):
        top = 25 + index * step
        tab = Box(172, top, 76, min(step * 0.4, 8))
        shapes += design.field(category, rectangle(tab, 2), tab)
        edges = range(int(tab.bottom) + 2, int(top + step), 2)
        shapes += [Path(line((174, y), (246, y)), None, HAIRLINE, 0.7) for y in edges]
        radius = min(step * 0.42, 10)
        for chip in range(4):
            x, y = 278 + chip * 13, top + step / 2
            shapes += [
                Path(circle(x, y, radius + 1), WHITE, HAIRLINE, 0.5),
                design.badge(category, radius).centred(x, y),
            ]
    for (x, y), angle in zip(((78, 42), (78, 110), (422, 42), (422, 110)), cycle((-5, 4, 6))):
        shapes.append(Group(_place(design), x, y, angle))
    return shapes, [(165, 22), (20, 76), (484, 76)]


def _place(design: Design) -> list[Shape]:
    """One player's answer cards, paper and pencil."""
    card = Path(rectangle(Box(-11, -38, 22, 31), 2.5), design.theme.fill(design.accent), INK, 0.6)
    face = Path(rectangle(Box(-8, -35, 16, 25), 1.5), WHITE)
    fan = [Group([card, face], -22, 24, angle) for angle in (-26, 0, 26)]
    lines = [Path(line((18, y), (42, y)), None, HAIRLINE, 0.6) for y in range(-12, 20, 7)]
    pencil = polygon([(0, -19), (4, -19), (4, 14), (2, 20), (0, 14)])
    return [
        *fan,
        Path(rectangle(Box(14, -21, 32, 42)), WHITE, INK, 0.6),
        *lines,
        Group([Path(pencil, design.theme.fill(_PENCIL), INK, 0.6)], 44, 0, 18),
    ]


_TABLES = {"race": _race, "collect": _collect}
