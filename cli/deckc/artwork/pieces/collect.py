"""The pieces of the collect game: dividers, answer cards, chips and forms for listing."""

import random

from deckc.artwork.design import HAIRLINE, INK, MUTED, Design, boxed
from deckc.artwork.pieces.section import Section, cut
from deckc.artwork.symbols import symbol
from deckc.model import Category
from deckc.model.printing import MM, Layout, Size
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.colour import WHITE, ink_on
from deckc.shapes.outlines import circle, line, polygon, rectangle

TAB = 10 * MM
_CHIP = 24 * MM
_LIST_FORM = Size(62 * MM, 58 * MM)


def dividers(design: Design, card: Size) -> Section:
    categories = design.deck.categories
    pieces = [
        _divider(design, each, card, n / (len(categories) - 1)) for n, each in enumerate(categories)
    ]
    words = design.words
    return Section(words("pieces.dividers"), words("pieces.dividers_note"), pieces, len(pieces))


def _divider(design: Design, category: Category, card: Size, along: float) -> Block:
    height, width = sorted(card)
    tab = max(width / len(design.deck.categories), 12 * MM)
    left = design.left(along * (width - tab), tab, width)
    bottom = TAB + height
    outline = polygon(
        [
            (0, TAB),
            (left, TAB),
            (left + 3, 0),
            (left + tab - 3, 0),
            (left + tab, TAB),
            (width, TAB),
            (width, bottom),
            (0, bottom),
        ]
    )
    flag, panel = (
        Box(left, 0, tab, TAB + 6 * MM).grown(-1.5 * MM),
        Box(0, TAB, width, height).grown(-1.5 * MM),
    )
    room = (panel.width - 14 * MM, panel.height * 0.4)
    name = design.fit(category.name, height / 8, room, "on its divider", design.deep(category))
    face = boxed(
        design.column([design.badge(category, height / 8), name], 4, "centre"),
        (10, 8),
        WHITE,
        radius=10,
    )
    sign = boxed(design.badge(category, 2.8 * MM), (1.2, 1.2), WHITE, radius=TAB)
    shapes: list[Shape] = [
        *design.field(category, rectangle(flag, 2 * MM), flag),
        *design.field(category, rectangle(panel, 2 * MM), panel),
        sign.centred(flag.centre[0], TAB * 0.58),
        face.centred(*panel.centre),
        cut(outline),
    ]
    return Block(shapes, width, bottom)


def chips(design: Design, each: int) -> Section:
    pieces = [
        chip for category in design.deck.categories for chip in [_chip(design, category)] * each
    ]
    words = design.words
    return Section(
        words("pieces.chips"), words("pieces.chips_note", n=each), pieces, len(pieces), False
    )


def _chip(design: Design, category: Category) -> Block:
    box, middle = Box(0, 0, _CHIP, _CHIP), _CHIP / 2
    ink = design.ink_on(category)
    shapes = design.field(category, circle(middle, middle, middle - 1.2 * MM), box)
    if not design.theme.in_colour:
        shapes.append(Path(circle(middle, middle, middle * 0.58), WHITE, INK, 0.7))
    else:
        shapes.append(Path(circle(middle, middle, middle * 0.76), None, ink, 2.2, (6.76, 6.76)))
    shapes += [
        Path(symbol(category.symbol, middle, middle, middle * 0.43), ink),
        cut(rectangle(box)),
    ]
    return Block([Group(shapes, reuse=True)], _CHIP, _CHIP)


def list_forms(design: Design, count: int, need: int) -> Section:
    words, (width, height) = design.words, _LIST_FORM
    head = design.fit(
        words("pieces.slip"), 10, (width - 20, 26), "on a list slip", MUTED, align="start"
    )
    lines = max(need, 3)
    step = (height - 44) / lines
    shapes: list[Shape] = [
        head.at(design.left(10, head.width, width), 9),
        cut(rectangle(Box(0, 0, *_LIST_FORM))),
    ]
    for row in range(lines + 1):
        y = 30 + row * step
        shapes.append(Path(line((10, y), (width - 10, y)), None, HAIRLINE if row else INK, 0.6))
        if row and step > 11:
            number = design.label(str(row), 8, MUTED, bold=True)
            shapes.append(number.at(design.left(10, number.width, width), y - 11))
    form = Block([Group(shapes, reuse=True)], width, height)
    return Section(words("pieces.slips"), words("pieces.slips_note"), [form] * count, count, False)


def answer_card(design: Design, number: int, player: int, layout: Layout) -> list[Shape]:
    safe, unit = Box(0, 0, *layout.card).grown(-layout.safe), layout.sizes[-1] / 8
    room, where = (safe.width - 8, 22 * unit), "on an answer card"
    owner = design.fit(
        design.words("pieces.player", n=player), 11 * unit, room, where, MUTED, smallest=8 * unit
    )
    stamp = design.fit(design.stamp(), 8 * unit, room, where, MUTED, bold=False, smallest=8 * unit)
    radius = min(safe.width * 0.36, safe.height / 2 - 27 * unit)
    x, y = safe.centre
    return [
        Path(rectangle(safe, 8 * unit), None, design.accent, 1.5 * unit),
        Path(circle(x, y, radius), None, design.accent, 2 * unit),
        design.label(str(number), max(radius * 1.25, 8), design.accent, bold=True).centred(x, y),
        owner.at(x - owner.width / 2, safe.y + 5 * unit),
        stamp.at(x - stamp.width / 2, safe.bottom - stamp.height - 5 * unit),
    ]


def answer_back(design: Design, layout: Layout) -> list[Shape]:
    """The same for every card. Dense rings hide what shows through thin paper."""
    safe, unit = Box(0, 0, *layout.card).grown(-layout.safe), layout.sizes[-1] / 8
    ground, outline = design.accent, rectangle(safe, 8 * unit)
    chance, step = random.Random(1), 9 * unit
    rings = tuple(
        circle(
            safe.x + (x + chance.random()) * step,
            safe.y + (y + chance.random()) * step,
            step * (0.3 + chance.random()),
        )[0]
        for x in range(-1, int(safe.width / step) + 1)
        for y in range(-1, int(safe.height / step) + 1)
    )
    room = (safe.width - 30 * unit, safe.height * 0.5)
    title = design.fit(
        design.deck.title, 15 * unit, room, "on an answer card", ink_on(ground), smallest=8 * unit
    )
    shapes: list[Shape] = [
        Path(outline, ground),
        Group([Path(rings, None, design.theme.fill("#6F83B5"), 0.6 * unit)], clip=outline),
        boxed(title, (8 * unit, 6 * unit), ground, WHITE, 6 * unit).centred(*safe.centre),
    ]
    return [Group(shapes, reuse=True)]
