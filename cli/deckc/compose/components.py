"""components.pdf: the list of the kit, and every piece, counted from the deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from deckc.artwork.design import Design, Misfit
from deckc.artwork.documents.kit_list import Order, kit_list
from deckc.artwork.pieces import Section, collect, race
from deckc.artwork.pieces.box import box_sections, tray_for
from deckc.compose.request import Setup
from deckc.model import Card
from deckc.model.printing import MM
from deckc.press.captions import blank_back, sheet_caption
from deckc.press.imposition import Shapes, impose, plan_grid
from deckc.press.packing import pack, piece_room, with_bleed
from deckc.shapes import Page

_SLIPS_A_PLAYER = 2


def components(
    design: Design, setup: Setup, cards: Sequence[Card], before: list[Order], after: list[Order]
) -> tuple[Order, list[Page]]:
    """`before` and `after` are the kit's other files, as the list shows them round this one."""
    deck, settings = design.deck, setup.settings
    racing = deck.game == "race"
    layout, duplex = replace(setup.layout, stock=None), settings.duplex
    # Only answer cards have backs. Where a desk printer turns no sheets, they are folded.
    if racing or layout.one_per_page:
        duplex = "long-edge"
    elif duplex == "manual":
        duplex = "fold"
    grid = plan_grid(layout, setup.paper, duplex)
    name, faces = _extra_cards(design, setup, cards)
    if grid is None:
        raise Misfit(name, "on this paper", "use a larger paper")
    flip = None if racing else grid.flip
    card_sheets = impose(faces, grid, settings.offset, sheet_caption(design, grid, name))
    sections = _sections(design, setup, cards, len(faces))
    loose = pack(design, sections, setup.paper)

    stacks = Counter(card.category for card in cards)
    pieces = [
        (design.words("pieces.cards", category=c.name), stacks[c.id]) for c in deck.categories
    ]
    pieces += [(design.words("pieces.board"), 1)] * racing + [(name, len(faces))]
    pieces += [(section.name, section.quantity) for section in sections]
    pieces.append((design.words("pieces.rules"), 1))
    order = Order("components.pdf", 0, "card", setup.paper_title, flip or "one")
    # The list gives this file's own sheet count, which includes the list.
    lists = len(kit_list(design, setup.paper, pieces, [*before, order, *after]))
    order = order._replace(sheets=lists + len(card_sheets) + len(loose))

    def sheets(fronts: list[Page]) -> list[tuple[Page, Page | None]]:
        return [(front, blank_back(design, front) if flip else None) for front in fronts]

    listed = kit_list(design, setup.paper, pieces, [*before, order, *after])
    all_sheets = [*sheets(listed), *card_sheets, *sheets(loose)]
    pages = [page for sheet in all_sheets for page in sheet[: 2 if flip else 1] if page]
    return order, [with_bleed(page, setup.shop_bleed) for page in pages]


def _extra_cards(
    design: Design, setup: Setup, cards: Sequence[Card]
) -> tuple[str, list[tuple[Shapes, Shapes]]]:
    layout = setup.layout
    if design.deck.game == "race":
        covers = [race.cover_card(design, category, layout) for category in design.deck.categories]
        return design.words("pieces.covers"), [(cover, []) for cover in covers]
    numbers = max([3, *(len(card.options) for card in cards)])
    back = collect.answer_back(design, layout)
    return design.words("pieces.answer_cards"), [
        (collect.answer_card(design, number, player, layout), back)
        for player in range(1, setup.settings.players + 1)
        for number in range(1, numbers + 1)
    ]


def _sections(design: Design, setup: Setup, cards: Sequence[Card], extra: int) -> list[Section]:
    deck, settings, size = design.deck, setup.settings, setup.layout.card
    if deck.game == "race":
        sections = [race.tokens(design), race.dice(design)]
    else:
        chips = settings.chip_count(deck.rules.chips_to_win)
        sections = [collect.dividers(design, size), collect.chips(design, chips)]
        if needs := [card.need for card in cards if card.accept]:
            sections.append(
                collect.list_slips(design, _SLIPS_A_PLAYER * settings.players, max(needs))
            )
        extra += len(deck.categories)
    thickness = settings.card_thickness * MM * (2 if settings.duplex == "fold" else 1)
    tray = tray_for(deck.game, size, len(cards) + extra, thickness)
    return sections + box_sections(design, tray, piece_room(setup.paper))
