"""The race board: its plan, track, squares, links and legend."""
