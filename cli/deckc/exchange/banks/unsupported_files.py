"""Files that deckc can't read questions from, and what to tell the user about each."""

import re
from collections.abc import Iterable

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.question import Entry

_AS_DOCX = "open it, and save it as a Word document (.docx)"
_COPY = "copy its text into a Word document or a text file, and import that"


def recognise(bank: BankFile) -> Likelihood:
    return Likelihood.SURE if _kind(bank) else Likelihood.NO


def read(bank: BankFile) -> Iterable[Entry]:
    if kind := _kind(bank):
        bank.refuse("unknown-format", f"This is {kind[0]}, which deckc doesn't read.", kind[1])
    return ()


def _kind(bank: BankFile) -> tuple[str, str] | None:
    """What the file is, and the way out."""
    # An OpenDocument file names its kind, uncompressed, at its very start.
    opened = bank.members and re.search(rb"opendocument\.(text|presentation)", bank.data[:100])
    is_old_office = bank.data.startswith(b"\xd0\xcf\x11\xe0")
    if bank.data.startswith(b"%PDF-"):
        return "a PDF file", _COPY
    if bank.data.startswith(rb"{\rtf"):
        return "an RTF document", _AS_DOCX
    if opened and opened[1] == b"text":
        return "an OpenDocument text", _AS_DOCX
    if is_old_office and "WordDocument".encode("utf-16-le") in bank.data:
        return "a Word file of the old kind (.doc)", _AS_DOCX
    if opened or "ppt/presentation.xml" in bank.members:
        return "a slide show", _COPY
    return None


def refuse_unknown_text(bank: BankFile) -> None:
    if bank.suffix in (".yaml", ".yml"):
        hint = "if it is a card file, copy it into the deck's cards/ folder"
    else:
        hint = "number the questions and letter their options, or name the format with --from"
    bank.refuse("unknown-format", "This is in no format of questions that deckc knows.", hint)
