"""The lines of a written test that stand with each card, for the teacher to compare the two.

They are taken before any rule has read them, so they also show what a rule got wrong.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from deckc.exchange.banks.bank_file import BankFile
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.reader import blocks_of
from deckc.exchange.banks.written.text import OBJECT, PLAIN, Grid, Line, Style, Text
from deckc.model import Card, Source
from deckc.reading.text import read_bytes

_SUFFIXES = (".docx", ".md", ".txt")
_FEWEST_WORDS = 3
"""A shorter line may be a label or a key, which no card repeats."""
_Pairs = set[tuple[str, str]]


def typed_lines(
    uploads: Sequence[Path], cards: Sequence[Card], source: Source, shown: Mapping[str, str]
) -> dict[str, list[dict[str, Any]]]:
    """The lines from each card's question to the next. `shown` is each card's text, by id."""
    pairs = {card: set(pairwise(_words(text))) for card, text in shown.items()}
    on_cards: _Pairs = set().union(*pairs.values())
    typed: dict[str, list[Line]] = {}
    for path in (path for path in uploads if path.suffix.lower() in _SUFFIXES):
        ids = {c.at().line: c.id for c in reversed(cards) if c.at().file == str(path)}
        starts = sorted(ids)
        typed |= {card: [] for card in ids.values()}
        bank = BankFile(path, read_bytes(path, []) or b"", source, [])
        for line in _lines(blocks_of(bank)) if starts else ():
            typed[ids[starts[max(bisect_right(starts, line.number) - 1, 0)]]].append(line)
        for above, card in pairwise(ids[start] for start in starts):
            while typed[above][1:] and _leads_on(typed[above][-1], pairs[above]):
                typed[card].insert(0, typed[above].pop())
    return {
        card: [
            {"runs": _runs(each.text), "left_out": _is_missing(each, on_cards)} for each in lines
        ]
        for card, lines in typed.items()
    }


def _lines(blocks: Iterable[Line | Grid]) -> Iterator[Line]:
    """A row of short cells is one line, with its last number. Other cells may hold questions."""
    for block in blocks:
        if isinstance(block, Line):
            yield block
            continue
        for row in block.rows:
            cells = [list(_lines(cell)) for cell in row]
            lines = [line for cell in cells for line in cell]
            if lines and all(len(cell) < 2 for cell in cells):
                texts = (cell[0].text if cell else Text("–") for cell in cells)
                lines = [lines[-1]._replace(text=Text.join(texts, " | "))]
            yield from lines


def _leads_on(line: Line, own: _Pairs) -> bool:
    """A heading or a sentence that the card above doesn't hold goes with the next."""
    kind = tokenise(line).kind
    return kind == "heading" or (kind == "text" and _is_missing(line, own))


def _runs(text: Text) -> list[tuple[str, str]]:
    """Each stretch of text, with the looks in which keys are marked."""
    pairs = zip(text.chars, text.styles or [PLAIN] * len(text.chars), strict=True)
    return [
        (_spelt("".join(char for char, _ in run), style), _looks(style))
        for style, run in groupby(pairs, lambda pair: pair[1])
    ]


def _spelt(chars: str, style: Style) -> str:
    thing = "a picture" if style.picture else style.lost
    return chars.replace(OBJECT, style.latex or f"[{thing}]")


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


def _is_missing(line: Line, on_cards: _Pairs) -> bool:
    words = _words(line.text.chars)
    is_sentence = len(words) >= _FEWEST_WORDS and tokenise(line).kind != "answer"
    return is_sentence and on_cards.isdisjoint(pairwise(words))
