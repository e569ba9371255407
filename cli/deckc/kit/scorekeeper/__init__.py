"""scorekeeper.html: a page on which a pupil taps in a game, and which saves it as a log."""
