from deckc.artwork.themes.theme import PLAIN

RED = "#CC0000"


def test_a_theme_in_colour_keeps_colours_and_needs_no_edges():
    assert (PLAIN.fill(RED), PLAIN.wash(RED), PLAIN.ink(RED), PLAIN.edge()) == (RED, RED, RED, None)
    assert PLAIN.plate(RED) == (RED, "#FFFFFF")


def test_the_black_and_white_form_trades_fills_for_outlines():
    theme = PLAIN.black_and_white()
    assert (theme.fill(RED), theme.wash(RED)) == ("#FFFFFF", None)
    assert theme.ink(RED) == theme.edge() == theme.palette.accent == "#000000"
    assert theme.plate(RED) == ("#FFFFFF", "#000000")
