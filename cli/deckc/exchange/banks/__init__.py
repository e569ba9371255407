"""Readers for the question files of other programs. `formats` lists them."""
