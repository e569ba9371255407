"""Finds the sums in a text and checks them. What could be read two ways gets the benefit."""

from deckc.lint.sums.equations import equations
from deckc.lint.sums.tokens import Amount, amounts, lines_of

__all__ = ["Amount", "amounts", "equations", "lines_of"]
