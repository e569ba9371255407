"""The cells of a row that hold an `order` card's steps or a `match` card's pairs."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from deckc.findings import Finding, Node, error, shortened

# From the least likely inside an item to the most, so that `F = ma -> force` is one pair.
_SEPARATORS = (r"\s*(?:->|=>)\s*", r"\s*→\s*", r"\s+=\s+", r"\s*=\s*", r":\s+", r"\s+[-–—]\s+")


def pairs_from_lines(lines: Sequence[Node], findings: list[Finding]) -> list[Node]:
    """Each line is `left = right`. One that could be split in two places is never guessed."""
    pairs = []
    for line in lines:
        text = str(line.value)
        splits = (re.split(separator, text) for separator in _SEPARATORS)
        parts = next((parts for parts in splits if len(parts) > 1), [text])
        if len(parts) != 2:
            message = f"`{shortened(text)}` doesn't split into a left and a right item."
            hint = "write `left -> right`, or use the columns left1, right1, left2..."
            findings.append(error("wrong-value", line.place, message, hint))
            continue
        pairs.append(Node([Node(part, line.place) for part in parts], line.place))
    return pairs


def pairs_from_columns(
    lefts: Sequence[Node | None], rights: Sequence[Node | None]
) -> tuple[list[Node], list[Node]]:
    """The pairs, and the right-hand items that have no left."""
    pairs, extra = [], []
    for left, right in zip_longest(lefts, rights):
        if left:
            pairs.append(Node([left, right or Node("", left.place)], left.place))
        elif right:
            extra.append(right)
    return pairs, extra
