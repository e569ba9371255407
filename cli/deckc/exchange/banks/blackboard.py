"""Blackboard's upload format: a question a line, with its type first and tabs between fields."""

import re
from collections.abc import Iterator

from deckc.exchange.banks import multipart
from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.question import (
    Answer,
    Entry,
    Question,
    attempt,
    choice,
    essay,
    malformed,
    short_answer,
    true_or_false,
    unsupported,
    with_margin,
)
from deckc.exchange.banks.rich import Rich
from deckc.findings import Place, shortened

_UNSUPPORTED = {
    "FIB_PLUS": "a question with several blanks",
    "JUMBLED_SENTENCE": "a question with several blanks",
    "FIL": "a file upload question",
    "OP": "an opinion scale",
    "QUIZ_BOWL": "a quiz bowl question",
}
_TYPES = ("MC", "MA", "TF", "ESS", "SR", "ORD", "MAT", "FIB", "NUM", *_UNSUPPORTED)
_LINE = re.compile(rf"(?:{'|'.join(_TYPES)}) *\t[^\t\n]+(\t *[^\t\n])?")


def recognise(bank: BankFile) -> Likelihood:
    lines = [line for line in bank.text[:50_000].split("\n") if line.strip()]
    found = [match for line in lines if (match := _LINE.match(line))]
    is_sure = len(found) * 2 > len(lines) and any(match[1] for match in found)
    return Likelihood.SURE if is_sure else Likelihood.NO


def read(bank: BankFile) -> Iterator[Entry]:
    for number, line in enumerate(bank.text.split("\n"), 1):
        if line.strip():
            fields = [_unquoted(field.strip()) for field in line.rstrip().split("\t")]
            yield attempt(Place(bank.name, number), _question, fields)


def _unquoted(field: str) -> str:
    """Excel puts quotes round a field that holds a comma or a quote."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', field)
    return quoted[1].replace('""', '"') if quoted and re.search('[,"]', quoted[1]) else field


def _question(place: Place, fields: list[str]) -> Question:
    kind, asked, *rest = [*fields, ""] if len(fields) == 1 else fields
    stem, texts = from_lms(asked), [from_lms(field) for field in rest]
    match kind.upper():
        case "MC" | "MA":
            flags = (_flag(typed, "correct", "incorrect") for typed in _seconds(rest))
            answers = [Answer(*pair) for pair in zip(texts[::2], flags, strict=True)]
            return choice(place, stem, answers, Rich(), pick_one=kind.upper() == "MC")
        case "TF":
            truth = _flag("".join(rest[:1]), "true", "false")
            return true_or_false(place, stem, truth, [Rich(), Rich()], Rich())
        case "ESS" | "SR":
            return essay(place, stem, texts[0] if texts else Rich(), Rich())
        case "FIB":
            return short_answer(place, stem, [Answer(text, 1) for text in texts], Rich())
        case "NUM":
            value = with_margin(*[*rest, "", ""][:2])
            return short_answer(place, stem, [Answer(from_lms(value), 1)], Rich())
        case "ORD":
            return multipart.order(place, stem, texts, Rich())
        case "MAT":
            pairs = list(zip(texts[::2], map(from_lms, _seconds(rest)), strict=True))
            return multipart.match(place, stem, pairs, Rich())
    if kind.upper() in _UNSUPPORTED:
        raise unsupported(_UNSUPPORTED[kind.upper()])
    message = f"This line starts with `{shortened(kind)}`, which is no type of question."
    raise malformed(message, "start it with a type such as MC, and keep each question on one line")


def _seconds(fields: list[str]) -> list[str]:
    if len(fields) % 2:
        raise malformed("This line's fields don't come in pairs.", "look for a missing tab")
    return fields[1::2]


def _flag(typed: str, yes: str, no: str) -> bool:
    if typed.lower() not in (yes, no):
        message = f"`{shortened(typed)}` stands where `{yes}` or `{no}` is due."
        raise malformed(message, "look for a missing tab")
    return typed.lower() == yes
