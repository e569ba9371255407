"""Loose pieces on sheets, in rows."""

from collections.abc import Sequence

from deckc.artwork.design import Design, Misfit
from deckc.artwork.pieces.section import Section
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Group, Page, Shape

_MARGIN = 8 * MM
_GAP = 4 * MM


def pack(design: Design, sections: Sequence[Section], paper: Size) -> list[Page]:
    """A section's note is repeated on each sheet that it runs to."""
    width, bottom = paper.width - 2 * _MARGIN, paper.height - _MARGIN
    sheets: list[list[Shape]] = []
    y = bottom
    for section in sections:
        note = design.text(f"**{section.name}.** {section.note}", 9, width)
        room = Size(width, bottom - _MARGIN - note.height - _GAP / 2)
        pieces = [_upright(piece, room, section.name) for piece in section.pieces]
        rows = _rows(design, pieces, width, _GAP * section.spaced)
        whole = sum(row.height + _GAP * section.spaced for row in rows)
        for index, row in enumerate(rows):
            # A section that a sheet can hold is not split.
            needed = (whole if whole <= room.height else row.height) + note.height + _GAP / 2
            if y + (row.height if index else needed) > bottom + 0.01:
                sheets.append([])
                y = _MARGIN
            if index == 0 or y == _MARGIN:
                sheets[-1].append(note.at(_MARGIN, y))
                y += note.height + _GAP / 2
            start = (width - max(each.width for each in rows)) / 2
            sheets[-1].append(row.at(_MARGIN + design.left(start, row.width, width), y))
            y += row.height + _GAP * section.spaced
        y += _GAP
    return [Page(*paper, shapes) for shapes in sheets]


def piece_room(paper: Size) -> Size:
    """The largest piece that a sheet takes, under a note of three lines."""
    return Size(paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - 14 * MM)


def _upright(piece: Block, room: Size, name: str) -> Block:
    if piece.width <= room.width and piece.height <= room.height:
        return piece
    if piece.height <= room.width and piece.width <= room.height:
        return Block([Group(piece.shapes, piece.height, 0, 90)], piece.height, piece.width)
    raise Misfit(
        name, "on this paper with cards of this size", "use a larger paper, or --only cards"
    )


def _rows(design: Design, pieces: Sequence[Block], width: float, gap: float) -> list[Block]:
    rows: list[list[Block]] = []
    used = width
    for piece in pieces:
        if used + piece.width > width + 0.01:
            rows.append([])
            used = 0
        rows[-1].append(piece)
        used += piece.width + gap
    return [design.row(row, gap, middle=False) for row in rows]
