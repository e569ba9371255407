"""What a kind of diagram must provide."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from deckc.figures.parts import Change, Part
from deckc.figures.sketch import NoRoom, Sketch
from deckc.figures.wording import Wording
from deckc.findings import Node, Trail
from deckc.language import Catalogue
from deckc.markup import joined
from deckc.model.figure import Figure
from deckc.shapes import Block


class BadDiagram(Exception):
    """Why a diagram can't be drawn at any size, and the way out."""


class Fault(NamedTuple):
    """A mistake in a diagram that its schema can't see."""

    trail: Trail
    """Its path below the diagram's key."""
    message: str
    hint: str


@dataclass(frozen=True)
class Diagram(Part, Figure):
    """A figure that deckc draws. One description serves both faces of a card."""

    key: ClassVar[str]
    """Its key under `figure` in a card file."""

    @classmethod
    @abstractmethod
    def read(cls, data: dict[str, Any], node: Node) -> Self:
        """From data that has passed the schema. `node` holds the same data as it was typed."""

    def faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        """`data` is what it was read from. A diagram with a fault is never drawn or described."""
        return iter(())

    @abstractmethod
    def sentences(self, say: Wording) -> Iterator[str]:
        """What a reader who can see it would learn from it, and no more."""

    @abstractmethod
    def lay_out(self, sketch: Sketch, width: float, height: float) -> Block:
        """The drawing, fitted to the room as well as it can be. It may raise `NoRoom`."""

    def draw(self, sketch: Sketch, width: float, height: float) -> Block:
        """The drawing, or `NoRoom` if it is larger than the room."""
        block = self.lay_out(sketch, width, height)
        if block.width > width + 0.01 or block.height > height + 0.01:
            raise NoRoom
        return block

    def data(self) -> dict[str, Any]:
        return {self.key: self.plain()}

    def describe(self, words: Catalogue, revealed: bool) -> str:
        return joined(self.sentences(Wording(words, revealed)), " ")

    def map_texts(self, change: Change) -> Self:
        return self.with_texts(change, (self.key,), False)

    @property
    def has_blanks(self) -> bool:
        return any(getattr(part, "hidden", False) for part in self.walk())
