"""Each face of each card as a picture, drawn by the code that prints it."""

from collections.abc import Iterator

from deckc.compose.card_layout import lay_cards
from deckc.compose.design import design_for
from deckc.compose.request import set_up
from deckc.exchange.exports.job import ExportJob
from deckc.file_names import free_name, slug
from deckc.findings import Place, counted, failed, warning
from deckc.lint import lint_deck
from deckc.press.raster import render_pngs
from deckc.shapes import Page

_DPI = 300
_BATCH = 1000


def export(job: ExportJob) -> Iterator[dict[str, bytes]]:
    """Yield the pictures in batches, and warn of older ones that the folder still holds."""
    others = {path.name for side in ("front", "back") for path in job.out.glob(f"*-{side}.png")}
    for files in _face_pictures(job):
        others -= files.keys()
        yield files
    if others and not failed(job.findings):
        message = f"The folder also holds {counted(len(others), 'older picture')} of cards."
        hint = f"delete them if those cards are gone; one is {min(others)}"
        job.findings.append(warning("older-pictures", Place(str(job.out)), message, hint))


def _face_pictures(job: ExportJob) -> Iterator[dict[str, bytes]]:
    """Yield nothing if any of the cards has an error."""
    deck, cards, layout = job.deck, job.cards, job.layout
    findings, progress = job.findings, job.progress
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
