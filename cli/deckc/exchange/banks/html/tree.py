"""Parsing a piece of HTML into elements.

An HTML library would take `x<y and y>z` for a tag, and drop it. Teachers type that.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape

from deckc.exchange.banks.html import tags

# Pasted text piles up spans, so this is well above the limit for XML.
_DEEPEST = 100
_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)|<[!?][^<>]*>
      | <(/?)([a-z][\w:-]*+)((?:=\s*"[^"]*+"|=\s*'[^']*+'|[^<>])*+)>""",
    re.I | re.S | re.X,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_END_TAG = re.compile(r"</([a-z][\w-]*+)\s*>", re.I)
_COMPARISON = re.compile(r"\s+(?!hidden|reversed|open|controls|nowrap|noshade)[^=/\w]*+\w[^=/]*+")
_CELLS = {"td", "th"}
# What a start tag closes, and the elements beyond which it doesn't look.
_CLOSES: dict[str, tuple[set[str], frozenset[str] | set[str]]] = {
    "li": ({"li"}, tags.LISTS | _CELLS),
    "tr": ({"tr"}, {"table"}),
    **dict.fromkeys(_CELLS, (_CELLS, {"tr", "table"})),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl"})),
    **dict.fromkeys(("tbody", "tfoot"), ({"thead", "tbody", "tfoot"}, {"table"})),
}


@dataclass
class Element:
    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator["Element"]:
        for child in self.elements:
            yield child
            yield from child.descendants()

    def text(self) -> str:
        own = " " if self.name in ("br", "div") else ""
        return own + "".join(c if isinstance(c, str) else c.text() for c in self.children)


def decoded(text: str) -> str:
    """Write out character references. One with thousands of digits is left as it is."""
    return unescape(re.sub(r"&(?=#\d{10})", "&amp;", text))


def parse_html(html: str) -> Element:
    stack, position = [Element("")], 0
    closed = {name.lower() for name in _END_TAG.findall(html)}
    for token in _TOKEN.finditer(html):
        name = (token[2] or "").lower()
        if name and not _is_tag(name, token[3], closed, stack):
            continue
        if token.start() > position:
            stack[-1].children.append(decoded(html[position : token.start()]))
        position = token.end()
        if token[1]:
            _close(stack, {name}, set() if name in ("table", "tr", *_CELLS) else _CELLS)
            if name in ("br", "p"):
                stack[-1].children.append(Element(name))
        elif name:
            _open(stack, name, token[3])
    stack[-1].children.append(decoded(html[position:]))
    return stack[0]


def _is_tag(name: str, rest: str, closed: set[str], stack: list[Element]) -> bool:
    """Word's own tags have a colon. In `a<b and b>c` there is no tag, as nothing closes it."""
    if name in closed or ":" in name or (name in tags.KNOWN and not _COMPARISON.fullmatch(rest)):
        return True
    return any(each.name == "math" or each.name in tags.UNPRINTABLE for each in stack)


def _open(stack: list[Element], name: str, rest: str) -> None:
    if name in _CLOSES:
        _close(stack, *_CLOSES[name])
    elif name in tags.BLOCKS and stack[-1].name == "p":
        stack.pop()
    found = reversed(_ATTRIBUTE.findall(rest))
    element = Element(name, {key.lower(): decoded("".join(value)) for key, *value in found})
    stack[-1].children.append(element)
    if name not in tags.VOID and not rest.endswith("/") and len(stack) < _DEEPEST:
        stack.append(element)


def _close(stack: list[Element], names: set[str], limits: frozenset[str] | set[str]) -> None:
    for depth in range(len(stack) - 1, 0, -1):
        if stack[depth].name in names:
            del stack[depth:]
            return
        if stack[depth].name in limits:
            return
