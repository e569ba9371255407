"""The parts of a parsed formula. Lengths are in ems."""

from __future__ import annotations

from typing import Literal, NamedTuple

Kind = Literal["ordinary", "operator", "binary", "relation", "open", "close", "punctuation"]
"""What a part is to its neighbours, which decides the space between them."""

DISPLAY, TEXT, SCRIPT, SCRIPT_SCRIPT = range(4)
"""TeX's four styles, from the largest."""


class Symbol(NamedTuple):
    text: str
    kind: Kind = "ordinary"
    alphabet: str = ""
    """One of `commands.ALPHABETS`. Without one, letters are italic and all else is upright."""
    limits: bool | None = False
    """Whether scripts go above and below it; None for only in display style."""


class Group(NamedTuple):
    items: tuple[Node, ...]
    kind: Kind = "ordinary"
    limits: bool | None = False


class Styled(NamedTuple):
    """Items in another style, size or colour. They are spaced as if they stood in the row."""

    items: tuple[Node, ...]
    style: int | None = None
    scale: float | None = None
    colour: str | None = None


class Scripts(NamedTuple):
    base: Node
    below: Node | None
    above: Node | None


class Fraction(NamedTuple):
    top: Node
    bottom: Node
    ruled: bool = True
    style: int | None = None


class Root(NamedTuple):
    body: Node
    degree: Node | None


class Delimiter(NamedTuple):
    text: str
    kind: Kind
    height: float | None = None
    """Without one, it is as tall as the rest of its group."""


class Accent(NamedTuple):
    body: Node
    mark: str
    wide: bool = False
    under: bool = False


class Arrow(NamedTuple):
    """An arrow that is as long as its labels."""

    text: str
    above: Node
    below: Node


class Marked(NamedTuple):
    body: Node
    mark: str
    """One of `commands.MARKS`, or `not`."""


class Raised(NamedTuple):
    body: Node
    by: float


class Space(NamedTuple):
    width: float


class Rule(NamedTuple):
    width: float
    height: float


class Array(NamedTuple):
    rows: tuple[tuple[Node, ...], ...]
    aligns: str
    """An `l`, `c` or `r` for each column."""
    gaps: tuple[float, ...]
    """The space between each column and the next."""
    style: int
    column_rules: tuple[int, ...] = ()
    """The column that each upright rule stands before; a double rule is listed twice."""
    row_rules: tuple[tuple[int, int, int], ...] = ()
    """The row that each level rule stands above, and its first and last column."""


Node = (
    Symbol
    | Group
    | Styled
    | Scripts
    | Fraction
    | Root
    | Delimiter
    | Accent
    | Arrow
    | Marked
    | Raised
    | Space
    | Rule
    | Array
)
EMPTY = Group(())
