"""The markers that a browser gives to the items of a list."""

import re
from collections.abc import Iterator

from deckc.exchange.banks.html.styles import Declarations
from deckc.exchange.banks.html.tree import Element

_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_STYLE = re.compile(r"none|disc|circle|square|decimal|(?:lower|upper)-(?:alpha|latin|roman|greek)")
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4))


def markers(
    parent: Element, css: Declarations, items: list[tuple[Element, Declarations]]
) -> Iterator[str]:
    """The options may refer to the items as `I and III`, so each keeps its own label."""
    step = -1 if "reversed" in parent.attributes else 1
    number = _integer(parent.get("start"), len(items) if step < 0 else 1)
    usual = _style(parent, css) or ("decimal" if parent.name == "ol" else "disc")
    for item, own in items:
        number = _integer(item.get("value"), number)
        marker = _marker(number, _style(item, own) or usual)
        # One line is no list on a card, and its dash would read as a minus.
        yield "• " if marker == "- " and len(items) == 1 else marker
        number += step


def _integer(text: str, default: int) -> int:
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,6}\s*", text) else default


def _style(element: Element, css: Declarations) -> str:
    named = _STYLE.search(css.get("list-style-type") or css.get("list-style", ""))
    return named[0] if named else _TYPES.get(element.get("type"), "")


def _marker(number: int, style: str) -> str:
    if style in ("none", "disc", "circle", "square"):
        return "" if style == "none" else "- "
    letters = "αβγδεζηθικλμνξοπρστυφχψω" if "greek" in style else "abcdefghijklmnopqrstuvwxyz"
    label = str(number)
    if "roman" in style and 0 < number < 400:
        label = ""
        for sign, worth in (*_ROMAN, ("i", 1)):
            count, number = divmod(number, worth)
            label += sign * count
    elif style != "decimal" and 0 < number <= len(letters):
        label = letters[number - 1]
    return f"{label.upper() if 'upper' in style else label}. "
