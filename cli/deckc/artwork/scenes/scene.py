"""What a theme gives to the board and the box."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.shapes import Block, Box, Shape


class Scatter(NamedTuple):
    """One kind of scenery."""

    names: Sequence[str]
    """Of pictures in the library, or of the scene's own marks."""
    sizes: tuple[float, float]
    """The least and the most, in widths of a square."""
    apart: float
    """The least distance between two, in widths of a square."""
    afloat: bool = False
    once: bool = False
    """Whether each picture appears only once."""


class Colours(NamedTuple):
    ground: str
    water: str
    shore: str
    kerb: str
    """Of the road, round its squares."""
    shadow: str
    panel: str
    """Behind the legend and other small text."""
    box: str
    """Of the box's walls."""


class Scene(NamedTuple):
    colours: Colours
    backdrop: Callable[[Design, Box, float], list[Shape]]
    """Fills a box, and runs a little beyond it. The number is the height of its header."""
    skyline: Callable[[Design, Box, Sequence[str]], list[Shape]]
    """Fills the part of the header beside the title, with these pictures or with its own."""
    title: Callable[[Design, float, float, str], Block]
    """The deck's title within a width and a height. The text says where, for a misfit."""
    scenery: Sequence[Scatter]
    marks: Mapping[str, Callable[[Design], list[Shape]]]
    """Scenery that the scene draws itself, each in a box from (0, 0) to (100, 100)."""
    mascots: Sequence[str]
    """A picture for each team or player."""
    margin: float = 0.0
    """How far scenery and rivers stay from the edge, as a share of the header's height."""
