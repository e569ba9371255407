"""`deckc report`: statistics of each card, from playtest logs."""

from pathlib import Path

import click

from deckc.commands.options import format_option, playtest_folder, strict_option
from deckc.commands.output import conclude
from deckc.commands.own_files import save_outputs
from deckc.commands.playtests import each_file, log_options, open_kits
from deckc.findings import Finding
from deckc.playtest.analysis.report import Report, report_on
from deckc.reports.playtest_data import is_report_csv, report_csv, report_data
from deckc.reports.playtest_text import summary


@click.command(name="report")
@log_options
@click.option(
    "--any-edition",
    is_flag=True,
    help="Count logs of editions that have no manifest, as plays of today's cards.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="A folder for report.pdf and report.csv, or the name of either. "
    "[default: build/<deck>-playtest]",
)
@click.option("--no-pdf", is_flag=True, help="Write only the CSV.")
@strict_option
@format_option
def command(
    logs: tuple[Path, ...],
    decks: tuple[str, ...],
    manifests: tuple[Path, ...],
    tags: tuple[str, ...],
    any_edition: bool,
    out: Path | None,
    no_pdf: bool,
    strict: bool,
    output_format: str,
) -> None:
    """See what playtests say about each card.

    A LOG is the log of a game, a quiz's results, or a folder of them. Results may be a grid with a
    row for each pupil, Google or Microsoft Forms responses, a Kahoot report or a ZipGrade export.
    """
    kits = open_kits(decks, manifests, tags, output_format)
    out = out or playtest_folder(kits.deck.folder)
    named = out.suffix.lower() in (".pdf", ".csv") and not out.is_dir()
    table = out.with_suffix(".csv") if named else out / "report.csv"
    if table.is_file() and not is_report_csv(table):
        raise click.UsageError(f"{table} is not an earlier report, so it stays. Use another --out.")
    report = report_on(kits, each_file(logs), any_edition)
    findings = report.findings
    contents = {table: report_csv(report)} if report.logs else {}
    if contents and not no_pdf:
        contents |= _pdf(report, table.with_suffix(".pdf"), findings)
    if contents:
        save_outputs(table.parent, {path.name: data for path, data in contents.items()}, findings)
    written = list(map(str, contents))
    lines = [*summary(report), f"Wrote {' and '.join(written) or 'nothing'}."]
    extra = {**report_data(report), "files": written}
    conclude(findings, output_format, strict=strict, summary=lines, extra=extra)


def _pdf(report: Report, path: Path, findings: list[Finding]) -> dict[Path, bytes]:
    from deckc.reports.playtest_pages import report_pdf

    content = report_pdf(report, findings)
    return {path: content} if content else {}
