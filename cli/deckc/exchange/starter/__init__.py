"""The example deck that `deckc init` writes."""
