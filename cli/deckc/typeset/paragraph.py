"""Paragraphs of measured words, which break into lines and draw at any size and width."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckc.shapes import Block, Glyph, Group, Shape, Text
from deckc.typeset.direction import visual_order
from deckc.typeset.fonts import Font

if TYPE_CHECKING:
    from deckc.typeset.maths import Formula

Align = Literal["start", "centre", "end"]

ASCENT, DESCENT = 0.95, 0.27
LEADING = ASCENT + DESCENT
MOST_CENTRED_LINES = 3
"""Longer text is hard to read when centred, so its lines start level with each other."""
_SCRIPT_SCALE = 0.75
_SCRIPT_RISE = {0: 0.0, 1: 0.34, -1: -0.16}
_SLACK = 1e-6
_ONLY_LETTERS = (None, None, None)
"""The glyphs, formula and picture of a piece that has none."""


class Piece(NamedTuple):
    """Part of a word in one font. Its width is in ems of the paragraph's size."""

    text: str
    width: float
    font: Font
    script: int = 0
    level: int = 0
    glyphs: tuple[Glyph, ...] | None = None
    formula: "Formula | None" = None
    picture: Block | None = None
    """An emoji, drawn in ems from the left end of the baseline."""


def script_scale(script: int) -> float:
    return _SCRIPT_SCALE if script else 1.0


class Paragraph:
    """Words in one font that need no shaping: most text, and quick to set."""

    __slots__ = ("_ends", "_limit", "backward", "font", "texts", "widths")

    def __init__(self, texts: list[str], font: Font, backward: bool) -> None:
        self.texts, self.font, self.backward = texts, font, backward
        self.widths = list(map(font.widths.__getitem__, texts))
        self._limit = -1.0
        self._ends: list[tuple[int, float]] = []

    def lines(self, size: float, width: float) -> list[tuple[int, float]]:
        """Where each line ends among the words, and its width in ems."""
        limit = width / size + _SLACK
        ends = self._ends
        # What took one line at another size often does so again.
        if limit != self._limit and not (len(ends) == 1 and ends[0][1] <= limit):
            self._limit, self._ends = limit, self._broken(limit) if self.widths else []
        return self._ends

    def _broken(self, limit: float) -> list[tuple[int, float]]:
        ends, used, space = [], self.widths[0], self.font.widths[" "]
        for index, word in enumerate(self.widths[1:], 1):
            if (longer := used + space + word) > limit:
                ends.append((index, used))
                longer = word
            used = longer
        return [*ends, (len(self.widths), used)]

    def height(self, size: float, width: float) -> float:
        return len(self.lines(size, width)) * size * LEADING

    def width(self, size: float, width: float = 1e9) -> float:
        """The width of the longest line. One long word can make it exceed `width`."""
        return max([used for _, used in self.lines(size, width)] or [0.0]) * size

    def too_wide(self, size: float, width: float) -> str | None:
        """The widest word, if it is too wide for a line."""
        widest = max(self.widths) if self.widths else 0.0
        return self.texts[self.widths.index(widest)] if widest > width / size + _SLACK else None

    def balanced(self, size: float, width: float) -> float:
        """A narrower width that takes no more lines, so that the lines come out even."""
        count = len(self.lines(size, width))
        while count > 1 and not self.too_wide(size, width * 0.96):
            if len(self.lines(size, width * 0.96)) > count:
                break
            width *= 0.96
        return width

    def draw(
        self, x: float, y: float, size: float, width: float, colour: str, align: Align = "start"
    ) -> list[Shape]:
        """The shapes of the lines, in a box of this width whose top left corner is (x, y)."""
        shapes: list[Shape] = []
        x, share = self._placing(x, size, width, align)
        start, texts, name = 0, self.texts, self.font.name
        y += ASCENT * size
        for end, used in self.lines(size, width):
            text, left = " ".join(texts[start:end]), x + (width - used * size) * share
            shapes.append(Text(left, y, text, name, size, colour, used * size))
            start, y = end, y + size * LEADING
        return shapes

    def first_baseline(self, size: float, width: float) -> float:
        """How far below the top the first line stands."""
        return ASCENT * size

    def _placing(self, x: float, size: float, width: float, align: Align) -> tuple[float, float]:
        """Where the box starts, and how much of a line's spare room goes on its left."""
        if align != "centre" or len(self.lines(size, width)) <= MOST_CENTRED_LINES:
            return x, self._share(align)
        share = self._share("start")
        return x + (width - self.width(size, width)) * (0.5 - share), share

    def _share(self, align: Align) -> float:
        """How much of a line's spare room goes on its left."""
        return 0.5 if align == "centre" else float((align == "end") != self.backward)


class Word(NamedTuple):
    pieces: list[Piece]
    space: Piece | None
    ends_line: bool = False
    bond: int = 0
    """Above 0, a line ends here only if none can hold the whole; the lowest bond gives first."""


class RichParagraph(Paragraph):
    """Words of several styles, fonts or directions."""

    __slots__ = ("_bonded", "_gaps", "_tall", "_words")

    def __init__(self, words: list[Word], font: Font, backward: bool, tall: bool) -> None:
        super().__init__([], font, backward)
        self._words = words
        self._tall = tall
        """Whether a line may need more than the usual height."""
        self._bonded = any(word.bond for word in words)
        self._gaps: list[float] = []
        """The space after each word; infinite where the line must end."""
        for pieces, space, ends_line, _ in words:
            self.texts.append("".join([piece.text for piece in pieces]))
            self.widths.append(sum([piece.width for piece in pieces]))
            self._gaps.append(float("inf") if ends_line else space.width if space else 0.0)

    def _broken(self, limit: float) -> list[tuple[int, float]]:
        ends, used, gap, holds = [], 0.0, 0.0, self._held(limit)
        for index, word in enumerate(self.widths):
            longer = used + gap + word
            if (used + gap + holds[index] if index in holds else longer) > limit and index:
                ends.append((index, used))
                longer = word
            used, gap = longer, self._gaps[index]
        return [*ends, (len(self.widths), used)]

    def _held(self, limit: float) -> dict[int, float]:
        """The first word of each run of words that stays on one line, with the run's width."""
        holds: dict[int, float] = {}
        waiting = [(0, len(self._words), 0)] if self._bonded else []
        while waiting:
            start, stop, giving = waiting.pop()
            ends = [n + 1 for n in range(start, stop - 1) if self._words[n].bond <= giving]
            for first, end in zip([start, *ends], [*ends, stop], strict=True):
                width = sum(self.widths[first:end]) + sum(self._gaps[first : end - 1])
                if width <= limit:
                    holds[first] = width
                elif end - first > 1:
                    waiting.append((first, end, giving + 1))
        return holds

    def height(self, size: float, width: float) -> float:
        if not self._tall:
            return super().height(size, width)
        return size * sum(sum(_extent(line)) for line, _ in self._pieces(size, width))

    def draw(
        self, x: float, y: float, size: float, width: float, colour: str, align: Align = "start"
    ) -> list[Shape]:
        shapes: list[Shape] = []
        x, share = self._placing(x, size, width, align)
        for line, used in self._pieces(size, width):
            ascent, descent = _extent(line) if self._tall else (ASCENT, DESCENT)
            left, baseline = x + (width - used * size) * share, y + ascent * size
            if self._tall:
                line = visual_order(line, [piece.level for piece in line])
            for piece in _joined(line):
                shapes += _shapes(piece, left, baseline, size, colour)
                left += piece.width * size
            y = baseline + descent * size
        return shapes

    def first_baseline(self, size: float, width: float) -> float:
        line, _ = next(self._pieces(size, width), ([], 0.0))
        return _extent(line)[0] * size

    def _pieces(self, size: float, width: float) -> Iterator[tuple[list[Piece], float]]:
        start = 0
        for end, used in self.lines(size, width):
            line: list[Piece] = []
            for index in range(start, end):
                pieces, space, _, _ = self._words[index]
                line += pieces
                if space and index < end - 1:
                    line.append(space)
            yield line, used
            start = end


def _extent(line: Sequence[Piece]) -> tuple[float, float]:
    ascent, descent = ASCENT, DESCENT
    for piece in line:
        if piece.formula:
            ascent = max(ascent, piece.formula.ascent + 0.08)
            descent = max(descent, piece.formula.descent + 0.08)
        elif piece.glyphs:
            # Shaped scripts carry marks above and below their letters.
            ascent, descent = max(ascent, 1.03), max(descent, 0.42)
    return ascent, descent


def _joined(line: Sequence[Piece]) -> list[Piece]:
    """Neighbours that are plain letters in one font and script become one piece."""
    joined: list[Piece] = []
    index = 0
    while index < len(line):
        piece = line[index]
        text, width, font, script = piece[:4]
        start = index = index + 1
        while index < len(line) and piece[5:] == _ONLY_LETTERS:
            other = line[index]
            if other.font is not font or other.script != script or other[5:] != _ONLY_LETTERS:
                break
            text, width, index = text + other.text, width + other.width, index + 1
        joined.append(piece if index == start else Piece(text, width, font, script))
    return joined


def _shapes(piece: Piece, x: float, y: float, size: float, colour: str) -> list[Shape]:
    if piece.formula:
        return piece.formula.shapes(x, y, size, colour)
    y -= _SCRIPT_RISE[piece.script] * size
    if piece.picture:
        return [Group(piece.picture.shapes, x, y, scale=size)]
    small = size * script_scale(piece.script)
    return [
        Text(x, y, piece.text, piece.font.name, small, colour, piece.width * size, piece.glyphs)
    ]
