"""The illustrated board: a road that winds through a landscape."""
