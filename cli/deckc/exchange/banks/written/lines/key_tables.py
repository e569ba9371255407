"""A table that is a key, as the lines of a numbered list."""

import re

from rapidfuzz.distance import OSA

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import SECTION, section_name
from deckc.exchange.banks.written.lines.cells import (
    NUMBER,
    PART,
    Row,
    as_label,
    labelled,
    names_no_answers,
    text_of,
)
from deckc.exchange.banks.written.text import Line, Text

_KEY = re.compile(rf"\(?[a-j][.)]?(?:\s*[,;&]\s*[a-h])*|{'|'.join(words.TRUE + words.FALSE)}", re.I)
_KEY_COLUMN = re.compile(rf"{words.ANSWER}(?:\s*[/(].*)?\W*|mark(?:ing)? (?:scheme|points?)", re.I)
_WHY_COLUMN = re.compile(
    rf"(?:{words.EXPLANATION}|(?:additional )?guidance|extra information|comments?)\W*", re.I
)
_MARKS_COLUMN = re.compile(r"(?i)(?:max\w*\.? )?(?:marks?|points?|pts|score|level|page)\W*")
_TITLE = re.compile(rf"(?i)\b{words.KEY_HEADING}\b")
_VERSION = re.compile(r"(?i)(?:version|form|set|test) \w")


def key_lines(rows: list[Row]) -> list[Line]:
    """Nothing, if the table is no key."""
    first = next(cell for cell in rows[0] if cell)[0]
    title = first.text
    if len(rows) > 2 and sum(map(bool, rows[0])) == 1 and _is_title(title.chars):
        return key_lines(rows[1:])
    key = _key_of_versions(rows) or _key_across(rows) or _key_down(rows)
    return [Line(first.number, Text("Answer key"), gap=True), *key] if key else []


def section_columns(rows: list[Row]) -> list[Line]:
    """A column of numbered lines below each section's name is read downwards."""
    title = [line for cell in rows[0] for line in cell] if sum(map(bool, rows[0])) == 1 else []
    rows = rows[bool(title) :]
    if not rows or len(rows[0]) < 2 or any(len(row) > len(rows[0]) for row in rows):
        return []
    lines = title
    for place in range(len(rows[0])):
        cells = [line for row in rows if place < len(row) for line in row[place]]
        name, column = text_of(cells[:1]), cells[1:]
        is_numbered = column and all(re.match(r"\d+[.)]\s", line.text.chars) for line in column)
        if not (is_numbered and (section_name(name.chars) or SECTION.match(name.chars))):
            return []
        lines += [cells[0]._replace(section=True), *column]
    return lines


def _is_title(chars: str) -> bool:
    """One letter of `Answer key` or `Answer sheet` may be mistyped."""
    is_near = any(OSA.distance(chars.lower(), f"answer {end}") < 2 for end in ("key", "sheet"))
    return is_near or bool(_TITLE.search(chars))


def _key_of_versions(rows: list[Row]) -> list[Line]:
    """A column of question numbers, and one of answers for each version of the test."""
    if len(rows[0]) < 3 or not all(_VERSION.fullmatch(text_of(cell).chars) for cell in rows[0][1:]):
        return []
    lines: list[Line] = []
    for column, heading in enumerate(rows[0][1:], 1):
        key = _key_down([[row[0], row[column]] for row in rows[1:] if column < len(row)] or [[]])
        lines += [heading[0]._replace(section=True), *key] if key else []
    return lines


def _key_across(rows: list[Row]) -> list[Line]:
    """Rows of question numbers, each above a row of answers."""
    entries: list[Line] = []
    # Among several letters, a word is an open question's answer.
    letters = sum(bool(_KEY.fullmatch(text_of(cell).chars)) for row in rows[1::2] for cell in row)
    for numbers, keys in zip(rows[::2], rows[1::2], strict=False):
        pairs = [
            (text_of(n).chars, key) for n, key in zip(numbers, keys, strict=False) if n and key
        ]
        if pairs and not NUMBER.fullmatch(pairs[0][0]):
            if names_no_answers(text_of(pairs[0][1]).chars):
                return []
            del pairs[0]
        for typed, key in pairs:
            number = NUMBER.fullmatch(typed)
            is_word = letters > 2 and number and int(number[1]) == len(entries) + 1
            if not number or not (is_word or _KEY.fullmatch(text_of(key).chars)):
                return []
            entries += labelled(f"{number[1]}.", key)
    return entries if len(entries) > 1 and len(rows) % 2 == 0 and len(rows[0]) > 2 else []


def _key_down(rows: list[Row]) -> list[Line]:
    """Columns of question numbers, each with a column of answers to its right."""
    top = [text_of(cell).chars for cell in rows[0]]
    named = [n for n, heading in enumerate(top) if _KEY_COLUMN.fullmatch(heading)]
    if not named and (len(top) % 2 or any(map(names_no_answers, top[1::2]))):
        return []
    body = rows if any(map(NUMBER.fullmatch, top)) else rows[1:]
    if len(named) == 2 and named[1] == named[0] + 1:
        # One column has the letter, and the next has that option's text.
        body, named = [_with_cells_joined(row, named[0]) for row in body], named[:1]
    columns = [(n - 1, n) for n in named if n] or [(n, n + 1) for n in range(0, len(top) - 1, 2)]
    if len(named) == 1 and named[0] > 1 and _MARKS_COLUMN.fullmatch(top[named[0] - 1]):
        # Marks look like numbers of questions.
        if named[0] > 2:
            return []
        columns = [(0, 2)]
    reason = next((n for n, heading in enumerate(top) if _WHY_COLUMN.fullmatch(heading)), None)
    entries: list[tuple[int, list[Line]]] = []
    for left, right in columns:
        for row in (row for row in body if len(row) > right and row[left] and row[right]):
            typed = text_of(row[left]).chars
            number = NUMBER.fullmatch(typed)
            if number and (named or _KEY.fullmatch(text_of(row[right]).chars)):
                entries.append((int(number[1]), list(labelled(f"{number[1]}.", row[right]))))
            elif named and PART.fullmatch(typed) and (entries or typed[0] in "01Q"):
                entries.append(
                    (entries[-1][0] if entries else 0, list(labelled(typed, row[right])))
                )
            else:
                return []
            if reason is not None and reason < len(row) and row[reason]:
                entries[-1][1].extend(labelled("Explanation:", row[reason]))
    if len(dict(entries)) == len(entries):
        entries.sort(key=lambda entry: entry[0])
    return [line for _, lines in entries for line in lines] if len(entries) > 1 else []


def _with_cells_joined(row: Row, left: int) -> Row:
    if len(row) < left + 2 or not (row[left] and row[left + 1]):
        return row
    return [*row[:left], list(labelled(as_label(row[left]), row[left + 1])), *row[left + 1 :]]
