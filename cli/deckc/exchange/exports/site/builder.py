"""Gathers the whole site, which is then saved all at once or not at all."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from deckc import art
from deckc.compose.design import design_for
from deckc.exchange.exports.figure_pictures import figure_pictures
from deckc.exchange.exports.job import ExportJob
from deckc.exchange.exports.site.addresses import addresses
from deckc.exchange.exports.site.assets import FOLDER, Assets
from deckc.exchange.exports.site.card_html import CardWriter
from deckc.exchange.exports.site.pages import MARK, Language, Shared, pages
from deckc.findings import Finding, Place, advice, counted, error, failed, warning
from deckc.latex import BadFormula, parse_formula
from deckc.markup import parse
from deckc.model import Card, Deck
from deckc.saving import digest

_DEEPEST = 4


def export(job: ExportJob) -> Iterator[dict[str, bytes]]:
    findings = job.findings
    assets = Assets(design_for(job.deck, findings, job.cards))
    languages = [_language("", job.deck, job.cards, assets, findings)]
    folders = [FOLDER, *(each.folder.rstrip("/") for each in languages)]
    found = addresses(job.deck, job.cards, folders, findings)
    if failed(findings):
        return
    # A first writing of the cards tells which pictures, credits and fonts the pages need.
    articles = (each.writer.article(c, "", "h1") for each in languages for c in each.cards)
    has_maths = sum("<math " in article for article in articles) > 0
    files = {"style": assets.style_sheet(has_maths), "script": assets.script()}
    version = digest(b"".join(assets.files[name] for name in files.values()))[:8]
    credits = "; ".join(art.credits(assets.shapes))
    theme = assets.design.theme.name
    shared = Shared(found, languages, theme, files | {"logo": assets.logo()}, version, credits)
    site = {
        name: html.encode("utf-8", "replace")
        for language in languages
        for name, html in pages(language, shared)
    }
    findings += _older_pages(job.out, site)
    yield assets.files | site
    if found.home:
        job.notes.append(f"Upload what is in that folder to {found.home} for the QR codes to work.")


def _language(
    folder: str, deck: Deck, cards: Sequence[Card], assets: Assets, findings: list[Finding]
) -> Language:
    design = design_for(deck, [], cards) if folder else assets.design
    pictures = figure_pictures(design, cards, findings)
    findings += [finding for card in cards for finding in _faults(card)]
    return Language(folder, CardWriter(deck, pictures, assets), cards)


def _faults(card: Card) -> Iterator[Finding]:
    for text, path in card.texts():
        for run in parse(text):
            try:
                if run.maths:
                    parse_formula(run.text)
            except BadFormula as bad:
                yield error("bad-formula", card.at(*path), *bad.args, card=card.id)
    if card.figure and card.figure.picture and not card.alt:
        message = "This picture has no `alt`, so a screen reader can't say what it shows."
        hint = "add `alt` to the card: the picture in a sentence that doesn't give the answer"
        yield advice("missing-alt", card.at("figure"), message, hint, card=card.id)


def _older_pages(folder: Path, site: Collection[str]) -> Iterator[Finding]:
    """A page that an earlier export left may show an answer that has been mended since."""
    older = []
    for depth in range(_DEEPEST):
        for path in folder.glob("*/" * depth + "*.htm*"):
            if (name := path.relative_to(folder).as_posix()) not in site:
                with suppress(OSError), path.open("rb") as file:
                    older += [name] * (MARK.encode() in file.read(400))
    if older:
        message = f"The folder also holds {counted(len(older), 'older page')} of cards."
        hint = f"delete them if those cards are gone; one is {min(older)}"
        yield warning("older-pages", Place(str(folder)), message, hint)
