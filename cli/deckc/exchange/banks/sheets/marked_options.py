"""Sheets that have no key column, because they mark each option as right or wrong."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from deckc.model import name_key
from deckc.reading.sheets.header import Header
from deckc.reading.tables import Cell, Row, Table
from deckc.scalars import truth

_FLAG = re.compile(
    r"(?:option|choice|answer)?[\W_]*(\d|[a-h])?[\W_]*(?:is[\W_]*)?(?:correct|right|points?|score)"
    r"[\W_]*(\d|[a-h])?\W*"
)
_RIGHT = r"[✓✔✅]|[(\[*](?:correct[aeo]?|right|true|wahr|richtig|vrai|corret[ao]|cert[ao])[)\]*]"
_STARRED = re.compile(rf"(?:\*|{_RIGHT})\s*([^*]+)|([^*]+?)\s*(?:\*|{_RIGHT})", re.I)
_MARK = re.compile(
    rf"{_RIGHT}|^\*|\*$|[(\[](?:incorrect[aeo]?|wrong|false|falsch|faux|fals[ao])[)\]]$", re.I
)


def with_key_column(table: Table, header: Header) -> Table:
    """Turn a flag beside each option, or a mark on the right one, into a column of keys."""
    columns = sorted(header.columns.items(), key=lambda each: each[1].number)
    options = [place for place, column in columns if column.key == "option"]
    if header.has("key", "wrong") or not options:
        return table
    body = [row for row in table.rows if row.place.line > header.row.place.line]
    labels = {
        place: match[1] or match[2] or ""
        for place, cell in header.row.cells.items()
        if (match := _FLAG.fullmatch(name_key(cell.text)))
        and all(_is_flag(row.text(place)) for row in body)
        and any(place in row.cells for row in body)
    }
    flags = sorted(labels, key=labels.__getitem__)
    # Flags that have no numbers belong to the options that they follow.
    is_paired = len(set(labels.values())) == len(flags) or flags == [p + 1 for p in options]
    if len(flags) == len(options) == 1:
        return _from_rows(table, header, options[0], flags[0], body)
    if len(flags) == len(options) and is_paired:
        keys = [[n for n, place in enumerate(flags) if _is_set(row.text(place))] for row in body]
        return _keyed(table, header, [_without(row, flags) for row in body], keys, flags)
    stars = starred([list(map(row.text, options)) for row in body])
    if header.has("answer") or not stars:
        return table
    return _keyed(table, header, [_unstarred(row, options) for row in body], stars, [])


def with_keys_joined(table: Table, header: Header) -> Table:
    """Beside options `A` to `D`, Moodle's sheet has their letters under `Answer 1` and `2`."""
    names = {place: name_key(cell.text) for place, cell in header.row.cells.items()}
    letters = [name for name in names.values() if re.fullmatch("[a-h]", name)]
    places = [place for place, name in names.items() if re.fullmatch(r"answer\d", name)]
    if len(letters) < 2 or not places:
        return table
    body = [row for row in table.rows if row.place.line > header.row.place.line]
    given = [[row.text(place).lower() for place in places if place in row.cells] for row in body]
    if any(letter not in letters for each in given for letter in each):
        return table
    keys = [sorted({ord(letter) - ord("a") for letter in each}) for each in given]
    return _keyed(table, header, [_without(row, places) for row in body], keys, places)


def starred(questions: Sequence[Sequence[str]]) -> list[list[int]]:
    """The marked ones among each question's options, if nearly every question has just one."""
    stars = [[n for n, text in enumerate(each) if _STARRED.fullmatch(text)] for each in questions]
    return stars if sum(len(each) == 1 for each in stars) >= max(len(stars) * 0.8, 2) else []


def without_mark(option: str) -> str:
    # A lone star is a wrong option's own text.
    is_own = "*" in option and not _STARRED.fullmatch(option)
    return option if is_own else _MARK.sub("", option).strip()


def _is_flag(text: str) -> bool:
    return text.lower() in ("", "0", "1", "x") or truth(text) is not None


def _is_set(text: str) -> bool:
    return text.lower() in ("1", "x") or truth(text) is True


def _without(row: Row, places: list[int]) -> Row:
    return row._replace(cells={n: cell for n, cell in row.cells.items() if n not in places})


def _unstarred(row: Row, options: list[int]) -> Row:
    cells = dict(row.cells)
    for place in options:
        if (bare := without_mark(row.text(place))) != row.text(place):
            runs = tuple(run._replace(text=_MARK.sub("", run.text)) for run in cells[place].runs)
            cells[place] = cells[place]._replace(text=bare, runs=runs)
    return row._replace(cells=cells)


def _keyed(
    table: Table, header: Header, body: list[Row], keys: list[list[int]], flags: list[int]
) -> Table:
    place = max(max(row.cells, default=0) for row in table.rows) + 1
    above = [row for row in table.rows if row.place.line < header.row.place.line]
    texts = ["correct letter", *(", ".join(chr(ord("A") + n) for n in each) for each in keys)]
    rows = [
        row._replace(cells={**row.cells, place: Cell(text, row.at(place))}) if text else row
        for row, text in zip([_without(header.row, flags), *body], texts, strict=True)
    ]
    return table._replace(rows=[*above, *(row for row in rows if row.cells)])


def _from_rows(table: Table, header: Header, option: int, flag: int, body: list[Row]) -> Table:
    """Each option has a row, in which its question is repeated or left empty."""
    question, asked, owners = header.first_columns.get("question", 0), "", []
    for row in body:
        asked = " ".join(row.text(question).split()) or asked
        owners.append(asked)
    groups = [
        [row for _, row in group]
        for _, group in groupby(zip(owners, body, strict=True), lambda pair: pair[0])
    ]
    most = max(map(len, groups))
    if not 2 <= most <= 10:
        return table
    start = max(max(row.cells) for row in table.rows) + 1

    def widened(row: Row, cells: list[Cell]) -> Row:
        return row._replace(
            cells=_without(row, [option, flag]).cells | dict(enumerate(cells, start))
        )

    filled = [[row for row in group if option in row.cells] for group in groups]
    top = widened(header.row, [Cell(f"Choice {n + 1}", header.row.place) for n in range(most)])
    rows = [
        widened(group[0], [row.cells[option] for row in own])
        for group, own in zip(groups, filled, strict=True)
    ]
    keys = [[n for n, row in enumerate(own) if _is_set(row.text(flag))] for own in filled]
    return _keyed(table._replace(rows=[top, *rows]), replace(header, row=top), rows, keys, [])
