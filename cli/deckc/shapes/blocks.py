"""Blocks made from other blocks and from pictures."""

from deckc.shapes import Bitmap, Block, Box, Path, Picture
from deckc.shapes.outlines import rectangle


def fitted_picture(bitmap: Bitmap, width: float, height: float) -> Block:
    scale = min(width / bitmap.width, height / bitmap.height)
    box = Box(0, 0, bitmap.width * scale, bitmap.height * scale)
    return Block([Picture(box, bitmap)], box.width, box.height)


def boxed(
    block: Block,
    padding: tuple[float, float],
    fill: str | None,
    stroke: str | None = None,
    radius: float = 4.0,
    line: float = 0.7,
) -> Block:
    """The block on a rounded plate, with this much room across and down."""
    box = Box(0, 0, block.width + 2 * padding[0], block.height + 2 * padding[1])
    plate = Path(rectangle(box, radius), fill, stroke, line)
    return Block([plate, block.at(*padding)], box.width, box.height)


def sized(block: Block, width: float, height: float | None = None) -> Block:
    """The block in the middle of a larger one."""
    height = block.height if height is None else height
    return Block([block.centred(width / 2, height / 2)], width, height)
