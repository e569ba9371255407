"""Mixing and comparing colours."""

import math
from functools import cache

WHITE, BLACK = "#FFFFFF", "#000000"
LEAST_CONTRAST = 4.5

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))


def from_hex(text: str) -> str:
    """`#RRGGBB`, from three or six digits with or without the `#`."""
    digits = text.lstrip("#").upper()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def channels(colour: str) -> list[float]:
    return [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]


@cache
def mix(colour: str, other: str, share: float) -> str:
    """The colour mixed with a share of another, from 0 to 1."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02X}" for a, b in pairs)


def contrast(first: str, second: str) -> float:
    """The contrast ratio of WCAG 2."""
    dark, light = sorted(_times(_TO_XYZ, _linear(colour))[1] for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


@cache
def ink_on(background: str) -> str:
    """A text colour that can be read on this background: white, a dark shade or black."""
    if contrast(WHITE, background) >= LEAST_CONTRAST:
        return WHITE
    shade = mix(background, BLACK, 0.8)
    return shade if background != WHITE and contrast(shade, background) >= 7 else BLACK


@cache
def deepened(colour: str, background: str) -> str:
    """The colour, darkened until it can be read on a light background."""
    shades = (mix(colour, BLACK, step / 20) for step in range(20))
    return next((s for s in shades if contrast(s, background) >= LEAST_CONTRAST), BLACK)


def colour_blind_distance(first: str, second: str) -> float:
    """How far apart two colours look (CIE76) under the worse kind of red-green blindness."""
    return min(
        math.dist(*(_lab(_times(matrix, _linear(colour))) for colour in (first, second)))
        for matrix in COLOUR_BLINDNESS.values()
    )


def _linear(colour: str) -> list[float]:
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)]


def _times(matrix: tuple[tuple[float, ...], ...], rgb: list[float]) -> list[float]:
    sums = (sum(m * c for m, c in zip(row, rgb, strict=True)) for row in matrix)
    return [min(max(value, 0.0), 1.0) for value in sums]


def _lab(rgb: list[float]) -> tuple[float, float, float]:
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _times(_TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
