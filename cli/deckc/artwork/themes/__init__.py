"""Themes: the colours, fonts and style in which a kit is drawn."""
