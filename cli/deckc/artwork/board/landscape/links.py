"""A plank bridge or a water chute along a curve."""

from typing import NamedTuple

from deckc.artwork.board.landscape.curve import Curve, moved
from deckc.artwork.board.landscape.routes import HALF_WIDTH
from deckc.artwork.design import Design
from deckc.shapes import Outline, Path, Point, Shape
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle, line, polygon, smooth

DARK_WOOD, _WOOD, _PALE_WOOD, _POST = "#6E3F18", "#D89C52", "#E8B56E", "#A9692B"
_WATER, _FOAM = "#25C3EE", "#C9F3FF"


class Layers(NamedTuple):
    below: list[Shape]
    """Drawn before the road, so that it never hides a square."""
    above: list[Shape]
    """The arrowhead, which reaches just over the edge of its square."""


def _stroke(curve: Curve, side: float, aside: float = 0.0) -> Outline:
    return smooth(curve.part(-side * 0.2, curve.length + side * 0.2, side / 6, aside))


def _spots(curve: Curve, first: float, gap: float) -> list[float]:
    """Evenly spaced distances along the curve, `first` from either end."""
    span = max(curve.length - 2 * first, 0)
    count = max(round(span / gap), 1)
    return [first + span * n / count for n in range(count + 1)]


def _arrowhead(design: Design, curve: Curve, side: float) -> list[Shape]:
    heading, end = curve.heading(curve.length - side * 0.08), curve.points[-1]
    corners = [moved(end, heading, ahead * side, aside * side) for ahead, aside in _HEAD]
    return [
        Path(polygon(corners), WHITE, WHITE, side * 0.1, round=True),
        Path(polygon(corners), design.accent, design.accent, side * 0.03, round=True),
    ]


_HEAD = ((0.09, 0), (-0.17, 0.22), (-0.17, -0.22))


def _chevrons(curve: Curve, side: float, colour: str) -> Path:
    """They show which way a long link runs."""
    marks: Outline = ()
    for along in _spots(curve, side * 0.2, side * 1.5)[1:-1]:
        spot, heading, size = curve.at(along), curve.heading(along), side * 0.09
        marks += line(*(moved(spot, heading, size * a, size * b) for a, b in _CHEVRON))
    return Path(marks, None, colour, side * 0.06, round=True)


_CHEVRON = ((-0.5, -1), (0.5, 0), (-0.5, 1))


def bridge(design: Design, curve: Curve, side: float) -> Layers:
    theme, half = design.theme, side * HALF_WIDTH
    dark, plank, deck = theme.ink(DARK_WOOD), side * 0.13, _stroke(curve, side)
    rails = _stroke(curve, side, half * 0.92) + _stroke(curve, side, -half * 0.92)
    posts = [
        curve.at(along, hand * half * 0.95)
        for along in _spots(curve, side * 0.16, side * 0.55)
        for hand in (1, -1)
    ]
    below: list[Shape] = [
        Path(deck, None, theme.fill(_WOOD), half * 1.8),
        Path(deck, None, theme.wash(_PALE_WOOD), half * 1.8, (plank, plank)),
        Path(deck, None, dark, half * 1.8, (side * 0.012, plank - side * 0.012)),
        Path(rails, None, dark, side * (0.055 if theme.in_colour else 0.025)),
        Path(_discs(posts, side * 0.06), theme.fill(_POST), dark, side * 0.02),
        _chevrons(curve, side, design.accent),
    ]
    return Layers(below, _arrowhead(design, curve, side))


def chute(design: Design, curve: Curve, side: float) -> Layers:
    theme, width, way = design.theme, side * HALF_WIDTH * 2, _stroke(curve, side)
    streaks = [
        Path(
            _stroke(curve, side, aside * side),
            None,
            theme.ink(colour),
            side * (0.028 if theme.in_colour else 0.012),
            (side * dash, side * 0.17),
            round=True,
        )
        for aside, dash, colour in ((-0.085, 0.2, _FOAM), (0, 0.33, WHITE), (0.085, 0.13, _FOAM))
    ]
    end, heading = curve.points[-1], curve.heading(curve.length - side * 0.08)
    splash = [
        Path(
            _drop(moved(end, heading, -back * side, hand * aside * side), end, size * side),
            theme.fill(_WATER),
            theme.ink(WHITE),
            side * 0.016,
        )
        for back, aside, size in ((0.15, 0.47, 0.055), (0.31, 0.42, 0.045), (0.28, 0.57, 0.035))
        for hand in (1, -1)
    ]
    below: list[Shape] = [
        Path(way, None, design.accent, width),
        Path(way, None, WHITE, width * (0.87 if theme.in_colour else 0.92)),
        Path(way, None, theme.wash(_WATER), width * 0.7),
        *streaks,
        _chevrons(curve, side, design.accent),
        *splash,
    ]
    return Layers(below, _arrowhead(design, curve, side))


def _discs(centres: list[Point], radius: float) -> Outline:
    return tuple(circle(x, y, radius)[0] for x, y in centres)


def _drop(centre: Point, source: Point, radius: float) -> Outline:
    """Its tail points to where it was thrown from."""
    heading = Curve([centre, source]).heading(0)

    def at(*pairs: Point) -> tuple[float, ...]:
        return tuple(v for a, b in pairs for v in moved(centre, heading, a * radius, b * radius))

    return (
        (at((2, 0)), at((0.6, 0.7), (-1, 1.7), (-1, 0)), at((-1, -1.7), (0.6, -0.7), (2, 0)), ()),
    )


def tunnel_mouths(design: Design, mouths: list[Point], side: float) -> list[Shape]:
    """Where a link passes under the road, which then hides half of each."""
    theme = design.theme
    return [
        Path(_discs(mouths, side * 0.33), theme.fill("#B9BEC9"), design.accent, side * 0.02),
        Path(
            _discs(mouths, side * 0.29),
            None,
            design.accent,
            side * 0.08,
            (side * 0.012, side * 0.1),
        ),
        Path(_discs(mouths, side * 0.25), theme.fill(design.accent), design.accent, side * 0.015),
    ]
