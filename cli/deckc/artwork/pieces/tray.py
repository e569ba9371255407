"""The size of a box that holds the cards and pieces, with the folded board and rules on top."""

import math
from itertools import product
from typing import NamedTuple

from deckc.model.printing import MM, Size

TAB = 10 * MM
"""How far a divider's tab stands above the cards."""
_PLAY = 3 * MM
_FOR_PIECES = 26 * MM
_LONGEST_ROW, _TALLEST_STACK = 110 * MM, 60 * MM
# The largest that a folded sheet may be: half a sheet of desk paper, or a quarter.
_HALF, _QUARTER = Size(155 * MM, 232 * MM), Size(112 * MM, 152 * MM)
_BOARD_LAYER, _RULES = 0.5 * MM, 2 * MM


class Folded(NamedTuple):
    across: int
    down: int
    size: Size
    """Its short side, and its long side."""


class Tray(NamedTuple):
    width: float
    length: float
    height: float
    copies: int
    """How many such boxes the cards fill."""
    rules: Folded
    board: Folded | None = None
    partition: float = 0.0
    """How far from the back a wall holds standing cards upright."""


def fold_to(sheet: Size, limit: Size) -> Folded:
    """In the fewest panels that are within the limit, and of those ways the smallest."""
    most = math.ceil(max(sheet) / limit.width)
    ways = (
        Folded(across, down, Size(*sorted((sheet.width / across, sheet.height / down))))
        for across, down in product(range(1, most + 1), repeat=2)
    )
    fitting = (w for w in ways if w.size.width <= limit.width and w.size.height <= limit.height)
    return min(fitting, key=lambda way: (way.across * way.down, way.size.height))


def flat_tray(card: Size, cards: int, thickness: float, paper: Size, poster: Size | None) -> Tray:
    """The cards lie in stacks beside the tokens."""
    rules, board = fold_to(paper, _HALF), poster and fold_to(poster, _HALF)
    short, long = (side + _PLAY for side in sorted(card))
    sheets = [each.size for each in (rules, board) if each]
    width = max(short, *(size.width + _PLAY for size in sheets))
    length = max(long, *(size.height + _PLAY for size in sheets))
    if long + _FOR_PIECES > length:
        width = max(width, short + _FOR_PIECES)
    stacks = max(int(width / short) * int((length - _FOR_PIECES) / long), 1)
    copies = max(math.ceil(cards * thickness / stacks / _TALLEST_STACK), 1)
    stack = math.ceil(cards / copies / stacks) * thickness * 1.08 + _PLAY
    on_top = _RULES + (min(board.across * board.down, 60) * _BOARD_LAYER if board else 0)
    return Tray(width, length, max(stack, _FOR_PIECES) + on_top, copies, rules, board)


def upright_tray(card: Size, cards: int, thickness: float, paper: Size) -> Tray:
    """The cards stand between their dividers, with the chips beyond a partition."""
    rules, (short, long) = fold_to(paper, _QUARTER), sorted(card)
    copies = max(math.ceil(cards * thickness / _LONGEST_ROW), 1)
    row = math.ceil(cards / copies) * thickness * 1.08 + 3 * _PLAY
    width = max(long, rules.size.width) + _PLAY
    length = max(row + _FOR_PIECES, rules.size.height + _PLAY)
    return Tray(width, length, short + TAB + _RULES + _PLAY / 2, copies, rules, partition=row)
