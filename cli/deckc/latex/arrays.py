r"""Reads rows and columns: `\begin{array}`, matrices, cases, aligned equations and `\\`."""

from __future__ import annotations

import re
from itertools import cycle, islice
from typing import TYPE_CHECKING, NamedTuple

from deckc.latex.nodes import DISPLAY, EMPTY, SCRIPT, TEXT, Array, Delimiter, Group, Node
from deckc.latex.scanner import BadFormula, lacks_a_part

if TYPE_CHECKING:
    from deckc.latex.parser import Parser


class _Form(NamedTuple):
    aligns: str = "c"
    """Repeated for as many columns as there are, like `gaps`."""
    gaps: tuple[float, ...] = (0.7,)
    style: int = TEXT
    left: str = ""
    right: str = ""


_ALIGNED = _Form("rl", (0.0, 1.0), DISPLAY)
ENVIRONMENTS = {
    **dict.fromkeys(["array", "matrix"], _Form()),
    **dict.fromkeys(["aligned", "align", "split", "eqalign"], _ALIGNED),
    **dict.fromkeys(["gathered", "gather", "equation", "displaylines"], _Form(style=DISPLAY)),
    **dict.fromkeys(["smallmatrix", "substack"], _Form(gaps=(0.3,), style=SCRIPT)),
    "eqnarray": _Form("rcl", (0.28,), DISPLAY),
    "pmatrix": _Form(left="(", right=")"),
    "bmatrix": _Form(left="[", right="]"),
    "Bmatrix": _Form(left="{", right="}"),
    "vmatrix": _Form(left="|", right="|"),
    "Vmatrix": _Form(left="‖", right="‖"),
    "cases": _Form("l", left="{"),
    "dcases": _Form("l", style=DISPLAY, left="{"),
    "rcases": _Form("l", right="}"),
}
_NEW_LINE = ("\\\\", r"\cr")
_LINE_GAP = re.compile(r"\[\s*-?[\d.]+\s*[a-z]{2}\s*\]")
_COLUMN = re.compile(r"\s*(?:([lcr])|(\|)|@\{(?:\\[,;: ]|\s)*\})\s*")


def lines_of(parser: Parser) -> tuple[Node, ...]:
    r"""A row of items; or, where `\\` breaks it, one array of its lines."""
    lines = [parser.row()]
    while parser.peek() in _NEW_LINE:
        parser.take()
        parser.match(_LINE_GAP)
        lines.append(parser.row())
    lines = [line for line in lines if line] or [()]
    if len(lines) == 1:
        return lines[0]
    return (Array(tuple((Group(line),) for line in lines), "l", (), TEXT),)


def environment(parser: Parser, command: str) -> Node:
    name = parser.raw(command).strip()
    form = ENVIRONMENTS.get(name.removesuffix("*"))
    if form is None:
        hint = "use array, matrix, pmatrix, cases or aligned; a table may be typed with | signs"
        raise BadFormula(f"deckc doesn't know the LaTeX environment `{name}`.", hint)
    rules: tuple[int, ...] = ()
    if name == "array":
        parser.optional()
        form, rules = _columns(parser.raw(r"\begin{array}"))
    elif name.endswith("matrix*"):
        form = form._replace(aligns=_columns(parser.optional() or "c")[0].aligns)
    array = _array(parser, form, rules)
    parser.close(r"\end")
    if (ended := parser.raw(r"\end").strip()) != name:
        raise BadFormula(f"`{name}` is ended as `{ended}`.", rf"end it with \end{{{name}}}")
    return array


def plain_array(parser: Parser, command: str) -> Node:
    r"""The older way of writing one: `\matrix{a & b \cr c & d}`."""
    if not parser.skip("{"):
        raise lacks_a_part(command)
    array = _array(parser, ENVIRONMENTS[command[1:]], ())
    parser.close("}")
    return array


def _columns(spec: str) -> tuple[_Form, tuple[int, ...]]:
    """The form that a list such as `r|cc` asks for, and where its rules stand."""
    spec = re.sub(r"\*\{(\d\d?)\}\{([lcr|\s]*)\}", lambda many: many[2] * int(many[1]), spec)
    spec = re.sub(r"(?<!@)\{([lcr]*)\}", r"\1", spec)
    if _COLUMN.sub("", spec):
        hint = "give each column as l, c or r, with | for a rule: {r|cc}"
        raise BadFormula(f"deckc doesn't understand the columns `{spec}` of this array.", hint)
    aligns, gaps, rules = "", list[float](), []
    for match in _COLUMN.finditer(spec):
        if match[1]:
            aligns, gaps = aligns + match[1], [*gaps, 0.7]
        elif match[2]:
            rules.append(len(aligns))
        elif gaps:
            gaps[-1] = 0.2 * ("\\" in match[0])
    return _Form(aligns or "c", tuple(gaps) or (0.7,)), tuple(rules)


def _array(parser: Parser, form: _Form, column_rules: tuple[int, ...]) -> Node:
    rows: list[list[Node]] = [[]]
    rules: list[tuple[int, int, int]] = []
    while True:
        while not rows[-1] and (span := _rule(parser)):
            rules.append((len(rows) - 1, *span))
        with parser.nested():
            # The empty group gives `&=` the space that it has after a symbol.
            lead = (EMPTY,) if form is _ALIGNED and len(rows[-1]) % 2 else ()
            rows[-1].append(Group(lead + parser.row()))
        if parser.peek() in _NEW_LINE:
            parser.take()
            parser.match(_LINE_GAP)
            rows.append([])
        elif not parser.skip("&"):
            break
    if len(rows) > 1 and rows[-1] == [EMPTY]:
        rows.pop()
    count = max(*map(len, rows), *column_rules, 1)
    array = Array(
        tuple((*row, *[EMPTY] * (count - len(row))) for row in rows),
        "".join(islice(cycle(form.aligns), count)),
        tuple(islice(cycle(form.gaps), count - 1)),
        form.style,
        column_rules,
        tuple((row, min(a, count - 1), min(b, count - 1)) for row, a, b in rules),
    )
    if not (form.left or form.right):
        return array
    return Group((Delimiter(form.left, "open"), array, Delimiter(form.right, "close")))


def _rule(parser: Parser) -> tuple[int, int] | None:
    """The first and last column of the level rule that comes next, if one does."""
    if parser.skip(r"\hline"):
        return 0, 1000
    if not parser.skip(r"\cline"):
        return None
    span = re.fullmatch(r"\s*([1-9]\d?)\s*-\s*([1-9]\d?)\s*", parser.raw(r"\cline"))
    if not span:
        raise BadFormula(r"`\cline` needs its columns.", r"write it like \cline{2-3}")
    return int(span[1]) - 1, int(span[2]) - 1
