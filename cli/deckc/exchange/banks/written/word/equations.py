"""Word's equations (Office Math) as LaTeX."""

import re
import unicodedata
from collections.abc import Callable
from xml.etree.ElementTree import Element

from deckc.exchange.banks.written.word.parts import value

_ESCAPES = {char: f"\\{char}" for char in "%#&_{}$"} | {
    "\\": r"\backslash ",
    "^": r"\wedge ",
    "~": r"\sim ",
    "°": r"{}^{\circ}",
}
_ACCENTS = {
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "overline",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u20d7": "vec",
    "\u20d1": "vec",
}
_OPERATORS = {"∑": "sum", "∏": "prod", "∫": "int", "∬": "iint", "∭": "iiint", "∮": "oint"}
_FENCES = {"": ".", "{": r"\{", "}": r"\}", "⟨": r"\langle ", "⟩": r"\rangle ", "‖": r"\|"}
_CONTAINERS = {"oMath", "oMathPara", "e", "num", "den", "sub", "sup", "deg", "lim", "fName"}
_CONTAINERS |= {"box", "ins", "moveTo", "sdt", "sdtContent"}
_UNSEEN = ("Pr", "del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr")


class NotUnderstood(Exception):
    """The equation has a part that can't be written as LaTeX."""


def latex(equation: Element) -> str | None:
    """None if the equation has a part that isn't understood."""
    try:
        return _latex(equation).strip()
    except NotUnderstood:
        return None


def field_latex(code: str) -> str | None:
    """The LaTeX of an `EQ` field, which is understood only where it is one plain fraction."""
    fraction = re.fullmatch(r"(?i)\s*eq\s+\\f\s*\(([\w .?+-]+)[,;]([\w .?+-]+)\)\s*", code)
    return rf"\frac{{{fraction[1].strip()}}}{{{fraction[2].strip()}}}" if fraction else None


def _latex(element: Element | None) -> str:
    if element is None or element.tag.endswith(_UNSEEN):
        return ""
    if element.tag in _CONTAINERS:
        return "".join(map(_latex, element))
    if element.tag not in _BUILDERS:
        raise NotUnderstood
    return _BUILDERS[element.tag](element)


def _part(element: Element, tag: str) -> str:
    return "{" + _latex(element.find(tag)) + "}"


def _run(run: Element) -> str:
    typed = "".join(each.text or "" for each in run.iter("t"))
    return typed_latex(typed, run.find("rPr/nor") is not None or value(run, "rPr/sty") == "p")


def typed_latex(typed: str, is_upright: bool) -> str:
    # Letters may be stored in their mathematical italic forms.
    typed = "".join(unicodedata.normalize("NFKC", c) if c > "\uffff" else c for c in typed)
    typed = re.sub("[\u200b\u2061-\u2064〖〗]", "", typed)
    text = re.sub(r"\s+", r"\\ ", "".join(_ESCAPES.get(char, char) for char in typed))
    if is_upright:
        return re.sub(r"(?<![\\a-zA-Z{])[a-zA-Z]+", r"\\mathrm{\g<0>}", text)
    return text


def _fraction(fraction: Element) -> str:
    top, bottom, kind = _part(fraction, "num"), _part(fraction, "den"), value(fraction, "fPr/type")
    if kind == "noBar":
        return rf"\begin{{matrix}}{top}\\{bottom}\end{{matrix}}"
    return rf"\frac{top}{bottom}"


def _root(root: Element) -> str:
    degree = _latex(root.find("deg"))
    return rf"\sqrt{f'[{degree}]' if degree else ''}{_part(root, 'e')}"


def _brackets(group: Element) -> str:
    opening, closing = value(group, "dPr/begChr", "("), value(group, "dPr/endChr", ")")
    inside = value(group, "dPr/sepChr", "|").join(map(_latex, group.iterfind("e")))
    return fenced(opening, inside, closing)


def fenced(opening: str, inside: str, closing: str) -> str:
    return rf"\left{_FENCES.get(opening, opening)}{inside}\right{_FENCES.get(closing, closing)}"


def _scripts(element: Element) -> str:
    parts = ((mark, _part(element, tag)) for mark, tag in (("_", "sub"), ("^", "sup")))
    return "".join(mark + part for mark, part in parts if part != "{}")


def _named(names: dict[str, str], character: str) -> str:
    if character not in names:
        raise NotUnderstood
    return f"\\{names[character]}"


def _operator(element: Element) -> str:
    name = _named(_OPERATORS, value(element, "naryPr/chr", "∫"))
    return f"{name}{_scripts(element)}{_part(element, 'e')}"


def _accent(element: Element) -> str:
    return _named(_ACCENTS, value(element, "accPr/chr", "\u0302")) + _part(element, "e")


def _bar(element: Element) -> str:
    side = "over" if value(element, "barPr/pos") == "top" else "under"
    return f"\\{side}line{_part(element, 'e')}"


def _labelled_arrow(element: Element) -> str:
    """A reaction's arrow with its conditions, or a brace along a group."""
    sign = value(element, "groupChrPr/chr", "⏟")
    if sign in "⏟⏞":
        return f"\\{'under' if sign == '⏟' else 'over'}brace{_part(element, 'e')}"
    side = "under" if value(element, "groupChrPr/pos") == "top" else "over"
    return f"\\{side}set{_part(element, 'e')}{{{sign}}}"


def _matrix(rows: list[list[Element]]) -> str:
    return as_matrix([[_latex(cell).replace(r"\&", "") for cell in row] for row in rows])


def as_matrix(rows: list[list[str]]) -> str:
    body = r"\\".join(map("&".join, rows))
    return rf"\begin{{matrix}}{body}\end{{matrix}}"


_BUILDERS: dict[str, Callable[[Element], str]] = {
    "r": _run,
    "f": _fraction,
    "rad": _root,
    "d": _brackets,
    "nary": _operator,
    "acc": _accent,
    "bar": _bar,
    "groupChr": _labelled_arrow,
    **dict.fromkeys(("sSup", "sSub", "sSubSup"), lambda e: _part(e, "e") + _scripts(e)),
    "sPre": lambda e: "{}" + _scripts(e) + _part(e, "e"),
    "func": lambda e: rf"{_latex(e.find('fName'))}\,{_part(e, 'e')}",
    "limLow": lambda e: rf"\underset{_part(e, 'lim')}{_part(e, 'e')}",
    "limUpp": lambda e: rf"\overset{_part(e, 'lim')}{_part(e, 'e')}",
    "m": lambda e: _matrix([row.findall("e") for row in e.iterfind("mr")]),
    "eqArr": lambda e: _matrix([[row] for row in e.iterfind("e")]),
}
