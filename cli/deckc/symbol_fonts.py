"""Fonts that draw other signs in place of letters, such as Symbol, in which `W` is Ω."""

import re
from functools import lru_cache

_NONE = "\0"
# Symbol's signs for the codes from 0x20 and from 0xA0. The gaps are pieces of tall brackets.
_SYMBOL_LOW = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "\0αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_SYMBOL_HIGH = (
    "\xa0ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…\0\0↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
    "\0\0\0\0\0\0\0\0\0\0\0⟩∫"
)
_SYMBOL = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH, 0xA0))
# Only the bullets, ticks, arrows and faces that word processors insert by themselves.
_WINGDINGS = {
    **dict.fromkeys(map(ord, "lnquv§¨Ø\x9f"), "•"),
    **dict(zip(map(ord, " \xa0üûßàáâçèïðóJL"), " \xa0✓✗←→↑↓←→⇐⇒⇔🙂🙁", strict=True)),
}
_PICTURE_FONTS = re.compile(r"(?:wingdings|webdings|zapf ?dingbats|marlett|mt extra)[ \d]*")
_SYMBOL_FONTS = re.compile(r"symbol(?: ?mt)?\d*|standard symbols(?: l| ps)?|euclid symbol")


def is_symbol_font(font: str) -> bool:
    return _signs(font) is not None


def in_font(text: str, font: str) -> str | None:
    """The text as `font` shows it, in Unicode; None if it has a sign that deckc doesn't know."""
    signs = _signs(font)
    if signs is None:
        return text
    shown = "".join(_sign(character, signs) for character in text)
    return None if _NONE in shown else shown


def _sign(character: str, signs: dict[int, str]) -> str:
    code = ord(character)
    # Word stores these fonts' codes in the private use area.
    code -= 0xF000 * (0xF020 <= code <= 0xF0FF)
    return character if code > 0xFF or code < 0x20 else signs.get(code, _NONE)


@lru_cache(maxsize=256)
def _signs(font: str) -> dict[int, str] | None:
    name = font.strip("'\" ").lower()
    if _SYMBOL_FONTS.fullmatch(name):
        return _SYMBOL
    if _PICTURE_FONTS.fullmatch(name):
        return _WINGDINGS if name == "wingdings" else {0x20: " ", 0xA0: "\xa0"}
    return None
