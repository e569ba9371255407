"""The styled words of a label, which diagram editors write as HTML inside an SVG."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from deckc.artwork.svg.styles import Style, length

_BLOCKS = {"div", "p", "li", "ul", "ol", "body", "center", "flowPara", "flowDiv"}
_HEADINGS = {"h1": "2em", "h2": "1.5em", "h3": "1.17em", "h4": "1em", "h5": ".83em", "h6": ".67em"}
_IMPLIED: dict[str, Style] = {
    **{tag: {} for tag in (*_BLOCKS, "span", "font", "a", "code", "tt", "wbr", "flowSpan")},
    **{tag: {"font-weight": "bold", "font-size": size} for tag, size in _HEADINGS.items()},
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong")},
    **{tag: {"font-style": "italic"} for tag in ("i", "em", "var")},
    **{tag: {"text-decoration": "line-through"} for tag in ("s", "strike", "del")},
    "u": {"text-decoration": "underline"},
    "center": {"text-align": "center"},
    "small": {"font-size": "smaller"},
    "sub": {"vertical-align": "sub", "font-size": "smaller"},
    "sup": {"vertical-align": "super", "font-size": "smaller"},
}
_NAMED_SIZES = {"smaller": ".83em", "larger": "1.2em", "small": "13px", "medium": "16px"}
_FONT_TAG_SIZES = dict(zip("1234567", ("10", "13", "16", "18", "24", "32", "48"), strict=True))
_FONT = re.compile(r"(.*?)([\d.]+(?:px|pt|r?em))(?:/\S+)?\s+(.*)")


class NotPlainText(Exception):
    """The label holds something else, such as a table, a formula or a picture."""


class Look(NamedTuple):
    size: float = 16
    bold: bool = False
    italic: bool = False
    colour: str = "black"
    background: str = ""
    decoration: str = ""
    rise: float = 0
    family: str = ""
    align: str = "left"
    white_space: str = "normal"
    line_height: float = 1.2

    def within(self, style: Style) -> "Look":
        """The look of a child with this style."""
        if font := _FONT.fullmatch(style.get("font", "")):
            weight = {"font-weight": font[1], "font-style": font[1]}
            style = {**weight, "font-size": font[2], "font-family": font[3]} | style
        style = {
            name: value for name, value in style.items() if value not in ("inherit", "initial")
        }
        size = style.get("font-size", "")
        size_px = length(_NAMED_SIZES.get(size, size), self.size, self.size)
        weight_name, slant = style.get("font-weight"), style.get("font-style")
        decoration = style.get("text-decoration-line") or style.get("text-decoration", "")
        shift = {"sub": -0.2, "super": 0.35}.get(style.get("vertical-align", ""), 0)
        height = style.get("line-height", "")
        return Look(
            self.size if size_px is None else size_px,
            self.bold if weight_name is None else bool(re.search("bold|[6-9]00", weight_name)),
            self.italic if slant is None else bool(re.search("italic|oblique", slant)),
            style.get("color", self.colour),
            style.get("background-color", self.background),
            " ".join(re.findall("underline|overline|line-through", decoration)) or self.decoration,
            self.rise + shift * self.size,
            style.get("font-family", self.family),
            style.get("text-align", self.align),
            style.get("white-space", self.white_space),
            float(height) if re.fullmatch(r"\d(\.\d+)?", height) else self.line_height,
        )


Run = tuple[str, Look]


def paragraphs(label: Element, look: Look, styles: dict[Element, Style]) -> list[list[Run]]:
    """The label's text between its line breaks. Raises `NotPlainText`."""
    found: list[list[Run]] = [[]]

    def add(text: str | None, look: Look) -> None:
        keeps_breaks = look.white_space.startswith(("pre", "break"))
        for number, line in enumerate((text or "").split("\n") if keeps_breaks else [text or ""]):
            found.extend([[]] if number else [])
            line = re.sub(r"[ \t\n]+", " ", line)
            if line := line if found[-1] else line.lstrip(" "):
                found[-1].append((line, look))

    def end_block() -> None:
        found.extend([[]] if found[-1] else [])

    def walk(parent: Element, look: Look) -> None:
        add(parent.text, look)
        for number, child in enumerate(parent, int(length(parent.get("start")) or 1)):
            tag, style = child.tag.rpartition("}")[2], styles[child]
            if tag == "br":
                found[-1].append(("", look))
                found.append([])
            elif tag not in ("style", "flowRegion") and style.get("display") != "none":
                if tag not in _IMPLIED or "transform" in style:
                    raise NotPlainText(tag)
                inner = look.within(_IMPLIED[tag] | _from_attributes(child) | style)
                block = tag in _BLOCKS | _HEADINGS.keys() and "inline" not in style.get(
                    "display", ""
                )
                if block:
                    end_block()
                if tag == "li":
                    add(f"{number}. " if parent.tag.endswith("ol") else "• ", inner)
                walk(child, inner)
                if block:
                    end_block()
            add(child.tail, look)

    walk(label, look)
    return found if found[-1] else found[:-1]


def _from_attributes(element: Element) -> Style:
    size = _FONT_TAG_SIZES.get(element.get("size", ""))
    given = {"font-size": size, "font-family": element.get("face")}
    given["text-align"] = element.get("align")
    return {name: value for name, value in given.items() if value}
