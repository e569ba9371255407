"""The whole check of a deck: read, lint, fit. It hands the laid-out kit on to be printed."""
