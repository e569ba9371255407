"""A quiz program's lines that hold several fields, each of which gets a line of its own."""

import re
from collections.abc import Sequence
from statistics import mode

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.text import Line

_SEPARATORS = ("::", "||", "##", "#", "~", "@", "^", "$", "|", ";", ",", "/")
_FIRST_OPTION = re.compile(r"(?<=[?.:])\s\s+|(?<=\?)\s+")
_NAMES_A_KEY = re.compile(rf"(?i)(?:{words.ANSWER}\s*[:=]\s*.+|[A-H\d]|\*.+)")
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'""")
_LIST_AND_KEY = re.compile(
    rf"\[\s*(?:(?:{_QUOTED.pattern})[\s,.]*){{2,10}}\][\s|;,:]*(?P<key>[^\s|;,:].*)"
)


def with_fields_apart(lines: Sequence[Line]) -> list[Line]:
    """Each row is a question, its options and its key; or a record's second row is the options."""
    if listed := _rows_with_lists(lines):
        return listed
    for separator in _SEPARATORS:
        # A comma or a slash within a question would shift the fields of its row.
        if separator not in ",/" and (uneven := _uneven_rows(lines, separator)):
            return uneven
        if separator != "," and (even := _even_rows(lines, separator)):
            return even
        for size in (3, 4) if separator != "/" else ():
            rows = lines[1::size]
            if len(rows) < 3 or len(lines) % size or separator not in rows[0].text.chars:
                continue
            counts = {row.text.chars.count(separator) for row in rows}
            if len(counts) > 1 or not 2 <= min(counts) <= 7:
                continue
            split = [
                _fields(line, separator) if index % size == 1 else [line]
                for index, line in enumerate(lines)
            ]
            fields = [field for each in split for field in each]
            step = len(fields) // len(rows)
            keyed = step - (size == 4)  # A fourth row explains.
            if all(_is_keyed(fields[n : n + keyed]) for n in range(0, len(fields), step)):
                return fields
    return list(lines)


def _rows_with_lists(lines: Sequence[Line]) -> list[Line]:
    """Most lines hold their options as a program's list: `Which gas?: ["Argon", "Neon"] | 1`."""
    found = [None if e.verbatim else _LIST_AND_KEY.search(e.text.chars, 1) for e in lines]
    if sum(map(bool, found)) < max((len(lines) - 1) * 0.8, 2):
        return []
    rows = []
    for line, match in zip(lines, found, strict=True):
        if not match:
            rows.append(line._replace(gap=True))
            continue
        options = _QUOTED.finditer(match.string, match.start(), match.start("key"))
        fields = [
            ("Q: ", line.text[: len(match.string[: match.start()].rstrip(" \t|;,:"))]),
            *(("- ", line.text[each.start() + 1 : each.end() - 1]) for each in options),
            ("Answer: ", line.text[match.start("key") :].strip("\"'")),
        ]
        rows += [line._replace(text=t.strip(), gap=False).relabelled(0, s) for s, t in fields]
    return rows


def _even_rows(lines: Sequence[Line], separator: str) -> list[Line]:
    """Nearly every line is a question, with as many fields as the others. The rest stay whole."""
    counts = [line.text.chars.count(separator) for line in lines]
    usual = mode(counts or [0])
    if not 3 <= usual <= 10 or counts.count(usual) < max((len(lines) - 1) * 0.8, 3):
        return []
    rows = [
        _fields(line._replace(gap=True), separator) if count == usual else [line._replace(gap=True)]
        for line, count in zip(lines, counts, strict=True)
    ]
    whole = [row for row in rows if row[1:]]
    if not all(field.text for row in whole for field in row) or not all(map(_has_a_key, whole)):
        return []
    # The first option may follow the question without a separator.
    cuts = [_last(_FIRST_OPTION, row[0].text.chars) for row in whole]
    if sum(map(bool, cuts)) >= len(whole) * 0.9:
        for row, cut in zip(whole, cuts, strict=True):
            first, end = row[0], cut.end() if cut else 0
            option = first._replace(text=first.text[end:], gap=False)
            row[:1] = [first._replace(text=first.text[:end].strip()), option] if cut else [first]
    return [field for row in rows for field in row]


def _last(pattern: re.Pattern[str], chars: str) -> re.Match[str] | None:
    return next(reversed(list(pattern.finditer(chars))), None)


def _has_a_key(row: Sequence[Line]) -> bool:
    texts = [re.sub(r"^\(?\w ?[.):-] ?(?=\S)", "", field.text.chars) for field in row[1:]]
    return len(set(texts)) < len(texts) or any(
        _NAMES_A_KEY.fullmatch(f.text.chars) for f in row[1:]
    )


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
