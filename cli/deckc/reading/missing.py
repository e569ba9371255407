"""Where a card's missing key should stand, and how to add it in YAML or in a spreadsheet."""

from collections.abc import Mapping, Sequence

from deckc.findings import Node, Place


class RowNode(Node):
    """A raw card from a spreadsheet's row, which knows where its empty cells are."""

    __slots__ = ("columns",)

    def __init__(self, fields: dict[str, Node], place: Place, columns: Mapping[str, int]) -> None:
        super().__init__(fields, place)
        self.columns = columns


def where_to_add(card: Node, keys: Sequence[str], content: str, in_yaml: str) -> tuple[Place, str]:
    """The place and the hint for a card that lacks all of `keys`, which should hold `content`."""
    if not isinstance(card, RowNode):
        return card.at(keys[0]), in_yaml
    for key in keys:
        if key in card.columns:
            return card.place._replace(
                column=card.columns[key]
            ), f"fill in this cell with {content}"
    return card.place, f"add a column headed `{keys[0]}`, with {content}"
