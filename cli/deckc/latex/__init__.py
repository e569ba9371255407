"""Reads the LaTeX of a formula, with its chemistry and units. What it doesn't know, it refuses."""

from deckc.latex.as_text import formula_runs
from deckc.latex.extensions import has_extensions, standard_latex
from deckc.latex.parser import parse_formula
from deckc.latex.scanner import BadFormula

__all__ = ["BadFormula", "formula_runs", "has_extensions", "parse_formula", "standard_latex"]
