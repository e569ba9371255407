"""`deckc lint`: read decks and run the lint rules, with no print checks."""

from collections.abc import Sequence

import click

from deckc.commands.options import (
    advice_option,
    deck_option,
    find_decks,
    format_option,
    language_option,
    strict_option,
)
from deckc.commands.output import conclude, tally
from deckc.findings import Finding, counted
from deckc.lint import lint_deck
from deckc.reading.translations.reader import read_deck_in


@click.command(name="lint")
@deck_option
@language_option
@advice_option
@strict_option
@format_option
def command(
    decks: Sequence[str], language: str | None, advice: bool, strict: bool, output_format: str
) -> None:
    """Find answers that would start an argument.

    `deckc explain CODE` tells more of a finding. To waive a rule, name its code under `allow`
    on a card, or under `lint: {ignore: [...]}` in deck.yaml.
    """
    findings: list[Finding] = []
    summary = []
    for folder in find_decks(decks):
        deck, found = read_deck_in(folder, language)
        found = [finding for finding in found if advice or finding.severity != "advice"]
        size = ""
        if deck:
            found += lint_deck(deck, advice)
            drafts = f" and {counted(len(deck.drafts), 'draft')}" if deck.drafts else ""
            size = f"{counted(len(deck.cards), 'card')}{drafts}, "
        findings += found
        summary.append(f"{folder}: {size}{tally(found)}.")
    conclude(findings, output_format, strict=strict, summary=summary)
