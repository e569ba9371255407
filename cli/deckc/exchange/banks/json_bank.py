"""JSON banks: deckc's own export, Open Trivia DB, and questions of any shape at any depth."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import unquote, unquote_plus

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.flashcards import read_pairs
from deckc.exchange.banks.html import decoded, from_lms
from deckc.exchange.banks.json_keys import by_label, counting, option_texts
from deckc.exchange.banks.json_records import Number, Record, text
from deckc.exchange.banks.json_shapes import as_table, found_in
from deckc.exchange.banks.json_text import is_json, parsed
from deckc.exchange.banks.option_labels import without_labels, without_numbers
from deckc.exchange.banks.question import (
    Answer,
    Entry,
    Question,
    Skip,
    attempt,
    choice,
    labelled,
    short_answer,
    true_or_false,
)
from deckc.exchange.banks.rich import Picture, Rich, from_base64, from_plain, joined
from deckc.exchange.banks.spreadsheet import header_of, is_two_columns, own_card, read_sheets
from deckc.findings import Finding, Place, error, warning
from deckc.model.responses.keys import named_truth, text_matches
from deckc.reading.sheets.row_keys import KeyedRow, SheetKeys
from deckc.reading.tables import Cell
from deckc.reading.yaml_tree import parse_yaml

_ENTITY_IN_WORD = re.compile(r"[^\W\d]&(?:[a-z]{3,8}|#\d+);[^\W\d]")
_PARAGRAPH = re.compile(r"\s*<(?:p|div)[\s>]", re.I)
_Decode = Callable[[str], str]


def recognise(bank: BankFile) -> Likelihood:
    return Likelihood.SURE if is_json(bank.text) else Likelihood.NO


def read(bank: BankFile) -> Iterator[Entry]:
    is_own = re.match(r'\s*\{\s*"cards"\s*:', bank.text) and '"front"' not in bank.text[:2000]
    if is_own:
        root = parse_yaml(bank.text, bank.name, bank.findings)
        cards = root.nearest("cards").value if root else None
        yield from map(own_card, cards if isinstance(cards, list) else ())
        return
    values = parsed(bank)
    if table := as_table(values, bank.name):
        is_pairs = is_two_columns(table) and not header_of(table, bank.source)
        yield from (
            read_pairs(table) if is_pairs else read_sheets([table], bank.source, bank.findings)
        )
        return
    yield from read_records(values, bank)


def read_records(values: list[Any], bank: BankFile, quote: str = '"') -> Iterator[Entry]:
    """`quote` is what stands before each question's text in the file."""
    try:
        found = list(_placed(found_in(values, bank), bank, quote))
    except RecursionError:
        bank.refuse("unreadable-file", "The JSON is nested too deep.", "export it again")
        return
    questions = [(place, record) for place, record in found if record]
    if name := _unknown_options([record for _, record in questions]):
        message = f"The answers seem to pick from `{name}`, a name that deckc doesn't know."
        hint = f'if those are the options, use `--map "{name}=options"`'
        bank.findings.append(error("misread-file", questions[0][0], message, hint))
        return
    if at := next((place for place, record in questions if record.has_translations), None):
        message = "These questions come in several languages, and only the English is kept."
        bank.findings.append(warning("left-out", at, message, "`deckc translate` adds a language"))
    is_trivia = any("incorrectanswers" in record.fields for _, record in questions)
    decode = _trivia_decoder([record for _, record in questions]) if is_trivia else str
    if not is_trivia and any(_ENTITY_IN_WORD.search(record.question) for _, record in questions):
        decode = decoded
    # A quiz about HTML has tags too, but an editor's text starts with a paragraph.
    paragraphs = sum(bool(_PARAGRAPH.match(record.question)) for _, record in questions)
    is_html = paragraphs * 2 > len(questions)

    def shown(typed: str) -> Rich:
        return from_lms(typed, "html") if is_html else from_plain(decode(typed))

    rows = [row for place, record in questions for row in _keyed_rows(place, record)]
    mode = bank.source.key or counting(questions, bank)
    keys = SheetKeys(
        rows, None if mode == "unsure" else mode, "use `--key MODE`", literal=True, settle=True
    )
    fronts = iter(without_numbers([record.question for _, record in questions]))
    # Ids that start again in each category only count the questions.
    ids = Counter(text(record.fields.get("id")) for _, record in questions)
    has_ids = sum(count == 1 for count in ids.values()) * 2 > len(questions)
    for place, record in found:
        if record is None:
            hint = 'write each as {"question": ..., "choices": [...], "answer": ...}'
            yield error("malformed-question", place, "This entry is not a question.", hint)
            continue
        bare = record._replace(question=next(fronts))
        entry = attempt(place, _question, bare, None if mode == "unsure" else keys, shown)
        topic = decode(record.topic).split(": ")[-1] if is_trivia else record.topic
        yield labelled(entry, topic.strip(), text(record.fields.get("id")) if has_ids else "")


def _placed(
    found: list[Record | None], bank: BankFile, quote: str
) -> Iterator[tuple[Place, Record | None]]:
    """The parser keeps no positions, so each question's first words are looked for in turn."""
    source, place, position, line_start = bank.text, Place(bank.name), 0, 0
    for record in found:
        words = re.match(r"[A-Za-z0-9 ]{0,30}", record.question) if record else None
        start = source.find(quote + words[0], position + 1, position + 100_000) if words else -1
        if start >= 0:
            line_start = source.rfind("\n", position, start) + 1 or line_start
            line = place.line + source.count("\n", position, start)
            place, position = Place(bank.name, line, start - line_start + 1), start
        yield place, record


def _unknown_options(questions: Sequence[Record]) -> str:
    """The name of a list that all the questions have, if each answer is only a place in it."""
    keyed = [record for record in questions if record.answers]
    if len(keyed) < 2 or any(record.options for record in keyed):
        return ""

    def picks_from(record: Record, name: str) -> bool:
        part = record.fields.get(name)
        count = len(part) if isinstance(part, list | dict) else 0
        places = [*"0123456789"[: count + 1], *"abcdefgh"[:count]]
        return count > 1 and all(answer.lower() in places for answer in record.answers)

    names = (name for name in keyed[0].fields if not re.search("tag|hint|answer", name))
    return next((name for name in names if all(picks_from(r, name) for r in keyed)), "")


def _trivia_decoder(found: list[Record]) -> _Decode:
    """Return the decoder for whichever of Open Trivia DB's four encodings the records show."""
    if any(record.fields.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg==") for record in found):
        return lambda encoded: (from_base64(encoded) or b"").decode("utf-8", "replace")
    sample = "".join(record.question + record.topic for record in found)
    if re.search(r"[\s?&]", sample) or not re.search(r"%[0-9A-F]{2}|\+", sample):
        return decoded
    return unquote if "%20" in sample else unquote_plus


def _keyed_rows(place: Place, record: Record) -> list[KeyedRow]:
    if not record.options or any(o.is_right for o in record.options) or by_label(record):
        return []
    cells = [Cell(answer.strip(), place) for answer in record.answers]
    return [KeyedRow(option_texts(record), cell, False, place) for cell in cells or (None,)]


def _question(
    place: Place, record: Record, keys: SheetKeys | None, shown: Callable[[str], Rich]
) -> Question:
    stem, general = shown(record.question), shown(record.explanation)
    stem = joined([stem, Rich("", (Picture(record.figure),))]) if record.figure else stem
    if not record.options:
        truth = named_truth(record.answers[0]) if len(record.answers) == 1 else None
        if truth is not None:
            return true_or_false(place, stem, truth, [Rich(), Rich()], general)
        answers = [Answer(shown(answer), 1) for answer in record.answers]
        return short_answer(place, stem, answers, general)
    options = list(map(shown, without_labels([option.text for option in record.options])))
    texts = [option.text for option in options]
    right = {n for n, option in enumerate(record.options, 1) if option.is_right}
    if right and sorted(texts) == ["False", "True"] and len(right) == 1:
        return true_or_false(place, stem, texts[min(right) - 1] == "True", [Rich()] * 2, general)
    named = by_label(record) or {n for a in record.answers for n in text_matches(a, texts)}
    if right and named and named != right and not isinstance(record.answers[0], Number):
        raise Skip("ambiguous-key", "Its flags and its answer disagree.", "mend the wrong one")
    right = right or by_label(record)
    if record.answers or "answertext" in record.fields or (keys and keys.are_first):
        right = right or {_position(row, record, keys) for row in _keyed_rows(place, record)}
    answers = [
        Answer(options[n - 1], n in right, shown(option.why))
        for n, option in enumerate(record.options, 1)
    ]
    return choice(place, stem, answers, general, pick_one=False)


def _position(row: KeyedRow, record: Record, keys: SheetKeys | None) -> int:
    spelt = text_matches(from_plain(text(record.fields.get("answertext"))).text, row.options)
    # A key that is spelt out too is in no doubt, whether the number counts from 0 or from 1.
    if agreed := [n for n in spelt if row.cell is None or row.cell.text in (str(n - 1), str(n))]:
        return agreed[0]
    if keys is None:
        message = "Its key is a number, and the file doesn't show whether those count from 0 or 1."
        raise Skip("zero-based-key", message, "use `--key zero-based` or `--key position`")
    key = keys.position(row)
    if isinstance(key, Finding):
        raise Skip(key.code, key.message, key.hint)
    if spelt and key not in spelt:
        message = f"`answer` picks option {key}, but `answer_text` picks option {spelt[0]}."
        raise Skip("ambiguous-key", message, "mend the wrong one")
    return key
