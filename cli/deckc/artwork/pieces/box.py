"""A tray and a lid that fit the deck."""

import math
from typing import NamedTuple

from deckc.artwork.design import Design, boxed, sized
from deckc.artwork.pieces.collect import TAB
from deckc.artwork.pieces.nets import draw_net, tray_nets
from deckc.artwork.pieces.section import Section
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Group, Shape
from deckc.shapes.colour import WHITE

_PLAY = 3 * MM
_LID_PLAY = 2 * MM
_FOR_PIECES = 26 * MM
_THICKEST_STACK = 110 * MM
_WHERE = "on the box"


class Tray(NamedTuple):
    width: float
    length: float
    height: float
    copies: int
    """How many such boxes the cards fill."""


def tray_for(card: Size, cards: int, thickness: float, standing: bool) -> Tray:
    """Cards lie flat beside the tokens, or are `standing` between dividers."""
    count = max(math.ceil(cards * thickness / _THICKEST_STACK), 1)
    stack = math.ceil(cards / count) * thickness * 1.08 + _PLAY
    short, long = sorted(card)
    if not standing:
        return Tray(short + _PLAY + _FOR_PIECES, long + _PLAY, max(stack, _FOR_PIECES), count)
    return Tray(long + _PLAY, max(stack + _FOR_PIECES, 45 * MM), short + TAB + _PLAY / 2, count)


def box_sections(design: Design, tray: Tray, room: Size) -> list[Section]:
    lid = Tray(
        tray.width + _LID_PLAY, tray.length + _LID_PLAY, min(tray.height, 24 * MM), tray.copies
    )
    sections = []
    for name, (width, length, height, count) in (("tray", tray), ("lid", lid)):
        art = _walls(design, width, length, height)
        if name == "lid":
            art["base"] = [_cover(design, width - 8 * MM, length - 8 * MM).centred(0, 0)]
        nets = tray_nets(width, length, height, room)
        note = design.words("pieces.box_whole" if len(nets) == 1 else "pieces.box_panels")
        note += " " + design.words("pieces.box_copies", n=count) if count > 1 else ""
        # A tray's base is underneath and a lid's is on top, so their walls read opposite ways.
        turn = 180 if name == "tray" else 0
        art = {key: [Group(shapes, angle=turn)] for key, shapes in art.items()}
        pieces = [draw_net(net, art) for net in nets]
        sections.append(Section(design.words(f"pieces.{name}"), note, pieces, count))
    return sections


def _badges(design: Design, width: float, radius: float) -> Block:
    categories = design.deck.categories
    radius = min(radius, width / len(categories) / 2.5)
    return design.row([design.badge(category, radius) for category in categories], radius * 0.4)


def _walls(design: Design, width: float, length: float, height: float) -> dict[str, list[Shape]]:
    art: dict[str, list[Shape]] = {}
    for name, span, angle in (
        ("front", width, 0),
        ("back", width, 180),
        ("left", length, 90),
        ("right", length, -90),
    ):
        room = (span - 6 * MM, height - 5 * MM)
        if span == max(width, length):
            stamp = design.fit(design.stamp(), 9, (room[0], 22), _WHERE, bold=False)
            title = design.fit(
                design.deck.title, 20, (room[0], room[1] - stamp.height), _WHERE, design.accent
            )
            block = design.column([title, stamp], 0, "centre")
        else:
            block = _badges(design, room[0], min(room[1] / 2, 6 * MM))
        art[name] = [Group([block.centred(0, 0)], angle=angle)]
    return art


def _cover(design: Design, width: float, height: float) -> Block:
    fill, ink = design.theme.plate(design.accent)
    inner = width - 6 * MM
    about = "\n".join(filter(None, (design.stamp(), design.deck.credit)))
    note = design.fit(about, 9, (inner, height * 0.4), _WHERE, ink, bold=False)
    spare = height - note.height - 4 * MM
    logo = design.logo(inner * 0.6, spare * 0.22)
    badges = boxed(_badges(design, inner - 8, min(spare * 0.08, 6 * MM)), (4, 3), WHITE, radius=30)
    room = spare * 0.85 - badges.height - (logo.height if logo else 0)
    title = design.fit(design.deck.title, min(width / 6.5, 44), (inner, room), _WHERE, ink)
    face = design.column([logo, title, badges, note], spare * 0.05, "centre")
    return boxed(sized(face, width, height), (0, 0), fill, design.accent, 4 * MM)
