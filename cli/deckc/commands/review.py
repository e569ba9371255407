"""`deckc review`: compare blind answers with the cards' backs."""

from pathlib import Path

import click

from deckc.commands.options import deck_option, format_option, one_deck, strict_option
from deckc.commands.output import conclude, sound_deck, tally
from deckc.findings import Finding
from deckc.review.comparing import compare
from deckc.review.summary import Summary, summary_lines
from deckc.review.workbooks import Workbooks


@click.command(name="review")
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(path_type=Path))
@deck_option
@strict_option
@format_option
def command(
    files: tuple[Path, ...], decks: tuple[str, ...], strict: bool, output_format: str
) -> None:
    """Compare blind answers with the cards' backs.

    Each FILE is a workbook from `deckc export --to review` that a colleague has filled in.
    """
    if not files:
        raise click.UsageError("Name the filled workbooks. `deckc export --to review` makes one.")
    folder = one_deck(decks)
    deck = sound_deck(folder, output_format)
    findings: list[Finding] = []
    books = Workbooks(deck, findings)
    books.read(files)
    found, _ = compare(deck, books.opinions)
    findings += found
    data = Summary(deck, deck.cards, books.opinions).data(books.reviewers)
    lines = [*summary_lines(data), f"{folder}: {tally(findings)}."]
    extra = data | {"changed": list(books.changed)}
    conclude(findings, output_format, strict=strict, summary=lines, extra=extra)
