"""Sets text: fonts, shaping, formulas and line breaking."""

from deckc.typeset.paragraph import Align, Paragraph
from deckc.typeset.typesetter import Fault, Typesetter

__all__ = ["Align", "Fault", "Paragraph", "Typesetter"]
