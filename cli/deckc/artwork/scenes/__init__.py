"""The landscape of each theme, which the board and the box share."""
