"""What Word, Markdown and plain text are all read into: styled lines, and tables of them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import NamedTuple

from deckc.exchange.banks.rich import Picture, Rich, from_plain, from_stretches
from deckc.reading.looks import Look, Stretch

OBJECT = "\ufffc"
"""Stands in the text for a formula, a picture, or something that can't be carried over."""


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    script: int = 0
    underline: bool = False
    code: bool = False
    colour: str = ""
    highlight: str = ""
    latex: str = ""
    picture: Picture | None = None
    floats: bool = False
    """Whether its picture stands beside the text, and is only anchored in this paragraph."""
    lost: str = ""
    """What can't be carried over here, such as `a chart`."""


PLAIN = Style()


@dataclass(frozen=True, slots=True)
class Text:
    """Characters with a style each, so that a pattern's match can cut the styles too."""

    chars: str = ""
    styles: tuple[Style, ...] = ()
    """Empty if the whole text is plain."""

    @classmethod
    def of(cls, chars: str, style: Style) -> "Text":
        return cls(chars, () if style == PLAIN else (style,) * len(chars))

    @classmethod
    def join(cls, parts: Iterable["Text"], separator: str = "") -> "Text":
        parts = list(parts)
        chars = separator.join([part.chars for part in parts])
        if not any(part.styles for part in parts):
            return cls(chars)
        pieces = [piece for part in parts for piece in (cls(separator), part)][1:]
        return cls(chars, tuple(s for p in pieces for s in p.styles or (PLAIN,) * len(p.chars)))

    def __bool__(self) -> bool:
        return bool(self.chars)

    def __getitem__(self, part: slice) -> "Text":
        return Text(self.chars[part], self.styles[part])

    def strip(self, characters: str | None = None) -> "Text":
        start = len(self.chars) - len(self.chars.lstrip(characters))
        return self[start : len(self.chars.rstrip(characters))]

    def around(self, spans: Iterable[tuple[int, int]]) -> list["Text"]:
        """The pieces before, between and after the spans."""
        cuts = [0, *chain.from_iterable(spans), None]
        return [self[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]

    def split_lines(self) -> Iterator["Text"]:
        start = 0
        for line in self.chars.split("\n"):
            yield self[start : start + len(line)]
            start += len(line) + 1

    def visible_styles(self) -> list[Style]:
        """The style of each letter, digit and object; of each sign, if there are only signs."""
        pairs = list(zip(self.chars, self.styles or (PLAIN,) * len(self.chars), strict=True))
        return [style for char, style in pairs if char.isalnum() or char == OBJECT] or [
            style for char, style in pairs if not char.isspace()
        ]

    def share(self, test: Callable[[Style], object]) -> float:
        """How much of the text has a style that passes the test, from 0 to 1."""
        styles = self.visible_styles() if self.styles else []
        return sum(bool(test(style)) for style in styles) / len(styles) if styles else 0

    def without(self, *looks: str) -> "Text":
        """The same text with some fields of its styles, such as `bold`, cleared."""
        if not (looks and self.styles):
            return self
        cleared = {look: getattr(PLAIN, look) for look in looks}
        changed = {style: style._replace(**cleared) for style in set(self.styles)}
        return Text(self.chars, tuple(map(changed.__getitem__, self.styles)))

    def unemphasised(self) -> "Text":
        """Bold, italic or underline over the whole text is the page's styling, so it goes."""
        whole = (
            look
            for look in ("bold", "italic", "underline")
            if self.share(lambda style, look=look: getattr(style, look)) > 0.95  # type: ignore[misc]
        )
        return self.without(*whole) if self.styles else self

    @property
    def is_bold(self) -> bool:
        """Whether all of it is."""
        return self.share(lambda style: style.bold) == 1

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(dict.fromkeys(style.picture for style in self.styles if style.picture))

    @property
    def lost(self) -> str:
        return next((style.lost for style in self.styles if style.lost), "")

    @property
    def spelt(self) -> str:
        """The characters, with each formula as its LaTeX."""
        if OBJECT not in self.chars or not self.styles:
            return self.chars
        return "".join(s.latex or c for c, s in zip(self.chars, self.styles, strict=True))

    def rich(self) -> Rich:
        """As markup. What can't be carried over leaves its name in square brackets."""
        if not self.styles:
            return from_plain(self.chars) if self.chars else Rich()
        stretches: list[Stretch] = []
        for style, group in groupby(zip(self.chars, self.styles, strict=True), lambda p: p[1]):
            chars = "".join(char for char, _ in group)
            if style.latex:
                stretches.append((style.latex, Look(maths=True)))
            elif style.lost:
                name = style.lost.removeprefix("an ").removeprefix("a ")
                stretches.append((f"[{name}]" if OBJECT in chars else f"[{name}: {chars}]", Look()))
            elif not style.picture:
                scripts = (style.script,) if style.script else ()
                stretches.append((chars, Look(style.bold, style.italic, scripts, style.underline)))
        return Rich(from_stretches(stretches).text, self.pictures)


class Line(NamedTuple):
    number: int
    """In a text file, its line; in a Word file, its paragraph."""
    text: Text
    gap: bool = False
    """Whether an empty line comes before it."""
    indent: int = 0
    heading: int = 0
    """Its level, if it is styled as a heading."""
    word_list: str = ""
    """The list and level that gave it its label, if Word numbered it."""
    verbatim: bool = False
    """Code, or a row of a table of data: never a question, an option or a key."""
    folded: bool = False
    """Whether it is inside `<details>`, which hides an answer."""
    quoted: bool = False
    """Whether it is in one of Markdown's block quotes."""
    section: bool = False
    """Whether it opens a section, though its label is like an option's: `B. Fill in the blanks`."""
    shared: bool = False
    """Whether it is in one of the two lists of a matching section."""
    after_room: bool = False
    """Whether room for an answer, or a question's marks, stand right above it."""
    new_page: bool = False
    """Whether a form feed stands before it."""
    stated_type: str = ""
    """`match` or `order`, if the file says that this line's question is one, already solved."""

    def relabelled(self, end: int, label: str) -> "Line":
        """With `label` in place of its first `end` characters, and in their style."""
        style = self.text.styles[0] if end and self.text.styles else PLAIN
        return self._replace(text=Text.join([Text.of(label, style), self.text[end:]]))


class Grid(NamedTuple):
    """A table: rows of cells, each with its lines and inner tables."""

    number: int
    rows: list[list["Cell"]]
    is_data: bool = False
    """Whether it is known to be part of a question, to be printed as it is."""


Cell = list[Line | Grid]
