"""The scenery of `adventure`'s cards: sky, clouds and hills behind a picture or a figure."""

from deckc.artwork.design import INK
from deckc.artwork.faces.frames import Framer, Spaces
from deckc.artwork.faces.illustrated import LEAST_PICTURE, stage_picture
from deckc.artwork.ornament import cloud, covering, rays
from deckc.model import Category
from deckc.shapes import Box, Group, Outline, Path, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, line, polygon, rectangle

_SKY, _SUNBEAM, _PALE_SKY = "#9AD6FF", "#B4E1FF", "#E2F3FF"
_FAR_HILL, _GRASS, _TREE, _TRUNK = "#6DBE63", "#97D77B", "#3C8D3F", "#7A4A21"
_SOFT_SKY, _PALE_HILL, _PALE_GRASS = "#CFEAFF", "#C4EDAE", "#D8F5C4"


def scene(
    framer: Framer, category: Category, spaces: Spaces, area: Box, horizon: float, clip: Outline
) -> list[Shape]:
    """A picture stands on a disc in the landscape. A figure gets a sky pale enough for its text."""
    design, unit, stage = framer.design, framer.unit, spaces.stage
    assert stage
    if spaces.figure:
        sky = design.theme.wash(WHITE if spaces.figure.picture else _PALE_SKY)
        shapes: list[Shape] = [Path(rectangle(area), sky)]
        if design.theme.in_colour and any(text.art for text in spaces.figure.texts()):
            shapes = _landscape(framer, area, area.bottom - 2 * unit, pale=True)
        return [Group([Group(shapes, clip=rectangle(area))], clip=clip)]
    area, horizon = Box(*map(round, area)).grown(0.5), round(horizon)
    height = horizon - area.y
    # On a low stage the disc reaches down over the horizon, so that the picture can be larger.
    lowest = min(area.bottom, horizon + 2 * unit) - area.y - 3 * unit
    tallest = max(height * 0.45, min(lowest / 2, 29 * unit))
    radius = round(min(tallest, area.width * 0.36, (70 if spaces.art else 36) * unit))
    x, y = area.centre[0], area.y + max(height / 2, radius + 1.5 * unit)
    bare = stage.height < LEAST_PICTURE * unit
    key = "scene", framer.key, area, horizon, clip, radius, bare

    def landscape() -> list[Shape]:
        inside = _landscape(framer, area, horizon)
        if picture := framer.stage_background():
            inside = [covering(picture, framer.whole.grown(framer.layout.bleed), rectangle(area))]
        ring = design.theme.ink(design.theme.palette.highlight)
        disc = Path(
            circle(x, y, radius), WHITE, ring, (1.8 if design.theme.in_colour else 0.9) * unit
        )
        return [Group([Group(inside + [disc] * (not bare), clip=rectangle(area))], clip=clip)]

    picture = stage_picture(framer, category, spaces.art, radius * 1.48)
    scene = Group(design.kept(key, landscape), reuse=True)
    return [scene] if bare else [scene, picture.centred(x, y)]


def _landscape(framer: Framer, area: Box, horizon: float, pale: bool = False) -> list[Shape]:
    theme, unit = framer.design.theme, framer.unit
    left, right, width, height = area.x, area.right, area.width, horizon - area.y
    rise, pen = min(height * 0.2, 16 * unit), theme.edge(INK)

    def hill(start: float, pulls: tuple[float, float], end: float, colour: str) -> Path:
        first, second = (horizon - rise * pull for pull in pulls)
        top = (
            left + width * 0.3,
            first,
            left + width * 0.6,
            second,
            right + 2,
            horizon - rise * end,
        )
        foot = ((right + 2, area.bottom + 2), (left - 2, area.bottom + 2), ())
        return Path(
            (((left - 2, horizon - rise * start), top, *foot),), theme.fill(colour), pen, 0.6
        )

    size = min(height * 0.11, width * 0.06)
    spots = ((0.13, 0.33, 1.15), (0.88, 0.5, 0.95), (0.8, 0.19, 0.6))
    if pale:  # The corners are the likeliest to be free of the figure.
        spots = ((0.12, 0.19, 1.0), (0.9, 0.14, 0.7), (0.97, 0.72, 0.8))
    clouds = [
        Path(cloud(left + width * across, area.y + height * down, size * scale), WHITE, pen, 0.6)
        for across, down, scale in spots
    ]
    if pale:
        hills = hill(0.5, (0.1, 1.9), 1.1, _PALE_HILL), hill(0.7, (1.5, -0.6), 0.35, _PALE_GRASS)
        return [Path(rectangle(area), _SOFT_SKY), *clouds, *hills]
    trees: list[Shape] = []
    for across, scale in ((0.07, 1.0), (0.15, 0.72), (0.93, 0.8)):
        x, tall = left + width * across, min(height * 0.26, 19 * unit) * scale
        y = horizon - rise * (0.42 if across < 0.5 else 0.1)
        tiers = sum(
            (
                polygon(
                    [(x - tall * w, y - tall * a), (x, y - tall * b), (x + tall * w, y - tall * a)]
                )
                for w, a, b in ((0.33, 0.16, 0.72), (0.25, 0.48, 1.0))
            ),
            (),
        )
        trees.append(Path(line((x, y), (x, y - tall * 0.2)), None, theme.ink(_TRUNK), tall * 0.12))
        trees.append(Path(tiers, theme.fill(_TREE), theme.ink(_TREE), 0.8, round=True))
    middle = area.centre[0], area.y + height / 2
    return [
        Path(rectangle(area), theme.wash(_SKY)),
        rays(middle, width + height, theme.wash(_SUNBEAM), 12),
        *clouds,
        hill(0.5, (0.1, 1.9), 1.1, _FAR_HILL),
        hill(0.7, (1.5, -0.6), 0.35, _GRASS),
        *trees,
    ]
