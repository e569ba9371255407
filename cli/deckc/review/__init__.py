"""Blind review: a colleague or a model answers the fronts, and deckc compares the backs."""
