"""MathML as LaTeX, as far as school formulas need it."""

import re

from deckc.exchange.banks.html.tree import Element
from deckc.reading.looks import as_latex

_ROWS = ("math", "mrow", "mstyle", "mpadded", "mtd")
_PATTERNS = {
    ("msup", 2): "{0}^{{{1}}}",
    ("msub", 2): "{0}_{{{1}}}",
    ("msubsup", 3): "{0}_{{{1}}}^{{{2}}}",
    ("mfrac", 2): r"\frac{{{0}}}{{{1}}}",
    ("mroot", 2): r"\sqrt[{1}]{{{0}}}",
    ("mover", 2): r"\overset{{{1}}}{{{0}}}",
    ("munder", 2): r"\underset{{{1}}}{{{0}}}",
}
_ACCENTS = {
    **dict.fromkeys("→⇀\u20d7", "vec"),
    **dict.fromkeys("¯‾―\u0304\u0305", "overline"),
    **{"^": "hat", "ˆ": "hat", "˙": "dot", "~": "tilde"},
}


class UnknownMathML(Exception):
    pass


def latex_of(element: Element) -> str:
    name, children = element.name.rpartition(":")[2], element.elements
    if name == "semantics" and children:
        source = (each.text() for each in children if each.get("encoding") == "application/x-tex")
        return next(source, "") or latex_of(children[0])
    if name in ("mi", "mn", "mo", "mtext"):
        return _token(element, name)
    if name == "mspace":
        return r"\,"
    parts = [latex_of(child) for child in children]
    if name in _ROWS and (parts or not element.text().strip()):
        return "".join(parts)
    if name == "msqrt":
        return rf"\sqrt{{{''.join(parts)}}}"
    if name == "mfenced":
        given = {"open": "(", "close": ")", "separators": ","} | element.attributes
        inside = as_latex(given["separators"].strip()[:1]).join(parts)
        return as_latex(given["open"]) + inside + as_latex(given["close"])
    if name == "mover" and len(parts) == 2 and (accent := _ACCENTS.get(children[1].text().strip())):
        return rf"\{accent}{{{parts[0]}}}"
    if (name, len(parts)) not in _PATTERNS or element.get("linethickness").startswith("0"):
        raise UnknownMathML
    if name.startswith("msu") and not re.fullmatch(r"\w|\d+", parts[0]):
        parts[0] = f"{{{parts[0]}}}"
    return _PATTERNS[name, len(parts)].format(*parts)


def _token(element: Element, name: str) -> str:
    # U+2061 to U+2064 are the invisible signs for "of", "times" and the like.
    text = re.sub("[\u2061-\u2064]", "", element.text())
    latex = as_latex(text if name == "mtext" else text.strip(" \t\r\n"))
    variant = element.get("mathvariant") or ("normal" if name == "mtext" else "italic")
    if variant not in ("normal", "italic", "bold", "bold-italic") or element.elements:
        raise UnknownMathML
    if variant == "italic" or not re.search("[A-Za-z]", text):
        return latex
    return rf"\{'mathrm' if variant == 'normal' else 'mathbf'}{{{latex}}}"
