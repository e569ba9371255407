"""`deckc ids`: make derived card ids permanent."""

from collections.abc import Iterator

import click

from deckc.commands.options import deck_option, find_decks, format_option
from deckc.commands.output import conclude, sound_deck
from deckc.exchange.permanent_ids import IdColumn, id_columns, write_ids
from deckc.findings import Finding, counted
from deckc.reading.tables.delimited import guarded


@click.command(name="ids")
@deck_option
@format_option
def command(decks: tuple[str, ...], output_format: str) -> None:
    """Make derived card ids permanent.

    A card without an id gets one from its front's text, so editing that text would rename it.
    This writes the ids into YAML files, keeping comments and layout. For a spreadsheet, it gives
    a column to paste.
    """
    findings: list[Finding] = []
    written: dict[str, int] = {}
    columns: list[IdColumn] = []
    for deck in [sound_deck(folder, output_format) for folder in find_decks(decks)]:
        written |= write_ids(deck, findings)
        columns += id_columns(deck)
    lines = [f"Wrote {counted(count, 'id')} into {file}." for file, count in written.items()]
    lines += [line for column in columns for line in _to_paste(column)]
    sheets = [
        {"file": first.file, "sheet": first.sheet, "row": first.line, "ids": ids}
        for first, ids in columns
    ]
    conclude(
        findings,
        output_format,
        summary=lines if lines or findings else ["Every card has a permanent id already."],
        extra={"written": written, "columns": sheets},
    )


def _to_paste(column: IdColumn) -> Iterator[str]:
    first = column.first
    sheet = f", sheet {first.sheet}" if first.sheet else ""
    rows = f"rows {first.line} to {first.line + len(column.ids) - 1}"
    yield f"In {first.file}{sheet}, paste this into {rows} of a column headed `id`:"
    yield from map(guarded, column.ids)
