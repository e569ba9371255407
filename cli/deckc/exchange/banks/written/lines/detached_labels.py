"""Labels that copying from a PDF or a table has parted from their texts."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from deckc.exchange.banks.written.labels.tokens import asks, tokenise
from deckc.exchange.banks.written.lines.columns import series
from deckc.exchange.banks.written.text import Grid, Line, Text

_LABEL = re.compile(r"\(?(?:[a-zA-Z]|\d{1,3})[.)]")
# Word's hollow bullet is the letter `o`, which is also a word in Spanish and Portuguese.
_HOLLOW_BULLET = re.compile(r"(?m)^([ \t\f]*)o(?: {2,}(?=\S)|[ \t]*$)")
_CELL = r"\(?\w{1,4}[.)] .+"
_TWO_LISTS = re.compile(
    rf"(?im)^((?:column|list)\W+\w{{1,2}}\n(?:column|list)\W+\w{{1,2}}\n(?:{_CELL}\n{_CELL}\n){{3,}})"
)
_LONGEST_LIST = 40  # lines


def with_round_bullets(text: str) -> str:
    return _HOLLOW_BULLET.sub(r"\1• ", text) if _HOLLOW_BULLET.findall(text)[2:] else text


def with_cells_in_rows(text: str) -> str:
    """Two lists to match may be copied a cell a line. Each row keeps its first line's number."""

    def in_rows(table: re.Match[str]) -> str:
        cells = table[0].splitlines()
        rows = [f"{a}\t{b}\n\n" for a, b in zip(cells[::2], cells[1::2], strict=False)]
        labels = [cell.split()[0].strip("().") for cell in cells[2:]]
        return "".join(rows) if series(labels[::2]) and series(labels[1::2]) else table[0]

    return _TWO_LISTS.sub(in_rows, text)


def with_labels_beside(blocks: Sequence[Line | Grid]) -> Iterator[Line | Grid]:
    """A column of labels may come first, and then as many texts."""
    index = 0
    while index < len(blocks):
        block = blocks[index]
        ahead = blocks[index : index + _LONGEST_LIST] if _is_label(block) else ()
        lines, used = _relabelled([each for each in ahead if isinstance(each, Line)])
        is_list = lines and not any(isinstance(each, Grid) for each in ahead[:used])
        yield from lines if is_list else [block]
        index += used if is_list else 1


def _is_label(block: Line | Grid) -> bool:
    return isinstance(block, Line) and bool(_LABEL.fullmatch(block.text.chars))


def _relabelled(lines: list[Line]) -> tuple[list[Line], int]:
    """The list that starts here, and how many lines it took."""
    labels = lines[:1] + list(takewhile(lambda e: _is_label(e) and not e.gap, lines[1:]))
    if len(labels) < 3 or [tokenise(e).value for e in labels] != list(range(1, len(labels) + 1)):
        return [], 0
    # The next question's number stands in the same column.
    number = list(takewhile(_is_label, lines[len(labels) : len(labels) + 1]))
    rest = lines[len(labels) + len(number) :]
    paragraph = rest[:1] + list(takewhile(lambda e: not e.gap, rest[1:]))
    paragraph = list(takewhile(lambda e: tokenise(e).kind == "text", paragraph))
    texts = _unbroken(paragraph)
    if len(texts) != len(labels) or len({asks(tokenise(each)) for each in texts}) > 1:
        return [], 0
    listed = [
        text.relabelled(0, f"{label.text.chars} ")._replace(gap=label.gap, indent=label.indent)
        for label, text in zip(labels, texts, strict=True)
    ]
    return listed + number, len(labels) + len(number) + len(paragraph)


def _unbroken(lines: list[Line]) -> list[Line]:
    """Where texts start with a capital, a small letter goes on from a long line above."""
    texts = lines[:1]
    for line in lines[1:]:
        above = texts[-1].text
        if above.chars[0].isupper() and len(above.chars) > 40 and line.text.chars[0].islower():
            texts[-1] = texts[-1]._replace(text=Text.join([above, line.text], " "))
        else:
            texts.append(line)
    return texts
