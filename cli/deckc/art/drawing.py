"""A picture as shapes in a box, and the credits owed for the pictures among some shapes."""

from collections.abc import Iterable
from functools import cache

from deckc.art.catalogue import Art, icons
from deckc.art.svg import Layer, read_svg
from deckc.shapes import Block, Box, Group, Outline, Path, Shape
from deckc.shapes.colour import BLACK, WHITE, contrast, mix
from deckc.shapes.outlines import placed

CREDITS = {
    "emoji": "Twemoji © Twitter, Inc. and contributors, CC BY 4.0 "
    "(creativecommons.org/licenses/by/4.0)",
    "icon": "Phosphor Icons, MIT",
}
_ICON_SIDE = 256
_LARGE = 90
"""In points: above this, lines would look heavy if they grew with the picture."""
_read = cache(read_svg)


class _Drawing(list[Shape]):
    """The shapes of one picture. They are made once, so a PDF stores them once."""

    def __init__(self, shapes: Iterable[Shape], kind: str) -> None:
        super().__init__(shapes)
        self.kind = kind


def draw(
    art: Art, width: float, height: float, *, line: bool = False, colour: str = "#1F2A44"
) -> Block:
    """As large as fits. `line` gives black lines on white, and `colour` is for an icon."""
    box = _read(art.file)[1]
    scale = min(width / box.width, height / box.height)
    if art.kind == "icon":
        shapes = _icon(art, "regular" if line else "fill", BLACK if line else colour)
    else:
        shapes = (
            _in_lines(art, 0.5 if box.width * scale > _LARGE else 1.0) if line else _in_colour(art)
        )
    return Block([Group(shapes, scale=scale, reuse=True)], box.width * scale, box.height * scale)


def draw_icon(name: str, size: float, colour: str, weight: str = "fill") -> Block:
    """`weight` is thin, light, regular, bold or fill."""
    shapes = _icon(icons()[name], weight, colour)
    return Block([Group(shapes, scale=size / _ICON_SIDE, reuse=True)], size, size)


def icon_outline(name: str, x: float, y: float, radius: float, weight: str = "fill") -> Outline:
    """For a clip or a pattern. `credits` can't see it, and the icons' licence asks for none."""
    outline = _icon_outline(icons()[name], weight)
    return placed(outline, x - radius, y - radius, 2 * radius / _ICON_SIDE)


def _icon_outline(art: Art, weight: str) -> Outline:
    stem = art.stem.removesuffix("-fill") + f"-{weight}" * (weight != "regular")
    layers = _read(art.file.parent.parent / weight / f"{stem}.svg")[0]
    return tuple(subpath for layer in layers for subpath in layer.path.outline)


@cache
def _icon(art: Art, weight: str, colour: str) -> _Drawing:
    return _Drawing([Path(_icon_outline(art, weight), colour)], art.kind)


@cache
def _in_colour(art: Art) -> _Drawing:
    layers = _read(art.file)[0]
    shapes = (
        layer.path if layer.opacity == 1 else _see_through(layer, layers[:index])
        for index, layer in enumerate(layers)
    )
    return _Drawing(shapes, art.kind)


def _see_through(top: Layer, below: list[Layer]) -> Shape:
    """Printers differ over transparency, so what lies below is drawn again, tinted."""
    tint = top.path.fill or top.path.stroke or WHITE

    def tinted(colour: str | None) -> str | None:
        return colour and mix(colour, tint, top.opacity)

    if not top.path.fill:
        return top.path._replace(stroke=tinted(WHITE))
    again = [
        layer.path._replace(fill=tinted(layer.path.fill), stroke=tinted(layer.path.stroke))
        for layer in below
        if layer.opacity == 1
    ]
    return Group([Path(top.path.outline, tinted(WHITE)), *again], clip=top.path.outline)


@cache
def _in_lines(art: Art, weight: float) -> _Drawing:
    """Like a colouring book: every patch is outlined, and only small dark ones are filled."""
    layers, box = _read(art.file)
    side = max(box.width, box.height)
    pen = side * weight
    solid = [layer for layer in layers if layer.opacity > 0.6]
    # A heavier line round the whole picture shows from behind the patches.
    shapes: list[Shape] = [
        Path(path.outline, None, BLACK, path.width * bool(path.stroke) + pen * 0.036, round=True)
        for path, _, _ in solid
        if path.fill or path.width >= side * 0.05
    ]
    for path, _, extent in solid:
        if path.fill:
            dark = contrast(path.fill, WHITE) > 6 and _area(path.outline) < side * side * 0.035
            width = pen * (0.008 if _is_small(extent, side) else 0.013)
            shapes.append(Path(path.outline, BLACK if dark else WHITE, BLACK, width, round=True))
        else:
            shapes.append(path._replace(stroke=BLACK if path.width < side * 0.05 else WHITE))
    return _Drawing(shapes, art.kind)


def _is_small(extent: Box, side: float) -> bool:
    return max(extent.width, extent.height) < side * 0.15


def _area(outline: Outline) -> float:
    """Roughly: a curve counts as the lines through its control points."""
    total = 0.0
    for subpath in outline:
        points = [(s[n], s[n + 1]) for s in subpath for n in range(0, len(s), 2)]
        pairs = zip(points, points[1:] + points[:1], strict=True)
        total += sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairs) / 2
    return abs(total)


def credits(shapes: Iterable[Shape]) -> list[str]:
    """A line for each collection that has a picture among these shapes."""
    if not _read.cache_info().currsize:
        return []
    kinds: set[str] = set()
    seen, waiting = set(), [shapes]
    while waiting and not kinds >= CREDITS.keys():
        for shape in waiting.pop():
            if type(shape) is Group and id(shape.shapes) not in seen:
                seen.add(id(shape.shapes))
                if isinstance(shape.shapes, _Drawing):
                    kinds.add(shape.shapes.kind)
                else:
                    waiting.append(shape.shapes)
    return [credit for kind, credit in CREDITS.items() if kind in kinds]
