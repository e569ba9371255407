"""Where a paper leaves room for an answer, or gives a question's marks: there the question ends."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.clutter import is_clutter
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.text import Grid, Line, Text

_ROOM = re.compile(rf"(?:_{{8}}|[.…]{{8}})[\s_.…]*(?:\S{{1,5}}\s*)?(?:{words.POINTS})?$", re.I)
_POINTS = re.compile(rf"\s?{words.POINTS}", re.I)
_ON_A_SCORE_GRID = {
    *("q", "question", "no", "number", "total", "mark", "marks", "points", "score", "max"),
    *("maximum", "possible", "obtained", "earned", "out", "of", "name", "date", "grade"),
}
_IN_BRACKETS = re.compile(r"[(\[](\d\d?)[)\]]")
_AT_THE_MARGIN = re.compile(r"(?:\t *| {6})(?:\((\d\d?)\)|([1-6]))$")
_CLASS_BOX = re.compile(
    r"(?i)(?:place|put|tick|circle|mark|check|shade|write)\b.{0,60}"
    r"\byour (?:\w+ )?(?:class|teacher|period)(?:['’]s name)?(?: below)?\W*"
)
_MARK_SCHEME = re.compile(r"(?i).{0,40}\bmark(?:ing)? schemes?\W*")
_ONLY_LABELS = re.compile(r"(?:[QM]?\(?\w{1,3}[.)]\s*)+|\d\d?")


def with_boxes_as_room(blocks: Iterable[Line | Grid]) -> Iterator[Line | Grid]:
    """An empty table is a box to write in. So are those for the scores and the pupil's class."""
    padded = [None, *blocks, None]
    for above, block, below in zip(padded, padded[1:], padded[2:], strict=False):
        assert block is not None
        if isinstance(block, Grid):
            is_box = not any(map(any, block.rows)) or _is_for_scores(block)
            is_box |= _asks_the_class(above)
        else:
            is_box = (_asks_the_class(block) and isinstance(below, Grid)) or _is_for_a_name(
                block, below
            )
        yield Line(block.number, Text("_" * 8)) if is_box else block


def _asks_the_class(block: Line | Grid | None) -> bool:
    return isinstance(block, Line) and bool(_CLASS_BOX.fullmatch(block.text.chars))


def _is_for_a_name(line: Line, below: Line | Grid | None) -> bool:
    """A bare `Name:` may also tell pupils to name the things below it."""
    heads_a_page = line.after_room or line.heading
    if not (heads_a_page and re.fullmatch(r"(?:Student )?Name ?:?", line.text.chars)):
        return False
    return (
        isinstance(below, Line)
        and tokenise(below).kind in ("question", "heading", "text")
        and (below.gap or bool(below.heading))
    )


def _is_for_scores(grid: Grid) -> bool:
    cells = [block for row in grid.rows for cell in row for block in cell]
    text = " ".join(each.text.chars if isinstance(each, Line) else "table" for each in cells)
    used = set(re.findall(r"[^\W\d_]+", text.lower()))
    return used <= _ON_A_SCORE_GRID and bool(used & {"q", "question"} and used & {"total"})


def with_room_marked(lines: Sequence[Line]) -> list[Line]:
    """Flag each line that follows such a place, and drop the marks that are bare numbers."""
    lines = _with_marks_named(lines)
    marks = _marks_in_brackets(lines) | _marks_of_a_scheme(lines)
    kept: list[Line] = []
    is_closed = False
    for index, line in enumerate(lines):
        chars = line.text.chars
        if index not in marks:
            kept.append(line._replace(after_room=True) if is_closed else line)
        if index in marks or _ROOM.search(chars[-60:]) or _POINTS.fullmatch(chars):
            is_closed = True
        elif is_closed:
            is_closed = is_clutter(chars)
    return kept


def _with_marks_named(lines: Sequence[Line]) -> list[Line]:
    """A `(2)` at the right margin gives marks, unless such numbers count on, as equations' do."""
    has_marks = any(re.search(r"(?i)\d marks\b", line.text.chars) for line in lines)
    found = {
        index: match
        for index, line in enumerate(lines)
        if not line.verbatim and (match := _AT_THE_MARGIN.search(line.text.chars))
        if not re.match(r"\(\d\)", line.text.chars)
        # Without brackets it could be an answer, as it is after `=`.
        if match[1] or (has_marks and _is_in_the_margin(line.text))
    }
    values = {index: int(match[1] or match[2]) for index, match in found.items()}
    counting = sum(b == a + 1 for a, b in pairwise(values.values()))
    named = list(lines)
    for index, match in found.items() if len(found) > max(counting * 2, 2) else ():
        text = lines[index].text[: match.start()].strip()
        named[index] = lines[index]._replace(
            text=Text.join([text, Text(f" ({values[index]} marks)")])
        )
    return named


def _is_in_the_margin(text: Text) -> bool:
    before = text[:-1].strip()
    is_set_off = text[-1:].share(lambda s: s.bold) > before.share(lambda s: s.bold) + 0.5
    is_set_off &= text.chars[len(before.chars) :].count("\t") > 1
    return is_set_off and not before.chars.endswith(("=", "?", "_"))


def _marks_in_brackets(lines: Sequence[Line]) -> set[int]:
    """A lone `(2)` is a label, if such lines count on from each other."""
    found = {
        index: int(match[1])
        for index, line in enumerate(lines)
        if not line.verbatim and (match := _IN_BRACKETS.fullmatch(line.text.chars))
    }
    starts = (re.match(r"\((\d\d?)\)\s+\S", line.text.chars) for line in lines)
    if len(found) < 2 or sum(map(bool, starts)) >= len(found):
        return set()
    counting = sum(b == a + 1 for a, b in pairwise(found.values()))
    # Marks stand right above the next label or the answer, or beside the room for an answer.
    closing = sum(
        any(_ROOM.search(line.text.chars[-60:]) for line in lines[max(n - 1, 0) : n + 2])
        or any(_ONLY_LABELS.match(line.text.chars) for line in lines[n + 1 : n + 2])
        or any(tokenise(line).kind == "answer" for line in lines[n + 1 : n + 2])
        for n in found
    )
    return set(found) if counting < len(found) * 0.6 and closing * 2 >= len(found) else set()


def _marks_of_a_scheme(lines: Sequence[Line]) -> set[int]:
    """In a mark scheme, a lone digit below an answer is its marks."""
    start = next((n for n, e in enumerate(lines) if _MARK_SCHEME.fullmatch(e.text.chars)), None)
    found = [
        index
        for index in (range(start + 2, len(lines)) if start is not None else ())
        if re.fullmatch("[1-6]", lines[index].text.chars)
        and not _ONLY_LABELS.fullmatch(lines[index - 1].text.chars)
    ]
    ones = sum(lines[index].text.chars == "1" for index in found)
    return set(found) if ones > max(len(found) * 0.4, 1) else set()
