"""How a row of text on a card is set."""

from typing import Literal, NamedTuple

from deckc.typeset import Align

Plate = Literal["", "pale", "key", "solid", "true", "false"]
"""`key` marks the right one among `pale` plates; `true` and `false` are for those prompts."""

ART_ROOM = 1.1
"""The width that a picture takes from the text, in its own widths."""


class Style(NamedTuple):
    """Lengths are in ems."""

    before: float = 0.55
    indent: float = 0.0
    padding: float = 0.0
    """Above and below the text."""
    plate: Plate = ""
    scale: float = 1.0
    size: float = 0.0
    """In points, for a row that keeps its size whatever the others have."""
    colour: str = ""
    """Without one, the theme's ink."""
    align: Align = "start"
    disc: bool = False
    """Whether the mark stands on a disc."""
    grows: bool = False
    """Whether its plate takes up spare room, to be as tall as its neighbours."""
    art: float = 0.0
    """The side of its picture, in points."""
    art_last: bool = False
    """Whether the picture follows the text."""
    after: float = 0.0
    """Extra room below it, in points."""

    @property
    def margin(self) -> float:
        return 0.4 if self.plate else 0.0

    @property
    def sides(self) -> float:
        """The indent and both margins."""
        return self.indent + 0.8 if self.plate else self.indent

    def art_middle(self, size: float, width: float) -> float:
        """From the side on which lines begin."""
        if self.art_last:
            return width - self.art / 2
        return (self.margin + self.indent) * size + self.art / 2
