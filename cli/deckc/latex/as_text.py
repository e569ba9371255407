"""A formula as a line of text, for lint, for searching and for screen readers."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from deckc.latex import nodes
from deckc.latex.parser import parse_formula
from deckc.latex.scanner import BadFormula
from deckc.markup import Run

_SHORT_ARROWS = str.maketrans("⟶⟵⟷⋅", "→←↔·")
_COMBINING = {"overline": "\u0305", "underline": "\u0332", "strike": "\u0336"}
_COMBINING |= dict.fromkeys(["not", "cancel", "bcancel", "xcancel"], "\u0338")
_UNSEEN = ("phantom", "hphantom", "vphantom")


def formula_runs(latex: str) -> tuple[Run, ...]:
    r"""Runs of plain text, subscripts and superscripts: `\frac{a+b}{2}` reads `(a + b)/2`.

    A formula that can't be read stays as its LaTeX.
    """
    try:
        runs = list(_row(parse_formula(latex), 0))
    except BadFormula:
        return (Run(latex),)
    merged: list[Run] = []
    for run in runs:
        if merged and merged[-1].script == run.script:
            merged[-1] = run._replace(text=merged[-1].text + run.text)
        elif run.text:
            merged.append(run)
    return tuple(run._replace(text=re.sub(" +", " ", run.text)) for run in merged)


def _row(items: Sequence[nodes.Node], script: int) -> Iterator[Run]:
    kinds = ["open", *map(_kind, items), "close"]
    for item, before, kind, after in zip(items, kinds, kinds[1:], kinds[2:], strict=False):
        between = kind in ("binary", "relation") and before in ("ordinary", "close")
        if between and not script:
            yield Run(" ")
        # On one line, a fraction or a root would swallow its neighbours: 1½ is not 11/2.
        shape = type(_unwrapped(item))
        if shape is nodes.Fraction and before in ("ordinary", "close"):
            yield Run(" ", script=script)
        if shape in (nodes.Fraction, nodes.Root) and after in ("ordinary", "open"):
            yield from _bracketed(item, script)
        else:
            yield from _runs(item, script)
        if (between or kind in ("operator", "punctuation")) and after != "close" and not script:
            yield Run(" ")


def _kind(node: nodes.Node) -> str:
    if isinstance(node, nodes.Scripts):
        return _kind(node.base)
    return "relation" if isinstance(node, nodes.Arrow) else getattr(node, "kind", "ordinary")


def _unwrapped(node: nodes.Node) -> nodes.Node:
    while isinstance(node, nodes.Group | nodes.Styled) and len(node.items) == 1:
        node = node.items[0]
    return node


def _runs(node: nodes.Node, script: int) -> Iterator[Run]:
    def said(text: str) -> Run:
        return Run(text, script=script)

    match node:
        case nodes.Symbol() | nodes.Delimiter():
            yield said(node.text.translate(_SHORT_ARROWS))
        case nodes.Group() | nodes.Styled():
            yield from _row(node.items, script)
        case nodes.Scripts():
            compound = isinstance(_unwrapped(node.base), nodes.Fraction | nodes.Root)
            yield from (_bracketed if compound else _runs)(node.base, script)
            for part, level, mark in ((node.below, -1, "_"), (node.above, 1, "^")):
                runs = list(_runs(part, level)) if part else []
                text = "".join(run.text for run in runs)
                if text in ("∘", "′", "′′"):
                    yield said(text.replace("∘", "°"))
                else:
                    yield from [said(f"{mark}({text})")] if script and text else runs
        case nodes.Fraction():
            yield from _bracketed(node.top, script)
            yield said("/" if node.ruled else ", ")
            yield from _bracketed(node.bottom, script)
        case nodes.Root():
            yield from _runs(node.degree, 1) if node.degree else ()
            yield said("√")
            yield from _bracketed(node.body, script)
        case nodes.Arrow():
            yield said(node.text)
            for label in (node.above, node.below):
                if runs := list(_runs(label, script)):
                    yield from (said("["), *runs, said("]"))
        case nodes.Accent() | nodes.Marked() | nodes.Raised():
            mark = getattr(node, "mark", "")
            if mark not in _UNSEEN:
                combining = _COMBINING.get(
                    mark, mark if len(mark) == 1 and unicodedata.combining(mark) else ""
                )
                yield said("[" * (mark == "box"))
                for run in _runs(node.body, script):
                    yield run._replace(text="".join(each + combining for each in run.text))
                yield said("]" * (mark == "box"))
        case nodes.Space():
            yield said(" " * (node.width > 0))
        case nodes.Rule():
            yield said("___")
        case nodes.Array():
            for number, row in enumerate(node.rows):
                for column, cell in enumerate(row):
                    yield said(" " if column else "; " if number else "")
                    yield from _runs(cell, script)


def _bracketed(node: nodes.Node, script: int) -> list[Run]:
    runs = list(_runs(node, script))
    if re.fullmatch(r"[\d.,]+|\w?", "".join(run.text for run in runs if run.script == script)):
        return runs
    return [Run("(", script=script), *runs, Run(")", script=script)]
