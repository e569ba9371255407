"""What the rules need to know of a deck's language."""

from typing import NamedTuple

from deckc.lint.english import word_set

_DECIMAL_COMMA = word_set(
    "af az be bg bs ca cs da de el es et eu fi fr gl hr hu hy id is it ka kk lt lv mk nb nl nn no "
    "pl pt ro ru sk sl sq sr sv tr uk uz vi"
)
_POINT_REGIONS = word_set("419 ch do gt hn li mx ni pa pe pr sv us")


class Locale(NamedTuple):
    language: str
    decimal_comma: bool

    @classmethod
    def of(cls, tag: str) -> "Locale":
        """The locale for a language code such as `en` or `es-MX`."""
        language, *rest = tag.lower().replace("_", "-").split("-")
        return cls(language, language in _DECIMAL_COMMA and _POINT_REGIONS.isdisjoint(rest))

    @property
    def english(self) -> bool:
        return self.language in ("en", "eng")
