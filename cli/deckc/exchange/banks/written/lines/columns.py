"""Two lists side by side, whose items are to be matched: in a table, or parted by tabs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import SECTION, is_only_a_task
from deckc.exchange.banks.written.labels.tokens import ROMAN, tokenise
from deckc.exchange.banks.written.text import Cell, Grid, Line, Text

LABEL = re.compile(r"\(?(\d{1,3}|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4})\s?(?:[.)]+(?!\d)|\t)\s*(?=\S)")
_BLANK = re.compile(r"(?:_+\s*\w?\s*_+|\(\s*\w?\s*\)(?=\s*\d)|[A-Z](?=\s+\d+[.)]))\s*")
_DOTTED = re.compile(r"(?:\d\d?\.){1,2}(\d\d?)\s+(?=[A-Z][a-z]* [a-z])")
_RIGHT = re.compile(r"(?:\t|\s\s|(?<=__)\s)\s*(?=\(?(?:\d{1,2}|[A-Za-z]|[ivxIVX]{2,4})[.)]\s*\D)")
_ONLY_LABEL = re.compile(r"_*\s*\(?(?:\d{1,3}|[A-Za-z]|[ivxIVX]{2,4})[.)]?|_+\w?_+")
_TITLES = re.compile(
    r"(?i)(\W*(?:column|list|group)\W+\w{1,2}\b.{0,25}?)\s+((?:column|list|group)\b.*)"
)
_CODE = re.compile(r"(?:\W*\b(?:\w|\d\w|\w\d|[ivxIVX]{2,4})\b){3}")
_LONGEST = 26
_Columns = tuple[list[Line], list[Line]]


def series(labels: Sequence[str]) -> str:
    """The kind of the labels, such as `a` or `I`, if they count on by one."""
    if all(label.isdigit() for label in labels):
        kind, values = "1", [int(label) for label in labels]
    elif [label.lower() for label in labels] == list(ROMAN[: len(labels)]):
        return "i" if labels[0].islower() else "I"
    elif all(len(label) == 1 and label.isalpha() for label in labels):
        kind, values = labels[0], [ord(label.lower()) for label in labels]
    else:
        return ""
    return kind if all(b == a + 1 for a, b in pairwise(values)) else ""


def with_columns_read(blocks: Sequence[Line | Grid]) -> list[Line | Grid]:
    """Numbered items become questions, followed by the list that they share.

    Columns within one question become a table, as they are to be printed.
    """
    read: list[Line | Grid] = []
    index = 0
    while index < len(blocks):
        block = blocks[index]
        columns, size = (
            (_of_table(block), 1) if isinstance(block, Grid) else _of_lines(blocks, index)
        )
        if columns is None:
            read.append(block)
            index += 1
            continue
        left, right = columns
        above = read[-1] if read else None
        titles = _TITLES.fullmatch(above.text.chars) if isinstance(above, Line) else None
        if titles:
            read.pop()
        has_options = _are_options(blocks[index + size : index + size + 3])
        if not has_options and _are_questions(right, left, read):
            left, right = right, left
        if not has_options and _are_questions(left, right, read):
            read += [line._replace(shared=True) for line in (*left, *right)]
        else:
            _start_question(read)
            read += _as_table(left, right, titles.groups() if titles else _titles(block))
        index += size
    return read


def _are_options(below: Sequence[Line | Grid]) -> bool:
    """Whether options follow that each give a way to match the lists, such as `(a) 2 1 4 3`."""
    tokens = (tokenise(block) for block in below if isinstance(block, Line))
    first = next((token for token in tokens if token.kind != "text"), None)
    is_first = first is not None and (first.kind, first.value) == ("letter", 1)
    return bool(first and is_first and _CODE.match(first.rest.chars))


def _start_question(above: list[Line | Grid]) -> None:
    """Where no number does, the line that asks to match starts the question."""
    tokens = [tokenise(block) for block in above[-2:] if isinstance(block, Line)]
    if not tokens or tokens[-1].line is not above[-1] or tokens[-1].kind not in ("text", "heading"):
        return
    last = tokens[-1].line
    has_number = tokens[0].kind == "question" and not tokens[0].rest
    is_title = last.heading or is_only_a_task(last.text.chars)
    if is_title and re.search(words.MATCH, last.text.chars, re.I) and not has_number:
        above[-1] = last._replace(text=Text.join([Text("Question: "), last.text]), heading=0)


def _as_table(left: list[Line], right: list[Line], titles: Sequence[str]) -> list[Line | Grid]:
    """Letters that fill the blanks go to an answer line below it."""
    keys, items = [], []
    for number, line in enumerate(left, 1):
        blank = _BLANK.match(line.text.chars)
        keys += re.findall(r"[^\W_]", blank[0]) if blank else []
        label = Text("" if _label(line) else f"{number}. ")
        items.append(
            line._replace(text=Text.join([label, line.text[blank.end() if blank else 0 :]]))
        )
    top = [left[0]._replace(text=Text(title)) for title in titles]
    rows: Sequence[Sequence[Line | None]] = (
        [top, *zip_longest(items, right)] if top else list(zip_longest(items, right))
    )
    table = Grid(
        left[0].number, [[[line] if line else [] for line in row] for row in rows], is_data=True
    )
    answer = Line(right[-1].number, Text(f"Answer: {', '.join(keys)}"))
    return [table, answer] if len(keys) == len(left) else [table]


def _label(line: Line) -> str:
    blank = _BLANK.match(line.text.chars)
    match = LABEL.match(line.text.chars, blank.end() if blank else 0)
    match = match or _DOTTED.match(line.text.chars)
    return match[1] if match else ""


def _checked(left: list[Line], right: list[Line]) -> _Columns | None:
    """Options in two columns, or a key in two, are one series of labels and not two."""
    if min(len(left), len(right)) < 2:
        return None
    first, second = (series([_label(line) for line in column]) for column in (left, right))
    if not any(map(_label, left)) and all(_BLANK.match(line.text.chars) for line in left):
        first = "_"
    starts_anew = second in tuple("aAiIpP") or (second == "1" and _label(right[0]) == "1")
    return (left, right) if first and first != second and starts_anew else None


def _of_lines(blocks: Sequence[Line | Grid], start: int) -> tuple[_Columns | None, int]:
    left: list[Line] = []
    right: list[Line] = []
    size = 0
    for line in blocks[start : start + 2 * _LONGEST]:
        if isinstance(line, Grid) or line.verbatim:
            break
        label, blank = _label(line), _BLANK.match(line.text.chars)
        labels = [*map(_label, left), label]
        on_left = series(labels) if label else blank and not any(labels)
        past_label = max(
            line.text.chars.find(label) + len(label) + 3, blank.end() + 1 if blank else 0
        )
        cut = _RIGHT.search(line.text.chars, past_label) if on_left else None
        if cut and len(left) == len(right) < _LONGEST:
            left.append(line._replace(text=line.text[: cut.start()].strip()))
            right.append(line._replace(text=line.text[cut.end() :], word_list="", indent=0))
        elif right and _is_next(label, right):
            right.append(line._replace(indent=0))
        elif len(right) > 1 and on_left and blank and not line.gap:
            left.append(line)
        else:
            break
        size += 1
    return _checked(left, right), size


def _is_next(label: str, column: list[Line]) -> bool:
    """Below `a.` to `c.`, `D.` starts the next section."""
    labels = [*map(_label, column), label]
    return bool(label and series(labels)) and label.isupper() == labels[0].isupper()


def _of_table(grid: Grid) -> _Columns | None:
    columns: dict[int, list[Line]] = {}
    for number, row in enumerate(grid.rows):
        cells = list(_with_labels_joined(row))
        if number == 0 and not any(_label(lines[0]) for _, lines in cells):
            continue
        for place, lines in cells:
            labelled = [line for line in lines if not re.match(r"(?i)column \w+$", line.text.chars)]
            columns.setdefault(place, []).extend(labelled)
    filled = [columns[place] for place in sorted(columns) if columns[place]]
    return _checked(filled[0], _with_dots(filled[1])) if len(filled) == 2 else None


def _with_dots(column: list[Line]) -> list[Line]:
    """Bare capitals are labels where they count from A."""
    typed = [line.text.chars[:2] for line in column]
    are_bare = len(typed) > 2 and typed == [f"{chr(ord('A') + n)} " for n in range(len(typed))]
    return [line.relabelled(1, f"{line.text.chars[0]}.") for line in column] if are_bare else column


def _with_labels_joined(row: Sequence[Cell]) -> Iterator[tuple[int, list[Line]]]:
    """Each cell by its column. A label or a blank in a cell of its own joins the next one."""
    before: list[Text] = []
    for place, cell in enumerate(row):
        lines = [line for line in cell if isinstance(line, Line) and line.text.chars.strip("_ ")]
        if len(lines) == 1 and _ONLY_LABEL.fullmatch(lines[0].text.chars) and any(row[place + 1 :]):
            before.append(lines[0].text)
        elif lines:
            if before and before[-1].chars[-1].isalnum() and not _label(lines[0]):
                before[-1] = Text.join([before[-1], Text(".")])
            text = Text.join([*before, lines[0].text], " ")
            yield place, [lines[0]._replace(text=text), *lines[1:]]
            before = []


def _titles(block: Line | Grid) -> list[str]:
    top = list(_with_labels_joined(block.rows[0])) if isinstance(block, Grid) else []
    is_heading = len(top) > 1 and not any(_label(lines[0]) for _, lines in top)
    return [lines[0].text.chars for _, lines in top[-2:]] if is_heading else []


def _are_questions(left: list[Line], right: list[Line], above: Sequence[Line | Grid]) -> bool:
    """Not if they stand within a numbered question, which then is about matching them."""
    first = tokenise(left[0])
    if _DOTTED.match(left[0].text.chars):
        return _label(right[0]) in "aA"
    if first.kind != "number" or _label(right[0]) not in "aA":
        return False
    asked = ""
    for block in reversed(above[-3:]):
        token = tokenise(block) if isinstance(block, Line) else None
        # The task may stand below a number that has its line to itself.
        asked = (token.rest.chars if token else "") or asked
        if token and token.kind in ("number", "question"):
            return first.value > 1 or not re.search("(?i)match|pair|column", asked)
        if token and (token.kind != "text" or SECTION.match(token.rest.chars)):
            break
    return True
