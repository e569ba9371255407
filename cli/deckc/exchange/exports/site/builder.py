"""Gathers the whole site, which is then saved all at once or not at all."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deckc import art
from deckc.artwork.design import Design
from deckc.compose.design import design_for
from deckc.exchange.exports.figure_pictures import figure_pictures
from deckc.exchange.exports.job import ExportJob
from deckc.exchange.exports.site.addresses import addresses
from deckc.exchange.exports.site.assets import FOLDER, Assets
from deckc.exchange.exports.site.card_html import CardWriter
from deckc.exchange.exports.site.pages import MARK, Language, Shared, pages
from deckc.file_names import slug
from deckc.findings import Finding, Place, advice, counted, error, failed, warning
from deckc.latex import BadFormula, parse_formula
from deckc.markup import parse
from deckc.model import Card
from deckc.reading.translations import reader as translations
from deckc.saving import digest

_DEEPEST = 4


def export(job: ExportJob) -> Iterator[dict[str, bytes]]:
    findings = job.findings
    assets = Assets(design_for(job.deck, findings, job.cards))
    writer = _writer(assets.design, job.cards, assets, findings)
    languages = [Language("", writer, job.cards), *_other_languages(job, assets)]
    findings += _missing_alts(job.cards)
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


def _other_languages(job: ExportJob, assets: Assets) -> Iterator[Language]:
    """One that has errors is left out, so that an unfinished translation doesn't stop the site."""
    source = replace(job.deck.original or job.deck, theme=job.deck.theme)
    for tag in (source.language, *translations.languages(source)):
        if tag == job.deck.language:
            continue
        found: list[Finding] = []
        deck = source if tag == source.language else translations.translated(source, tag, found)
        if deck and not failed(found):
            cards = [own for card in job.cards if (own := deck.card(card.id))]
            writer = _writer(design_for(deck, found, cards), cards, assets, found)
            if not failed(found):
                yield Language(f"in-{slug(tag, 'other')}/", writer, cards)
                continue
        errors = [finding for finding in found if finding.severity == "error"]
        message = (
            f"The site goes without `{tag}`, which has {counted(len(errors), 'error')}. "
            f"The first: {errors[0].message}"
        )
        hint = f"`deckc validate --language {tag}` lists them"
        job.findings.append(replace(errors[0], severity="warning", message=message, hint=hint))


def _writer(
    design: Design, cards: Sequence[Card], assets: Assets, findings: list[Finding]
) -> CardWriter:
    findings += [finding for card in cards for finding in _bad_formulas(card)]
    return CardWriter(design.deck, figure_pictures(design, cards, findings), assets)


def _bad_formulas(card: Card) -> Iterator[Finding]:
    for text, path in card.texts():
        for run in parse(text):
            try:
                if run.maths:
                    parse_formula(run.text)
            except BadFormula as bad:
                yield error("bad-formula", card.at(*path), *bad.args, card=card.id)


def _missing_alts(cards: Sequence[Card]) -> Iterator[Finding]:
    for card in (c.original or c for c in cards if c.figure and c.figure.picture and not c.alt):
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
