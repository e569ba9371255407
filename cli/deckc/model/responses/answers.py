"""The answers that players give, as a log records them."""

from typing import NamedTuple


class Judged(NamedTuple):
    """The table's own verdict. A pass is a wrong answer."""

    right: bool
    passed: bool = False


class Picked(NamedTuple):
    """An option, by its position from 1."""

    option: int


class Listed(NamedTuple):
    """How many items of a list were right, and how many wrong."""

    right: int
    wrong: int = 0


class Marked(NamedTuple):
    """Several options or lettered items, by their positions from 1."""

    marks: tuple[int, ...]


Answer = Judged | Picked | Listed | Marked
