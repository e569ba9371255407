"""Files that deckc can't read questions from, and what to tell the user about each."""

import re
from collections.abc import Iterable

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.question import Entry


def recognise(bank: BankFile) -> Likelihood:
    # An OpenDocument file names its kind, uncompressed, at its very start.
    is_document = (
        bank.data.startswith((b"%PDF-", rb"{\rtf"))
        or (bank.members and re.search(rb"opendocument\.(?:text|presentation)", bank.data[:100]))
        or not {"word/document.xml", "ppt/presentation.xml"}.isdisjoint(bank.members)
    )
    return Likelihood.SURE if is_document else Likelihood.NO


def read(bank: BankFile) -> Iterable[Entry]:
    message = "This is a document or a slide show, and deckc reads no questions from those."
    hint = "paste them into a spreadsheet, or save them as plain text in the Aiken format"
    bank.refuse("unknown-format", message, hint)
    return ()


def refuse_unknown_text(bank: BankFile) -> None:
    if bank.suffix in (".yaml", ".yml"):
        hint = "if it is a card file, copy it into the deck's cards/ folder"
    else:
        hint = "use GIFT, Aiken, Moodle XML, QTI or a spreadsheet, or name the format with --from"
    bank.refuse("unknown-format", "This is in no format of questions that deckc knows.", hint)
