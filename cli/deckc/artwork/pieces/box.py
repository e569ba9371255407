"""The box: a tray, a lid and, for standing cards, a partition."""

from collections.abc import Mapping, Sequence

from deckc.artwork.design import Design
from deckc.artwork.pieces import box_art
from deckc.artwork.pieces.folding import fold_picture
from deckc.artwork.pieces.nets import Net, draw_net, tray_nets
from deckc.artwork.pieces.packing import turned
from deckc.artwork.pieces.section import Section
from deckc.artwork.pieces.tray import Tray
from deckc.model.printing import MM, Size
from deckc.shapes import Block, Box, Group, Shape

_LID_PLAY, _LID_HEIGHT = 2 * MM, 24 * MM


def box_sections(
    design: Design,
    tray: Tray,
    room: Size,
    contents: Sequence[tuple[str, int]],
    drawn: Sequence[Shape],
) -> list[Section]:
    """`drawn` is the cards and pieces, whose pictures the underside credits."""
    words, inside = design.words, (tray.width, tray.length, tray.height)
    lid = (tray.width + _LID_PLAY, tray.length + _LID_PLAY, min(tray.height, _LID_HEIGHT))
    top = _face(box_art.lid_top(design, max(lid[:2]), min(lid[:2]), contents), lid)
    lid_art = {**box_art.walls(design, *lid), "base": top}
    drawn = [*drawn, *(shape for shapes in lid_art.values() for shape in shapes)]
    under = box_art.underside(design, max(inside[:2]), min(inside[:2]), drawn)
    # A tray's base is underneath and a lid's is on top, so their walls read opposite ways.
    tray_art = {
        name: _turned(art, 180) for name, art in box_art.walls(design, *inside, low=True).items()
    }
    tray_art["base"] = _face(under, inside)
    packing = words("pieces.fold_rules", n=tray.rules.across * tray.rules.down)
    if board := tray.board:
        packing += " " + words("pieces.fold_board", across=board.across, down=board.down)
    return [
        _open_box(design, "tray", inside, tray_art, room, tray.copies, packing),
        _open_box(design, "lid", lid, lid_art, room, tray.copies),
    ]


def _turned(shapes: Sequence[Shape], angle: float) -> list[Shape]:
    return [Group(shapes, angle=angle)]


def _face(art: Block, size: tuple[float, float, float]) -> list[Shape]:
    """The art reads along the longer side."""
    return _turned([art.centred(0, 0)], 0 if size[0] >= size[1] else -90)


def _open_box(
    design: Design,
    name: str,
    size: tuple[float, float, float],
    art: Mapping[str, list[Shape]],
    room: Size,
    copies: int,
    more: str = "",
) -> Section:
    words, nets = design.words, tray_nets(*size, room)
    notes = [words("pieces.box_whole" if len(nets) == 1 else "pieces.box_panels"), more]
    notes += [words("pieces.box_copies", n=copies)] * (copies > 1)
    ground = box_art.wall_colour(design)
    grounds = {wall: ground for wall in art if ground and (wall != "base" or name == "lid")}
    pieces = [draw_net(net, art, grounds) for net in nets]
    # They take the fewest sheets lying one above another, or if too long for that, on end.
    lying = all(max(piece.width, piece.height) <= room.width for piece in pieces)
    pieces = [p if len(nets) == 1 or (p.width > p.height) == lying else turned(p) for p in pieces]
    # Walls on end leave room for the picture, which should come first.
    pieces = pieces if lying else [*pieces[1:], pieces[0]]
    note = " ".join(filter(None, notes))
    return Section(
        words(f"pieces.{name}"),
        note,
        pieces,
        copies,
        picture=fold_picture(design, nets),
        copies=copies,
    )


def partition(design: Design, tray: Tray) -> Section:
    """A wall with a flap at each end and along its foot."""
    panel = Box(0, 0, tray.width - MM, tray.height * 0.55)
    net = Net({"wall": panel}, (("wall", "left"), ("wall", "right"), ("wall", "bottom")), 12 * MM)
    note = design.words("pieces.partition_note", mm=round(tray.partition / MM))
    name, picture = design.words("pieces.partition"), fold_picture(design, [net])
    return Section(
        name, note, [draw_net(net, {})], tray.copies, picture=picture, copies=tray.copies
    )
