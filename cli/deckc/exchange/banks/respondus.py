"""The sheet for Respondus and Canvas's converters: type, title, points, question, key, options."""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.question import (
    Answer,
    Entry,
    Question,
    Skip,
    attempt,
    choice,
    essay,
    malformed,
    short_answer,
    true_or_false,
)
from deckc.exchange.banks.rich import Rich
from deckc.findings import Finding, Place, shortened
from deckc.model.responses.keys import LABEL_ONLY, resolve_key
from deckc.reading.tables import Row, Table
from deckc.scalars import number

_TYPES = ("MC", "MR", "TF", "FB", "ES")
_POINTS, _QUESTION, _KEY, _FEEDBACK = 3, 4, 5, 16
_OPTIONS = range(6, 16)
_TO_OPTION_FEEDBACK = 13
_TRUTHS = {
    **dict.fromkeys(("1", "a", "t", "true"), True),
    **dict.fromkeys(("0", "2", "b", "f", "false"), False),
}


def recognise(bank: BankFile) -> Likelihood:
    return Likelihood.SURE if is_sheet(bank.first_rows) else Likelihood.NO


def is_sheet(table: Table) -> bool:
    rows = table.rows[:300]
    found = [
        row
        for row in rows
        if row.text(1).upper() in _TYPES
        and number(row.text(_POINTS) or "1") is not None
        and " " in row.text(_QUESTION)
        and (
            row.text(_KEY).lower() in ("", *_TRUTHS)
            or re.fullmatch(r"\w(?:[, ]+\w)*", row.text(_KEY))
        )
    ]
    # A sheet of another kind may count from 0, or have its keys after its options.
    picks = [row for row in found if row.text(1).upper() == "MC"]
    ends = [row.text(max(row.cells)) for row in picks]
    if any(row.text(_KEY) == "0" for row in picks) or (ends and all(len(e) == 1 for e in ends)):
        return False
    return len(found) * 2 > len(rows) and any(row.text(_KEY) for row in found)


def read(bank: BankFile) -> Iterator[Entry]:
    return read_sheet(bank.rows())


def read_sheet(table: Table) -> Iterator[Entry]:
    has_headings = "type" in table.rows[0].text(1).lower() if table.rows else False
    return (attempt(row.place, _question, row) for row in table.rows[has_headings:])


def _question(place: Place, row: Row) -> Question:
    if fault := next(filter(None, (cell.fault() for cell in row.cells.values())), None):
        raise Skip(fault.code, fault.message, fault.hint)
    stem, general = from_lms(row.text(_QUESTION)), from_lms(row.text(_FEEDBACK))
    texts, key = [from_lms(row.text(column)) for column in _OPTIONS], row.text(_KEY)
    match kind := row.text(1).upper():
        case "TF" if key.lower() in _TRUTHS and row.text(_OPTIONS[0]).lower() in ("", "true"):
            return true_or_false(place, stem, _TRUTHS[key.lower()], [Rich(), Rich()], general)
        case "MC" | "MR" | "TF":
            if any(after.text and not before.text for before, after in pairwise(texts)):
                hint = "close the gap; feedback belongs after the ten columns of options"
                raise malformed("This row has an empty cell among its options.", hint)
            right = {_position(each, row) for each in re.findall(r"\w+", key)}
            answers = [
                Answer(text, n in right, from_lms(row.text(column + _TO_OPTION_FEEDBACK)))
                for n, (column, text) in enumerate(zip(_OPTIONS, texts, strict=True), 1)
            ]
            return choice(place, stem, answers, general, pick_one=kind != "MR")
        case "FB":
            return short_answer(place, stem, [Answer(text, 1) for text in texts], general)
        case "ES":
            return essay(place, stem, texts[0], general)
    message = f"This row starts with `{shortened(row.text(1))}`, which is no type of question."
    raise malformed(message, "start it with a type such as MC")


def _position(key: str, row: Row) -> int:
    found = resolve_key(key, list(map(row.text, _OPTIONS)), row.place, LABEL_ONLY)
    if isinstance(found, Finding):
        raise Skip(found.code, found.message, found.hint)
    return found
