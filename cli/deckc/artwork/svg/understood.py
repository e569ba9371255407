"""The parts of SVG that print as a browser shows them, and those that are harmless to leave out."""

import re
from collections.abc import Iterator

from deckc.artwork.svg.styles import COLOURS, Style

SVG = "{http://www.w3.org/2000/svg}"

_DRAWN_ELEMENTS = """
    svg g defs symbol use switch a style image path rect circle ellipse line polyline polygon
    text tspan tref textPath marker linearGradient radialGradient stop pattern clipPath mask filter
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence
"""
UNDRAWN_ELEMENTS = frozenset(
    ["title", "desc", "metadata", "view", "cursor", "color-profile", "font", "font-face", "link"]
)
"""No browser draws these either."""
_DRAWN_PROPERTIES = """
    fill(-opacity|-rule)? stroke(-.*)? color opacity display visibility overflow paint-order
    stop-.* flood-.* lighting-color clip-path clip-rule mask mask-type filter mix-blend-mode
    isolation marker(-start|-mid|-end)? font(-.*)? text-anchor text-decoration(-.*)?
    letter-spacing word-spacing writing-mode .*-baseline baseline-shift transform transform-origin
    x y cx cy r rx ry width height background(-color)?
"""
_HARMLESS_PROPERTIES = """
    -.* .*-rendering color-.* enable-background vector-effect shape-.* solid-.* inline-size
    line-.* white-space(-.*)? text-(align.*|indent|orientation|overflow|wrap.*|shadow) direction
    unicode-bidi kerning block-progression glyph-orientation-.* word-(wrap|break) overflow-.*
    cursor pointer-events user-select touch-action outline(-.*)? transition(-.*)? animation(-.*)?
    will-change position z-index top left right bottom float margin(-.*)? padding(-.*)?
    border(-.*)? box-.* (max|min)-.* vertical-align aspect-ratio flex(-.*)? clip zoom mso-.*
    transform-box
"""
_ELEMENTS = frozenset(_DRAWN_ELEMENTS.split())
_PROPERTIES = re.compile("|".join((_DRAWN_PROPERTIES + _HARMLESS_PROPERTIES).split()))
_DEFAULTS = ("none", "normal", "auto", "initial", "inherit", "unset")
_FUNCTION = re.compile(r"(?:^|[\s,])([\w-]+)\(")
_FUNCTIONS = re.compile(
    r"url|rgba?|hsla?|icc-color|matrix|(?:translate|scale|skew)[XY]?|rotate|blur|drop-shadow"
    r"|brightness|contrast|grayscale|hue-rotate|invert|opacity|saturate|sepia"
)
_MEANINGFUL_VALUES = (*COLOURS, "background", "transform", "clip-path", "font-size", "stroke-width")


def not_understood(tag: str, style: Style) -> Iterator[str]:
    """Each part of an element that would be left out, or drawn differently."""
    if tag not in _ELEMENTS:
        yield f"`<{tag}>`"
    for name, value in style.items():
        if value in _DEFAULTS:
            continue
        if not _PROPERTIES.fullmatch(name):
            yield f"`{name}`"
        elif name in _MEANINGFUL_VALUES:
            yield from (f"`{f}()`" for f in _FUNCTION.findall(value) if not _FUNCTIONS.fullmatch(f))
    if style.get("transform-box", "view-box") != "view-box" and "transform-origin" in style:
        yield "`transform-box`"
