"""Font files: which characters they have, how wide those are, and shaping."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

import uharfbuzz

from deckc.lazy import lazy_pattern
from deckc.resources import FONTS
from deckc.shapes import Glyph, Outline, Step, Text

Family = Mapping[str, Path]
"""A file for `regular`, and perhaps for `bold`, `italic` and `bold_italic`."""

_STYLES = {"regular": "Regular", "bold": "Bold", "italic": "Italic", "bold_italic": "BoldItalic"}
SHIPPED: tuple[Family, ...] = (
    {style: FONTS / f"NotoSans-{name}.ttf" for style, name in _STYLES.items()},
    *(
        {style: FONTS / f"NotoSans{script}-{_STYLES[style]}.ttf" for style in ("regular", "bold")}
        for script in ("Arabic", "Hebrew", "Devanagari")
    ),
    {"regular": FONTS / "DejaVuSans.ttf", "bold": FONTS / "DejaVuSans-Bold.ttf"},
)
_SHIPPED_FILES = {path for family in SHIPPED for path in family.values()}
_WEIGHT = re.compile(r"(.*)@(\d{3})", re.DOTALL)


def at_weight(path: Path, weight: int) -> Path:
    """A name for one weight of a variable font, which serves wherever a font's path does."""
    return path.with_name(f"{path.name}@{weight}")


def is_variable(path: Path) -> bool:
    return any(axis.tag == "wght" for axis in uharfbuzz.Face(path.read_bytes()).axis_infos)


def modified(font: Path) -> int:
    """When the file was last changed. Those that come with deckc are taken never to change."""
    if font in _SHIPPED_FILES:
        return 0
    match = _WEIGHT.fullmatch(str(font))
    return (Path(match[1]) if match else font).stat().st_mtime_ns


def font_bytes(font: Path) -> bytes:
    """A static TrueType font, which is the only kind that a PDF can hold."""
    match = _WEIGHT.fullmatch(str(font))
    if not match:
        return font.read_bytes()
    return _instance(Path(match[1]), int(match[2]), modified(font))


@lru_cache(maxsize=16)
def _instance(path: Path, weight: int, modified: int) -> bytes:
    face, request = uharfbuzz.Face(path.read_bytes()), uharfbuzz.SubsetInput()
    request.keep_everything()
    for axis in face.axis_infos:
        request.pin_axis_location(
            face, axis.tag, weight if axis.tag == "wght" else axis.default_value
        )
    return bytes(uharfbuzz.subset(face, request).blob.data)


# Combining marks, and the scripts whose letters join, stack or change places.
NEEDS_SHAPING = lazy_pattern(
    "[\u0300-\u036f\u0483-\u0489\u0590-\u11ff\u1700-\u1cff\u1dc0-\u1dff\u20d0-\u20ff\u3099\u309a"
    "\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00011fff\U0001e800-\U0001efff]"
)


class Font:
    """One font file in one style. Widths are in ems."""

    def __init__(self, path: Path, slanted: bool, heavy: bool) -> None:
        self.path = str(path)
        self.name = self.path + "|slanted" * slanted + "|heavy" * heavy
        """The path, and any style that the PDF must imitate because the family lacks it."""
        self.widths = _Widths(self)
        self.contours = cache(self._contours)

    @cached_property
    def shaper(self) -> uharfbuzz.Font:
        return uharfbuzz.Font(uharfbuzz.Face(font_bytes(Path(self.path))))

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.shaper.face.unicodes))

    @cached_property
    def has_ascii(self) -> bool:
        return self.characters.issuperset(map(chr, range(32, 127)))

    def advance(self, character: str) -> float:
        glyph = self.shaper.get_nominal_glyph(ord(character)) or 0
        return float(self.shaper.get_glyph_h_advance(glyph) / self.shaper.face.upem)

    def shape(self, text: str, backward: bool) -> tuple[tuple[Glyph, ...], float]:
        """The glyphs from left to right, and their width."""
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.direction = "rtl" if backward else "ltr"
        buffer.language = "und"  # Or the computer's own language would choose letter forms.
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        clusters = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)}
        em, x, glyphs = self.shaper.face.upem, 0.0, []
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            letters = clusters.pop(info.cluster, "") if place.x_advance else ""
            glyphs.append(
                Glyph(info.codepoint, x + place.x_offset / em, -place.y_offset / em, letters)
            )
            x += place.x_advance / em
        return tuple(glyphs), x

    def _contours(self, glyph: int) -> list[list[Step]]:
        """A glyph's outline in ems, with y running up."""
        pen = _Pen(self.shaper.face.upem)
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.contours

    def unshaped(self, text: str) -> list[Glyph]:
        """A glyph for each character, as the press sets text that needs no shaping."""
        return [
            Glyph(self.shaper.get_nominal_glyph(ord(letter)) or 0, self.widths[text[:n]], 0, letter)
            for n, letter in enumerate(text)
        ]


class _Pen:
    """Collects what HarfBuzz draws, which sets the names of the methods."""

    def __init__(self, em: int) -> None:
        self.contours: list[list[Step]] = []
        self._em = em

    def moveTo(self, point: Step) -> None:
        self.contours.append([])
        self.curveTo(point)

    def curveTo(self, *points: Step) -> None:
        self.contours[-1].append(tuple(value / self._em for point in points for value in point))

    lineTo = closePath = curveTo

    def qCurveTo(self, pull: Step, end: Step) -> None:
        start = [value * self._em for value in self.contours[-1][-1][-2:]]
        pulls = (
            tuple((a + 2 * b) / 3 for a, b in zip(each, pull, strict=True)) for each in (start, end)
        )
        self.curveTo(*pulls, end)


def letter_outline(text: Text) -> Outline:
    """The outlines of a text's letters, where they print."""
    path = Path(text.font.removesuffix("|heavy").removesuffix("|slanted"))
    font = _font(path, False, False, modified(path))
    return tuple(
        tuple(
            tuple(
                text.y - (value - glyph.y) * text.size
                if n % 2
                else text.x + (value + glyph.x) * text.size
                for n, value in enumerate(step)
            )
            for step in contour
        )
        for glyph in text.glyphs or font.unshaped(text.text)
        for contour in font.contours(glyph.id)
    )


class _Widths(dict[str, float]):
    """The width of each word, worked out when it is first asked for."""

    def __init__(self, font: Font) -> None:
        self._font = font

    def __missing__(self, word: str) -> float:
        width = self._font.advance(word) if len(word) == 1 else sum(map(self.__getitem__, word))
        self[word] = width
        return width


def fonts_for(families: Sequence[Family], bold: bool, italic: bool) -> list[Font]:
    """The fonts to try in turn for a style."""
    wanted = "bold_italic" if bold and italic else "bold" if bold else "italic" if italic else ""
    fonts = []
    for family in families:
        style = next(
            s for s in (wanted, "bold" * bold, "italic" * italic, "regular") if s in family
        )
        imitated = italic and "italic" not in style, bold and "bold" not in style
        fonts.append(_font(family[style], *imitated, modified(family[style])))
    return fonts


@lru_cache(maxsize=128)
def _font(path: Path, slanted: bool, heavy: bool, modified: int) -> Font:
    return Font(path, slanted, heavy)
