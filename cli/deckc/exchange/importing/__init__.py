"""Turning the questions of banks into the cards and files of a deck."""
