"""The margin that a print shop trims away."""

from deckc.shapes import Group, Page


def with_bleed(page: Page, bleed: float) -> Page:
    """The page inside a margin this wide, unless it has one already."""
    if page.bleed or not bleed:
        return page
    shapes = [Group(page.shapes, bleed, bleed)]
    return Page(page.width + 2 * bleed, page.height + 2 * bleed, shapes, bleed)
