"""Where the shipped data is, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

SCHEMAS = _ROOT / "schema"
STRICT_SCHEMAS = _PACKAGE / "schemas"
"""What deckc checks against. Those in `SCHEMAS`, but for the manifest's, are made from them."""
LAYOUTS = _ROOT / "layouts"
FONTS = LAYOUTS / "fonts"
DECKS = _ROOT / "decks"
