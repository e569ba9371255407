"""Sets a LaTeX formula as vector outlines."""

import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from deckc.shapes import Box, Outline, Step
from deckc.shapes.outlines import placed, rectangle

_EM = 100.0
# The maths font's letters are small beside those of the text.
_ENLARGED = 1.1
_ARGUMENT = r"\s*(?:\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|\\[A-Za-z]+|[^\s{}\\])"
_LONGEST = 1000


class Formula(NamedTuple):
    """A formula's outlines and size, in ems from the left end of its baseline."""

    filled: Outline
    stroked: Outline
    width: float
    ascent: float
    descent: float


class BadFormula(Exception):
    """Raised with a message and a hint when a formula can't be set."""


@lru_cache(maxsize=4096)
def formula(latex: str) -> Formula:
    _check_source(latex)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of the way it finds its font.
        import ziamath

    ziamath.config.svg2 = False  # Plain paths, where SVG 2 would refer to symbols.
    try:
        maths = ziamath.Latex(_tightened(latex), size=_EM * _ENLARGED, inline=True)
        _check_converted(maths)
        svg = maths.svgxml()
        filled, stroked = _outlines(svg)
        left, top, width, height = map(float, svg.get("viewBox").split())
    except BadFormula:
        raise
    except Exception as problem:  # The converter raises a dozen types, and Python's own.
        raise BadFormula(
            "This formula can't be read.", "check its braces and commands"
        ) from problem
    if not filled:
        raise BadFormula("This formula prints nothing.", r"write \$ for a dollar sign")
    filled, stroked = (placed(outline, -left / _EM, 0, 1 / _EM) for outline in (filled, stroked))
    return Formula(filled, stroked, width / _EM, -top / _EM, (height + top) / _EM)


def _tightened(latex: str) -> str:
    """The converter spaces a sign as a subtraction, and a thousands comma as a list's."""
    if not re.search(r"\\text\w*\{[^}]*[-,]", latex):
        latex = re.sub(r"([=(\[<>]|\\times|\\cdot|\\approx)\s*-", r"\1\\text{−}", latex)
        latex = re.sub(r"(?<=\d)(?:,(?=\d{3}(?!\d))|\{,\}(?=\d))", r"\\text{,}", latex)
    return latex


def _check_source(latex: str) -> None:
    bare = re.sub(r"\\[^A-Za-z]", "x", latex)
    if len(latex) > _LONGEST:
        raise BadFormula("This formula is too long for a line.", "split it")
    if bare.count("{") != bare.count("}"):
        raise BadFormula("The braces of this formula don't pair up.", "close each { with a }")
    if "%" in bare:
        raise BadFormula(
            "In a formula, % hides all that follows it.", r"write \% for a per cent sign"
        )
    if command := re.search(r"\\(?:re)?newcommand|\\def\b|\\newenvironment", bare):
        raise BadFormula(f"`{command[0]}` can't be used on a card.", "write the formula out")
    if re.search(rf"\\[dt]?frac(?![A-Za-z])(?!(?>{_ARGUMENT}){{2}}|.*\{{.*\{{.*\{{.*\{{)", bare):
        raise BadFormula("This fraction lacks a part.", r"write it like \frac{1}{2}")


def _check_converted(maths: Any) -> None:
    """The converter would print an unknown command as it is typed, or a box for a character."""
    text = " ".join(maths.mathml.itertext())
    if command := re.search(r"\\[A-Za-z]+", text):
        hint = r"check its spelling; for chemistry write H~2~O, and for a dollar sign \$"
        raise BadFormula(f"deckc doesn't know the LaTeX command `{command[0]}`.", hint)
    for character in text:
        if character.isprintable() and character != " " and not maths.font.glyphindex(character):
            message = f"The maths font has no `{character}`."
            raise BadFormula(message, "put it outside the dollar signs")


def _outlines(svg: Any) -> tuple[Outline, Outline]:
    filled: list[tuple[Step, ...]] = []
    stroked: list[tuple[Step, ...]] = []
    for element in svg.iter():
        target = stroked if element.get("stroke") not in (None, "none") else filled
        if element.tag.endswith("path"):
            target += _subpaths(element.get("d", ""))
        elif element.tag.endswith("rect") and (target is stroked or element.get("fill") != "none"):
            target += rectangle(Box(*(float(element.get(side)) for side in Box._fields)))
    return tuple(filled), tuple(stroked)


def _subpaths(data: str) -> Iterator[tuple[Step, ...]]:
    steps: list[Step] = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", data):
        values = tuple(map(float, text.replace(",", " ").split()))
        if command == "M" and steps:
            yield tuple(steps)
            steps = []
        if command == "Q":
            (x0, y0), (cx, cy, x, y) = steps[-1][-2:], values
            values = (
                (x0 + 2 * cx) / 3,
                (y0 + 2 * cy) / 3,
                (x + 2 * cx) / 3,
                (y + 2 * cy) / 3,
                x,
                y,
            )
        steps.append(values)
    if steps:
        yield tuple(steps)
