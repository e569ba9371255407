"""A table whose rows are one question's options."""

import re
from collections.abc import Iterator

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
    rows: list[Row], above: Line | Grid | None, below: Line | Grid | None
) -> list[Row]:
    """Lettered rows under headings are options if the question picks one, and has no others.

    The rows come back with their letters in a column of their own.
    """
    after = tokenise(below) if isinstance(below, Line) else None
    is_answered = after and after.kind == "answer" and LETTER.fullmatch(after.rest.chars)
    is_last = (
        not after or after.kind in ("number", "question", "heading") or _KEY.match(after.rest.chars)
    )
    is_asked = isinstance(above, Line) and _PICKS.search(above.text.chars)
    if not (is_answered or (is_asked and is_last and not isinstance(below, Grid))):
        return []
    if len(rows) < 3 or len(rows[0]) < 2 or not all(all(row) for row in rows):
        return []
    if any(tokenise(cell[0]).kind != "text" for row in rows for cell in row[row is not rows[0] :]):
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
