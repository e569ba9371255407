"""An SVG's CSS, worked out for each element as a browser would on a light page.

resvg knows only simple selectors and colours, and takes a colour that it doesn't know for black.
So the cascade is done here, and each element is left with a plain `style` attribute.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

Style = dict[str, str]

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "background-color")
# What an SVG element may also give as an attribute, and that is needed here.
_ATTRIBUTES = (*COLOURS[:-1], "font-family", "font-size", "font-weight", "font-style", "display")
_LIGHT_PAGE = re.compile(
    r"(?:only |all|screen|print|and|\((?:color|prefers-color-scheme: ?light)\)| )*"
)
_DEEPEST_VARIABLE = 8
_LONGEST_VALUE = 10_000


def cascade(root: Element, unknown: set[str]) -> dict[Element, Style]:
    """The properties that are declared for each element. Adds what it can't read to `unknown`."""
    matcher = cssselect2.Matcher()
    for sheet in root.findall(".//{*}style"):
        _add_rules(tinycss2.parse_stylesheet("".join(sheet.itertext()), True), matcher, unknown)
    styles: dict[Element, Style] = {}
    variables: dict[Element | None, Style] = {None: {}}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        declared = [
            (False, key, element.attrib[key]) for key in _ATTRIBUTES if key in element.attrib
        ]
        for _, _, pseudo_element, declarations in matcher.match(wrapper):
            declared += [] if pseudo_element else declarations
        declared += _declarations(element.get("style", ""))
        style: Style = {}
        for _, name, value in sorted(declared, key=lambda declaration: declaration[0]):
            style.pop(name, None)  # The order counts between `font` and `font-size`.
            style[name] = value
        inherited = variables[wrapper.parent and wrapper.parent.etree_element]
        own = {name: style.pop(name) for name in list(style) if name.startswith("--")}
        known = variables[element] = inherited | own if own else inherited
        plain = ((name, _plain(name, value, known)) for name, value in style.items())
        styles[element] = {name: value for name, value in plain if value}
    return styles


def _add_rules(rules: list[Any], matcher: Any, unknown: set[str]) -> None:
    for rule in rules:
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # A browser drops such a rule too.
            declarations = list(_declarations(rule.content))
            for selector in selectors:
                matcher.add_selector(selector, declarations)
        elif rule.type == "at-rule":
            condition = tinycss2.serialize(rule.prelude).strip().lower()
            name = rule.lower_at_keyword
            if name == "import" and "font" not in condition:
                unknown.add("a style sheet from another file")
            light = name == "media" and any(map(_LIGHT_PAGE.fullmatch, condition.split(",")))
            supported = name == "supports" and not condition.startswith("not")
            if rule.content and (light or supported or name == "layer"):
                _add_rules(tinycss2.parse_rule_list(rule.content, True), matcher, unknown)


def _declarations(css: Any) -> Iterator[tuple[bool, str, str]]:
    for each in tinycss2.parse_blocks_contents(css, True, True) if css else ():
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            yield each.important, name, tinycss2.serialize(each.value).strip()


def _plain(name: str, value: str, variables: Style) -> str:
    if "(" in value or (name in COLOURS and not value.startswith("#")):
        value = _substituted(tinycss2.parse_component_value_list(value), variables, 0).strip()
        return (as_rgb(value) or value) if name in COLOURS else value
    return value


def _substituted(tokens: list[Any], variables: Style, depth: int) -> str:
    """The value with each `var()` looked up, and the first colour of each `light-dark()`."""
    text = ""
    for token in tokens:
        if depth > _DEEPEST_VARIABLE or len(text) > _LONGEST_VALUE:
            return ""
        if token.type != "function":
            text += token.serialize()
            continue
        inside = token.arguments
        comma = next((n for n, each in enumerate(inside) if each == ","), len(inside))
        if token.lower_name == "light-dark":
            text += _substituted(inside[:comma], variables, depth + 1)
        elif token.lower_name == "var":
            value = variables.get(tinycss2.serialize(inside[:comma]).strip())
            chosen = tinycss2.parse_component_value_list(value) if value else inside[comma + 1 :]
            text += _substituted(chosen, variables, depth + 1)
        else:
            text += f"{token.name}({_substituted(inside, variables, depth + 1)})"
    return text


def as_rgb(value: str) -> str | None:
    """A colour as `rgba()`; None if it is no colour, or is in a space other than sRGB."""
    colour = parse_color(value)
    if colour is None or isinstance(colour, str) or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    channels = (round(min(max(each or 0, 0), 1) * 255) for each in colour.to("srgb").coordinates)
    return f"rgba({','.join(map(str, channels))},{colour.alpha:.3g})"


def length(value: str | None, em: float = 16, whole: float = 0) -> float | None:
    """A CSS length in pixels. A percentage is of `whole`."""
    units = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
    units |= {"em": em, "rem": 16, "%": whole / 100}
    match = re.fullmatch(r"\s*([-+]?\d{0,9}\.?\d+)([a-z%]*)\s*", value or "")
    return float(match[1]) * units[match[2]] if match and match[2] in units else None
