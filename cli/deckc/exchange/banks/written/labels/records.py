"""A quiz program's file: no labels, but each question takes the same number of lines."""

from collections.abc import Sequence

from deckc.exchange.banks.written.labels.tokens import Kind, Token, asks, letter_value

_Records = list[list[Token]]
_SIZES = range(4, 10)


def find_records(tokens: list[Token]) -> None:
    """Each record is a question, its options and a key, which may also come second.

    It may have one more line, first or last: a number, a category or an explanation.
    """
    if sum(token.kind == "text" for token in tokens) < len(tokens) * 0.7:
        return
    for size in _SIZES:
        for start in range(4):
            records = [tokens[n : n + size] for n in range(start, len(tokens) - size + 1, size)]
            is_whole = len(records) > (1 if size > 4 else 3) and (len(tokens) - start) % size < 2
            if is_whole and (found := _with_one_more(records) or _read(records)):
                tokens[start : start + len(records) * size] = [t for each in found for t in each]
                return


def _read(records: _Records) -> _Records:
    for place in (len(records[0]) - 1, 1):
        if all(_is_record(record, place) for record in records) and _has_words(records):
            return [_labelled(record, place) for record in records]
    return []


def _with_one_more(records: _Records) -> _Records:
    if len(records) < 3 or len(records[0]) < 6:
        return []
    firsts, lasts = ([record[n] for record in records] for n in (0, -1))
    asking = [sum(asks(record[n]) for record in records) * 2 > len(records) for n in (0, 1)]
    if asking == [False, True] and all(len(first.line.text.chars) < 25 for first in firsts):
        return _read([record[1:] for record in records])
    texts = [last.line.text.chars for last in lasts]
    lines = [[token.line.text.chars for token in record] for record in records]
    are_keys = all(len(each[-2]) == 1 or each[-2] in each[1:-2] for each in lines)
    found = _read([record[:-1] for record in records]) if are_keys else []
    if found and all(text.isdigit() for text in texts):
        # Of two columns that may each be the key, neither is believed over the other.
        fits = len(set(texts)) > 1 and all(int(text) <= len(records[0]) - 3 for text in texts)
        kind: Kind = "answer" if fits else "clutter"
    elif found and all(" " in text for text in texts):
        kind = "explanation"
    else:
        return []
    return [[*each, last._replace(kind=kind)] for each, last in zip(found, lasts, strict=True)]


def _is_record(lines: Sequence[Token], place: int) -> bool:
    question, key = lines[0], lines[place].line.text.chars
    options = [line for n, line in enumerate(lines) if n not in (0, place)]
    if " " not in question.rest.chars or question.kind not in ("text", "number", "question"):
        return False
    if any(line.line.verbatim or line.line.folded for line in lines) or options[0].kind != "text":
        return False
    if any(
        option.kind in ("answer", "question", "number") or option.value == 1 for option in options
    ):
        return False
    texts = [option.line.text.chars for option in options]
    if key in texts or (
        key.isascii() and key.isdigit() and len(key) == 1 and int(key) <= len(options)
    ):
        return len(set(texts)) > 1 and not texts[0].endswith("?")
    return 0 < letter_value(key) <= len(options) and place > 1


def _has_words(records: Sequence[Sequence[Token]]) -> bool:
    """Among options that are all numbers or letters, the last may be just one more."""
    return any(len(record[2].rest.chars) > 2 for record in records)


def _labelled(lines: Sequence[Token], place: int) -> list[Token]:
    first, key = lines[0], lines[place].line
    options = [line.line for n, line in enumerate(lines) if n not in (0, place)]
    return [
        first._replace(kind="question"),
        *(Token("bullet", line._replace(indent=0), line.text) for line in options),
        Token("answer", key, key.text, shape="its last line" if place > 1 else "its second line"),
    ]
