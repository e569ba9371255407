"""The colour and the picture by which each team or player knows their own pieces."""

from deckc.artwork.design import Design
from deckc.artwork.scenes.table import scene_of
from deckc.shapes import Block, Path, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle

# They differ in lightness too, and from the usual colours of categories.
_COLOURS = ("#5B2A86", "#F29E38", "#1F2A44", "#F7B6D2", "#7A4A24", "#8FD8E0")


def player_colour(design: Design, number: int) -> str:
    return design.theme.fill(_COLOURS[(number - 1) % len(_COLOURS)])


def portrait(design: Design, number: int, size: float) -> Block | None:
    """The player's picture on a white disc. None in a theme without pictures."""
    mascots, middle = scene_of(design).mascots, size / 2
    picture = mascots and design.art(mascots[(number - 1) % len(mascots)], size * 0.7, size * 0.7)
    if not picture:
        return None
    disc = Path(circle(middle, middle, middle), WHITE, design.accent, min(size / 40, 1.2))
    shapes: list[Shape] = [disc, picture.centred(middle, middle)]
    return Block(shapes, size, size)
