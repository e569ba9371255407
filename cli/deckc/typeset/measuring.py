"""Measures the cells of a table and the items of a list, and decides how they line up."""

from collections.abc import Callable, Iterator, Sequence

from deckc.markup import escape, parse, plain
from deckc.shapes import Block
from deckc.text_parts import ColumnAlign, ItemList, Table, split_parts, whole_number_part
from deckc.typeset.grid import Cell, Grid
from deckc.typeset.paragraph import Align, Paragraph
from deckc.typeset.passage import MARKER_GAP, Indented

Measure = Callable[[str, bool], Paragraph]
"""Measures markup, in bold or not."""

_SHORT_CELL = 3


def measured_parts(
    text: str, measure: Measure, bold: bool, backward: bool
) -> Iterator[Indented | Grid]:
    for part in split_parts(text):
        if isinstance(part, Table):
            yield measured_table(
                part.rows, measure, backward, part.head, part.row_heads, part.aligns
            )
        elif isinstance(part, ItemList):
            yield from _items(part, measure, bold, backward)
        else:
            yield Indented(measure(part, bold))


def _items(items: ItemList, measure: Measure, bold: bool, backward: bool) -> Iterator[Indented]:
    # A right-to-left mark puts the full stop of `1.` on the side of the text.
    markers = [measure("\u200f" * backward + item.marker, bold) for item in items.items]
    widest: dict[int, float] = {}
    for item, marker in zip(items.items, markers, strict=True):
        widest[item.level] = max(widest.get(item.level, 0.0), marker.width(1))
    for item, marker in zip(items.items, markers, strict=True):
        indent = sum(width + MARKER_GAP for level, width in widest.items() if level <= item.level)
        yield Indented(measure(item.text, bold), indent, marker)


def measured_table(
    rows: Sequence[Sequence[str | Block]],
    measure: Measure,
    backward: bool,
    head: bool,
    row_heads: bool,
    aligns: Sequence[ColumnAlign] = (),
) -> Grid:
    columns = []
    for n, column in enumerate(zip(*rows, strict=True)):
        asked = aligns[n] if aligns else ""
        texts = [cell for cell in column[head:] if isinstance(cell, str)]
        numbers = _are_numbers(texts) and asked in ("", "end")
        short = all(len(plain(text)) <= _SHORT_CELL for text in texts)
        align: Align = "centre" if numbers or (short and not asked) else asked or "start"
        cells = []
        for row, content in enumerate(column):
            if isinstance(content, Block):
                cells.append(Cell(content))
                continue
            in_head = head and row == 0
            bold = in_head or (row_heads and n == 0)
            point = _point(content, measure, bold) if numbers and not in_head else None
            cells.append(Cell(measure(content, bold), align, point))
        columns.append(cells)
    return Grid(list(zip(*columns, strict=True)), head, row_heads, backward)


def _are_numbers(texts: list[str]) -> bool:
    """Whether most are numbers. A blank, a `?` or a dash says nothing either way."""
    telling = [text for text in texts if any(map(str.isalnum, text))]
    return 2 * sum(whole_number_part(text) is not None for text in telling) > len(telling)


def _point(text: str, measure: Measure, bold: bool) -> float | None:
    """The width of what stands before a number's decimal point, in ems."""
    whole = whole_number_part(text)
    if whole is None:
        return None
    return measure(escape(whole), bold or parse(text)[0].bold).width(1)
