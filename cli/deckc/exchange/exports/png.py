"""Each face of each card as a picture, drawn by the code that prints it."""

from collections.abc import Iterator, Sequence

from deckc.compose.card_layout import Progress, lay_cards
from deckc.compose.design import design_for
from deckc.compose.request import set_up
from deckc.exchange.names import free_name, slug
from deckc.findings import Finding, failed
from deckc.lint import lint_deck
from deckc.model import Card, Deck
from deckc.press.raster import render_pngs
from deckc.shapes import Page

_DPI = 300
_BATCH = 1000


def face_pictures(
    deck: Deck,
    cards: Sequence[Card],
    layout: str | None,
    findings: list[Finding],
    progress: Progress,
) -> Iterator[dict[str, bytes]]:
    """Files by name, so many at a time that they fit in memory. None, if a card wouldn't print."""
    ids = {card.id for card in cards}
    findings += [f for f in lint_deck(deck, False) if f.card in ids]
    # How the deck is folded or turned over in a printer has no bearing on a picture.
    setup = set_up(deck, {"duplex": "long-edge"} | ({"layout": layout} if layout else {}), findings)
    if setup is None:
        return
    design = design_for(deck, findings, cards, ink_saver=setup.settings.ink_saver)
    laid = lay_cards(design, setup.layout, cards, findings, progress)
    if failed(findings):
        return
    pages: dict[str, Page] = {}
    taken: set[str] = set()
    for card, front, back in laid:
        stem = free_name(slug(card.id, "card"), "", lambda each: each.casefold() not in taken)
        taken.add(stem.casefold())
        pages[f"{stem}-front.png"] = Page(*setup.layout.card, front.shapes)
        pages[f"{stem}-back.png"] = Page(*setup.layout.card, back.shapes)
    names = list(pages)
    for start in range(0, len(names), _BATCH):
        batch, files = names[start : start + _BATCH], {}
        for name, picture in zip(
            batch, render_pngs(map(pages.__getitem__, batch), _DPI), strict=True
        ):
            files[name] = picture
            progress("Drawing faces", start + len(files), len(names))
        yield files
