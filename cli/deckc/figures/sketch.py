"""What diagrams draw with: colours, labels, and the blanks that stand for hidden parts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from deckc.figures.parts import Label
from deckc.language import Catalogue
from deckc.markup import joined
from deckc.shapes import Bitmap, Block, Box, Path
from deckc.shapes.blocks import boxed
from deckc.shapes.outlines import circle, rectangle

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
        display: bool = ...,
        width: float = ...,
        align: "Align" = ...,
    ) -> Block: ...

    def art(self, name: str, width: float, height: float, colour: str) -> Block | None: ...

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
    fill: str
    """For bars and atoms: plainly darker than white and lighter than ink."""
    paper: str = "#FFFFFF"


@dataclass(frozen=True)
class Sketch:
    """The settings of one drawing."""

    design: Design
    colours: Colours
    size: float
    """The labels' type size."""
    revealed: bool
    """Whether hidden parts are filled in, as on a card's back."""
    heavy: bool = False
    """Whether the theme wants thick arrows, and values in its display type."""
    illustrated: bool = True
    """Whether objects get their `art`."""
    last_resort: bool = False
    """Whether a cramped form, such as a numbered key, is better than `NoRoom`."""

    @property
    def unit(self) -> float:
        """The length in which lines and symbols are measured, so that they grow with the labels."""
        return self.size / 8

    @property
    def least_plot(self) -> float:
        """The least height of a chart's plotting area."""
        return (30 if self.last_resort else 50) * self.unit

    def text(self, text: str, width: float = 1e6, bold: bool = False) -> Block:
        block = self.design.label(text, self.size, self.colours.ink, bold=bold, width=max(width, 1))
        if block.width > width + 0.01:
            raise NoRoom
        return block

    def label(
        self, label: Label, width: float = 1e6, bold: bool = False, letter: str = ""
    ) -> Block:
        """Its text; for a hidden one, a blank on the front and a highlighted answer on the back."""
        unit, colours = self.unit, self.colours
        if not label.hidden:
            return self.text(label.text, width, bold)
        if not self.revealed:
            return self.blank(
                min(self.size * (2 if letter else 3), width), self.size * 1.35, letter
            )
        answer = self.text(self.lettered(label, letter), width - 5 * unit, bold=True)
        return boxed(
            answer, (2.5 * unit, 0.5), colours.tint, colours.accent, 2.5 * unit, 0.6 * unit
        )

    def wrapped(self, label: Label, width: float, bold: bool = False, letter: str = "") -> Block:
        """A label of about this width: a long word makes it wider."""
        if label.hidden and not self.revealed:
            return self.label(label, max(width, 2 * self.size), bold, letter)
        paragraph = self.design.setter.paragraph(self.lettered(label, letter), bold or label.hidden)
        longest = paragraph.width(self.size, 1) + 5.1 * self.unit
        return self.label(label, max(width, longest), bold, letter)

    def lettered(self, label: Label, letter: str) -> str:
        """An answer, after the letter of its blank."""
        return joined([f"{letter}:", label.text], "\xa0") if letter else label.text

    def blank(self, width: float, height: float, letter: str = "") -> Block:
        """A dashed box with a question mark or a letter. Never size it by the answer."""
        unit, colours = self.unit, self.colours
        outline = rectangle(Box(0, 0, width, height), 2.5 * unit)
        mark = self.design.label(letter or "?", self.size, colours.accent, bold=True)
        frame = Path(outline, colours.paper, colours.accent, 0.8 * unit, (2 * unit, 1.4 * unit))
        return Block([frame, mark.centred(width / 2, height / 2)], width, height)

    def art(self, label: Label, side: float) -> Block | None:
        """A label's picture, unless it would give away a blank."""
        if label.art and self.illustrated and (self.revealed or not label.hidden):
            return self.design.art(label.art, side * 1.3, side, self.colours.accent)
        return None

    def marker(self, text: str) -> Block:
        """A number or a letter in a ring, which a key explains."""
        radius, colours = 5.2 * self.unit, self.colours
        ring = Path(circle(radius, radius, radius), colours.paper, colours.ink, 0.5 * self.unit)
        mark = self.text(text, bold=True).centred(radius, radius)
        return Block([ring, mark], 2 * radius, 2 * radius)

    def key(self, entries: Sequence[tuple[Block, Block]], width: float) -> Block:
        """Signs with their meanings, as many to a line as fit."""
        design, unit = self.design, self.unit
        lines: list[Block] = []
        for entry in (design.row(each, 2 * unit) for each in entries):
            if lines and lines[-1].width + 6 * unit + entry.width <= width:
                entry = design.row([lines.pop(), entry], 6 * unit)
            lines.append(entry)
        return design.column(lines, 1.5 * unit, "centre")
