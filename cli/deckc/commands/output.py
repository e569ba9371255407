"""Results to standard output, progress to standard error, and the exit status."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import click

from deckc.commands.excerpts import Excerpts
from deckc.findings import Finding, counted, failed, in_order
from deckc.model import Deck

_COLOURS = {"error": "red", "warning": "yellow", "advice": "cyan"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    click.echo(_without_controls(text))


def _without_controls(text: str) -> str:
    """The text without control characters, which could move the terminal's cursor."""
    return _CONTROL.sub("?", text)


class Progress:
    """Prints progress to standard error at intervals, once the work has taken a while."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 1

    def __call__(self, step: str, done: int = 0, total: int = 0) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 1
            with suppress(OSError):  # The work matters more than the news of it.
                click.echo(f"{step}: {done:,} of {total:,}" if total else f"{step}...", err=True)


def conclude(
    findings: Iterable[Finding],
    output_format: str,
    *,
    strict: bool = False,
    summary: Iterable[str] = (),
    extra: Mapping[str, Any] | None = None,
) -> NoReturn:
    """Print the findings with the `summary` lines, or as JSON with the `extra` keys, and exit."""
    findings = in_order(findings)
    if output_format == "json":
        click.echo(json.dumps({"findings": [f.to_json() for f in findings], **(extra or {})}))
    else:
        excerpts, annotate = Excerpts(), output_format == "github"
        for finding in findings:
            click.echo(_annotation(finding) if annotate else _as_text(finding, excerpts))
        for line in summary:
            say(line)
    sys.exit(1 if failed(findings, strict) else 0)


def tally(findings: Iterable[Finding]) -> str:
    """The count of each severity, such as `2 errors, 1 warning`."""
    counts = Counter(finding.severity for finding in set(findings))
    parts = [counted(counts[level], level) for level in ("error", "warning") if counts[level]]
    if counts["advice"]:
        parts.append(counted(counts["advice"], "piece of advice", "pieces of advice"))
    return ", ".join(parts) or "no problems"


def sound_deck(folder: Path, output_format: str, language: str | None = None) -> Deck:
    """The deck, for a command that needs no print checks. With errors, report them and exit."""
    from deckc.reading.translations.reader import read_deck_in

    deck, findings = read_deck_in(folder, language)
    if deck is None or failed(findings):
        conclude(
            findings, output_format, summary=[f"{folder}: {tally(findings)}. Mend them first."]
        )
    return deck


def _as_text(finding: Finding, excerpts: Excerpts) -> str:
    level = click.style(finding.severity, fg=_COLOURS[finding.severity], bold=True)
    card = f" (card {finding.card})" if finding.card else ""
    # A finding about a file as a whole has no line to show.
    whole = finding.place[1:3] == (1, 1) and finding.code not in ("yaml-syntax", "unknown-key")
    lines = [f"  {finding.message}", *([] if whole else excerpts.lines(finding.place))]
    if finding.related:
        lines.append(f"  see also: {finding.related}")
    if finding.hint:
        lines.append(f"  hint: {finding.hint}")
    place = click.style(_without_controls(str(finding.place)), bold=True)
    return f"{place}: {level} [{finding.code}]" + _without_controls("\n".join([card, *lines, ""]))


def _annotation(finding: Finding) -> str:
    def escaped(text: object, marks: str = "") -> str:
        return re.sub(
            f"[%\r\n{marks}]", lambda m: f"%{ord(m[0]):02X}", _without_controls(str(text))
        )

    place = finding.place
    fields = {"file": place.file, "line": place.line, "col": place.column, "title": finding.code}
    where = f"Sheet {place.sheet}: " if place.sheet else ""
    message = where + finding.message + (f"\nhint: {finding.hint}" if finding.hint else "")
    level = "notice" if finding.severity == "advice" else finding.severity
    settings = ",".join(f"{name}={escaped(value, ':,')}" for name, value in fields.items())
    return f"::{level} {settings}::{escaped(message)}"
