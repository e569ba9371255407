"""The manual entries of findings other than lint's: a `## code` section each, a file an area."""

from deckc.findings.manual.entries import areas

__all__ = ["areas"]
