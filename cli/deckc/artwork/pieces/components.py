"""What components.pdf holds for a deck: its extra cards, its loose pieces and their counts."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckc.artwork.design import Design
from deckc.artwork.pieces import collect, race
from deckc.artwork.pieces.box import box_sections, partition
from deckc.artwork.pieces.chips import chip_mats, chips
from deckc.artwork.pieces.dividers import dividers
from deckc.artwork.pieces.packing import piece_room
from deckc.artwork.pieces.section import Section
from deckc.artwork.pieces.tray import flat_tray, upright_tray
from deckc.model import Card
from deckc.model.printing import MM, Layout, PrintSettings, Size
from deckc.shapes import Group, Shape

_LIST_FORMS_A_PLAYER = 2


class Components(NamedTuple):
    cards_name: str
    cards: list[tuple[Sequence[Shape], Sequence[Shape]]]
    """The front and back of each card that is no question: cover cards, or answer cards."""
    sections: list[Section]
    """The loose pieces."""
    counts: list[tuple[str, int]]
    """The name and number of everything in the finished kit."""
    contents: list[tuple[str, int]]
    """The same in brief, as the lid gives it."""

    @property
    def two_sided(self) -> bool:
        return any(back for _, back in self.cards)

    def shapes(self) -> list[Shape]:
        """All that is drawn on the pieces, in no layout."""
        faces = [face for card in self.cards for face in card]
        pieces = [piece.shapes for section in self.sections for piece in section.pieces]
        return [Group(shapes) for shapes in (*faces, *pieces)]


def components(
    design: Design,
    cards: Sequence[Card],
    layout: Layout,
    paper: Size,
    settings: PrintSettings,
    poster: Size | None,
    drawn: Sequence[Shape],
) -> Components:
    """`drawn` is the question cards, whose pictures the box credits."""
    deck, words = design.deck, design.words
    name, extra_cards, sections, divided = _PIECES[deck.game](design, cards, layout, settings)
    in_box = len(cards) + len(extra_cards) + len(deck.categories) * divided
    thickness = settings.card_thickness * MM * (2 if settings.duplex == "fold" else 1)
    if divided:
        tray = upright_tray(layout.card, in_box, thickness, paper)
    else:
        tray = flat_tray(layout.card, in_box, thickness, paper, poster)

    pieces = [(words("pieces.board"), 1)] * deck.kind.has_board + [(name, len(extra_cards))]
    pieces += [(section.name, section.quantity) for section in sections]
    rules = (words("pieces.rules"), 1)
    contents = [(words("pieces.all_cards"), len(cards)), *pieces, rules]
    own = Components(name, extra_cards, sections, [], []).shapes()
    box = box_sections(design, tray, piece_room(paper), contents, [*drawn, *own])

    stacks = Counter(card.category for card in cards)
    counts = [(words("pieces.cards", category=c.name), stacks[c.id]) for c in deck.categories]
    counts += [*pieces, *((section.name, section.quantity) for section in box), rules]
    if divided:
        # It shares the dividers' sheet.
        sections.insert(1, partition(design, tray))
    return Components(name, extra_cards, sections + box, counts, contents)


def extra_cards(
    design: Design, cards: Sequence[Card], layout: Layout, settings: PrintSettings
) -> tuple[str, list[tuple[Sequence[Shape], Sequence[Shape]]]]:
    """What the cards that are no questions are called, and the front and back of each."""
    return _PIECES[design.deck.game](design, cards, layout, settings)[:2]


class _GamePieces(NamedTuple):
    cards_name: str
    cards: list[tuple[Sequence[Shape], Sequence[Shape]]]
    sections: list[Section]
    divided: bool
    """Whether the box holds a divider for each category."""


def _race(
    design: Design, cards: Sequence[Card], layout: Layout, settings: PrintSettings
) -> _GamePieces:
    covers = [race.cover_card(design, category, layout) for category in design.deck.categories]
    sections = [race.tokens(design), race.dice(design)]
    return _GamePieces(design.words("pieces.covers"), [(c, []) for c in covers], sections, False)


def _collect(
    design: Design, cards: Sequence[Card], layout: Layout, settings: PrintSettings
) -> _GamePieces:
    numbers = max([3, *(len(card.options) for card in cards if card.key)])
    back = collect.answer_back(design, layout)
    fronts = [
        collect.answer_card(design, number, player, layout)
        for player in range(1, settings.players + 1)
        for number in range(1, numbers + 1)
    ]
    each = settings.chip_count(design.deck.rules.chips_to_win)
    sections = [
        dividers(design, layout.card),
        chips(design, each),
        chip_mats(design, settings.players),
    ]
    if needs := [card.response.lines_to_write for card in cards if card.response.written_down]:
        count = _LIST_FORMS_A_PLAYER * settings.players
        sections.append(collect.list_forms(design, count, max(needs)))
    name = design.words("pieces.answer_cards")
    return _GamePieces(name, [(front, back) for front in fronts], sections, True)


_PIECES = {"race": _race, "collect": _collect}
