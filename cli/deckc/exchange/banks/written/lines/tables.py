"""A table as lines. It may hold questions, a key, one question's options, or data."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import starts_as_question, tokenise
from deckc.exchange.banks.written.lines.cells import (
    FIELD,
    LETTER,
    NUMBER,
    PART,
    Row,
    as_label,
    labelled,
    text_of,
)
from deckc.exchange.banks.written.lines.key_tables import key_lines, section_columns
from deckc.exchange.banks.written.lines.label_columns import with_one_label_column
from deckc.exchange.banks.written.lines.option_tables import (
    boxed_rows,
    option_rows,
    rows_that_are_picked,
)
from deckc.exchange.banks.written.lines.question_tables import (
    answered_rows,
    header_of,
    question_rows,
    statement_rows,
)
from deckc.exchange.banks.written.text import Cell, Grid, Line, Text

_MARKS = re.compile(
    r"(?i)[(\[]?(?:\d\d?(?:\.\d)?\s?(?:m|marks?)?|(?:CO|PO|L|K|BTL?)[- ]?\d)?[)\]]?"
)
_NOT_FOR_A_CARD = re.compile(r"(?i)marks?|points|level|grade|(?:your|student|pupil)\S* answer")
_COLUMN = re.compile(rf"(?i)no\.?|#|{words.QUESTION}s?|{words.ANSWER}")
_NAME = re.compile(
    r"(?i)(?:(?:student|pupil|candidate|full|your)\S{0,2} )?(?:name|nombre|nom) ?:[\s_.…]*"
)
_OTHER_DETAIL = re.compile(
    r"(?i)(?:date|class|period|form|grade|teacher|subject|fecha|curso|classe) ?:"
)
_VERDICTS = re.compile(r"(?i)t(?:rue)?[\s/]+f(?:alse)?")
_BARE_DETAIL = re.compile(
    r"(?i)(?:(?:(?:sur)?name|student|date|class|period|form|grade|score|no|and)\b[\W_]*)*"
)
_FLAG = re.compile(r"(?i)(correct|right|yes)|incorrect|wrong|no")
# A run keeps its end, which may be the space or the full stop after a blank.
_LONG_RUN = re.compile(r"([\s_.…-]{12})([\s_.…-]{12,})(?=[\s_.…-]{2})")
# Pasted text has no-break spaces between ordinary words. After a number, one is meant.
_HARD_SPACE = re.compile(r"(?<![\d«])\xa0(?![?!:;»])")
_LONGEST_LINE = 4000


def flattened(blocks: Iterable[Line | Grid], mapped: Mapping[str, str]) -> Iterator[Line]:
    """`mapped` gives the card key of column headings that deckc doesn't know."""
    padded = [None, *blocks, None]
    for index in range(1, len(padded) - 1):
        above, block, below = padded[index - 1 : index + 2]
        assert block is not None
        if isinstance(block, Line):
            yield _bounded(block)
            continue
        if _only_places(block):
            yield from flattened((b for row in block.rows for cell in row for b in cell), mapped)
            continue
        rows = [[_cell(cell, mapped) for cell in row] for row in block.rows]
        rows = [row for row in rows if any(row)]
        if block.is_data:
            yield from _data(rows)
        elif _is_a_name_box(rows):
            yield from (line for row in rows for line in _layout_row([c for c in row if c]))
        elif boxed := boxed_rows(rows, above):
            yield from boxed
        elif rows:
            options = rows_that_are_picked(rows, padded[max(index - 8, 0) : index], below)
            yield from option_rows(options) if options else _table_lines(rows, mapped)


def _is_a_name_box(rows: list[Row]) -> bool:
    """A small table for the pupil's name and class is no question's data."""
    texts = [text_of(cell).chars for row in rows[:5] for cell in row]
    has_name = any(map(_NAME.fullmatch, texts))
    # Without colons, every cell must be such a word or be empty.
    is_bare = all(map(_BARE_DETAIL.fullmatch, texts)) and sum(map(bool, texts)) > 2
    is_bare = is_bare and any("name" in text.lower() for text in texts)
    return len(rows) < 6 and (is_bare or (has_name and any(map(_OTHER_DETAIL.match, texts))))


def _only_places(grid: Grid) -> bool:
    """Whether its one row sets a table or a picture beside another, or beside a paragraph."""
    rows = [row for row in grid.rows if any(row)]
    firsts = [cell[0] for row in rows for cell in row if cell]
    if len(rows) != 1 or any(isinstance(b, Line) and tokenise(b).kind != "text" for b in firsts):
        return False
    lines = [block.text for cell in rows[0] for block in cell if isinstance(block, Line)]
    is_captioned = any(t.pictures for t in lines) and any(len(t.chars) > 80 for t in lines)
    return is_captioned or isinstance(firsts[0], Grid)


def _bounded(line: Line) -> Line:
    """Shorten long rows of spaces or dots, and search no line that is too long for a card."""
    if "\xa0" in line.text.chars:
        line = line._replace(text=Text(_HARD_SPACE.sub(" ", line.text.chars), line.text.styles))
    text = line.text
    if len(text.chars) < 100:
        return line
    text = Text.join(text.around(run.span(2) for run in _LONG_RUN.finditer(text.chars)))
    return line._replace(text=text, verbatim=line.verbatim or len(text.chars) > _LONGEST_LINE)


def _cell(cell: Cell, mapped: Mapping[str, str]) -> list[Line]:
    return list(flattened(cell, mapped))


def _table_lines(rows: list[Row], mapped: Mapping[str, str]) -> Iterable[Line]:
    rows = with_one_label_column(rows)
    if _are_options(cells := [cell for row in rows for cell in row if cell]):
        return (line for cell in cells for line in cell)
    if (
        lines := key_lines(rows)
        or section_columns(rows)
        or statement_rows(rows)
        or answered_rows(rows)
    ):
        return lines
    header = header_of(rows, mapped)
    if header and header.has("question") and header.has("answer", "key", "option", "options"):
        return question_rows(rows, header)
    if all(len(row) == 3 and _VERDICTS.fullmatch(text_of(row[2]).chars) for row in rows):
        rows = [[row[0], [*labelled(text_of(row[1]), row[2])]] for row in rows]
        return (line for row in rows for line in _layout_row([cell for cell in row if cell]))
    rows = _without_marks(rows)
    if rows[1:] and rows[0][1:] and all(_COLUMN.fullmatch(text_of(c).chars) for c in rows[0]):
        return _table_lines(rows[1:], mapped)
    filled = [[cell for cell in row if cell] for row in rows]
    lettered = [len(row) > 2 and bool(LETTER.fullmatch(text_of(row[0]).chars)) for row in filled]
    crowded = any(LETTER.fullmatch(text_of(cell).chars) for row in filled for cell in row[2:3])
    if len(rows) > 2 and all(lettered[1:]) and not crowded and not rows[0][0]:
        return option_rows(rows)
    if _is_layout(filled):
        return (line for row in filled for line in _layout_row(row))
    return _data(rows)


def _are_options(cells: Row) -> bool:
    """Whether each cell has a letter of its own, from A on, and a text after it."""
    tokens = [tokenise(cell[0]) for cell in cells]
    values = sorted(token.value for token in tokens if token.kind == "letter" and token.rest)
    return len(cells) > 1 and values == list(range(1, len(cells) + 1))


def _without_marks(rows: list[Row]) -> list[Row]:
    """An exam's table has a number, a question and its marks in each row, maybe under headings."""
    top = [text_of(cell).chars for cell in rows[0]]
    is_headed = len(top) > 1 and any(
        re.fullmatch(rf"(?i){words.QUESTION}s?", each) for each in top[1:2]
    )
    body = [row for row in rows[is_headed:] if len(row) == len(top) > 1]
    has_marks = is_headed and any(re.match(r"(?i)marks?\b|points\b", each) for each in top[2:])
    asking = [row for row in body if row[1] and (_asks(row[1]) or (has_marks and row[0]))]
    labels = (text_of(row[0]).chars for row in asking)
    if len(asking) * 2 <= len(rows) - is_headed or not all(
        NUMBER.fullmatch(t) or PART.fullmatch(t) for t in labels
    ):
        return rows
    are_unasked = is_headed and all(map(_NOT_FOR_A_CARD.fullmatch, top[2:]))
    if not (are_unasked or all(_MARKS.fullmatch(text_of(c).chars) for r in body for c in r[2:])):
        return rows
    return [row[:2] if len(row) == len(top) else row for row in rows[is_headed:] if any(row[:2])]


def _asks(cell: Sequence[Line]) -> bool:
    has_options = sum(tokenise(line).kind == "letter" for line in cell[1:]) > 1
    return has_options or bool(re.search(rf"(?i)\?|__|^{words.COMMAND} \w", text_of(cell).chars))


def _is_layout(rows: list[Row]) -> bool:
    """Whether the table only arranges text: it has one column, or holds labelled parts."""
    if all(len(row) == 1 for row in rows):
        return True
    tokens = [tokenise(line) for row in rows for line in _layout_row(row)]
    letters = [token.value for token in tokens if token.kind == "letter" or token.shape == "(1)"]
    # `A | 27 g` under the headings `Sample | Mass` is data.
    headed = len(rows[0]) > 1 and tokens[0].kind == "text" and len(tokens[0].rest.chars) < 30
    headed &= not tokens[0].rest.pictures
    asked = any(t.kind in ("number", "question") and len(t.rest.chars) > 20 for t in tokens)
    answered = any(token.kind == "answer" and token.rest for token in tokens)
    boxes = sum(token.kind == "bullet" for token in tokens) == len(tokens)
    has_options = 1 in letters and 2 in letters and (asked or not headed)
    numbered = [token for token in tokens if token.kind in ("number", "question")]
    questions = any("?" in t.rest.chars[12:] or starts_as_question(t) for t in numbered)
    # So is a key whose cells each have their own number.
    is_key = all(re.match(r"\d+[.)]\s", text_of(cell).chars) for row in rows for cell in row)
    are_parts = all(
        len(row) > 1 and LETTER.fullmatch(text_of(row[0]).chars) and _asks(row[1]) for row in rows
    )
    return are_parts or has_options or answered or boxes or questions or is_key


def _layout_row(cells: Row) -> Iterator[Line]:
    """A cell that holds only a label is joined to the cell on its right."""
    texts = [text_of(cell).chars for cell in cells]
    if len(cells) == 3 and (flag := _FLAG.fullmatch(texts[2])) and "option" in texts[0].lower():
        yield from labelled("[x]" if flag[1] else "[ ]", cells[1])
        return
    index = 0
    while index < len(cells):
        typed, is_last = texts[index], index == len(cells) - 1
        is_label = LETTER.fullmatch(typed) or FIELD.fullmatch(typed) or typed in "☐☒☑✓○"
        if not is_last and (
            is_label or (index == 0 and (NUMBER.fullmatch(typed) or PART.fullmatch(typed)))
        ):
            label = as_label(cells[index])
            if typed.lower().startswith("options"):
                yield from cells[index + 1]
            else:
                yield from labelled(label, cells[index + 1])
            index += 1
        elif is_last and index and typed and typed[0] in words.TICKS and len(typed) < 3:
            yield cells[index][0]._replace(text=Text("✓"))
        else:
            yield from cells[index]
        index += 1


def _data(rows: list[Row]) -> Iterator[Line]:
    """A pipe table, which a card prints as a table."""
    if len(rows) == 2 and len(sizes := {len(cell) for cell in rows[1] if cell}) == 1:
        # Below the headings, one ruled row may hold the others, a short line each.
        size = min(sizes)
        if size > 2 and all(len(line.text.chars) < 30 for cell in rows[1] for line in cell):
            rows = [rows[0], *([cell[n : n + 1] for cell in rows[1]] for n in range(size))]
    width = max(map(len, rows))
    used = [n for n in range(width) if any(n < len(row) and row[n] for row in rows)]
    for index, row in enumerate(rows):
        texts = [text_of(row[n]).unemphasised() if n < len(row) else Text() for n in used]
        number = next(cell for cell in row if cell)[0].number
        cells = Text.join([Text("|"), Text.join(texts, " | "), Text("|")], " ")
        yield Line(number, cells, verbatim=True)
        if index == 0:
            yield Line(number, Text("|" + " --- |" * len(used)), verbatim=True)
