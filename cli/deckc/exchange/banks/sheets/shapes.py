"""Reshaping another program's sheet, so that it reads as a card file does."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Sequence

from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.option_labels import without_labels, without_numbers
from deckc.findings import Finding, Place, error
from deckc.markup import parse
from deckc.model import name_key
from deckc.model.responses.keys import text_matches
from deckc.model.responses.marks import letter
from deckc.reading.sheets.columns import Column
from deckc.reading.sheets.header import Header
from deckc.reading.sheets.lists import split_items
from deckc.reading.tables import Cell, Row, Table

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ITEM = rf"{_QUOTED}|-?\d++(?:\.\d++)?|True|False|None|null|nan"
_BRACKETED = re.compile(rf"\[\s*+(?:(?:{_ITEM})\s*+,?\s*+)++\]")
_BY_LETTER = re.compile(rf"""\{{\s*+(?:['"]\w['"]\s*+:\s*+(?:{_ITEM})\s*+,?\s*+)++\}}""")
_SEPARATORS = (r"\s*;\s*", r"\s+/\s+", r",\s+", r"(?<!\d),|,(?!\d)", r",")
_NEXT_LABEL = re.compile(r"[\s,;|]+(?=\(?[B-Hb-h][.)]\s)")
_WORDED_KEY = re.compile(r"\[([A-H])\]|(?:ans(?:wer)?|correct(?: answer)?)\s*[:=-]\s*([A-H])", re.I)
_KEY_AND_TEXT = re.compile(r"(?:option\s*)?([A-H])\s*[-–:=]\s*(.+)", re.I)
_REPORT = {"questionnumber", "question", "correctanswers", "player"}
_REPORT_KEEPS = re.compile(r"question|answer\d|correctanswers")
_REPORT_HTML = re.compile(r"</(?:b|i|su[bp])>|<br ?/?>|&(?:nbsp|amp|[lg]t);")


def report_questions(tables: Sequence[Table]) -> Table | None:
    """A Kahoot report has a row for each player's answer. Keep each question once."""
    for table in tables:
        names = {n: name_key(c.text) for row in table.rows[:1] for n, c in row.cells.items()}
        if set(names.values()) >= _REPORT:
            kept = [place for place, name in names.items() if _REPORT_KEEPS.fullmatch(name)]
            rows: dict[tuple[str, ...], Row] = {}
            for row in table.rows:
                if (texts := tuple(map(row.text, kept))) not in rows:
                    cells = {n: _as_shown(row.cells[n]) for n in kept if n in row.cells}
                    rows[texts] = row._replace(cells=cells)
            return table._replace(rows=list(rows.values()), hidden=False)
    return None


def _as_shown(cell: Cell) -> Cell:
    """Kahoot writes its editor's formatting as HTML."""
    if not _REPORT_HTML.search(cell.text):
        return cell
    shown = from_lms(cell.text, "html")
    if shown.unprintable or shown.doubts or shown.pictures:
        return cell
    runs = parse(shown.text)
    return cell._replace(text="".join(run.text for run in runs), runs=runs)


def with_options_apart(table: Table, header: Header, doubts: dict[Place, Finding]) -> Table:
    """Put options that share a cell on lines of their own, and take off their typed letters.

    `doubts` gets an error for each row that can't be split with certainty.
    """
    rows = [row._replace(cells=dict(row.cells)) for row in table.rows]
    body = [row for row in rows if row.place.line > header.row.place.line]
    for place, column in header.columns.items():
        if column in (Column("wrong"), Column("options")):
            _split_column([row for row in body if place in row.cells], place, doubts)
    places = [place for place, column in header.columns.items() if column.key == "option"]
    answer = header.first_columns.get("answer", 0)
    headings = {name_key(text): n for n in places if len(text := header.row.text(n)) > 2}
    for row in body if places else ():
        key = row.text(answer)
        if text_matches(key, list(map(row.text, places))):
            continue
        if worded := _WORDED_KEY.fullmatch(key):
            row.cells[answer] = row.cells[answer]._replace(text=worded[1] or worded[2], runs=())
        elif both := _KEY_AND_TEXT.fullmatch(key):
            if text_matches(both[2], list(map(row.text, places))):
                row.cells[answer] = row.cells[answer]._replace(
                    text=f"{both[1]}) {both[2]}", runs=()
                )
        # The key may be the heading of the right option's column, as `option_b` is.
        elif headed := headings.get(name_key(key)):
            _set_key(row, answer, headed, header)
    for row in body if places and not header.is_native else ():
        filled = [place for place in places if place in row.cells]
        typed = list(map(row.text, filled))
        bare = without_labels(typed)
        for place, text in zip(filled, bare, strict=True):
            if not row.cells[place].runs:
                row.cells[place] = row.cells[place]._replace(text=text)
        if bare != typed and len(named := text_matches(row.text(answer), typed)) == 1:
            _set_key(row, answer, filled[named[0] - 1], header)
    return table._replace(rows=rows)


def _set_key(row: Row, answer: int, option: int, header: Header) -> None:
    """Give the key by both its letter and its text, which leaves no doubt."""
    key = f"{letter(header.columns[option].number)}) {row.text(option)}"
    row.cells[answer] = row.cells[answer]._replace(text=key, runs=())


def with_bare_questions(table: Table, header: Header) -> Table:
    """Take off the numbers that were typed before the questions."""
    if header.is_native or not (place := header.first_columns.get("question")):
        return table
    rows = [row._replace(cells=dict(row.cells)) for row in table.rows]
    body = [row for row in rows if row.place.line > header.row.place.line and place in row.cells]
    if not any(row.cells[place].runs for row in body):
        for row, text in zip(body, without_numbers([r.text(place) for r in body]), strict=True):
            row.cells[place] = row.cells[place]._replace(text=text)
    return table._replace(rows=rows)


def options_in(text: str) -> list[str]:
    """The options of a cell that shows by itself how they are parted. Else there are none."""
    parted = re.split(r"\s*[|;\n]\s*", text)
    return without_labels(_listed(text) or _lettered(text) or (parted if parted[2:] else []))


def _split_column(rows: list[Row], place: int, doubts: dict[Place, Finding]) -> None:
    split, most = _splitter([row.text(place) for row in rows])
    for row in rows:
        cell = row.cells[place]
        items = (
            _listed(cell.text)
            or _lettered(cell.text)
            or split(cell.markup() if cell.runs else cell.text)
        )
        if most and len(items) > most and not re.search(r"^\[|[|\n]", cell.text):
            message = (
                f"This cell has {len(items)} parts between commas, and the others have {most}."
            )
            hint = "put | between its options, as one of them seems to hold a comma"
            doubts[row.place._replace(column=1)] = error("wrong-value", cell.place, message, hint)
        if len(items) > 1 or _listed(cell.text):
            row.cells[place] = _with_items(cell, without_labels(items))


def _with_items(cell: Cell, items: list[str]) -> Cell:
    text = "\n".join(" ".join(item.split()) for item in items)
    return cell._replace(text=text, runs=parse(text) if cell.runs else ())


def _listed(text: str) -> list[str]:
    """The items of a list as JSON or Python writes it, with or without their letters."""
    if _BY_LETTER.fullmatch(text):
        pairs = re.findall(rf"({_QUOTED})\s*:\s*({_ITEM})", text)
        in_turn = "abcdefghij".startswith("".join(label[1].lower() for label, _ in pairs))
        text = f"[{', '.join(item for _, item in pairs)}]" if in_turn else text
    if not _BRACKETED.fullmatch(text):
        return []
    items = [item for item in re.findall(_ITEM, text) if item not in ("None", "null", "nan")]
    try:
        return [
            str(ast.literal_eval(item.replace(r"\/", "/"))) if item[0] in "'\"" else item
            for item in items
        ]
    except (SyntaxError, ValueError):
        return []


def _lettered(text: str) -> list[str]:
    items = _NEXT_LABEL.split(text)
    return items if without_labels(items) != items else []


def _splitter(texts: list[str]) -> tuple[Callable[[str], list[str]], int]:
    """The way to split this column's cells; and with commas, how many parts a cell should have."""

    def own_way(text: str) -> list[str]:
        return split_items(text, gaps=True) if "\n" in text else [text]

    plain = [text for text in texts if not re.search(r"[|\n]", text) and not _listed(text)]
    for pattern in _SEPARATORS if len(plain) * 2 > len(texts) else ():
        counts = Counter(len(re.split(pattern, text)) for text in plain)
        del counts[1]  # A true-or-false row has one wrong answer.
        usual, rows = counts.most_common(1)[0] if counts else (0, 0)
        are_thousands = pattern == "," and all(
            re.fullmatch(r"\d+(,\d{3})*|\d+,\d+", t) for t in plain
        )
        if counts.total() * 2 > len(plain) and rows >= counts.total() * 0.6 and not are_thousands:

            def split(text: str, pattern: str = pattern) -> list[str]:
                return own_way(text) if re.search(r"[|\n]", text) else re.split(pattern, text)

            return split, usual if "," in pattern else 0
    return own_way, 0
