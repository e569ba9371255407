"""Pictures of the art library with their names, to choose from."""

from collections.abc import Sequence

from deckc import art
from deckc.art.searching import Entry
from deckc.markup import escape
from deckc.model.printing import MM
from deckc.shapes import Page, Shape
from deckc.shapes.colour import BLACK
from deckc.typeset import Typesetter

# What fits on both Letter and A4.
_WIDTH, _HEIGHT, _MARGIN = 210 * MM, 279 * MM, 12 * MM
_COLUMNS, _ROWS, _PICTURE = 5, 6, 24 * MM


def art_sheet(entries: Sequence[Entry]) -> list[Page]:
    setter, pages = Typesetter((), False), []
    across, down = (_WIDTH - 2 * _MARGIN) / _COLUMNS, (_HEIGHT - 3 * _MARGIN) / _ROWS
    for start in range(0, len(entries), _COLUMNS * _ROWS):
        shapes: list[Shape] = []
        for index, entry in enumerate(entries[start : start + _COLUMNS * _ROWS]):
            x, y = _MARGIN + index % _COLUMNS * across, _MARGIN + index // _COLUMNS * down
            picture = art.draw(entry.art, _PICTURE, _PICTURE)
            shapes.append(picture.centred(x + across / 2, y + _PICTURE / 2))
            name = setter.paragraph(escape(entry.name))
            shapes += name.draw(x + 3, y + _PICTURE + 4, 9, across - 6, BLACK, "centre")
        credit = setter.paragraph(escape("; ".join(art.credits(shapes))))
        shapes += credit.draw(_MARGIN, _HEIGHT - 2 * _MARGIN, 8, across * _COLUMNS, BLACK, "centre")
        pages.append(Page(_WIDTH, _HEIGHT, shapes))
    return pages
