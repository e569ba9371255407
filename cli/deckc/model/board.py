"""The race board."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from deckc.findings.source import NOWHERE, Node, Trail


@dataclass(frozen=True, slots=True)
class Square:
    category: str
    stop: bool = False
    bridge: int | None = None
    """The square at the far end."""
    trap: int | None = None
    """The square at the foot."""
    label: str = field(default="", compare=False)
    """A name that is printed on it."""


@dataclass(frozen=True, slots=True)
class Board:
    squares: tuple[Square, ...]
    """Square 0 is Start. Wait and Finish follow the last one."""
    wait: tuple[str, ...]
    """The category of each try on Wait; after these, any."""
    node: Node = field(default=NOWHERE, compare=False, repr=False)
    # How it looks is no part of the game, and so no part of the edition code.
    path: str = field(default="", compare=False)
    background: str = field(default="", compare=False)
    scenery: tuple[str, ...] = field(default=(), compare=False)

    @property
    def is_decorated(self) -> bool:
        """Whether it asks for something that a grid of squares can't show."""
        labelled = any(square.label for square in self.squares)
        return bool(self.path or self.background or self.scenery or labelled)

    def pictures(self) -> list[tuple[str, Trail]]:
        """The name of each, and where it stands in board.yaml."""
        named = [(name, ("scenery", index)) for index, name in enumerate(self.scenery)]
        return [*named, (self.background, ("background",))] if self.background else list(named)

    @property
    def links(self) -> list[tuple[int, int]]:
        """The squares at the two ends of each bridge and chute."""
        return [
            (number, end)
            for number, square in enumerate(self.squares)
            for end in (square.bridge, square.trap)
            if end is not None
        ]

    @property
    def wait_square(self) -> int:
        return len(self.squares)

    @property
    def finish_square(self) -> int:
        return len(self.squares) + 1


# Tuned with `deckc simulate`: four teams at 65% fit a 45-minute lesson without any bonus cards.
_LENGTH = 34
_STOPS = (10, 17, 24)
_BRIDGES = {6: 14, 19: 28}
_TRAPS = {12: 8, 22: 18, 30: 27}


def standard_wait(categories: Sequence[str]) -> tuple[str, ...]:
    if "red" in categories and "blue" in categories:
        return ("red", "blue")
    return (categories[0], categories[1 % len(categories)])


def standard_board(categories: Sequence[str]) -> Board:
    """The board of a deck that brings none: its categories in turn, from blue if it has one."""
    first = categories.index("blue") if "blue" in categories else 0
    squares = tuple(
        Square(
            categories[(first + number) % len(categories)],
            stop=number in _STOPS,
            bridge=_BRIDGES.get(number),
            trap=_TRAPS.get(number),
        )
        for number in range(_LENGTH)
    )
    return Board(squares, standard_wait(categories))
