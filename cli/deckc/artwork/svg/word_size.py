"""How large the words in an SVG are."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from deckc.artwork.svg.label_text import Look
from deckc.artwork.svg.styles import cascade, length
from deckc.artwork.svg.understood import SVG

# What these hold is drawn elsewhere or at another scale, if at all.
_NOT_IN_PLACE = ("defs", "symbol", "pattern", "marker", "mask", "clipPath", "svg")


def word_sizes(root: Element) -> list[float]:
    """The font size of each text, as a share of the picture's width."""
    if root.find(f".//{SVG}text") is None:
        return []
    from svgelements import Matrix

    view = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    width = length(view[2] if len(view) == 4 else root.get("width", ""))
    styles = cascade(root, set())

    def sizes(element: Element, look: Look, scale: float) -> Iterator[float]:
        style = styles.get(element, {})
        if style.get("display") == "none" or style.get("visibility") == "hidden":
            return
        look = look.within(style)
        try:
            scale *= math.sqrt(abs(Matrix(element.get("transform", "")).determinant))
        except (ValueError, IndexError, TypeError):
            return
        children = [child for child in element if child.tag.removeprefix(SVG) not in _NOT_IN_PLACE]
        inner = [size for child in children for size in sizes(child, look, scale)]
        if element.tag.removeprefix(SVG) not in ("text", "tspan", "textPath"):
            yield from inner
            return
        own = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        # A text counts at its largest size, so that a subscript doesn't.
        yield from sorted(inner + [look.size * scale] * bool(own))[-1:]

    return [size / width for size in sizes(root, Look(), 1.0) if size > 0] if width else []
