"""The small print in a sheet's margin."""

from collections.abc import Sequence

from deckc.artwork.credit import art_credit
from deckc.artwork.design import MUTED, Design
from deckc.model.printing import MM, PRINTER_MARGIN
from deckc.press.imposition import Caption, Grid, Shapes
from deckc.shapes import Group, Page, Shape

_HEIGHT = 10.0


def sheet_caption(design: Design, grid: Grid, name: str = "") -> Caption | None:
    """A caption that names the sheet and side, if there is room beyond the cut marks."""
    first, last = grid.slots[0], grid.slots[-1]
    room = min(first.y, grid.page.height - last.bottom) - PRINTER_MARGIN - 1
    if grid.layout.one_per_page or room < _HEIGHT + 5.5 * MM:
        return None
    about = " · ".join(filter(None, (design.deck.title, name, design.stamp())))
    width = grid.page.width - 2 * first.x
    title = design.label(about, 8, MUTED)

    def caption(number: int, total: int, back: bool) -> Shapes:
        side = design.words(f"pieces.sheet_{'back' if back else 'front'}", n=number, total=total)
        paragraph = design.setter.paragraph(side)
        used, y = paragraph.width(8), PRINTER_MARGIN + 1
        if paragraph.height(8, width) > 1.5 * _HEIGHT:
            return []
        shapes = paragraph.draw(first.x, y, 8, width, MUTED, "end")
        if title.width + used + 10 <= width and title.height < 1.5 * _HEIGHT:
            x = first.x + design.left(0, title.width, width)
            shapes.append(Group(title.shapes, x, y, reuse=True))
        return shapes

    return caption


def with_credit(design: Design, page: Page, drawn: Sequence[Shape]) -> Page:
    """The page, with a credit in its lower margin for any library pictures among `drawn`."""
    credit = art_credit(design, drawn)
    if not credit:
        return page
    note = design.label(credit, 8, MUTED, width=page.width - 2 * PRINTER_MARGIN)
    placed = note.centred(page.width / 2, page.height - PRINTER_MARGIN - note.height / 2)
    return page._replace(shapes=[*page.shapes, placed])


def blank_back(design: Design, front: Page) -> Page:
    """A blank page, to follow a one-sided sheet in a file that is printed on both sides."""
    note = design.label(design.words("pieces.blank"), 8, MUTED, width=front.width - 30 * MM)
    return Page(front.width, front.height, [note.centred(front.width / 2, 12 * MM)])
