"""JSON banks: Open Trivia DB, lists of questions with their choices, and deckc's own export."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.html import decoded
from deckc.exchange.banks.question import (
    Answer,
    Entry,
    Question,
    Skip,
    attempt,
    choice,
    labelled,
    malformed,
    short_answer,
    true_or_false,
)
from deckc.exchange.banks.rich import Rich, from_base64, from_plain
from deckc.exchange.banks.spreadsheet import own_card
from deckc.findings import Finding, Place, error
from deckc.model.responses.keys import text_matches
from deckc.reading.sheets.row_keys import KeyedRow, SheetKeys
from deckc.reading.tables import Cell
from deckc.reading.yaml_tree import parse_yaml

_START = re.compile(r'\s*+(?:\[\s*+)?(?:\{\s*+"|\]\s*$)')
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
Record = tuple[Place, Any]


def recognise(bank: BankFile) -> Likelihood:
    return Likelihood.SURE if _START.match(bank.text) else Likelihood.NO


def read(bank: BankFile) -> Iterator[Entry]:
    text, file, key, findings = bank.text, bank.name, bank.source.key, bank.findings
    if re.match(r'\s*\{\s*"cards"\s*:', text):
        root = parse_yaml(text, file, findings)
        cards = root.nearest("cards").value if root else None
        yield from map(own_card, cards if isinstance(cards, list) else ())
        return
    records = _records(text, file, findings)
    mappings = [(place, record) for place, record in records if isinstance(record, dict)]
    decode = _encoding([record for _, record in mappings])
    rows = [row for place, record in mappings if (row := _keyed(place, record))]
    keys = SheetKeys(rows, key, "use `--key MODE`", literal=True)
    for place, record in records:
        if not isinstance(record, dict):
            hint = 'write each as {"question": ..., "choices": [...], "answer": ...}'
            yield error("malformed-question", place, "This entry is not a question.", hint)
        elif "incorrect_answers" in record:
            topic = decode(_text(record.get("category"))).split(": ")[-1]
            yield labelled(attempt(place, _trivia, record, decode), topic.strip())
        else:
            entry = attempt(place, _listed, record, keys)
            yield labelled(entry, _text(record.get("category")), _text(record.get("id")))


def _records(text: str, file: str, findings: list[Finding]) -> list[Record]:
    """The questions of one document, or of several in a row, each with its place."""
    records: list[Record] = []
    starts = _question_places(text, file)
    end = 0
    while start := re.compile(r"\S").search(text, end):
        try:
            value, end = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError) as problem:
            place = Place(file, getattr(problem, "lineno", 1), getattr(problem, "colno", 1))
            hint = "download it again, or check the quotes, commas and brackets"
            findings.append(error("unreadable-file", place, "The JSON is broken here.", hint))
            return []
        if isinstance(value, dict):
            value = value.get("results", value.get("questions", [value]))
        place = records[-1][0] if records else Place(file)
        for record in value if isinstance(value, list) else [value]:
            if isinstance(record, dict) and "question" in record:
                place = next(starts, place)
            records.append((place, record))
    return records


def _question_places(text: str, file: str) -> Iterator[Place]:
    line, line_start, position = 1, 0, 0
    for match in re.finditer(r'"question"\s*:', text):
        line += text.count("\n", position, match.start())
        line_start = text.rfind("\n", position, match.start()) + 1 or line_start
        position = match.start()
        yield Place(file, line, position - line_start + 1)


def _text(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""


def _encoding(records: list[dict[str, Any]]) -> Callable[[str], str]:
    """Return the decoder for whichever of Open Trivia DB's four encodings the records show."""
    if any(record.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg==") for record in records):
        return lambda text: (from_base64(text) or b"").decode("utf-8", "replace")
    sample = "".join(_text(r.get(name)) for r in records for name in ("question", "category"))
    if re.search(r"[\s?&]", sample) or not re.search(r"%[0-9A-F]{2}|\+", sample):
        return decoded
    return unquote if "%20" in sample else unquote_plus


def _trivia(place: Place, record: dict[str, Any], decode: Callable[[str], str]) -> Question:
    wrong = record["incorrect_answers"]
    if not isinstance(wrong, list):
        raise malformed("`incorrect_answers` is not a list.", "put square brackets round them")
    texts = (record.get("question"), record.get("correct_answer"), *wrong)
    stem, *options = (from_plain(decode(_text(text))) for text in texts)
    if sorted(option.text for option in options) == ["False", "True"]:
        return true_or_false(place, stem, options[0].text == "True", [Rich(), Rich()], Rich())
    answers = [Answer(option, index == 0) for index, option in enumerate(options)]
    return choice(place, stem, answers, Rich())


def _keyed(place: Place, record: dict[str, Any]) -> KeyedRow | None:
    options = record.get("choices", record.get("options"))
    if not isinstance(options, list) or not options:
        return None
    typed = _text(record.get("answer", record.get("correct_answer"))).strip()
    texts = [from_plain(_text(option)).text for option in options]
    return KeyedRow(texts, Cell(typed, place) if typed else None, False, place)


def _listed(place: Place, record: dict[str, Any], keys: SheetKeys) -> Question:
    stem, general = (from_plain(_text(record.get(name))) for name in ("question", "explanation"))
    row = _keyed(place, record)
    if row is None:
        answer = Answer(from_plain(_text(record.get("answer"))), 1)
        return short_answer(place, stem, [answer], general)
    spelt = text_matches(from_plain(_text(record.get("answer_text"))).text, row.options)
    # A key that is spelt out too is in no doubt, whether the number counts from 0 or from 1.
    agreed = [n for n in spelt if row.cell is None or row.cell.text in (str(n - 1), str(n))]
    key = agreed[0] if agreed else keys.position(row)
    if isinstance(key, Finding):
        raise Skip(key.code, key.message, key.hint)
    if spelt and key not in spelt:
        message = f"`answer` picks option {key}, but `answer_text` picks option {spelt[0]}."
        raise Skip("ambiguous-key", message, "mend the wrong one")
    answers = [Answer(Rich(text), n == key) for n, text in enumerate(row.options, 1)]
    return choice(place, stem, answers, general)
