"""A quiz program's lines that hold several fields, each of which gets a line of its own."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.text import Line

_SEPARATORS = ("::", "||", "##", "#", "~", "@", "^", "$", "|", ";", ",")


def with_fields_apart(lines: Sequence[Line]) -> list[Line]:
    """Each row is a question, its options and its key; or every third row is the options."""
    for separator in _SEPARATORS:
        # A sheet's separators are left to the reader of sheets.
        for size in (3,) if separator in "|;," else (1, 3):
            rows = lines[size // 2 :: size]
            if len(rows) < 3 or len(lines) % size or separator not in rows[0].text.chars:
                continue
            counts = {row.text.chars.count(separator) for row in rows}
            if len(counts) > 1 or not 2 <= min(counts) <= 7:
                continue
            split = [
                _fields(line, separator) if index % size == size // 2 else [line]
                for index, line in enumerate(lines)
            ]
            fields = [field for each in split for field in each]
            step = len(fields) // len(rows)
            if all(_is_keyed(fields[n : n + step]) for n in range(0, len(fields), step)):
                return fields
    return list(lines)


def _fields(line: Line, separator: str) -> list[Line]:
    fields, start = [], 0
    for part in line.text.chars.split(separator):
        text = line.text[start : start + len(part)].strip()
        fields.append(line._replace(text=text, gap=line.gap and not start))
        start += len(part) + len(separator)
    return fields


def _is_keyed(fields: Sequence[Line]) -> bool:
    texts = [field.text.chars for field in fields]
    names_one = texts[-1] in texts[1:-1] or re.fullmatch(r"[A-Ha-h\d]", texts[-1])
    return all(texts) and bool(names_one) and not re.match(r"\(?[Aa][.)]", texts[1])
