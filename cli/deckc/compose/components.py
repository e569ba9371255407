"""The sheets of components.pdf: the list of the kit, the extra cards and the loose pieces."""

from collections.abc import Sequence
from dataclasses import replace

from deckc.artwork.design import Design, Misfit
from deckc.artwork.documents.kit_list import PrintOrder, kit_list
from deckc.artwork.pieces.components import Components
from deckc.artwork.pieces.packing import pack
from deckc.artwork.pieces.section import Section
from deckc.compose.request import Setup
from deckc.press.bleed import with_bleed
from deckc.press.captions import blank_back, sheet_caption
from deckc.press.imposition import Grid, impose, plan_grid
from deckc.shapes import Page


def component_sheets(
    design: Design,
    setup: Setup,
    pieces: Components,
    before: Sequence[PrintOrder],
    after: Sequence[PrintOrder],
    credit: str,
) -> tuple[PrintOrder, list[Page]]:
    """`before` and `after` are the kit's other files, as the list shows them round this one."""
    grid, card_sheets = _card_sheets(design, setup, pieces)
    flip = grid.flip if pieces.two_sided else None
    loose = pack(design, pieces.sections, setup.paper)

    def listing(order: PrintOrder) -> list[Page]:
        return kit_list(design, setup.paper, pieces.counts, [*before, order, *after], credit)

    def sheets(fronts: list[Page]) -> list[tuple[Page, Page | None]]:
        return [(front, blank_back(design, front) if flip else None) for front in fronts]

    order = PrintOrder("components.pdf", 0, "card", setup.paper_title, flip or "one")
    # The list gives this file's own sheet count, which includes the list.
    order = order._replace(sheets=len(listing(order)) + len(card_sheets) + len(loose))
    all_sheets = [*sheets(listing(order)), *card_sheets, *sheets(loose)]
    pages = [page for sheet in all_sheets for page in sheet[: 2 if flip else 1] if page]
    return order, [with_bleed(page, setup.shop_bleed) for page in pages]


def sorted_sheets(
    design: Design, setup: Setup, pieces: Components, credit: str
) -> list[tuple[PrintOrder, list[Page]]]:
    """The same for a copy room: no side is left blank, and no sheet needs printing twice."""
    grid, card_sheets = _card_sheets(design, setup, pieces)
    flip, paper = grid.flip if pieces.two_sided else None, setup.paper_title
    cards = PrintOrder(
        "extra-cards.pdf",
        len(card_sheets),
        "card",
        setup.layout.card.in_words() if setup.layout.one_per_page else paper,
        flip or ("fold" if pieces.two_sided else "one"),
    )
    faces = [page for sheet in card_sheets for page in sheet[: 2 if flip else 1] if page]
    sections = [each for section in pieces.sections for each in _every_copy(design, section)]
    loose = pack(design, sections, setup.paper)
    listing = kit_list(design, setup.paper, pieces.counts, (), credit)
    return [
        (cards, faces),
        (PrintOrder("pieces.pdf", len(loose), "card", paper, "one"), loose),
        (PrintOrder("piece-list.pdf", len(listing), "paper", paper, "one"), listing),
    ]


def _every_copy(design: Design, section: Section) -> list[Section]:
    note = section.note.replace(design.words("pieces.box_copies", n=section.copies), "").strip()
    return [section._replace(note=note)] * section.copies


def _card_sheets(
    design: Design, setup: Setup, pieces: Components
) -> tuple[Grid, list[tuple[Page, Page | None]]]:
    layout, duplex = replace(setup.layout, stock=None), setup.settings.duplex
    # Where a desk printer turns no sheets, two-sided cards are folded.
    if not pieces.two_sided or layout.one_per_page:
        duplex = "long-edge"
    elif duplex == "manual":
        duplex = "fold"
    grid = plan_grid(layout, setup.paper, duplex)
    if grid is None:
        raise Misfit(pieces.cards_name, "on this paper", "use a larger paper")
    caption = sheet_caption(design, grid, pieces.cards_name)
    return grid, impose(pieces.cards, grid, setup.settings.offset, caption)
