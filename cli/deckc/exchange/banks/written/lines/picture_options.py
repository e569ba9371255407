"""Options that are pictures, with their letters in a line or a row of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckc.exchange.banks.written.labels.tokens import asks, letter_value, tokenise
from deckc.exchange.banks.written.text import OBJECT, Grid, Line, Text

_TASK = re.compile(
    r"(?i)(?!.*\bwhich\b)"
    r"(?:draw|sketch|label|name|describe|explain|write|complete|fill|sort|arrange|put|use)\b"
)
_PIECE = re.compile(rf"{OBJECT}|\(?\b[A-Ha-h]\b[.)]?")


def with_picture_options(blocks: Sequence[Line | Grid]) -> list[Line | Grid]:
    """Each letter and its picture become one line."""
    runs = [list(run) for _, run in groupby(blocks, _holds_only_pieces)]
    read: list[Line | Grid] = []
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        options = _options(run) if _holds_only_pieces(run[0]) else []
        read += options if options and awaits_options(read[-2:], following[:1]) else run
    return read


def awaits_options(before: Sequence[Line | Grid], after: Sequence[Line | Grid]) -> bool:
    """Whether a question stands `before`, which may have options and has none there or `after`."""
    above = [tokenise(block) for block in before if isinstance(block, Line)]
    below = [tokenise(block) for block in after if isinstance(block, Line)]
    is_asked = any(asks(token) or token.kind in ("number", "question") for token in above)
    is_asked |= any(token.rest.chars.isdigit() for token in above[:-1])
    is_task = any(_TASK.match(token.rest.chars) for token in above)
    return is_asked and not is_task and all(t.kind != "letter" for t in (*above[-1:], *below))


def _lines(block: Line | Grid) -> Iterator[Line]:
    if isinstance(block, Line):
        yield block
        return
    yield from (line for row in block.rows for cell in row for b in cell for line in _lines(b))


def _holds_only_pieces(block: Line | Grid) -> bool:
    return all(
        len(line.text.chars) < 200
        and not _PIECE.sub("", line.text.chars).strip()
        and line.text.chars.count(OBJECT) == sum(bool(s.picture) for s in line.text.styles)
        for line in _lines(block)
    )


def _options(run: Sequence[Line | Grid]) -> list[Line]:
    """With only one picture, the letters are in it, and are themselves the options."""
    lines = [line for block in run for line in _lines(block)]
    pieces = [
        (line, line.text[slice(*m.span())])
        for line in lines
        for m in _PIECE.finditer(line.text.chars)
    ]
    pictures = [(line, text) for line, text in pieces if text.pictures]
    letters = [(line, text.strip("().")) for line, text in pieces if not text.pictures]
    values = sorted(letter_value(text.chars) for _, text in letters)
    if len(values) < 2 or values != list(range(1, len(values) + 1)):
        return []
    own: list[Line] = []
    if len(pictures) == 1 and pieces[0] == pictures[0]:
        own, pictures = [pieces[0][0]._replace(text=pieces[0][1])], letters
    # Floating pictures may stand in another order than their anchors.
    if len(pictures) != len(letters) or any(s.floats for _, text in pictures for s in text.styles):
        return []
    pairs = sorted(zip(letters, pictures, strict=True), key=lambda pair: pair[0][1].chars.lower())
    texts = (Text.join([letter, shown], ") ") for (_, letter), (_, shown) in pairs)
    return [*own, *(Line(lines[-1].number, text) for text in texts)]
