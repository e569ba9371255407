"""Loose pieces on sheets, in rows."""

from collections.abc import Sequence

from deckc.artwork.design import Design, Misfit
from deckc.artwork.pieces.section import Section
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Group, Page, Shape

_MARGIN = 8 * MM
_GAP = 4 * MM


def pack(design: Design, sections: Sequence[Section], paper: Size) -> list[Page]:
    """A section's note is repeated on each sheet that it runs to. Its picture shows once."""
    width, bottom = paper.width - 2 * _MARGIN, paper.height - _MARGIN
    sheets: list[list[Shape]] = []
    y = bottom
    for section in sections:
        text, gap = f"**{section.name}.** {section.note}", _GAP * section.spaced
        note = design.text(text, 9, width)
        room = Size(width, bottom - _MARGIN - note.height - _GAP / 2)
        pieces = [_upright(piece, room, section.name) for piece in section.pieces]
        rows = _rows(design, pieces, width, gap)
        pictured = None
        if picture := section.picture:
            beside = design.text(text, 9, width - picture.width - _GAP)
            pictured = design.row([beside, picture], _GAP)
            if all(pictured.height + row.height > note.height + room.height for row in rows):
                rows, pictured = [*rows, picture], None
        whole = sum(row.height + gap for row in rows) + (pictured or note).height + _GAP / 2
        for index, row in enumerate(rows):
            with_picture = pictured and pictured.height + row.height <= note.height + room.height
            head = pictured if pictured and with_picture else note
            # A section that a sheet can hold is not split.
            needed = whole if whole <= bottom - _MARGIN else row.height + head.height + _GAP / 2
            opens = index == 0 or head is not note
            if y + (needed if opens else row.height) > bottom + 0.01:
                sheets.append([])
                y = _MARGIN
            if opens or y == _MARGIN:
                sheets[-1].append(head.at(_MARGIN, y))
                y += head.height + _GAP / 2
                pictured = pictured if head is note else None
            start = (width - max(each.width for each in rows)) / 2
            sheets[-1].append(row.at(_MARGIN + design.left(start, row.width, width), y))
            y += row.height + gap
        y += _GAP
    return [Page(*paper, shapes) for shapes in sheets]


def piece_room(paper: Size) -> Size:
    """The largest piece that a sheet takes, under a note of three lines."""
    return Size(paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - 14 * MM)


def turned(piece: Block) -> Block:
    """By a quarter, clockwise."""
    return Block([Group(piece.shapes, piece.height, 0, 90)], piece.height, piece.width)


def _upright(piece: Block, room: Size, name: str) -> Block:
    if piece.width <= room.width and piece.height <= room.height:
        return piece
    if piece.height <= room.width and piece.width <= room.height:
        return turned(piece)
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
