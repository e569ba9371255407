"""The prompt of a statement card in the illustrated themes, whose true or false is a stamp."""

import re

from deckc.artwork.design import Design, Misfit
from deckc.artwork.faces.plates import FALSE_RED, TRUE_GREEN
from deckc.artwork.symbols import verdict_sign
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, rectangle

_BOLD_LAST = re.compile(r"([^*]+)\*\*([^*]+)\*\*([^\w*]*)")


def stamped_prompt(
    design: Design, text: str, true: bool, width: float, unit: float
) -> Block | None:
    """None if the wording doesn't end on its bold word, or is too long for the line."""
    match = _BOLD_LAST.fullmatch(text)
    if not match:
        return None
    try:
        stamp = _stamp(design, match[2] + match[3], true, width * 0.34, unit)
        room = (width - stamp.width - 3 * unit, stamp.height)
        lead = design.fit(
            match[1].strip(),
            12 * unit,
            room,
            "",
            design.theme.palette.ink,
            display=True,
            align="start",
            smallest=9 * unit,
        )
    except Misfit:
        return None
    return design.row([lead, stamp], 3 * unit)


def _stamp(design: Design, word: str, true: bool, width: float, unit: float) -> Block:
    """The two differ in colour, weight, tilt and sign, so that no one of those is needed."""
    colour = design.theme.ink(TRUE_GREEN if true else FALSE_RED)
    ink, fill = (colour, WHITE) if true else (WHITE, colour)
    room = (width - 8 * unit, 18 * unit)
    label = design.fit(word, 14 * unit, room, "", ink, display=True, smallest=9 * unit)
    box = Box(-label.width / 2 - 4.5 * unit, -9 * unit, label.width + 9 * unit, 18 * unit)
    x, y = (box.x + unit if design.backward else box.right - unit), box.y + 0.5 * unit
    shapes: list[Shape] = [
        Path(rectangle(box, 3.5 * unit), fill, colour, 1.5 * unit),
        label.centred(0, 0.2 * unit),
        Path(circle(x, y, 4.2 * unit), colour, WHITE, 0.9 * unit),
        Path(verdict_sign(true, x, y, 1.7 * unit), None, WHITE, 1.2 * unit, round=True),
    ]
    size = (box.width + 4 * unit, 24 * unit)
    return Block([Group(shapes, size[0] / 2, size[1] / 2, -6 if true else 6)], *size)
