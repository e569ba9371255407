"""Small drawings for scenery, each in a box from (0, 0) to (100, 100)."""

from deckc.artwork.design import Design
from deckc.shapes import Box, Outline, Path, Shape
from deckc.shapes.outlines import circle, line, polygon, rectangle


def _patch(design: Design, outline: Outline, colour: str) -> Path:
    """In colour, or outlined."""
    return Path(outline, design.theme.fill(colour), design.theme.edge(), 1.6, round=True)


def ripple(design: Design, colour: str = "#CDEEFF") -> list[Shape]:
    wave = (
        (
            (6, 52),
            *(
                (x + 8, 40, x + 14, 40, x + 22, 50)
                if n % 2 == 0
                else (x + 8, 60, x + 14, 60, x + 22, 50)
                for n, x in enumerate(range(6, 94, 22))
            ),
        ),
    )
    return [
        Path(wave, None, design.theme.ink(colour), 6 if design.theme.in_colour else 2, round=True)
    ]


def tuft(design: Design, colour: str = "#62B454") -> list[Shape]:
    blades = line((34, 76), (20, 44)) + line((50, 76), (50, 28)) + line((66, 76), (80, 44))
    return [
        Path(
            blades, None, design.theme.ink(colour), 10 if design.theme.in_colour else 3, round=True
        )
    ]


def pine(design: Design, light: str = "#3C9A48", dark: str = "#2A7C3C") -> list[Shape]:
    shapes: list[Shape] = [_patch(design, rectangle(Box(44, 78, 12, 20), 2), "#7A4A24")]
    for top, bottom, half in ((40, 84, 36), (20, 60, 28), (2, 36, 20)):
        shapes.append(
            _patch(design, polygon([(50, top), (50 + half, bottom), (50 - half, bottom)]), light)
        )
        shapes.append(
            Path(polygon([(50, top), (50 + half, bottom), (50, bottom)]), design.theme.wash(dark))
        )
    return shapes


def oak(design: Design, light: str = "#4FAE4C", dark: str = "#368F41") -> list[Shape]:
    crown = circle(50, 30, 27) + circle(29, 52, 23) + circle(71, 52, 23) + circle(50, 54, 23)
    lit = circle(47, 27, 22) + circle(28, 48, 18) + circle(62, 46, 19)
    return [
        _patch(design, rectangle(Box(44, 66, 12, 32), 2), "#7A4A24"),
        Path(crown, None, design.theme.edge(), 3.2),
        Path(crown, design.theme.fill(dark)),
        Path(lit, design.theme.wash(light)),
    ]


def cloud(design: Design) -> list[Shape]:
    puffs = rectangle(Box(2, 50, 96, 26), 13) + circle(32, 50, 18) + circle(58, 46, 25)
    return [Path(puffs, None, design.theme.edge(), 2), Path(puffs, "#FFFFFF")]


def mountain(design: Design, light: str = "#8FB0E0", dark: str = "#7396D0") -> list[Shape]:
    theme = design.theme
    snow = [(50, 22), (64, 44), (56, 41), (50, 50), (44, 41), (36, 44)]
    return [
        Path(
            polygon([(50, 22), (99, 99), (1, 99)]), theme.fill(light), theme.edge(), 0.6, round=True
        ),
        Path(polygon([(50, 22), (99, 99), (60, 99), (47, 70), (55, 58)]), theme.wash(dark)),
        Path(polygon(snow), "#FFFFFF", theme.edge(), 0.6, round=True),
    ]
