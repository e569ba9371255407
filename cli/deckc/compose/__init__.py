"""Reads and lints a deck, and lays out its kit. `validate` stops here; `print` writes it."""
