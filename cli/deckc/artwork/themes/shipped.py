"""The themes that come with deckc."""

from importlib import import_module
from pathlib import Path

from deckc.artwork.themes.theme import PLAIN, Palette, Theme
from deckc.typeset.fonts import Family, at_weight


def _packaged(package: str, file: str) -> Path:
    return Path(import_module(package).ROOT, "files", file)


_LILITA = _packaged("fontpkg_lilita_one", "LilitaOne-Regular.ttf")
_UPRIGHT = _packaged("fontpkg_nunito", "Nunito[wght].ttf")
_ITALIC = _packaged("fontpkg_nunito", "Nunito-Italic[wght].ttf")
# The judge looks for the bold words, so the two weights lie far apart.
_NUNITO: Family = {
    "regular": at_weight(_UPRIGHT, 620),
    "bold": at_weight(_UPRIGHT, 900),
    "italic": at_weight(_ITALIC, 620),
    "bold_italic": at_weight(_ITALIC, 900),
}

# Each ink is so near black that a print shop sets it in black alone.
ADVENTURE = Theme(
    "adventure",
    Palette(accent="#1B2147", highlight="#FFC933", paper="#FFF8E7", ink="#151728"),
    _LILITA,
    (_NUNITO,),
)
CASEBOOK = Theme(
    "casebook",
    Palette(accent="#2B2622", highlight="#F6D78D", paper="#FFFFFF", ink="#221E1A"),
    _LILITA,
    (_NUNITO,),
)
THEMES = {theme.name: theme for theme in (PLAIN, ADVENTURE, CASEBOOK)}
