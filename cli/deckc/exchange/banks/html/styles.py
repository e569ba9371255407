"""What an element's tag, classes and CSS do to its text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from deckc.exchange.banks.html import tags
from deckc.exchange.banks.html.tree import Element
from deckc.reading.looks import Look

Declarations = dict[str, str]

_TAG_STYLES = {
    name: style
    for names, style in {
        "b strong": "font-weight:bold",
        "i em cite var dfn": "font-style:italic",
        "u": "text-decoration:underline",
        "s strike del": "text-decoration:line-through",
        "sup": "vertical-align:super",
        "sub": "vertical-align:sub",
        "mark": "background-color:yellow",
        "pre": "white-space:pre",
    }.items()
    for name in names.split()
}
# The classes of Moodle's, Canvas's and KaTeX's own style sheets.
_CLASS_STYLES = {
    **dict.fromkeys(
        ("accesshide", "sr-only", "visually-hidden", "screenreader-only"), "display:none"
    ),
    **dict.fromkeys(("hidden", "hide", "d-none", "katex-html", "MathJax_Preview"), "display:none"),
    **dict.fromkeys(("font-weight-bold", "fw-bold"), "font-weight:bold"),
    **dict.fromkeys(("font-italic", "fst-italic"), "font-style:italic"),
    "text-decoration-underline": "text-decoration:underline",
    "text-decoration-line-through": "text-decoration:line-through",
}
_READ = re.compile(
    r"font|font-(?:weight|style|family|size)|text-decoration(?:-line)?|vertical-align|color"
    r"|background(?:-color)?|display|visibility|opacity|position|top|bottom|white-space"
    r"|text-transform|list-style(?:-type)?|border-(?:top|bottom)|mso-(?:hide|text-raise)"
)
# These set spacing, size, alignment or behaviour, and leave what the text says as it is.
_HARMLESS = re.compile(
    r"(?:-|mso-|margin|padding|border|outline|font-|background-|text-(?!security)|flex|grid|align"
    r"|justify|overflow|word-|line-|page-|break-|column|box-|list-style-|white-space-|transition"
    r"|animation|scroll|min-|max-|object-|tab-|layout-|caret-|image-|place-|inset|row-|color-).*"
    r"|width|height|float|clear|cursor|direction|unicode-bidi|letter-spacing|orphans|widows|gap"
    r"|z-index|left|right|zoom|hyphens|user-select|pointer-events|table-layout|caption-side|resize"
    r"|empty-cells|aspect-ratio|appearance|language|punctuation-wrap|quotes|speak|touch-action"
    r"|counter-reset|will-change|forced-color-adjust|fill|stroke|clip|contain|isolation"
)
_NO_EFFECT = ("none", "normal", "initial", "inherit", "unset", "auto", "revert", "horizontal-tb")
_SIMPLE_SELECTOR = re.compile(r"([a-z][a-z\d]*)?(?:([.#])([\w-]+))?", re.I)
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))([a-z]*|%)")
_POINTS = {"pt": 1, "px": 0.75, "em": 12, "rem": 12, "ex": 6, "%": 0.12, "": 0.75}
_SMALL = ("smaller", "small", "x-small", "xx-small")


class StyleSheet:
    """The rules of a text's own `<style>` elements."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[tuple[str, str], Declarations] = {}
        self.unread: list[str] = []
        """Selectors that are too complex to follow, of rules that would change the text."""
        css = " ".join(each.text() for each in root.descendants() if each.name == "style")
        for rule in re.sub(r"/\*.*?(?:\*/|\Z)", "", css, flags=re.S).split("}"):
            selectors, _, body = rule.rpartition("{")
            for selector in map(str.strip, selectors.split(",") if "@" not in selectors else ()):
                if simple := selector and _SIMPLE_SELECTOR.fullmatch(selector):
                    key = (simple[1] or "").lower(), (simple[2] or "") + (simple[3] or "")
                    self._rules[key] = self._rules.get(key, {}) | _declarations(body)
                elif re.search(r"line-through|overline|:\s*su(?:b|per)\b|content\s*:", body):
                    self.unread.append(selector)

    def declarations(self, element: Element) -> Declarations:
        found = dict(_declarations(_TAG_STYLES.get(element.name, "")))
        if element.name == "font":
            given = {"font-family": element.get("face"), "color": element.get("color")}
            found |= {name: value.lower() for name, value in given.items() if value}
        if colour := element.get("bgcolor"):
            found["background-color"] = colour.lower()
        if "hidden" in element.attributes:
            found["display"] = "none"
        for name in element.classes:
            found |= _declarations(_CLASS_STYLES.get(name, ""))
        if self._rules:
            for mark in ("", *(f".{name}" for name in element.classes), f"#{element.get('id')}"):
                found |= self._rules.get(("", mark), {}) | self._rules.get((element.name, mark), {})
        return found | _declarations(element.get("style"))


@lru_cache(maxsize=1024)
def _declarations(css: str) -> Declarations:
    pairs = (
        each.partition(":") for each in re.sub(r"url\([^()]*\)", "url()", css.lower()).split(";")
    )
    return {
        name.strip(): value.replace("!important", "").strip()
        for name, colon, value in pairs
        if colon
    }


def is_hidden(css: Declarations) -> bool:
    return (
        css.get("display") == "none"
        or css.get("visibility") in ("hidden", "collapse")
        or css.get("mso-hide") == "all"
        or css.get("font-size") in ("0", "0px", "0pt")
        or css.get("opacity") in ("0", "0.0")
    )


def not_understood(css: Declarations) -> Iterator[str]:
    for name, value in css.items():
        known = _READ.fullmatch(name) or _HARMLESS.fullmatch(name)
        if not (known or value in _NO_EFFECT) or (
            name.startswith("background") and "url(" in value
        ):
            yield f"{name}: {value}"


def look_of(element: Element, css: Declarations, outer: Look) -> Look:
    if not css:
        return outer
    look, font = outer, css.get("font", "")
    if weight := re.search(r"bold|normal|lighter|\b[1-9]00\b", css.get("font-weight") or font):
        look = look._replace(bold=weight[0] in ("bold", "600", "700", "800", "900"))
    if slant := re.search("italic|oblique|normal", css.get("font-style") or font):
        look = look._replace(italic=slant[0] != "normal")
    family = css.get("mso-symbol-font-family") or css.get("font-family")
    family = family or re.sub(r".*\d\S*\s+", "", font[:200].split(",")[0])
    if family and family not in _NO_EFFECT:
        look = look._replace(font=family.split(",")[0].strip("'\" ").title())
    lines = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    inline = element.name not in (*tags.BLOCKS, "td", "th", "tbody", "thead", "tfoot", "img")
    top, bottom = (inline and _is_drawn(css.get(f"border-{n}", "")) for n in ("top", "bottom"))
    underline = element.name != "a" and ("underline" in lines or (bottom and not top))
    return look._replace(
        underline=look.underline or underline,
        overline=look.overline or "overline" in lines or (top and not bottom),
        struck=look.struck or "line-through" in lines,
        scripts=look.scripts + (_script(css) if inline else ()),
        colour=_colour(css.get("color", "")) or look.colour,
        highlight=_colour(css.get("background-color") or css.get("background", ""))
        or look.highlight,
    )


def _is_drawn(border: str) -> bool:
    return bool(re.search("solid|double", border)) and not re.search(
        r"(?<![\d.])0(?:px|pt)?\b(?!\.)", border.split("rgb")[0]
    )


def _script(css: Declarations) -> tuple[int, ...]:
    """Raised or lowered text is a script, whichever way it was moved."""
    align, size = css.get("vertical-align", ""), css.get("font-size", "")
    if align in ("super", "sub"):
        return (1 if align == "super" else -1,)
    small = size in _SMALL or (size.endswith(("%", "em")) and 0 < _points(size) < 11)
    if small and align in ("top", "text-top", "bottom", "text-bottom"):
        return (1 if align.endswith("top") else -1,)
    rise = _points(align)
    if css.get("position") == "relative":
        rise += -_points(css.get("top", "")) or _points(css.get("bottom", ""))
    return () if abs(rise) < 2 else (1 if rise > 0 else -1,)


def _points(length: str) -> float:
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _POINTS.get(match[2], 0) if match else 0


def _colour(value: str) -> str:
    if not value:
        return ""
    from PIL.ImageColor import getrgb

    try:
        return bytes(getrgb(value)[:3]).hex()
    except ValueError:
        return ""
