"""SVG files: what deckc understands of them, and drawing them with resvg."""
