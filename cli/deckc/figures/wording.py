"""The fixed words in which diagrams are described, for those who can't see them."""

from typing import NamedTuple

from deckc.figures.parts import Label
from deckc.language import Catalogue


class Wording(NamedTuple):
    words: Catalogue
    revealed: bool
    """Whether hidden parts are told, as on a card's back."""

    def __call__(self, name: str, /, **values: object) -> str:
        """The words of this name in `figures.toml`."""
        return self.words(f"figures.{name}", **values)

    def value(self, text: str, hidden: bool, letter: str = "") -> str:
        """The text; for a hidden one, "a blank" on the front, and in bold on the back."""
        if not hidden:
            return text
        if not self.revealed:
            return self("lettered_blank", letter=letter) if letter else self("blank")
        answer = text if "*" in text else f"**{text}**"
        return f"{answer} ({letter})" if letter else answer

    def label(self, label: Label | None, letter: str = "") -> str:
        return self.value(label.text, label.hidden, letter) if label else ""

    def named(self, thing: str, label: Label | None) -> str:
        return self("named", thing=thing, label=self.label(label)) if label else thing
