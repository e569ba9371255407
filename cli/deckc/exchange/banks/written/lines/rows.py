"""A quiz program's lines that hold several fields, each of which gets a line of its own."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.text import Line

_SEPARATORS = ("::", "||", "##", "#", "~", "@", "^", "$", "|", ";", ",")


def with_fields_apart(lines: Sequence[Line]) -> list[Line]:
    """Each row is a question, its options and its key; or a record's second row is the options."""
    for separator in _SEPARATORS:
        # A sheet's separators are left to the reader of sheets.
        for size in (3, 4) if separator in "|;," else (1, 3, 4):
            place = min(size - 1, 1)
            rows = lines[place::size]
            if len(rows) < 3 or len(lines) % size or separator not in rows[0].text.chars:
                continue
            counts = {row.text.chars.count(separator) for row in rows}
            if len(counts) > 1 or not 2 <= min(counts) <= 7:
                continue
            split = [
                _fields(line, separator) if index % size == place else [line]
                for index, line in enumerate(lines)
            ]
            fields = [field for each in split for field in each]
            step = len(fields) // len(rows)
            keyed = step - (size == 4)  # A fourth row explains.
            if all(_is_keyed(fields[n : n + keyed]) for n in range(0, len(fields), step)):
                return fields
        # A comma within a question would shift the fields of its row.
        if separator != "," and (uneven := _uneven_rows(lines, separator)):
            return uneven
    return list(lines)


def _uneven_rows(lines: Sequence[Line], separator: str) -> list[Line]:
    """Rows with different numbers of options, and a key letter second or last, get labels."""
    if len(lines) < 3 or any(line.text.chars.count(separator) < 3 for line in lines):
        return []
    rows = [_fields(line, separator) for line in lines]
    places = [place for place in (1, -1) if all(_has_a_letter(row, place) for row in rows)]
    if len(places) != 1 or len(set(map(len, rows))) == 1:
        return []
    labelled = []
    for row in rows:
        key = row.pop(places[0])
        options = (field.relabelled(0, "- ") for field in row[1:])
        labelled += [row[0].relabelled(0, "Q: "), *options, key.relabelled(0, "Answer: ")]
    return labelled


def _has_a_letter(row: Sequence[Line], place: int) -> bool:
    is_whole = " " in row[0].text.chars and all(field.text for field in row)
    is_lettered = any(re.match(r"\(?[Aa][.)] ", field.text.chars) for field in row[1:3])
    return is_whole and not is_lettered and bool(re.fullmatch("[A-Ha-h]", row[place].text.chars))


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
