"""Finding the logs in files, folders and workbooks."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from deckc.findings import Finding, Place, failed
from deckc.playtest.logs.header import find_header, nearest_header
from deckc.playtest.logs.kits import Kits
from deckc.playtest.logs.log import Log
from deckc.playtest.logs.results.reader import find_sheets, read_results
from deckc.playtest.logs.rows import read_log
from deckc.reading.tables import Table, read_tables

_SUFFIXES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}


def log_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once. A folder gives its spreadsheets, with game-2 before game-10."""
    found: dict[Path, Path] = {}
    for path in paths:
        for file in sorted(_inside(path), key=_counting_order) if path.is_dir() else [path]:
            found.setdefault(Path(os.path.realpath(file)), file)
    return list(found.values())


def _inside(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        # Office programs and macOS leave files of their own beside the real ones.
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _SUFFIXES and not hidden and path.is_file():
            yield path


def _counting_order(path: Path) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), str(path).casefold())


def read_logs(path: Path, kits: Kits) -> Iterator[tuple[Log, Table | None]]:
    """Each log of a file, with its table if it may be read again. Lists and notes are skipped."""
    findings: list[Finding] = []
    tables = read_tables(path, findings)
    if failed(findings) or not tables:
        yield Log(Place(str(path)), kits.usual, kits.deck.rules, tuple(findings)), None
        return
    shown = [table for table in tables if not table.hidden]
    logs = [table for table in shown if find_header(table) is not None]
    others = [table for table in shown if find_header(table) is None]
    sheets = find_sheets(others, kits)
    if not sheets:
        meant = [t for t in shown if find_header(t) is not None or nearest_header(t)]
        logs = meant or shown[:1] or tables[:1]
    for log, table in (
        *((read_log(table, kits), table) for table in logs),
        *((read_results(sheet, kits), None) for sheet in sheets),
    ):
        yield replace(log, faults=(*findings, *log.faults)), table
