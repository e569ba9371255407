"""The XML of a question bank, however it was saved."""

import re
from html import escape
from html.entities import html5
from xml.etree.ElementTree import Element, tostring

from deckc.findings import Finding
from deckc.reading.archives import parse_xml
from deckc.reading.text import decode


def read_tree(
    data: bytes, file: str, findings: list[Finding], encoding: str | None
) -> tuple[Element, dict[Element, int]] | None:
    """The root, with no namespace on any tag, and each element's line."""
    text = decode(data, file, findings, encoding, xml=True)
    if text is None:
        return None
    # XML allows nothing above its declaration, and knows no `&nbsp;`; hand-made files have both.
    text = re.sub(r"\A(\s*)<\?xml[^>\n]*>", r"\1", text)
    text = re.sub(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&([A-Za-z]\w{1,30};)", _spelt, text, flags=re.S)
    lines: dict[Element, int] = {}
    root = parse_xml(text, file, findings, lines)
    if root is None:
        return None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root, lines


def _spelt(match: re.Match[str]) -> str:
    return escape(html5[match[1]]) if match[1] in html5 else match[0]


def inner_html(element: Element | None) -> str:
    """An element's text. Some programs write its HTML as elements, not escaped."""
    if element is None:
        return ""
    if len(element) == 0:
        return element.text or ""
    return escape(element.text or "") + "".join(tostring(child, "unicode") for child in element)
