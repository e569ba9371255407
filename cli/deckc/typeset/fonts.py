"""Font files: which characters they have, how wide those are, and shaping."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz

from deckc.resources import FONTS
from deckc.shapes import Glyph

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


class Font:
    """One font file in one style. Widths are in ems."""

    def __init__(self, path: Path, slanted: bool, heavy: bool) -> None:
        self.path = str(path)
        self.name = self.path + "|slanted" * slanted + "|heavy" * heavy
        """The path, and any style that the PDF must imitate because the family lacks it."""
        self.widths = _Widths(self)

    @cached_property
    def _shaper(self) -> uharfbuzz.Font:
        return uharfbuzz.Font(uharfbuzz.Face(Path(self.path).read_bytes()))

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self._shaper.face.unicodes))

    def advance(self, character: str) -> float:
        glyph = self._shaper.get_nominal_glyph(ord(character)) or 0
        return float(self._shaper.get_glyph_h_advance(glyph) / self._shaper.face.upem)

    def shape(self, text: str, backward: bool) -> tuple[tuple[Glyph, ...], float]:
        """The glyphs from left to right, and their width."""
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.direction = "rtl" if backward else "ltr"
        buffer.language = "und"  # Or the computer's own language would choose letter forms.
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        clusters = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)}
        em, x, glyphs = self._shaper.face.upem, 0.0, []
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            letters = clusters.pop(info.cluster, "") if place.x_advance else ""
            glyphs.append(
                Glyph(info.codepoint, x + place.x_offset / em, -place.y_offset / em, letters)
            )
            x += place.x_advance / em
        return tuple(glyphs), x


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
        fonts.append(_font(family[style], *imitated, family[style].stat().st_mtime_ns))
    return fonts


@lru_cache(maxsize=128)
def _font(path: Path, slanted: bool, heavy: bool, modified: int) -> Font:
    return Font(path, slanted, heavy)
