"""Turns nodes into boxes: rows with their spacing, scripts, fractions and roots."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckc.latex import nodes
from deckc.latex.nodes import DISPLAY, SCRIPT, SCRIPT_SCRIPT, Kind, Node
from deckc.typeset.maths import marks
from deckc.typeset.maths.array import array_box
from deckc.typeset.maths.boxes import (
    AXIS,
    RULE,
    MathBox,
    Setting,
    bar,
    centred,
    holding,
    on_axis,
    side_by_side,
)
from deckc.typeset.maths.letters import stretched, word

_THIN, _MEDIUM, _THICK = 3 / 18, 4 / 18, 5 / 18
_NO_OPERAND = (None, "binary", "operator", "relation", "open", "punctuation")
_DEGREE = nodes.Symbol("∘", "binary")


class Item(NamedTuple):
    """A box of a row, with the space before it."""

    box: MathBox
    kind: Kind | None
    """None for a space."""
    gap: float = 0.0


def items_of(row: Sequence[Node], setting: Setting) -> list[Item]:
    flat = list(_flattened(row, setting, None))
    boxes = {n: box_of(node, own) for n, (node, own, _) in enumerate(flat) if not _grows(node)}
    axis = AXIS * setting.size
    reach = max((max(b.ascent - axis, b.descent + axis) for b in boxes.values()), default=0.0)
    kinds = _kinds([node for node, _, _ in flat])
    items, before = [], None
    for n, ((node, own, colour), kind) in enumerate(zip(flat, kinds, strict=True)):
        if n in boxes:
            box = boxes[n]
        else:
            assert isinstance(node, nodes.Delimiter)
            box = _delimiter(node.text, 2 * reach * 0.9, own)
        gap = _gap(before, kind, own.style) * own.size if before and kind else 0.0
        items.append(Item(box._replace(colour=box.colour or colour) if colour else box, kind, gap))
        before = kind or before
    return items


def row_box(items: Sequence[Item]) -> MathBox:
    boxes = []
    for item in items:
        boxes += [MathBox(item.gap), item.box] if item.gap else [item.box]
    return side_by_side(boxes)


def _flattened(
    row: Sequence[Node], setting: Setting, colour: str | None
) -> Iterator[tuple[Node, Setting, str | None]]:
    for node in row:
        if isinstance(node, nodes.Styled):
            style = setting.style if node.style is None else node.style
            own = setting._replace(style=style, scale=node.scale or setting.scale)
            yield from _flattened(node.items, own, node.colour or colour)
        else:
            yield node, setting, colour


def _grows(node: Node) -> bool:
    return isinstance(node, nodes.Delimiter) and node.height is None


def _kinds(row: Sequence[Node]) -> list[Kind | None]:
    """A plus or minus is a sign, and takes no space, unless it has an operand on each side."""
    kinds = [_kind(node) for node in row]
    present = [n for n, kind in enumerate(kinds) if kind]
    for at, n in enumerate(present):
        if kinds[n] == "binary":
            before = kinds[present[at - 1]] if at else None
            after = kinds[present[at + 1]] if at + 1 < len(present) else None
            if before in _NO_OPERAND or after in (None, "relation", "close", "punctuation"):
                kinds[n] = "ordinary"
    return kinds


def _kind(node: Node) -> Kind | None:
    match node:
        case nodes.Symbol() | nodes.Group() | nodes.Delimiter():
            return node.kind
        case nodes.Scripts():
            return _kind(node.base) or "ordinary"
        case nodes.Arrow():
            return "relation"
    return None if isinstance(node, nodes.Space) else "ordinary"


def _gap(left: Kind, right: Kind, style: int) -> float:
    if left == "open" or right in ("close", "punctuation"):
        return 0.0
    if "relation" in (left, right):
        return _THICK * (left != right and style < SCRIPT)
    if "binary" in (left, right):
        return _MEDIUM * (style < SCRIPT)
    if left == "punctuation":
        return _THIN * (style < SCRIPT)
    return _THIN * ("operator" in (left, right) and right != "open")


def box_of(node: Node, setting: Setting) -> MathBox:
    size = setting.size
    match node:
        case nodes.Symbol():
            if node.kind == "operator" and len(node.text) == 1 and setting.style == DISPLAY:
                return on_axis(stretched(node.text, 1.3 * size, size, True), size)
            return word(node.text, node.alphabet, setting)
        case nodes.Group():
            return row_box(items_of(node.items, setting))
        case nodes.Styled():
            return row_box(items_of((node,), setting))
        case nodes.Scripts():
            return _scripts(node, setting)
        case nodes.Fraction():
            return _fraction(node, setting)
        case nodes.Root():
            degree = node.degree and box_of(node.degree, setting._replace(style=SCRIPT_SCRIPT))
            return marks.root(box_of(node.body, setting._replace(cramped=True)), degree, setting)
        case nodes.Delimiter():
            return _delimiter(node.text, (node.height or 0) * size, setting)
        case nodes.Accent():
            return marks.accented(box_of(node.body, setting._replace(cramped=True)), node, size)
        case nodes.Arrow():
            above, below = (box_of(part, setting.for_script()) for part in (node.above, node.below))
            return marks.labelled_arrow(node.text, above, below, size)
        case nodes.Marked():
            return marks.marked(box_of(node.body, setting), node.mark, size)
        case nodes.Raised():
            body = box_of(node.body, setting)
            return holding(body.width, (0, -node.by * size, body))
        case nodes.Space():
            return MathBox(node.width * size)
        case nodes.Rule():
            rule = bar(max(node.width, 0) * size, max(node.height, 0) * size)
            return holding(rule.width, (0, -rule.descent, rule))
        case nodes.Array():
            own = setting._replace(style=max(node.style, setting.style * (setting.style >= SCRIPT)))
            return array_box(node, [[box_of(cell, own) for cell in row] for row in node.rows], own)


def _delimiter(text: str, height: float, setting: Setting) -> MathBox:
    if not text:
        return MathBox(0.1 * setting.size)
    sign = {"∣": "|", "∥": "‖"}.get(text, text)
    return on_axis(stretched(sign, height, setting.size, True), setting.size)


def _scripts(node: nodes.Scripts, setting: Setting) -> MathBox:
    size, small, base = setting.size, setting.for_script(), box_of(node.base, setting)
    if node.below is None and node.above in (_DEGREE, nodes.Group((_DEGREE,))):
        return side_by_side([base, word("°", "roman", setting)])
    above = node.above and box_of(node.above, small)
    below = node.below and box_of(node.below, small._replace(cramped=True))
    limits = getattr(node.base, "limits", False)
    if limits or (limits is None and setting.style == DISPLAY):
        rows = [(0.0, base)]
        rows += [(-base.ascent - 0.12 * size - above.descent, above)] if above else []
        rows += [(base.descent + 0.12 * size + below.ascent, below)] if below else []
        return centred(*rows)
    up, down = (0.3 if setting.cramped else 0.36) * size, 0.16 * size
    # Scripts stand level with each other, unless their base is taller than a line of letters.
    if base.ascent + base.descent > 1.02 * size or base.ascent > 0.8 * size:
        up, down = max(up, base.ascent - 0.3 * size), max(down, base.descent + 0.04 * size)
    up = max(up, above.descent + 0.12 * size) if above else up
    down = max(down, below.ascent - 0.42 * size) if below else down
    if above and below:
        lacking = max(0.12 * size - (up - above.descent + down - below.ascent), 0.0)
        up, down = up + lacking * 0.4, down + lacking * 0.6
    placed = [(base.width, -up, above)] if above else []
    placed += [(base.width - base.lean, down, below)] if below else []
    width = max(base.width, *(x + box.width for x, _, box in placed)) + 0.03 * size
    return holding(width, (0, 0, base), *placed)


def _fraction(node: nodes.Fraction, setting: Setting) -> MathBox:
    setting = setting if node.style is None else setting._replace(style=node.style)
    size, display = setting.size, setting.style == DISPLAY
    inner = setting._replace(style=min(setting.style + 1, SCRIPT_SCRIPT))
    top, bottom = box_of(node.top, inner), box_of(node.bottom, inner._replace(cramped=True))
    clear = (RULE / 2 + (0.13 if display else 0.08)) * size
    up = max((0.62 if display else 0.42) * size, AXIS * size + clear + top.descent)
    down = max((0.62 if display else 0.35) * size, bottom.ascent + clear - AXIS * size)
    width = max(top.width, bottom.width) + 0.06 * size
    rule = [(-AXIS * size, bar(width, RULE * size))] if node.ruled else []
    return centred((-up, top), *rule, (down, bottom), least=width + 0.1 * size)
