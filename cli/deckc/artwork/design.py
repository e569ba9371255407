"""`Design`: the theme, fonts, words and pictures of a deck, and helpers that lay out text."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, TypeVarTuple

from deckc import art
from deckc.artwork.symbols import hatching_for, symbol
from deckc.artwork.themes.theme import DARKEST_PAPER, PLAIN, Theme
from deckc.findings import shortened
from deckc.language import is_right_to_left
from deckc.markup import escape, plain
from deckc.model import Category, Deck
from deckc.shapes import Bitmap, Block, Box, Group, Outline, Path, Shape, colour
from deckc.shapes.blocks import fitted_picture
from deckc.shapes.colour import BLACK, WHITE
from deckc.shapes.outlines import circle
from deckc.typeset import Align, Paragraph, Typesetter
from deckc.typeset.fonts import Family

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

SMALLEST = 8.0
INK = "#1C1C1C"
MUTED = "#595959"
HAIRLINE = "#B4B4B4"
WASH = "#F1F1F1"
_UNMADE: Any = object()


class Misfit(Exception):
    """Raised when a text doesn't fit its place, even at the smallest size."""

    def __init__(self, text: str, where: str, hint: str = "shorten it") -> None:
        super().__init__(f"`{shortened(plain(text))}` doesn't fit {where}.")
        self.text, self.hint = text, hint


class Design:
    def __init__(
        self,
        deck: Deck,
        families: Sequence[Family] = (),
        pictures: Mapping[str, Bitmap] | None = None,
        *,
        theme: Theme = PLAIN,
        edition: str = "",
        set_name: str = "",
    ) -> None:
        """`compose.design.design_for` makes one, with the deck's fonts and pictures."""
        self.deck, self.theme, self.edition = deck, theme, edition
        self.set_name = escape(set_name)
        self.families, self.pictures = families, pictures or {}
        self.backward = is_right_to_left(deck.language)
        self.setter = Typesetter([*families, *theme.text_fonts], self.backward, theme.in_colour)
        title = theme.display_font
        self._titles = title and Typesetter([{"regular": title, "bold": title}], self.backward)
        self.words = deck.words
        self.accent = theme.palette.accent
        self._kept: dict[Hashable, Any] = {}
        self._shared: dict[Hashable, Any] = {}

    def for_set(self, name: str) -> "Design":
        """A copy that prints the name of a table set."""
        look: dict[str, Any] = {"theme": self.theme, "edition": self.edition}
        design = Design(self.deck, self.families, self.pictures, **look, set_name=name)
        design._shared = self._shared
        return design

    def without_theme_fonts(self) -> "Design":
        theme = replace(self.theme, display_font=None, text_fonts=())
        design = Design(self.deck, self.families, self.pictures, theme=theme, edition=self.edition)
        design.set_name = self.set_name
        return design

    def kept(self, key: Hashable, make: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """The value cached under `key`; `make` is called the first time only."""
        value: T = self._kept.get(key, _UNMADE)
        if value is _UNMADE:
            value = self._kept[key] = make(*arguments)
        return value

    def shared(self, key: Hashable, make: Callable[[], T]) -> T:
        """As `kept`, but made once for all table sets: it must not show the set's name."""
        if key not in self._shared:
            self._shared[key] = make()
        value: T = self._shared[key]
        return value

    def category(self, name: str) -> Category:
        return self.deck.category_or_first(name)

    def stamp(self) -> str:
        """The line that gives the edition code and the table set's name."""
        parts = [self.words("common.edition", code=self.edition)] if self.edition else []
        parts += [self.words("common.set", name=self.set_name)] if self.set_name else []
        return " · ".join(parts)

    def solid(self, category: Category) -> str:
        """The category's colour as a fill."""
        return self.theme.fill(category.color)

    def ink_on(self, category: Category) -> str:
        """The colour of text on `solid`."""
        return colour.ink_on(self.solid(category))

    def tint(self, category: Category) -> str:
        """A pale shade of the category's colour, to go behind text."""
        tint = colour.mix(category.color, WHITE, 0.87)
        # That of a light colour would hardly show.
        if self.theme.illustrated and colour.contrast(tint, WHITE) < 1.06:
            tint = colour.mix(category.color, WHITE, 0.72)
        return self.theme.fill(tint)

    def deep(self, category: Category) -> str:
        """The category's colour, dark enough for text on its tint or on white."""
        deep = colour.deepened(category.color, self.tint(category))
        return self.theme.ink(deep if self.theme is PLAIN else colour.deepened(deep, DARKEST_PAPER))

    def dark(self, category: Category) -> str:
        """A dark shade of the category's colour, under white or highlighted text."""
        return self.kept(("dark", category.color), lambda: _dark(category.color, self.theme))

    def field(self, category: Category, outline: Outline, box: Box) -> list[Shape]:
        """An area in the category's colour, or in its pattern. `box` bounds the outline."""
        if self.theme.in_colour:
            return [Path(outline, category.color)]
        hatching = hatching_for(self.deck.categories.index(category), box, BLACK)
        return [
            Path(outline, WHITE),
            Group([hatching], clip=outline),
            Path(outline, None, BLACK, 0.9),
        ]

    def badge(self, category: Category, radius: float) -> Block:
        """The category's symbol on a disc of its colour."""
        key = "badge", category.color, category.symbol, radius
        return self.kept(key, self._badge, category, radius)

    def _badge(self, category: Category, radius: float) -> Block:
        edge = self.theme.edge()
        disc = Path(circle(radius, radius, radius), self.solid(category), edge, 0.7)
        sign = Path(symbol(category.symbol, radius, radius, radius * 0.6), self.ink_on(category))
        return Block([disc, sign], 2 * radius, 2 * radius)

    def art(
        self, name: str, width: float, height: float, colour: str | None = None
    ) -> Block | None:
        """A picture of the library or of the deck, as large as fits. `colour` is an icon's."""
        if bitmap := self.pictures.get(name):
            return fitted_picture(bitmap, width, height)
        found = None if art.is_path(name) else art.find(name)
        line = not self.theme.in_colour
        return found and art.draw(found, width, height, line=line, colour=colour or self.accent)

    def logo(self, width: float, height: float) -> Block | None:
        bitmap = self.pictures.get(self.deck.logo or "") or self.theme.logo
        return bitmap and fitted_picture(bitmap, width, height)

    def background(self, part: str) -> Bitmap | None:
        """The theme's picture for the `front`, `back`, `board` or `lid`."""
        return self.theme.backgrounds.get(part)

    def paragraph(self, text: str, bold: bool = False, display: bool = False) -> Paragraph:
        """With `display`, in the theme's display font; or in bold, if that lacks any letter."""
        if display and self._titles and "$" not in text and self._titles.has_all(plain(text)):
            return self._titles.paragraph(text)
        return self.setter.paragraph(text, bold or display)

    def text(
        self,
        text: str,
        size: float,
        width: float,
        colour: str = INK,
        *,
        bold: bool = False,
        display: bool = False,
        align: Align = "start",
    ) -> Block:
        """Markup in a column of this width. A word that is too wide for it is broken."""
        paragraph = self.paragraph(text, bold, display)
        for longest in (int(width / size * 1.4) + 2, 2):
            if paragraph.too_wide(size, width):
                paragraph = self.setter.paragraph(text, bold or display, longest=longest)
        if paragraph.too_wide(size, width):
            raise Misfit(text, "on one line")
        shapes = paragraph.draw(0, 0, size, width, colour, align)
        return Block(shapes, width, paragraph.height(size, width))

    def label(
        self,
        text: str,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        display: bool = False,
        width: float = 1e6,
        align: Align = "centre",
    ) -> Block:
        """Markup in a block no wider than it needs. One long word can make it exceed `width`."""
        paragraph = self.paragraph(text, bold, display)
        width = paragraph.width(size, paragraph.balanced(size, width))
        shapes = paragraph.draw(0, 0, size, width, colour, align)
        return Block(shapes, width, paragraph.height(size, width))

    def fit(
        self,
        text: str,
        largest: float,
        room: tuple[float, float],
        where: str,
        colour: str = INK,
        *,
        bold: bool = True,
        display: bool = False,
        align: Align = "centre",
        smallest: float = SMALLEST,
    ) -> Block:
        """A label at the largest size that fits the room."""
        paragraph, (width, height) = self.paragraph(text, bold, display), room
        size = max(largest, smallest)
        while paragraph.too_wide(size, width) or paragraph.height(size, width) > height + 0.01:
            if size <= smallest:
                raise Misfit(text, where)
            size = max(size - max(0.5, round(size / 12)), smallest)
        return self.label(text, size, colour, bold=bold, display=display, width=width, align=align)

    def row(self, blocks: Iterable[Block | None], gap: float, middle: bool = True) -> Block:
        """Blocks side by side in reading order, level at their middles or else at their tops."""
        present = [block for block in blocks if block]
        height = max((block.height for block in present), default=0.0)
        shapes, x = [], 0.0
        for block in present[::-1] if self.backward else present:
            shapes.append(block.at(x, (height - block.height) / 2 if middle else 0))
            x += block.width + gap
        return Block(shapes, max(x - gap, 0.0), height)

    def column(self, blocks: Iterable[Block | None], gap: float, align: Align = "start") -> Block:
        present = [block for block in blocks if block]
        width = max((block.width for block in present), default=0.0)
        share = 0.5 if align == "centre" else float((align == "end") != self.backward)
        shapes, y = [], 0.0
        for block in present:
            shapes.append(block.at((width - block.width) * share, y))
            y += block.height + gap
        return Block(shapes, width, max(y - gap, 0.0))

    def left(self, x: float, width: float, span: float) -> float:
        """The left edge of a thing that is `x` from the start of a span, in reading direction."""
        return span - x - width if self.backward else x


def _dark(own: str, theme: Theme) -> str:
    if not theme.in_colour:
        return BLACK
    if colour.ink_on(own) != WHITE:  # Darkened, yellow and its like turn to mud.
        return theme.palette.accent
    return colour.deepened(colour.mix(own, BLACK, 0.32), theme.palette.highlight)
