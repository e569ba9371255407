"""Reads one of the library's SVG files as shapes: flat fills and strokes, and nothing else."""

from pathlib import Path as File
from typing import Any, NamedTuple

from deckc.shapes import Box, Outline, Path, Step, bounds


class Layer(NamedTuple):
    path: Path
    opacity: float
    box: Box


def read_svg(file: File) -> tuple[list[Layer], Box]:
    """The layers from the bottom up, and the box that they are drawn in."""
    import svgelements

    with file.open("rb") as source:
        svg = svgelements.SVG.parse(source, reify=False)
    layers = []
    for element in svg.elements():
        if isinstance(element, svgelements.Shape) and (outline := _outline(element)):
            path = Path(
                outline,
                _colour(element.fill),
                _colour(element.stroke),
                element.implicit_stroke_width or 0.0,
                round=element.values.get("stroke-linecap") == "round",
            )
            if path.fill or path.stroke:
                paint = element.fill if path.fill else element.stroke
                points = [(s[-2], s[-1]) for subpath in outline for s in subpath if s]
                opacity = paint.opacity * float(element.values.get("opacity", 1))
                layers.append(Layer(path, opacity, bounds(points)))
    return layers, Box(0, 0, svg.width, svg.height)


def _colour(paint: Any) -> str | None:
    return None if paint is None or paint.value is None else str(paint.hexrgb).upper()


def _flat(*points: Any) -> Step:
    return tuple(value for point in points for value in (point.x, point.y))


def _outline(element: Any) -> Outline:
    from svgelements import Arc, Close, CubicBezier, Move, QuadraticBezier

    subpaths: list[list[Step]] = []
    # Transforming copies every point, and few elements need it.
    for part in element.segments(transformed=not element.transform.is_identity()):
        if isinstance(part, Move):
            subpaths.append([_flat(part.end)])
        elif isinstance(part, Close):
            subpaths[-1].append(())
        elif isinstance(part, Arc | CubicBezier):
            curves = part.as_cubic_curves() if isinstance(part, Arc) else [part]
            subpaths[-1] += [_flat(c.control1, c.control2, c.end) for c in curves]
        elif isinstance(part, QuadraticBezier):
            pulls = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            subpaths[-1].append(_flat(*pulls, part.end))
        else:
            subpaths[-1].append(_flat(part.end))
    return tuple(tuple(subpath) for subpath in subpaths if len(subpath) > 1)
