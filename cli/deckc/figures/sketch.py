"""What diagrams draw with: colours, labels, and the blanks that stand for hidden parts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from deckc.figures.parts import Label
from deckc.language import Catalogue
from deckc.shapes import Bitmap, Block, Box, Path
from deckc.shapes.blocks import boxed
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import rectangle

if TYPE_CHECKING:  # Reading a deck imports the diagrams, and must not load the fonts.
    from deckc.typeset import Align, Typesetter


class NoRoom(Exception):
    """The diagram needs more room than it was given."""


class Design(Protocol):
    """The part of a deck's design that diagrams use."""

    backward: bool
    setter: "Typesetter"
    words: Catalogue
    pictures: Mapping[str, Bitmap]

    def label(
        self,
        text: str,
        size: float,
        colour: str,
        *,
        bold: bool = ...,
        width: float = ...,
        align: "Align" = ...,
    ) -> Block: ...

    def row(self, blocks: Iterable[Block | None], gap: float, middle: bool = ...) -> Block: ...

    def column(self, blocks: Iterable[Block | None], gap: float, align: "Align" = ...) -> Block: ...

    def left(self, x: float, width: float, span: float) -> float: ...


class Colours(NamedTuple):
    ink: str
    muted: str
    hairline: str
    wash: str | None
    """A pale grey fill; None where ink is saved."""
    accent: str
    """The category's colour, dark enough for text."""
    tint: str
    """The category's colour, pale enough to lie under text."""


@dataclass(frozen=True)
class Sketch:
    """The settings of one drawing."""

    design: Design
    colours: Colours
    size: float
    """The labels' type size."""
    revealed: bool
    """Whether hidden parts are filled in, as on a card's back."""

    @property
    def unit(self) -> float:
        """The length in which lines and symbols are measured, so that they grow with the labels."""
        return self.size / 8

    def text(self, text: str, width: float = 1e6, bold: bool = False) -> Block:
        block = self.design.label(text, self.size, self.colours.ink, bold=bold, width=max(width, 1))
        if block.width > width + 0.01:
            raise NoRoom
        return block

    def label(self, label: Label, width: float = 1e6, bold: bool = False) -> Block:
        if not label.hidden:
            return self.text(label.text, width, bold)
        if not self.revealed:
            return self.blank(min(self.size * 3, width), self.size * 1.35)
        answer = self.text(label.text, width - 5 * self.unit, bold=True)
        return boxed(
            answer, (2.5 * self.unit, 0.5), self.colours.tint, self.colours.accent, 2.5 * self.unit
        )

    def wrapped(self, label: Label, width: float, bold: bool = False) -> Block:
        """A label of about this width: a long word makes it wider."""
        longest = self.design.setter.paragraph(label.text, bold or label.hidden).width(self.size, 1)
        return self.label(label, max(width, longest + 5.1 * self.unit), bold)

    def blank(self, width: float, height: float) -> Block:
        """A box with a question mark. Callers must not size it by the answer."""
        outline = rectangle(Box(0, 0, width, height), 2.5 * self.unit)
        mark = self.design.label("?", self.size, self.colours.accent, bold=True)
        frame = Path(
            outline, WHITE, self.colours.accent, 0.8 * self.unit, (2 * self.unit, 1.4 * self.unit)
        )
        return Block([frame, mark.centred(width / 2, height / 2)], width, height)
