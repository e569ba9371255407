"""The figure and art of each front as one PNG, with hidden parts left blank."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckc.art import is_path
from deckc.artwork.design import Design, Misfit
from deckc.artwork.figures import screen_figure
from deckc.compose.blame import misfit_finding
from deckc.compose.design import design_for
from deckc.findings import Finding
from deckc.model import Card, Deck
from deckc.model.printing import Size
from deckc.press.raster import render_pngs
from deckc.shapes import Block, Page

WIDTH = 220.0
_FIGURE_HEIGHT = 130.0
_DPI = 220


class FrontPicture(NamedTuple):
    png: bytes
    height: float
    """In points, at a width of `WIDTH`."""


def front_pictures(
    deck: Deck, cards: Sequence[Card], findings: list[Finding], progress: Callable[..., None]
) -> dict[str, FrontPicture]:
    """By card id. A card that has nothing to draw, or whose picture has an error, is left out."""
    found: list[Finding] = []
    design = design_for(deck, found, cards)
    pages: dict[str, Page] = {}
    broken = {finding.card for finding in found if finding.severity == "error"}
    for card in (card for card in cards if card.id not in broken):
        try:
            figure = screen_figure(design, card, card.figure, False, Size(WIDTH, _FIGURE_HEIGHT))
        except Misfit as misfit:
            found.append(misfit_finding(misfit, design, cards))
            continue
        if parts := [part for part in (figure, *_art(design, card)) if part]:
            block = design.column(parts, 4, "centre")
            width, height = max(block.width, WIDTH), block.height + 4
            pages[card.id] = Page(width, height, [block.centred(width / 2, height / 2)])
    # What would print badly is for `validate` to say.
    findings += [finding for finding in found if finding.severity == "error"]
    pictures = {}
    pngs = render_pngs(pages.values(), _DPI) if pages else ()
    for (card_id, page), png in zip(pages.items(), pngs, strict=True):
        pictures[card_id] = FrontPicture(png, page.height * WIDTH / page.width)
        progress("Drawing figures", len(pictures), len(pages))
    return pictures


def _art(design: Design, card: Card) -> list[Block | None]:
    own = None
    if is_path(card.art):
        own = design.art(card.art, WIDTH, _FIGURE_HEIGHT)
    elif card.art and not card.figure:  # Under a figure, it would be taken for a part of it.
        own = design.art(card.art, WIDTH, 40)
    slot = min(WIDTH / max(len(card.options), 1), 60) - 4
    options = [
        design.column([art, design.text(str(number), 8, slot, align="centre")], 1, "centre")
        for number, option in enumerate(card.options, 1)
        if option.art and (art := design.art(option.art, slot, slot))
    ]
    return [own, design.row(options, 4, False) if options else None]
