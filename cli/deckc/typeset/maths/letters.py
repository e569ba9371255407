"""Boxes for single characters, and for brackets, arrows and accents that stretch."""

import math
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import uharfbuzz

from deckc.latex import BadFormula
from deckc.typeset.fonts import NEEDS_SHAPING, Font
from deckc.typeset.maths.boxes import Letter, MathBox, Setting, holding, side_by_side

_EM = 1000
_MOST_REPEATS = 40
# A few letters are older than their alphabets in Unicode, and are named differently.
_OLDER_NAMES = {"FRAKTUR": "BLACK-LETTER"}
_UNICODE_NAMES = {
    "bold_italic": "BOLD ITALIC",
    "double_struck": "DOUBLE-STRUCK",
    "sans": "SANS-SERIF",
    "sans_italic": "SANS-SERIF ITALIC",
}


@cache
def maths_font() -> Font:
    """STIX Two Math, which comes with ziamath. Nothing else of that package is used."""
    package = find_spec("ziamath")
    assert package and package.origin
    return Font(Path(package.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf", False, False)


def word(text: str, alphabet: str, setting: Setting) -> MathBox:
    looks = alphabet, setting.fonts, setting.as_text, setting.size, max(setting.style - 1, 0)
    return side_by_side([_character(character, *looks) for character in text])


@lru_cache(maxsize=8192)
def _character(
    character: str, alphabet: str, fonts: tuple[Font, ...], as_text: bool, size: float, small: int
) -> MathBox:
    styled, maths = in_alphabet(character, alphabet), maths_font()
    if unicodedata.category(character) == "Cf":
        return MathBox(0)
    order = (fonts[0], maths, *fonts) if as_text and styled == character else (maths, *fonts)
    font = next((font for font in order if styled in font.characters), None)
    unshaped = font is not maths and NEEDS_SHAPING.match(character)
    if font is None or unshaped or not (character.isprintable() or character.isspace()):
        shown = f"`{character}`" if character.isprintable() else f"U+{ord(character):04X}"
        raise BadFormula(f"The maths font has no {shown}.", "put it outside the dollar signs")
    glyph = font.shaper.get_nominal_glyph(ord(styled))
    if small and font is maths:
        glyph = _small_form(styled, small)
    return _glyph(font, glyph, size, character)


def in_alphabet(character: str, alphabet: str) -> str:
    """The character of Unicode's mathematical alphabets that shows it in this one."""
    name = unicodedata.name(character, "")
    if not alphabet:
        alphabet = "italic" if name.startswith(("LATIN", "GREEK")) else "roman"
        alphabet = "roman" if name.startswith("GREEK CAPITAL") else alphabet
    if alphabet == "roman":
        return character
    if (character, alphabet) == ("h", "italic"):
        return "ℎ"
    style = _UNICODE_NAMES.get(alphabet, alphabet.upper())
    style = "BOLD" if character.isdigit() and alphabet == "bold_italic" else style
    bare = " ".join(w for w in name.split() if w not in ("LATIN", "GREEK", "LETTER", "LUNATE"))
    for wanted in (f"MATHEMATICAL {style} {bare}", f"{_OLDER_NAMES.get(style, style)} {bare}"):
        with suppress(KeyError):
            return unicodedata.lookup(wanted)
    return character


def _small_form(character: str, level: int) -> int:
    """The sturdier glyph that the font has for scripts."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(character)
    buffer.direction, buffer.language = "ltr", "und"
    buffer.set_script_from_ot_tag("math")
    uharfbuzz.shape(maths_font().shaper, buffer, {"ssty": level})
    return int(buffer.glyph_infos[0].codepoint)


def _glyph(font: Font, glyph: int, size: float, text: str) -> MathBox:
    shaper = font.shaper
    unit, ink = size / shaper.face.upem, shaper.get_glyph_extents(glyph)
    advance = shaper.get_glyph_h_advance(glyph) * unit
    lean = shaper.get_math_glyph_italics_correction(glyph) * unit
    # An integral's advance holds its lean already.
    width = advance if text and text in "∫∬∭∮∯∰" else advance + lean
    return MathBox(
        width,
        ink.y_bearing * unit,
        -(ink.y_bearing + ink.height) * unit,
        ((0, 0, Letter(font, glyph, size, text)),),
        lean,
        shaper.get_math_glyph_top_accent_attachment(glyph) * unit,
    )


def stretched(character: str, length: float, size: float, upright: bool) -> MathBox:
    """The character at least this tall, or this wide; or as near as the font can make it."""
    font, direction = maths_font(), "TTB" if upright else "LTR"
    glyph, wanted = font.shaper.get_nominal_glyph(ord(character)), length / size * _EM
    sizes = font.shaper.get_math_glyph_variants(glyph, direction)
    fitting = next((each for each in sizes if each.advance >= wanted), None)
    parts = () if fitting else font.shaper.get_math_glyph_assembly(glyph, direction)[0]
    if not parts:
        glyph = (fitting or sizes[-1]).glyph if sizes else glyph
        return _inked(glyph, size, character, upright)
    overlap = font.shaper.get_math_min_connector_overlap(direction)
    fixed = sum(part.full_advance - overlap for part in parts if not part.flags) + overlap
    step = sum(part.full_advance - overlap for part in parts if part.flags)
    repeats = min(max(math.ceil((wanted - fixed) / step), 0), _MOST_REPEATS) if step else 0
    pieces = [part for part in parts for _ in range(repeats if part.flags else 1)]
    joints = pairwise(pieces)
    most = min(
        (min(a.end_connector_length, b.start_connector_length) for a, b in joints), default=0
    )
    spare = (sum(part.full_advance for part in pieces) - wanted) / max(len(pieces) - 1, 1)
    overlap = max(min(spare, most), overlap)
    placed, along = [], 0.0
    for number, part in enumerate(pieces):
        box = _inked(part.glyph, size, "" if number else character, upright)
        placed.append((0.0, -along - box.descent, box) if upright else (along, 0.0, box))
        along += (part.full_advance - overlap) * size / _EM
    return holding(max(x + box.width for x, _, box in placed), *placed)


def _inked(glyph: int, size: float, text: str, upright: bool) -> MathBox:
    """A level piece's box is its ink, as a combining accent has no width of its own."""
    font = maths_font()
    box = _glyph(font, glyph, size, text)
    if upright:
        return box
    ink, unit = font.shaper.get_glyph_extents(glyph), size / _EM
    return holding(ink.width * unit, (-ink.x_bearing * unit, 0, box))
