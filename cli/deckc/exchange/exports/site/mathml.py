"""A formula as MathML Core, from the same parse that the printed card is set from."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from unicodedata import normalize

from deckc.latex import nodes, parse_formula
from deckc.typeset.maths.letters import in_alphabet

_SPACING_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0305", "`´^~¯‾", strict=True))
_SPACING_ACCENTS |= zip("\u0306\u0307\u0308\u030a\u030c", "˘˙¨˚ˇ", strict=True)
_SPACING_ACCENTS |= zip("\u20d6\u20d7\u20e1", "←→↔", strict=True)
_LONG_ARROWS = str.maketrans("→←↔", "⟶⟵⟷")
_ALIGNS = {"l": "left", "c": "centre", "r": "right"}
_GAPS = {"binary": 0.22, "relation": 0.28}


def mathml(latex: str, breakable: bool = False) -> str:
    """A browser never breaks a `math` element, so a `breakable` formula is several of them."""
    items = parse_formula(latex)
    while len(items) == 1 and isinstance(items[0], nodes.Group):
        items = items[0].items
    pieces: list[list[nodes.Node]] = [[]]
    breakable &= not any(isinstance(item, nodes.Delimiter) for item in items)
    for item in items:
        pieces[-1].append(item)
        is_sign = isinstance(item, nodes.Arrow) or getattr(item, "kind", "") in _GAPS
        if breakable and is_sign and len(pieces[-1]) > 1:
            pieces.append([])
    return "<wbr>".join(_tag("math", _row(piece), dir="ltr") for piece in pieces if piece)


def _tag(name: str, *content: str, **attributes: object) -> str:
    written = "".join(f' {k.rstrip("_")}="{escape(str(v))}"' for k, v in attributes.items())
    return f"<{name}{written}>{''.join(content)}</{name}>"


def _row(items: Sequence[nodes.Node], **attributes: object) -> str:
    parts, follows_value = [], False
    for item in _words(items):
        base = item.base if isinstance(item, nodes.Scripts) else item
        kind = getattr(base, "kind", "ordinary")
        if isinstance(item, nodes.Symbol) and kind == "binary" and not follows_value:
            parts.append(_tag("mo", escape(item.text), form="prefix", lspace=0, rspace=0))
        else:
            gap = _tag("mspace", width=f"{_GAPS.get(kind, 0)}em")
            spaced = isinstance(base, nodes.Group) and kind in _GAPS
            parts.append(gap + _node(item) + gap if spaced else _node(item))
            parts += [_tag("mspace", width="0.17em")] if kind == "operator" else []
        follows_value = kind in ("ordinary", "close")
    return _tag("mrow", *parts, **attributes)


def _words(items: Sequence[nodes.Node]) -> Iterator[nodes.Node]:
    """Joins digits into numbers and upright letters into words, which are spoken as such."""
    word: nodes.Symbol | None = None
    for item in items:
        base = item.base if isinstance(item, nodes.Scripts) else item
        if word and isinstance(base, nodes.Symbol) and _joins(word, base):
            base = word._replace(text=word.text + base.text)
            item = item._replace(base=base) if isinstance(item, nodes.Scripts) else base
        elif word:
            yield word
        word = item if isinstance(item, nodes.Symbol) else None
        if word is None:
            yield item
    if word:
        yield word


def _joins(first: nodes.Symbol, second: nodes.Symbol) -> bool:
    text = first.text + second.text
    is_word = first.alphabet == "roman" and text.isalpha() and second.text.islower()
    return first[1:] == second[1:] and (is_word or bool(re.fullmatch(r"\d+\.?\d*", text)))


def _node(node: nodes.Node) -> str:
    match node:
        case nodes.Symbol():
            return _symbol(node)
        case nodes.Group():
            return _row(node.items)
        case nodes.Styled():
            looks = {"mathcolor": node.colour, "mathsize": node.scale and f"{node.scale:g}em"}
            return _row(node.items, **{k: v for k, v in looks.items() if v}, **_style(node.style))
        case nodes.Scripts():
            return _scripts(node)
        case nodes.Fraction():
            line = {} if node.ruled else {"linethickness": 0}
            fraction = _tag("mfrac", _node(node.top), _node(node.bottom), **line)
            return _tag("mrow", fraction, **_style(node.style))
        case nodes.Root():
            degree = _node(node.degree) if node.degree else ""
            return _tag("mroot" if degree else "msqrt", _node(node.body), degree)
        case nodes.Delimiter():
            sizes = dict.fromkeys(("minsize", "maxsize"), f"{node.height}em") if node.height else {}
            return _tag("mo", escape(node.text), stretchy="true", symmetric="true", **sizes)
        case nodes.Accent():
            sign = escape(_SPACING_ACCENTS.get(node.mark, node.mark))
            mark = _tag("mo", sign, stretchy=str(node.wide).lower())
            if node.under:
                return _tag("munder", _node(node.body), mark, accentunder="true")
            return _tag("mover", _node(node.body), mark, accent="true")
        case nodes.Arrow():
            arrow = _tag("mo", node.text.translate(_LONG_ARROWS), stretchy="true", form="infix")
            return _tag("munderover", arrow, _node(node.below), _node(node.above))
        case nodes.Marked():
            return _marked(node)
        case nodes.Raised():
            return _tag("mpadded", _node(node.body), voffset=f"{node.by:g}em")
        case nodes.Space():
            return _tag("mspace", width=f"{max(node.width, 0):g}em")
        case nodes.Rule():
            size = {"width": f"{node.width:g}em", "height": f"{node.height:g}em"}
            return _tag("mspace", class_="rule", **size)
        case nodes.Array():
            rows = (_tag("mtr", *_cells(node, number)) for number in range(len(node.rows)))
            return _tag("mtable", *rows, **_style(node.style))


def _symbol(symbol: nodes.Symbol) -> str:
    text = symbol.text
    if symbol.alphabet not in ("", "roman"):
        # Browsers ignore `mathvariant`, except for `normal`.
        text = "".join(in_alphabet(each, symbol.alphabet) for each in text)
    if symbol.kind != "ordinary":
        gap = f"{_GAPS.get(symbol.kind, 0)}em"
        after = "0.17em" if symbol.kind == "punctuation" else gap
        return _tag("mo", escape(text), stretchy="false", lspace=gap, rspace=after)
    if re.fullmatch(r"\d[\d.]*", text):
        return _tag("mn", text)
    if not text.isalpha():
        return _tag("mtext", escape(text).replace(" ", "\xa0"))
    upright = symbol.alphabet == "roman" or in_alphabet(text[0], "") == text[0]
    return _tag("mi", text, mathvariant="normal") if upright else _tag("mi", text)


def _scripts(node: nodes.Scripts) -> str:
    names = ("munder", "mover", "munderover")
    if not getattr(node.base, "limits", False):
        names = ("msub", "msup", "msubsup")
    scripts = [_node(part) for part in (node.below, node.above) if part is not None]
    name = names[2 if len(scripts) > 1 else int(node.below is None)]
    return _tag(name, _node(node.base), *scripts) if scripts else _node(node.base)


def _marked(node: nodes.Marked) -> str:
    body = node.body
    if node.mark == "not" and isinstance(body, nodes.Symbol):
        return _symbol(body._replace(text=normalize("NFC", f"{body.text}\u0338")))
    if node.mark.endswith("phantom"):
        flat = {"hphantom": {"height": 0, "depth": 0}, "vphantom": {"width": 0}}
        return _tag("mpadded", _tag("mphantom", _node(body)), **flat.get(node.mark, {}))
    # MathML Core has no `menclose`, so the style sheet draws these.
    return _tag("mrow", _node(body), class_=node.mark)


def _cells(array: nodes.Array, row: int) -> Iterator[str]:
    for column, cell in enumerate(array.rows[row]):
        classes = [_ALIGNS.get(array.aligns[column : column + 1], "centre")]
        classes += ["joined"] * (0 < column <= len(array.gaps) and not array.gaps[column - 1])
        classes += ["rule-before"] * (column in array.column_rules)
        classes += ["rule-after"] * (column + 1 == len(array.aligns) in array.column_rules)
        ruled = {above for above, first, last in array.row_rules if first <= column <= last}
        classes += ["overline"] * (row in ruled)
        classes += ["underline"] * (row + 1 == len(array.rows) in ruled)
        yield _tag("mtd", _node(cell), class_=" ".join(classes))


def _style(style: int | None) -> dict[str, object]:
    if style is None:
        return {}
    display = str(style == nodes.DISPLAY).lower()
    return {"displaystyle": display, "scriptlevel": max(style - nodes.TEXT, 0)}
