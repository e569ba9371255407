"""The cells of a row that only some types have: steps, pairs and other wordings."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from deckc.findings import Finding, Node, error, listed, shortened, warning

TAKEN_BY = {
    "also": ("open", "diagram"),
    "steps": ("order",),
    **dict.fromkeys(("pairs", "left", "right", "extra"), ("match",)),
}
# From the least likely inside an item to the most, so that `F = ma -> force` is one pair.
_SEPARATORS = (r"\s*(?:->|=>)\s*", r"\s*→\s*", r"\s+=\s+", r"\s*=\s*", r":\s+", r"\s+[-–—]\s+")


def type_lists(
    cells: Mapping[str, Sequence[Node | None]], kind: str, findings: list[Finding]
) -> dict[str, Node]:
    """The lists that this type takes. On other rows such a heading may mean anything."""
    lists: dict[str, list[Node]] = {key: [] for key in TAKEN_BY}
    for key, slots in cells.items():
        items = [node for node in slots if node]
        if kind in TAKEN_BY[key]:
            lists[key] = items
        elif items:
            message = f"Only {listed(TAKEN_BY[key])} cards take `{key}`, so this cell is left out."
            hint = "change the card's `type`, or clear the cell"
            findings.append(warning("unknown-column", items[0].place, message, hint))
    lists["pairs"] = _pairs_from_lines(lists["pairs"], findings)
    if lists.pop("left") + lists.pop("right"):
        pairs, extra = _pairs_from_columns(cells.get("left", ()), cells.get("right", ()))
        lists["pairs"] += pairs
        lists["extra"] += extra
    return {key: Node(items, items[0].place) for key, items in lists.items() if items}


def _pairs_from_lines(lines: Sequence[Node], findings: list[Finding]) -> list[Node]:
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


def _pairs_from_columns(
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
