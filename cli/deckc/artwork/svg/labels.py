"""Setting a label's HTML, or Inkscape's flowed text, as the plain SVG text that resvg draws."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from deckc.artwork.svg.label_text import Look, Run, paragraphs
from deckc.artwork.svg.styles import Style, length
from deckc.artwork.svg.understood import SVG
from deckc.shapes import Box
from deckc.typeset.fonts import SHIPPED, fonts_for

# Noto Sans is wider than the Helvetica or Arial that a label's box was made for.
_NARROWED = 0.94
_SHARES = {"center": 0.5, "middle": 0.5, "right": 1.0, "end": 1.0}


def set_label(label: Element, look: Look, styles: dict[Element, Style]) -> Element:
    """A group of texts that stands in for the label. Raises `NotPlainText`."""
    texts = paragraphs(label, look, styles)
    box, across, down = _frame(label, styles)
    lines = [line for runs in texts for line in _wrapped(runs, box.width)]
    heights = [max(look.size * look.line_height for _, look in line) for line in lines]
    widest = max(map(_width, lines), default=0.0)
    # In a flex box the text is a block of its own, which is centred or set to one side.
    room = box.width if across is None else widest
    left = box.x + (box.width - room) * (across or 0)
    top = box.y + (box.height - sum(heights)) * down
    group = Element(f"{SVG}g", transform=label.get("transform", ""))
    for line, height in zip(lines, heights, strict=True):
        x = left + max(room - _width(line), 0) * _share(line[0][1].align)
        baseline = top + height / 2 + 0.35 * max(look.size for _, look in line)
        for look, runs in groupby(line, key=lambda run: run[1]):
            words = "".join(text for text, _ in runs)
            area = Box(x, top, _width([(words, look)]), height)
            _add_text(group, words, look, area, baseline)
            x = area.right
        top += height
    return group


def has_place(label: Element, styles: dict[Element, Style]) -> bool:
    return not len(label) or any(_frame(label, styles)[0])


def place_like(label: Element, text: Element, look: Look, styles: dict[Element, Style]) -> Look:
    """Move a label to where its plain stand-in is, and return that text's look."""
    look = look.within(styles[text] | {"color": styles[text].get("fill", look.colour)})
    anchor = text.get("text-anchor", "start")
    label.set("x", text.get("x", "0"))
    label.set("y", f"{(length(text.get('y')) or 0) - 0.35 * look.size:.2f}")
    styles[label[0]] |= {"display": "flex", "justify-content": anchor, "align-items": "center"}
    return look._replace(align=anchor)


def _frame(label: Element, styles: dict[Element, Style]) -> tuple[Box, float | None, float]:
    """The label's box, and how far across and down it the text stands, from 0 to 1."""
    region = label.find("{*}flowRegion/{*}rect")
    box = Box(*(length((label if region is None else region).get(n)) or 0 for n in Box._fields))
    outer = styles[label[0]] if len(label) else {}
    if outer.get("display") != "flex":
        # Editors make such a box just large enough for its text.
        fitted = outer.get("display") in ("inline-block", "table", "table-cell")
        return box, None, 0.5 if fitted and box.height else 0
    # draw.io makes the label as large as the page, and places a flex box in it by its margins.
    x, y, width, height = (
        length(outer.get(name)) for name in ("margin-left", "padding-top", "width", "height")
    )
    box = Box(box.x + (x or 0), box.y + (y or 0), width or box.width, height or box.height)
    return box, _share(outer.get("justify-content", "")), _share(outer.get("align-items", ""))


def _share(alignment: str) -> float:
    return _SHARES.get(re.split("[ -]", alignment)[-1], 0.0)


def _width(runs: Sequence[Run]) -> float:
    def advance(letter: str, look: Look) -> float:
        fonts = fonts_for(SHIPPED, look.bold, look.italic)
        return next((font for font in fonts if letter in font.characters), fonts[0]).widths[letter]

    def ems(text: str, look: Look) -> float:
        if text.isascii():
            return fonts_for(SHIPPED[:1], look.bold, look.italic)[0].widths[text]
        return sum(advance(letter, look) for letter in text)

    return sum(ems(text, look) * look.size * _NARROWED for text, look in runs)


def _wrapped(runs: Sequence[Run], width: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for word in _words(runs):
        wraps = width and word[0][1].white_space not in ("nowrap", "pre")
        if line and wraps and used + _width(_trimmed(word)) > width + 0.5:
            yield _trimmed(line)
            line, used = [], 0.0
        line += word
        used += _width(word)
    if line:
        yield _trimmed(line)


def _words(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """Each word with its space. A word may change its look part way, as `CO<sub>2</sub>` does."""
    word: list[Run] = []
    for text, look in runs:
        for piece in re.findall(r"[^ -]*[ -]+|[^ -]+", text) or [""]:
            word.append((piece, look))
            if piece.endswith((" ", "-")):
                yield word
                word = []
    if word:
        yield word


def _trimmed(line: list[Run]) -> list[Run]:
    return [*line[:-1], (line[-1][0].rstrip(" "), line[-1][1])]


def _add_text(group: Element, words: str, look: Look, area: Box, baseline: float) -> None:
    if look.background and words:
        sides = {name: f"{value:.2f}" for name, value in area._asdict().items()}
        SubElement(group, f"{SVG}rect", sides, fill=look.background, stroke="none")
    attributes = {
        "x": f"{area.x:.2f}",
        "y": f"{baseline - look.rise:.2f}",
        "fill": look.colour,
        "stroke": "none",
        "font-family": look.family or "sans-serif",
        "font-size": f"{look.size * _NARROWED:.2f}",
        "font-weight": "bold" if look.bold else "normal",
        "font-style": "italic" if look.italic else "normal",
        "text-decoration": look.decoration or "none",
        "text-anchor": "start",
        "{http://www.w3.org/XML/1998/namespace}space": "preserve",
    }
    SubElement(group, f"{SVG}text", attributes).text = words
