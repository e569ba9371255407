"""The files that the pages share: the style sheet, the script, fonts and pictures."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from deckc import art
from deckc.artwork.design import Design
from deckc.artwork.themes.shipped import THEMES
from deckc.exchange.exports.figure_pictures import FigurePicture
from deckc.press.raster import render_pngs
from deckc.saving import digest
from deckc.shapes import Block, Page, Shape
from deckc.shapes.colour import ink_on
from deckc.typeset.fonts import font_bytes
from deckc.typeset.maths.letters import maths_font

FOLDER = "site-files"
_SOURCES = Path(__file__).parent
_MATHS_FONTS = ("STIX Two Math", "Cambria Math")
_ART_SIDE, _ART_DPI = 144, 288


class Assets:
    """Each method adds a file once, and returns its path in the site."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.files: dict[str, bytes] = {}
        self.shapes: list[Shape] = []
        """Of every picture that was added, for the credits."""
        self._art: dict[str, str] = {}

    def figure(self, picture: FigurePicture) -> str:
        self.shapes += picture.block.shapes
        return self._add(picture.name, picture.png)

    def art(self, name: str) -> str:
        """Empty if there is no such picture."""
        if name and name not in self._art:
            block = self.design.art(name, _ART_SIDE, _ART_SIDE)
            self.shapes += block.shapes if block else ()
            if found := block and not art.is_path(name) and art.find(name):
                colour = self.design.accent.encode()
                svg = found.file.read_bytes().replace(b"currentColor", colour)
                self._art[name] = self._add(f"{digest(svg)[:16]}.svg", svg)
            else:
                self._art[name] = self._drawn(block)
        return self._art.get(name, "")

    def logo(self) -> str:
        return self._drawn(self.design.logo(_ART_SIDE, _ART_SIDE / 3))

    def script(self) -> str:
        return self._add("site.js", (_SOURCES / "site.js").read_bytes())

    def style_sheet(self, has_maths: bool) -> str:
        rules = [*self._fonts(has_maths), *self._colours()]
        rules += [(_SOURCES / name).read_text("utf-8") for name in ("page.css", "text.css")]
        return self._add("site.css", "\n".join(rules).encode())

    def _add(self, name: str, content: bytes) -> str:
        self.files[f"{FOLDER}/{name}"] = content
        return f"{FOLDER}/{name}"

    def _drawn(self, block: Block | None) -> str:
        """A deck's own file is drawn afresh, so no script or camera's data in it is published."""
        if block is None:
            return ""
        (png,) = render_pngs([Page(block.width, block.height, block.shapes)], _ART_DPI)
        return self._add(f"{digest(png)[:16]}.png", png)

    def _colours(self) -> Iterator[str]:
        design, palette = self.design, self.design.theme.palette
        inks = {"on-highlight": ink_on(palette.highlight)}
        yield _variables(":root", (palette._asdict() | inks).items())
        for index, category in enumerate(design.deck.categories):
            shades = {
                "colour": category.color,
                "on-colour": design.ink_on(category),
                "tint": design.tint(category),
                "deep": design.deep(category),
                "dark": design.dark(category),
            }
            yield _variables(f".category-{index}", shades.items())

    def _fonts(self, has_maths: bool) -> Iterator[str]:
        """Only deckc's own fonts: the licence of a deck's may not let it be published."""
        theme = THEMES[self.design.theme.name]
        if theme.display_font:
            yield self._font("Titles", "bold", theme.display_font)
        for family in theme.text_fonts:
            yield from (self._font("Text", style, path) for style, path in family.items())
        if has_maths:
            yield self._font("Maths", "regular", Path(maths_font().path), *_MATHS_FONTS)

    def _font(self, family: str, style: str, path: Path, *installed: str) -> str:
        """A font among `installed` saves a reader the download."""
        name = f"{family}-{style}.ttf".lower()
        self._add(name, font_bytes(path))
        # The maths font has no such file, and carries its licence inside it.
        if (licence := path.parent.parent / "LICENSE").is_file():
            self._add(f"{family.lower()}-font-licence.txt", licence.read_bytes())
        weight = "bold" if "bold" in style else "normal"
        slant = "italic" if "italic" in style else "normal"
        sources = ", ".join([*(f'local("{each}")' for each in installed), f'url("{name}")'])
        return (
            f'@font-face {{ font-family: "Deck {family}"; src: {sources}; '
            f"font-weight: {weight}; font-style: {slant}; font-display: swap; }}"
        )


def _variables(selector: str, values: Iterable[tuple[str, str]]) -> str:
    return f"{selector} {{ {' '.join(f'--{name}: {value};' for name, value in values)} }}"
