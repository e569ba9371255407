"""Tests written for people: Word, Markdown and plain text. `reader` gives the steps."""
