"""Lays out a parsed formula by TeX's rules, with the maths font's own measures."""

from deckc.typeset.maths.formula import Formula, formulas

__all__ = ["Formula", "formulas"]
