"""Sheets with a row of headings, read in the same way as a sheet in a deck's `cards` folder."""

from collections.abc import Iterator

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.question import Entry, Question
from deckc.exchange.banks.rich import Picture
from deckc.findings import Finding, Node, error
from deckc.model import Source
from deckc.reading.sheets import SheetCard, sheet_cards
from deckc.reading.sheets.header import Header, find_header
from deckc.reading.tables import Table
from deckc.reading.tables.delimited import read_delimited
from deckc.scalars import truth


def recognise(bank: BankFile) -> Likelihood:
    top = bank.first_rows
    starts_as_gift = bank.text.lstrip().startswith(("//", "::"))
    if header := None if starts_as_gift else header_of(top, bank.source):
        return Likelihood.SURE if header.has("question") else Likelihood.POSSIBLE
    widths = {max(row.cells) for row in top.rows}
    is_grid = len(top.rows) > 1 and len(widths) == 1 and widths != {1} and bank.suffix != ".gift"
    return Likelihood.POSSIBLE if is_grid or bank.suffix in (".csv", ".tsv") else Likelihood.NO


def read(bank: BankFile) -> Iterator[Entry]:
    table = read_delimited(bank.text, bank.name, bank.findings)
    return read_sheets([table], bank.source, bank.findings)


def is_two_columns(table: Table) -> bool:
    return sum(list(row.cells) == [1, 2] for row in table.rows) * 2 > len(table.rows)


def header_of(table: Table, source: Source) -> Header | None:
    """Find the row of headings. Below other flashcards, `term` and `definition` are one more."""
    header = find_header(table, source.map)
    if header is None or not is_two_columns(table):
        return header
    above = sum(len(row.cells) > 1 for row in table.rows if row.place < header.row.place)
    return None if above else header


def read_sheets(tables: list[Table], source: Source, findings: list[Finding]) -> Iterator[Entry]:
    return map(_entry, sheet_cards(tables, source, findings, importing=True))


def own_card(node: Node, native: bool = True) -> Question:
    """Wrap a raw card that already uses a card file's keys."""
    question = Question(node, _text(node, "category"), native)
    for key in ("figure", "answer_figure"):
        labelled = node.nearest(key).get("picture") if node.get(key) else None
        if name := _text(labelled, "file") if labelled else _text(node, key):
            question.pictures[key] = Picture(name)
    return question


def _text(node: Node, key: str) -> str:
    child = node.get(key)
    return child.value if child and isinstance(child.value, str) else ""


def _entry(row: SheetCard) -> Entry:
    # A draft may lack its answer. Any other error would lose part of the row.
    allowed = ("missing-answer",) if truth(_text(row.node, "draft")) else ()
    for finding in row.findings:
        if finding.severity == "error" and finding.code not in allowed:
            return finding
    kind = _text(row.node, "type")
    if kind.lower() in ("poll", "draw", "word cloud", "match", "matching", "reorder", "slide"):
        message = f"This is a `{kind}` question, which no card type can hold."
        hint = "rewrite it as multiple choice or as a short answer"
        return error("unsupported-question", row.node.at("type"), message, hint)
    question = own_card(row.node, row.native)
    question.notes = [finding for finding in row.findings if finding.severity != "error"]
    if row.pictures and not row.node.get("figure"):
        if len(row.pictures) > 1:
            message = f"This row has {len(row.pictures)} pictures, and a card's front takes one."
            return error("unsupported-question", row.node.place, message, "join them into one")
        question.pictures["figure"] = Picture("picture", row.pictures[0])
    return question
