"""The scenery of `casebook`'s cards: a photograph taped to squared paper."""

from deckc import art
from deckc.artwork.design import INK
from deckc.artwork.faces.frames import Framer, Spaces
from deckc.artwork.faces.illustrated import LEAST_PICTURE, stage_picture
from deckc.artwork.ornament import covering, rays
from deckc.model import Category
from deckc.shapes import Box, Group, Path, Shape
from deckc.shapes.colour import BLACK, WHITE, mix
from deckc.shapes.outlines import circle, line, rectangle


def scene(framer: Framer, category: Category, spaces: Spaces) -> list[Shape]:
    """A figure lies on tinted paper. A picture is a photograph, taped to squared paper."""
    design, unit, stage = framer.design, framer.unit, spaces.stage
    if not stage:
        return []
    if spaces.figure and spaces.figure.picture:
        return []
    if spaces.figure:
        pale = design.theme.wash(mix(design.tint(category), WHITE, 0.35))
        return [Path(rectangle(stage.grown(2 * unit), 3 * unit), pale)]
    stage = stage._replace(height=int(stage.height))
    side = int(
        min(stage.height * 0.72 + 3 * unit, stage.width * 0.58, (120 if spaces.art else 60) * unit)
    )
    paper = design.kept(
        ("squared", framer.key, category.id, stage[2:], unit),
        lambda: _squared_paper(framer, category, stage),
    )
    if stage.height < LEAST_PICTURE * unit:
        return [Group(paper, stage.x, stage.y, reuse=True)]
    frame = design.kept(("photo", category.id, side, unit), lambda: _photo(framer, category, side))
    picture = stage_picture(framer, category, spaces.art, side * 0.8)
    x, y = stage.centre
    # The tilt varies with the picture, so that a row of cards doesn't look ruled.
    tilt = (-5, 4, -3, 5)[len(spaces.art) % 4]
    photo = Group([Group(frame, reuse=True), picture.centred(0, 0)], x, y - side * 0.035, tilt)
    return [Group(paper, stage.x, stage.y, reuse=True), photo]


def _squared_paper(framer: Framer, category: Category, stage: Box) -> list[Shape]:
    design, step = framer.design, 7 * framer.unit
    box = Box(0, 0, stage.width, stage.height)
    outline = rectangle(box, 3 * framer.unit)
    if not design.theme.in_colour:
        return []
    if picture := framer.stage_background():
        return [covering(picture, box, outline)]
    tint, deep = design.tint(category), design.deep(category)
    lines = [
        line((n * step, 0), (n * step, box.height)) for n in range(1, int(box.width / step) + 1)
    ]
    lines += [
        line((0, n * step), (box.width, n * step)) for n in range(1, int(box.height / step) + 1)
    ]
    shapes: list[Shape] = [Path(sum(lines, ()), None, mix(tint, deep, 0.14), 0.4)]
    size = min(box.height * 0.28, box.width * 0.075)
    if box.width > 1.25 * box.height:
        for name, across, down, angle in (
            ("fingerprint", 0.1, 0.38, -20),
            ("magnifying-glass", 0.9, 0.62, 0),
        ):
            clue = Path(art.icon_outline(name, 0, 0, size, "bold"), mix(tint, deep, 0.45))
            shapes.append(Group([clue], box.width * across, box.height * down, angle))
    return [Path(outline, tint), Group(shapes, clip=outline)]


def _photo(framer: Framer, category: Category, side: float) -> list[Shape]:
    """An empty instant photograph, whose picture is a square of this side round (0, 0)."""
    design, theme = framer.design, framer.design.theme
    view = Box(-side / 2, -side / 2, side, side)
    card = view.grown(side * 0.07)._replace(height=side * 1.25)
    glow, outline = mix(category.color, WHITE, 0.42), rectangle(card, side * 0.02)
    tape = Path(
        rectangle(Box(-side * 0.22, -side * 0.07, side * 0.44, side * 0.14)),
        theme.fill(theme.palette.highlight),
        theme.edge(),
        0.5,
    )
    return [
        Group(
            [Path(outline, theme.wash(mix(design.tint(category), BLACK, 0.25)))],
            side * 0.025,
            side * 0.03,
        ),
        Path(outline, WHITE, theme.edge(INK), 0.7),
        Path(rectangle(view), theme.wash(glow), theme.edge(INK), 0.4),
        Group([rays((0, 0), side, theme.wash(mix(glow, WHITE, 0.25)), 10)], clip=rectangle(view)),
        Path(circle(0, 0, side * 0.43), theme.wash(mix(glow, WHITE, 0.85))),
        Group([tape], 0, card.y, 3),
    ]
