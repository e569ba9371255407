"""Workbooks (xlsx, xls and ods): sheets of questions, or two columns of flashcards."""

from collections.abc import Iterable

from deckc.exchange.banks import blackboard, brightspace, respondus
from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.flashcards import read_pairs
from deckc.exchange.banks.question import Entry
from deckc.exchange.banks.spreadsheet import header_of, is_two_columns, read_sheets
from deckc.exchange.banks.written_sheet import is_typed_test, read_typed_test
from deckc.findings import warning
from deckc.model import name_key
from deckc.reading.archives import is_zip
from deckc.reading.sheets.unread import sheet_warnings
from deckc.reading.tables import parse_tables

_UPLOAD_SHEETS = (
    (brightspace.is_sheet, brightspace.read_sheet),
    (respondus.is_sheet, respondus.read_sheet),
    (blackboard.is_sheet, blackboard.read_sheet),
)


def recognise(bank: BankFile) -> Likelihood:
    is_binary = is_zip(bank.data) or bank.data.startswith(b"\xd0\xcf\x11\xe0")
    return Likelihood.SURE if is_binary else Likelihood.NO


def read(bank: BankFile) -> Iterable[Entry]:
    tables = parse_tables(bank.data, bank.name, bank.findings)
    filled = [table for table in tables if table.rows and not table.hidden]
    for is_sheet, read_sheet in _UPLOAD_SHEETS:
        if len(filled) == 1 and is_sheet(filled[0]):
            return read_sheet(filled[0])
    named = set(map(name_key, bank.source.sheets))
    chosen = [table for table in filled if not named or name_key(table.place.sheet or "") in named]
    if not bank.source.map and (test := next(filter(is_typed_test, chosen), None)):
        message = f"Only the sheet `{test.place.sheet}` is read, as it holds a test."
        hint = "if this one holds questions too, import it with --sheet"
        others = (table.place for table in chosen if table is not test)
        bank.findings += [warning("file-skipped", place, message, hint) for place in others]
        return read_typed_test(test, bank)
    if len(filled) == 1 and is_two_columns(filled[0]) and not header_of(filled[0], bank.source):
        bank.findings += sheet_warnings(filled[0], filled[0].rows, (1, 2))
        return read_pairs(filled[0])
    return read_sheets(tables, bank.source, bank.findings)
