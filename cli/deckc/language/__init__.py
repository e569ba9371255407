"""The fixed words that deckc prints, in each language."""

from deckc.language.catalogue import (
    Catalogue,
    all_strings,
    base_language,
    is_right_to_left,
    shipped_languages,
    slots,
)

__all__ = [
    "Catalogue",
    "all_strings",
    "base_language",
    "is_right_to_left",
    "shipped_languages",
    "slots",
]
