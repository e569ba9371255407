"""The lines of a written test that stand with each card, for the teacher to compare the two.

They are taken before any rule has read them, so they also show what a rule got wrong.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from deckc.exchange.banks.bank_file import BankFile
from deckc.exchange.banks.written.reader import blocks_of
from deckc.exchange.banks.written.text import PLAIN, Grid, Line, Style, Text
from deckc.model import Card, Source
from deckc.reading.text import read_bytes

_SUFFIXES = (".docx", ".md", ".txt")
_FEWEST_WORDS = 4
"""A shorter line may be a label or a key, which no card repeats."""


def typed_lines(
    uploads: Sequence[Path], cards: Sequence[Card], source: Source, shown: Iterable[str]
) -> dict[str, list[dict[str, Any]]]:
    """By card id: the lines from its question to the next. `shown` is all the cards' text."""
    on_cards = {pair for text in shown for pair in pairwise(_words(text))}
    typed: dict[str, list[dict[str, Any]]] = {}
    for path in (path for path in uploads if path.suffix.lower() in _SUFFIXES):
        own = (card for card in reversed(cards) if card.at().file == str(path))
        ids = {card.at().line: card.id for card in own}
        starts = sorted(ids)
        bank = BankFile(path, read_bytes(path, []) or b"", source, [])
        for line in _lines(blocks_of(bank)) if starts else ():
            start = starts[max(bisect_right(starts, line.number) - 1, 0)]
            typed.setdefault(ids[start], []).append(
                {"runs": _runs(line.text), "left_out": _is_missing(line.text.chars, on_cards)}
            )
    return typed


def _lines(blocks: Iterable[Line | Grid]) -> Iterator[Line]:
    """A row of short cells is one line. Other cells may each hold whole questions."""
    for block in blocks:
        if isinstance(block, Line):
            yield block
            continue
        for row in block.rows:
            cells = [list(_lines(cell)) for cell in row]
            lines = [line for cell in cells for line in cell]
            if lines and all(len(cell) < 2 for cell in cells):
                lines = [lines[0]._replace(text=Text.join((each.text for each in lines), " | "))]
            yield from lines


def _runs(text: Text) -> list[tuple[str, str]]:
    """Each stretch of text, with the looks in which keys are marked."""
    pairs = zip(text.chars, text.styles or [PLAIN] * len(text.chars), strict=True)
    return [
        (_spelt("".join(char for char, _ in run), style), _looks(style))
        for style, run in groupby(pairs, lambda pair: pair[1])
    ]


def _spelt(chars: str, style: Style) -> str:
    thing = "a picture" if style.picture else style.lost
    return re.sub("\ufffc", lambda _: style.latex or f"[{thing}]", chars)


def _looks(style: Style) -> str:
    looks = {
        "bold": style.bold,
        "italic": style.italic,
        "underlined": style.underline,
        "coloured": style.colour or style.highlight,
        "raised": style.script > 0,
        "lowered": style.script < 0,
    }
    return " ".join(name for name, is_set in looks.items() if is_set)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text.casefold())


def _is_missing(chars: str, on_cards: set[tuple[str, str]]) -> bool:
    words = _words(chars)
    return len(words) >= _FEWEST_WORDS and not on_cards.intersection(pairwise(words))
