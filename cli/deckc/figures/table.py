"""Tables with hidden cells, and Punnett squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from deckc.figures.diagram import Diagram, Fault
from deckc.figures.parts import Label
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node, counted
from deckc.markup import plain
from deckc.shapes import Block, Box, Path
from deckc.shapes.blocks import sized
from deckc.shapes.outlines import rectangle

_EMPTY = Label("")
_BLANK_WIDTH = 20


@dataclass(frozen=True)
class Table(Diagram):
    rows: tuple[tuple[Label, ...], ...]
    head: tuple[Label, ...] = ()
    row_heads: bool = False
    """Whether each row starts with its heading."""

    key = "table"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        rows = tuple(tuple(map(Label.read, row)) for row in data["rows"])
        head = tuple(map(Label.read, data.get("head", ())))
        empty_corner = head[:1] == (_EMPTY,)
        return cls(rows, head, data.get("row_heads", False) or empty_corner)

    def faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        wanted, model = len(self.headings or self.rows[0]), "`head`" if self.head else "row 1"
        for index, row in enumerate(self.rows):
            if len(row) != wanted:
                message = (
                    f"Row {index + 1} has {counted(len(row), 'cell')}, and {model} has {wanted}."
                )
                hint = 'write "" for an empty cell'
                if len(row) > wanted:
                    hint = "put quotes round a cell that holds a comma, or take a cell out"
                if self.head and all(len(each) == len(self.head) + 1 for each in self.rows):
                    hint += "; or add `row_heads: true` if each row starts with its heading"
                yield Fault(("rows", index), message, hint)

    @property
    def headings(self) -> tuple[Label, ...]:
        """With row heads, `head` may leave out the corner."""
        short = self.row_heads and self.head and len(self.head) == len(self.rows[0]) - 1
        return (_EMPTY, *self.head) if short else self.head

    @property
    def is_punnett_square(self) -> bool:
        cells = [cell for row in (self.head, *self.rows) for cell in row if not cell.hidden]
        alleles = all(len(plain(c.text)) <= 4 and not c.text[:1].isdigit() for c in cells)
        return self.row_heads and self.headings[:1] == (_EMPTY,) and alleles and len(self.head) > 1

    def sentences(self, say: Wording) -> Iterator[str]:
        heads = [say.label(head) for head in self.headings]
        yield say("table", columns=say.words.series(filter(None, heads))) if heads else say("grid")
        for number, row in enumerate(self.rows, 1):
            cells = [say.label(cell) or say("empty") for cell in row]
            named = [
                say("cell", column=head, value=cell) if head else cell
                for head, cell in zip(heads or [""] * len(cells), cells, strict=True)
            ]
            name = say("row", name=cells[0] if self.row_heads else number)
            yield say("entry", name=name, value="; ".join(named[self.row_heads :]))

    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        if self.is_punnett_square:
            return self._punnett_square(sketch, width, height)
        unit, size, colours = sketch.unit, sketch.size, sketch.colours
        rows = [self.headings, *self.rows] if self.head else self.rows
        wrap = width / len(rows[0]) * (1 if sketch.last_resort else 1.3)
        cells = [[_cell(c, sketch, wrap) if c.hidden else c.text for c in row] for row in rows]
        grid = sketch.design.setter.table(cells, bool(self.head), self.row_heads)
        least = grid.height(size, width)
        wrapped = least > grid.height(size, 1e6) + 2.5 * size
        if grid.least_width(size) > width or (wrapped and not sketch.last_resort):
            raise NoRoom
        across = min(grid.width(size, width) + 12 * unit * len(rows[0]), width)
        down = min(least + 3.5 * unit * len(rows), height)
        table = grid.block(size, width, colours.ink, colours.muted, colours.tint, (across, down))
        return _on_paper(table, sketch)

    def _punnett_square(self, sketch: Sketch, width: float, height: float) -> Block:
        """The parents' alleles stand outside a grid of equal cells."""
        design, unit = sketch.design, sketch.unit
        tops = [_cell(head, sketch, bold=True) for head in self.headings[1:]]
        sides = [_cell(row[0], sketch, bold=True) for row in self.rows]
        cells = [[_cell(label, sketch) for label in row[1:]] for row in self.rows]
        inside = [*tops, *(block for row in cells for block in row)]
        left = max(block.width for block in sides) + 8 * unit
        top = max(block.height for block in tops) + 3 * unit
        down = min((height - top) / len(cells), (width - left) / len(tops), 34 * unit)
        across = max(down, max(block.width for block in inside) + 3 * unit)
        if down < max(block.height for block in inside) + (3 if sketch.last_resort else 9) * unit:
            raise NoRoom
        square = design.setter.table([[sized(b, 0, 0) for b in row] for row in cells], head=False)
        whole = across * len(tops), down * len(cells)
        grid = _on_paper(square.block(sketch.size, 0, sketch.colours.ink, stretched=whole), sketch)
        heads = design.row([Block([], left, top), *(sized(b, across, top) for b in tops)], 0)
        body = design.row([design.column([sized(b, left, down) for b in sides], 0), grid], 0)
        return design.column([heads, body], 0)


def _cell(label: Label, sketch: Sketch, width: float = 1e6, bold: bool = False) -> Block:
    if label.hidden and not sketch.revealed:
        return sketch.blank(_BLANK_WIDTH * sketch.unit, sketch.size * 1.3)
    return sketch.wrapped(label, width, bold)


def _on_paper(block: Block, sketch: Sketch) -> Block:
    paper = Path(rectangle(Box(0, 0, block.width, block.height)), sketch.colours.paper)
    return block._replace(shapes=[paper, *block.shapes])
