"""The diagrams that deckc draws: one module for each kind, and their table in `kinds`."""
