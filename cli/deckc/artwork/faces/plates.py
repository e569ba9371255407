"""What lies behind a row of text: its plate, and its number or bullet."""

from deckc.art import icon_outline
from deckc.artwork.design import INK, Design
from deckc.artwork.faces.style import Style
from deckc.artwork.symbols import verdict_sign
from deckc.model import Category
from deckc.shapes import Box, Group, Path, Shape
from deckc.shapes.colour import WHITE, ink_on, mix
from deckc.shapes.outlines import circle, rectangle
from deckc.typeset.paragraph import LEADING

BULLET = "•"
BULB = "bulb"
"""The mark of an explanation, in the illustrated themes."""
_SKY = "#D3EDFF"
TRUE_GREEN, FALSE_RED = "#00694B", "#B3261E"


def strong_colours(design: Design, category: Category) -> tuple[str, str]:
    """The fill and the text of the dominant answer."""
    dark = design.ink_on(category) == WHITE
    fill = design.dark(category) if dark else design.solid(category)
    return fill, ink_on(fill)


def row_backdrop(
    design: Design, category: Category, style: Style, mark: str, size: float, box: Box
) -> list[Shape]:
    """From the row's top left corner."""
    box = Box(0, 0, box.width, box.height)
    shapes = _plate(design, category, style, size, box) if style.plate else []
    if style.art and design.theme.illustrated:
        x, paper = (
            design.left(style.art_middle(size, box.width), 0, box.width),
            design.theme.palette.paper,
        )
        fill = design.theme.wash(WHITE if paper == WHITE else _SKY)
        shapes.append(Path(circle(x, box.height / 2, style.art / 2), fill))
    return shapes + _mark(design, category, style, mark, size, box) if mark else shapes


def _plate(design: Design, category: Category, style: Style, size: float, box: Box) -> list[Shape]:
    theme, outline = design.theme, rectangle(box, min(size * 0.55, 7 * max(size / 14, 1)))
    if style.plate in ("true", "false"):
        true = style.plate == "true"
        colour = theme.ink(TRUE_GREEN if true else FALSE_RED)
        sign = verdict_sign(
            true, design.left(size * 0.95, 0, box.width), box.height / 2, size * 0.34
        )
        return [
            Path(outline, WHITE if true else colour, colour, size * 0.1),
            Path(sign, None, colour if true else WHITE, size * 0.18, round=True),
        ]
    if style.plate == "solid":
        return [Path(outline, strong_colours(design, category)[0], theme.edge(), size * 0.08)]
    if style.plate == "key":
        fill = theme.fill(mix(theme.palette.highlight, WHITE, 0.62))
        return [Path(outline, fill, design.deep(category), size * 0.13)]
    if theme.palette.paper == WHITE:
        return [Path(outline, design.tint(category), theme.edge(INK), 0.5)]
    edge = mix(design.deep(category), WHITE, 0.62)
    return [Group([Path(outline, edge, edge, 0.7)], 0, size * 0.1), Path(outline, WHITE, edge, 0.7)]


def _mark(
    design: Design, category: Category, style: Style, mark: str, size: float, box: Box
) -> list[Shape]:
    theme = design.theme
    y = box.height / 2 if style.padding else size * LEADING / 2
    if mark == BULB:
        x = design.left(size * 0.62, 0, box.width)
        disc = Path(
            circle(x, y, size * 0.66), theme.fill(theme.palette.highlight), theme.edge(), 0.5
        )
        return [disc, Path(icon_outline("lightbulb", x, y, size * 0.48, "bold"), design.accent)]
    if mark == BULLET and theme.illustrated and style.indent > 1:
        x = design.left(size * 0.5, 0, box.width)
        tick = Path(verdict_sign(True, x, y, size * 0.22), None, WHITE, size * 0.14, round=True)
        return [Path(circle(x, y, size * 0.48), theme.ink(TRUE_GREEN)), tick]
    if not style.disc:
        x = design.left((style.margin + min(style.indent, 1.3) * 0.36) * size, 0, box.width)
        label = design.label(mark, size, design.deep(category), display=mark != BULLET, bold=True)
        return [label.centred(x, y + size * 0.02)]
    radius = size * (0.6 if style.size else 0.68)
    x = design.left(style.margin * size + radius * 0.85, 0, box.width)
    fill, rim = design.solid(category), theme.edge(INK)
    if style.size:  # The right option's number, as the dominant answer.
        light = design.ink_on(category) != WHITE
        fill = (
            theme.fill(design.accent if light else theme.palette.highlight)
            if theme.illustrated
            else fill
        )
    elif theme.illustrated:
        fill = theme.fill(design.accent)
    if style.art and theme.illustrated:  # The number sits on the plate's corner.
        radius, size = radius * 0.9, max(size * 0.88, 8)
        x, y = design.left(radius * 0.45, 0, box.width), radius * 0.85
        rim = rim or WHITE
    label = design.label(mark, size, ink_on(fill), display=True)
    return [Path(circle(x, y, radius), fill, rim, 0.7), label.centred(x, y + size * 0.02)]
