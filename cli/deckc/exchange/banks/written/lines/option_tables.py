"""A table whose rows are one question's options."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.lines.cells import (
    LETTER,
    Row,
    as_label,
    labelled,
    text_of,
)
from deckc.exchange.banks.written.text import OBJECT, Grid, Line, Text

_PICKS = re.compile(r"(?i)\bwhich\b[^.?]*\?$")
_PICKS_A_ROW = re.compile(
    r"(?i)\b(?:which|(?:select|choose) the)(?: \w+)? (?:row|answer|option|combination)\b"
)
_KEY = re.compile(words.KEY_HEADING, re.I)
_BOX = re.compile(rf"[☐□❑]?|[xX{words.TICKS}]\ufe0f?")
_TICK_A_BOX = re.compile(r"(?i)\b(?:tick|check|cross)\b.{0,25}\bbox")


def boxed_rows(rows: list[Row], above: Line | Grid | None) -> list[Line]:
    """Options that each have a box to tick on their right. Nothing, for another table."""
    is_asked_for = isinstance(above, Line) and _TICK_A_BOX.search(above.text.chars)
    if not 1 < len(rows) < 9 or not all(len(row) == 2 and row[0] for row in rows):
        return []
    cells = [text_of(row[1]) for row in rows]
    # Exam papers draw each box with the same picture.
    are_drawn = (
        len({(cell.chars, cell.pictures) for cell in cells}) == 1 and cells[0].chars == OBJECT
    )
    boxes = ["☐" if is_asked_for and (are_drawn or not cell) else cell.chars for cell in cells]
    if (
        not (any(boxes) and all(map(_BOX.fullmatch, boxes)))
        or tokenise(rows[0][0][0]).kind != "text"
    ):
        return []
    signs = ("[ ]" if box in "☐□❑" else "[x]" for box in boxes)
    return [line for sign, row in zip(signs, rows, strict=True) for line in labelled(sign, row[0])]


def rows_that_are_picked(
    rows: list[Row], above: Sequence[Line | Grid | None], below: Line | Grid | None
) -> list[Row]:
    """Lettered rows under headings are options if the question picks one, and has no others.

    The rows come back with their letters in a column of their own.
    """
    after = tokenise(below) if isinstance(below, Line) else None
    is_answered = after and after.kind == "answer" and LETTER.fullmatch(after.rest.chars)
    is_last = (
        not after or after.kind in ("number", "question", "heading") or _KEY.match(after.rest.chars)
    )
    if not (is_answered or (_asks_for_a_row(above) and is_last and not isinstance(below, Grid))):
        return []
    if len(rows) > 3 and not rows[1][0] and len(rows[0]) == len(rows[1]):
        rows = [_joined_headings(*rows[:2]), *rows[2:]]
    if len(rows) < 3 or len(rows[0]) < 2 or not all(map(all, [rows[0][1:], *rows[1:]])):
        return []
    cells = (cell for row in rows for cell in row[row is not rows[0] :] if cell)
    if any(tokenise(cell[0]).kind != "text" for cell in cells):
        return []
    letters = [text_of(row[0]).chars.strip("().:").lower() for row in rows[1:]]
    if letters == list("abcdefgh"[: len(letters)]):
        return rows
    labels = [tokenise(row[0][0]._replace(text=text_of(row[0]))) for row in rows[1:]]
    if any((label.kind, label.value) != ("letter", n) for n, label in enumerate(labels, 1)):
        return []
    return [[[], *rows[0]]] + [
        [[label.line._replace(text=text)] for text in (label.label.strip(), label.rest)] + row[1:]
        for label, row in zip(labels, rows[1:], strict=True)
    ]


def _asks_for_a_row(above: Sequence[Line | Grid | None]) -> bool:
    """Right above the table any `Which` does. Data may follow a line that names the rows."""
    for distance, block in enumerate(reversed(above)):
        if not isinstance(block, Line):
            continue
        chars = block.text.chars
        if _PICKS_A_ROW.search(chars) or (not distance and _PICKS.search(chars)):
            return True
        if tokenise(block).kind != "text":
            break
    return False


def _joined_headings(upper: Row, lower: Row) -> Row:
    """An upper heading spans the empty cells on its right."""
    joined = [upper[0]]
    spanning: list[Line] = []
    for own, cell in zip(upper[1:], lower[1:], strict=True):
        spanning = own or spanning
        joined.append([*spanning, *cell])
    return joined


def option_rows(rows: list[Row]) -> Iterator[Line]:
    """Options as lettered rows under headings. Each value is given its heading."""
    for label, *cells in rows[1:]:
        parts = (
            Text.join(filter(None, [text_of(heading).unemphasised(), text_of(cell)]), ": ")
            for heading, cell in zip(rows[0][1:], cells, strict=False)
            if cell
        )
        first = next(cell for cell in (label, *cells) if cell)[0]
        yield from labelled(as_label(label), [first._replace(text=Text.join(parts, "; "))])
