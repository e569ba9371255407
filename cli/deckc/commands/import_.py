"""`deckc import`: turn question banks and spreadsheets into cards."""

import codecs
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from deckc.commands.options import format_option, strict_option
from deckc.commands.output import Progress, conclude
from deckc.exchange.banks.formats import TEXT_FORMATS
from deckc.exchange.importing.destination import WrongDestination
from deckc.exchange.importing.importer import ImportPlan, ImportRequest, import_banks
from deckc.exchange.importing.shuffle import can_shuffle
from deckc.exchange.names import as_argument
from deckc.findings import Finding, counted, did_you_mean, in_order
from deckc.model import GAMES, Source
from deckc.reading.sheets.columns import KEYS, column_for

_SHOWN_OF_A_KIND = 3


def _mapping(ctx: click.Context, flag: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    mapped = {}
    for value in values:
        # A heading may hold a comma, so one parts two pairs only after a key.
        for pair in value.split(",") if all("=" in p for p in value.split(",")) else [value]:
            heading, _, key = (part.strip() for part in pair.rpartition("="))
            if not heading:
                raise click.BadParameter(f"write `{pair}` as HEADING=KEY, such as Topic=category.")
            if column_for(key) is None:
                hint = did_you_mean(key, KEYS) or "use one such as `category`, or `ignore`."
                raise click.BadParameter(f"`{key}` isn't a card key: {hint}")
            mapped[heading] = key
    return mapped


def _encoding(ctx: click.Context, flag: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"no encoding is called `{name}`. Try cp1252.") from None


@click.command(name="import")
@click.argument(
    "banks", metavar="FILE...", nargs=-1, required=True, type=click.Path(True, path_type=Path)
)
@click.option(
    "--to",
    "folder",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The deck to make, or to add to.",
)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="The game of a new deck. Without it: race.",
)
@click.option("--category", metavar="NAME", help="Put every card into this category.")
@click.option(
    "--key",
    type=click.Choice(["first", "letter", "position", "text", "zero-based"], case_sensitive=False),
    help="How a spreadsheet gives the right option, where that is in doubt.",
)
@click.option(
    "--map",
    "mapped",
    multiple=True,
    metavar="HEADING=KEY",
    callback=_mapping,
    help="The card key that a column holds, or `ignore`. May be repeated.",
)
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="Only this worksheet.")
@click.option("--encoding", metavar="NAME", callback=_encoding, help="Such as cp1250.")
@click.option(
    "--from",
    "text_format",
    type=click.Choice(sorted(TEXT_FORMATS), case_sensitive=False),
    help="The format of a text file, if deckc can't tell.",
)
@click.option("--shuffle", is_flag=True, help="Reorder the options, to spread the keys evenly.")
@strict_option
@format_option
def command(
    banks: tuple[Path, ...],
    folder: Path,
    game: str | None,
    category: str | None,
    key: str | None,
    mapped: dict[str, str],
    sheets: tuple[str, ...],
    encoding: str | None,
    text_format: str | None,
    shuffle: bool,
    strict: bool,
    output_format: str,
) -> None:
    """Turn question banks and spreadsheets into cards.

    Reads CSV, TSV, xlsx and ods, GIFT, Aiken, Moodle XML, QTI 1.2 (zipped too), Open Trivia DB
    JSON, and two columns of text from Quizlet or Anki. Each question becomes a card or is
    skipped with a reason. Importing twice adds nothing.
    """
    source = Source(sheets=sheets, key=key, map=mapped, encoding=encoding)
    request = ImportRequest(
        folder, game, " ".join((category or "").split()), source, text_format, shuffle
    )
    try:
        plan = import_banks(list(dict.fromkeys(banks)), request, Progress())
    except WrongDestination as problem:
        raise click.UsageError(str(problem)) from None
    skipped, unshown = plan.skipped, Counter[str]()
    if output_format == "text":
        skipped = list(_first_of_each_kind(skipped, unshown))
    conclude(
        plan.findings + skipped,
        output_format,
        strict=strict,
        summary=_summary(plan, request, unshown),
        extra={"imported": len(plan.cards), "skipped": len(plan.skipped)},
    )


def _first_of_each_kind(skipped: list[Finding], unshown: Counter[str]) -> Iterator[Finding]:
    """Yield the first few findings of each kind, and count the rest in `unshown`."""
    seen: Counter[tuple[str, str]] = Counter()
    for finding in in_order(skipped):
        kind = finding.place.file, finding.message
        seen[kind] += 1
        if seen[kind] <= _SHOWN_OF_A_KIND:
            yield finding
        else:
            unshown[finding.code] += 1


def _summary(plan: ImportPlan, request: ImportRequest, unshown: Counter[str]) -> Iterator[str]:
    for code, count in unshown.items():
        yield f"And {count:,} more like these [{code}]; --format json lists every one."
    for path, cards in plan.card_files.items():
        yield f"Wrote {counted(len(cards), 'card')} to {path}."
    cards = plan.cards
    yield f"Imported {counted(len(cards), 'question')}, skipped {len(plan.skipped):,}."
    keys = [card.key for card in cards if can_shuffle(card)]
    if len(keys) > 4 and set(keys) == {1}:
        yield "The first option is always right: delete the new cards, and import with --shuffle."
    if any(card.response.terms for card in cards):
        yield "Check the `terms` in deck.yaml: a `classify` card offers those of its category."
    if cards:
        yield f"Next: deckc validate --deck {as_argument(request.folder)}"
