"""A card's blocks as the rows of a face: the fullest version first, then more compact ones."""

from itertools import zip_longest

from deckc.artwork.design import MUTED, Design
from deckc.artwork.faces.fitting import Content
from deckc.artwork.faces.rows import BULLET, Row, Style
from deckc.findings import Trail
from deckc.markup import joined, plain
from deckc.model.blocks import with_role
from deckc.model.responses.block import GAME_ONLY, CardBlock, Role

_TEXT = Style()
_CENTRED = Style(align="centre")
_FIRST_OPTION = Style(0.7, 1.55, 0.3, 0.92, disc=True)
_OPTION = _FIRST_OPTION._replace(before=0.28)
_BARE_OPTION = Style(0.22, 1.7, disc=True)
_LEFT = Style(0.35, 1.55, scale=0.92, disc=True)
_RIGHT = Style(0.35, 1.15, scale=0.92)
_PICKED = Style(0.55, 1.55, 0.4, disc=True)
_ANSWER = Style(0.55, padding=0.4)
_REASON = Style(0.55, scale=0.88)
_NUMBERED = Style(0.5, 1.3)
_ITEM = Style(0.25, 0.9)
_STYLES: dict[Role, Style] = {
    "instruction": Style(0.8, scale=0.68, colour=MUTED, align="centre"),
    "terms": Style(1.0, padding=0.45, scale=0.64, align="centre"),
    "summary": _REASON,
    "heading": _REASON,
    "answer": _ANSWER,
    "exact": _ANSWER._replace(align="centre"),
    "step": Style(0.3, 1.3, scale=0.88),
    "pair": Style(0.3, 2.0, scale=0.88),
    "also": _REASON,
    "explanation": _REASON,
    "reason": Style(0.35, 1.3, scale=0.82),
}
_BOLD = ("instruction", "heading", "exact")
_MOST_BULLETS = 5
_TWO_COLUMNS = 38
"""The most characters across both columns of a `match` card, with the room for their marks."""


class RowMaker:
    def __init__(self, design: Design) -> None:
        self.design = design

    def front(self, blocks: list[CardBlock]) -> list[Content]:
        # The frame shows the bonus and the flags.
        blocks = [block for block in blocks if block.role not in GAME_ONLY]
        full = self._content(blocks)
        if with_role(blocks, "left"):
            return self._matching(blocks, full)
        if with_role(blocks, "option"):
            bare = [
                row._replace(style=_BARE_OPTION) if row.style.disc else row for row in full.rows
            ]
            return [full, full._replace(rows=bare)]
        if with_role(blocks, "terms"):
            # The rules list the terms too, so a long question may do without them.
            return [full, self._content([block for block in blocks if block.role != "terms"])]
        return [full]

    def back(self, blocks: list[CardBlock]) -> list[Content]:
        items = with_role(blocks, "item")
        if with_role(blocks, "step", "pair"):
            # The letters alone settle the answer, so a long card may do without their texts.
            short = [block for block in blocks if block.role not in ("step", "pair")]
            return [self._content(blocks), self._content(short)]
        if not items:
            return [self._content(blocks)]
        texts = [item.with_why for item in items]
        comma = self.design.words("common.comma") if all("," not in t for t in texts) else "; "
        start = blocks.index(items[0])
        together = CardBlock("answer", joined(texts, comma), items[0].path[:1])
        run_on = self._content([*blocks[:start], together, *blocks[start + len(items) :]])
        rows = list(run_on.rows)
        rows[start] = rows[start]._replace(style=_ANSWER._replace(before=0.3))
        run_on = run_on._replace(rows=rows)
        if len(items) > _MOST_BULLETS and not any(item.why for item in items):
            return [run_on]
        return [self._content(blocks), run_on]

    def _matching(self, blocks: list[CardBlock], stacked: Content) -> list[Content]:
        """Short items stand in two columns, and long ones one list under the other."""
        sides = with_role(blocks, "left"), with_role(blocks, "right")
        left, right = (max(len(plain(block.text)) for block in side) + 8 for side in sides)
        share = min(max(left / (left + right), 0.38), 0.62)
        start = next(n for n, row in enumerate(stacked.rows) if row.mark)
        middle, end = start + len(sides[0]), start + len(sides[0]) + len(sides[1])
        blank = self._row("", (), _BARE_OPTION)
        pairs = [
            (one or blank)._replace(
                share=share - 0.02, beside=other and other._replace(share=0.98 - share)
            )
            for one, other in zip_longest(stacked.rows[start:middle], stacked.rows[middle:end])
        ]
        columns = stacked._replace(rows=[*stacked.rows[:start], *pairs, *stacked.rows[end:]])
        narrow = left + right <= _TWO_COLUMNS * (1.5 if end - start > 9 else 1)
        return [columns, stacked] if narrow else [stacked, columns]

    def _content(self, blocks: list[CardBlock]) -> Content:
        centred = not with_role(blocks, "option", "left", "figure")
        rows: list[Row] = []
        content = Content(rows)
        for block in blocks:
            if block.figure:
                content = Content(rows, block.figure, str(block.path[0]), len(rows))
            else:
                rows += self._rows(block, centred)
        return content

    def _rows(self, block: CardBlock, centred: bool) -> list[Row]:
        role, text, path, mark = block[:4]
        first = mark in ("1", "A")
        if role == "prompt":
            return [self._row(text, path, _CENTRED if centred else _TEXT)]
        if role == "option":
            return [self._row(text, path, _FIRST_OPTION if first else _OPTION, mark)]
        if role in ("left", "right"):
            style = _LEFT if role == "left" else _RIGHT
            return [self._row(text, path, style._replace(before=0.7) if first else style, mark)]
        if role == "statement":
            # All three look alike from across a table.
            path = block.why_path if block.why else path
            return [self._row(f"{block.verdict} {block.why or text}", path, _NUMBERED, mark)]
        if role == "item":
            return [self._row(block.with_why, path[:-1], _ITEM, BULLET)]
        if role == "picked":
            why = [self._row(block.why, block.why_path, _REASON)] if block.why else []
            return [self._picked(block), *why]
        return [self._row(text, path, _STYLES[role], mark, bold=role in _BOLD)]

    def _picked(self, block: CardBlock) -> Row:
        # In collect the reader holds the card up, and a number on a disc would show.
        if self.design.deck.kind.everyone_answers:
            label = f"**{self.design.words('cards.option', n=block.mark)}**"
            return self._row(joined([label, block.text], " "), block.path, _TEXT)
        return self._row(block.text, block.path, _PICKED, block.mark, bold=True)

    def _row(self, text: str, path: Trail, style: Style, mark: str = "", bold: bool = False) -> Row:
        return Row(self.design.setter.paragraph(text, bold), path, style, mark)
