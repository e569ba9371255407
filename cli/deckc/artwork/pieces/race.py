"""The pieces of the race: tokens, dice and a cover card for each stack."""

from deckc.artwork.design import INK, MUTED, Design, sized
from deckc.artwork.pieces.nets import die_net, draw_net
from deckc.artwork.pieces.section import Section, cut, fold
from deckc.markup import joined
from deckc.model import Category
from deckc.model.printing import MM, Layout
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.colour import WHITE, ink_on
from deckc.shapes.outlines import circle, line, rectangle

_TEAM_COLOURS = ("#5B2A86", "#F29E38", "#1F2A44", "#F7B6D2")
_TOKEN, _TOKEN_HEIGHT, _TOKEN_FOOT = 20 * MM, 30 * MM, 16 * MM
_DIE = 20 * MM
_CORNERS, _SIDES = [(-1, -1), (1, 1), (1, -1), (-1, 1)], [(-1, 0), (1, 0)]


def tokens(design: Design) -> Section:
    pieces = [_token(design, n, colour) for n, colour in enumerate(_TEAM_COLOURS, 1)]
    return Section(
        design.words("pieces.tokens"), design.words("pieces.tokens_note"), pieces, len(pieces)
    )


def _token(design: Design, number: int, colour: str) -> Block:
    """A strip that folds into a tent, whose two feet are glued one on the other."""
    fill = design.theme.fill(colour)
    plate = rectangle(Box(-_TOKEN / 2, 0, _TOKEN, _TOKEN_HEIGHT).grown(-1.5 * MM), 3 * MM)
    team = design.fit(
        design.words("pieces.team"), 10, (_TOKEN - 5 * MM, 24), "on a token", ink_on(fill)
    )
    name = design.column(
        [team, design.label(str(number), 36, ink_on(fill), bold=True)], -4, "centre"
    )
    side: list[Shape] = [Path(plate, fill, INK, 0.8), name.centred(0, _TOKEN_HEIGHT / 2 + 2)]
    ridge = _TOKEN_FOOT + _TOKEN_HEIGHT
    folds = (line((0, y), (_TOKEN, y)) for y in (_TOKEN_FOOT, ridge, ridge + _TOKEN_HEIGHT))
    shapes: list[Shape] = [Group(side, _TOKEN / 2, ridge, angle) for angle in (0, 180)]
    shapes += [fold(sum(folds, ())), cut(rectangle(Box(0, 0, _TOKEN, 2 * ridge)))]
    return Block(shapes, _TOKEN, 2 * ridge)


def dice(design: Design) -> Section:
    art: dict[str, list[Shape]] = {}
    for pips in range(1, 7):
        spots = (_CORNERS + _SIDES)[: pips - pips % 2] + [(0, 0)] * (pips % 2)
        dots = (circle(x * _DIE * 0.26, y * _DIE * 0.26, _DIE * 0.09) for x, y in spots)
        art[str(pips)] = [Path(sum(dots, ()), design.accent)]
    count = design.deck.rules.dice
    name = design.words.count("pieces.dice", count)
    return Section(
        name, design.words("pieces.dice_note"), [draw_net(die_net(_DIE), art)] * count, count
    )


def cover_card(design: Design, category: Category, layout: Layout) -> list[Shape]:
    """Lies on a stack, so that nobody reads the next question."""
    whole, unit = Box(0, 0, *layout.card), layout.sizes[-1] / 8
    safe = whole.grown(-layout.safe)
    ground = (
        whole.grown(layout.bleed) if layout.bleed and design.theme.in_colour else safe.grown(unit)
    )
    plate = safe.grown(-3 * unit)
    width, where = plate.width - 10 * unit, "on its cover card"
    notes = [design.words("pieces.cover_note")]
    if design.deck.rules.time_limit:
        notes.append(design.words("cards.seconds", n=category.seconds))
    notes += [design.stamp()]
    note = design.fit(
        "\n".join(notes),
        8 * unit,
        (width, plate.height * 0.55),
        where,
        MUTED,
        bold=False,
        smallest=8 * unit,
    )
    spare = plate.height - note.height - 16 * unit
    badge = design.badge(category, min(spare * 0.2, width * 0.22))
    name = design.fit(
        category.name,
        20 * unit,
        (width, spare * 0.55),
        where,
        design.deep(category),
        smallest=8 * unit,
    )
    terms = design.label(
        joined(category.terms, design.words("common.comma")), 8 * unit, width=width
    )
    has_room = (
        category.terms
        and terms.width <= width
        and badge.height + name.height + terms.height + 5 * unit <= spare
    )
    face = design.column([badge, name, terms if has_room else None, note], 5 * unit, "centre")
    return [
        *design.field(category, rectangle(ground, 0 if layout.bleed else 4 * unit), ground),
        Path(rectangle(plate, 8 * unit), WHITE, design.theme.edge(INK)),
        sized(face, plate.width, plate.height).at(plate.x, plate.y),
    ]
