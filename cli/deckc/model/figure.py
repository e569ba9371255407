"""What every figure on a card offers. The kinds that deckc draws are in `deckc.figures`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from deckc.findings.source import Trail
from deckc.language import Catalogue


class FigureText(NamedTuple):
    """A text that the author wrote in a figure."""

    text: str
    trail: Trail
    """Its path in the source, below the card's `figure` or `answer_figure`."""
    hidden: bool
    """Whether only the back shows it."""
    art: str = ""
    """The picture that goes with it."""


class Figure(ABC):
    """A picture or a diagram. Its hidden parts are blanks on a card's front."""

    @abstractmethod
    def data(self) -> Any:
        """The figure as plain data, in the keys of a card file."""

    @abstractmethod
    def describe(self, words: Catalogue, revealed: bool) -> str:
        """The figure in sentences, as markup. Hidden parts are told only if `revealed`."""

    def map_texts(self, change: Callable[[FigureText], str]) -> Self:
        """A copy in which each text is replaced with what `change` returns for it."""
        return self

    def texts(self) -> list[FigureText]:
        found: list[FigureText] = []

        def collect(each: FigureText) -> str:
            found.append(each)
            return each.text

        self.map_texts(collect)
        return found

    @property
    def has_blanks(self) -> bool:
        return False

    @property
    def picture(self) -> "PictureFile | None":
        """The picture file that it shows."""
        return None


@dataclass(frozen=True)
class PictureFile(Figure):
    name: str
    """The path as typed, relative to the deck folder."""

    def data(self) -> str:
        return self.name

    def describe(self, words: Catalogue, revealed: bool) -> str:
        return words("figures.picture")

    @property
    def picture(self) -> "PictureFile":
        return self


class TypedNumber(float):
    """A number that remembers its digits, so that a size of `1.50` is written as 1.50."""

    text: str

    def __new__(cls, value: float, text: str = "") -> "TypedNumber":
        number = super().__new__(cls, value)
        number.text = text or repr(value)
        return number


def has_blanks(figure: Figure | None) -> bool:
    return figure is not None and figure.has_blanks
