"""Text whose lines were broken at the page's margin, as when it is copied from a PDF."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import asks, tokenise
from deckc.exchange.banks.written.text import OBJECT, Grid, Line, Text

_WIDTHS = range(45, 140)
_FULL = 0.8
"""How much of the width a broken line fills, with the next word. Letters differ in width."""
_OPTION = r"[(\[]?[a-eA-E][.)\]]"
_COLUMNS = re.compile(rf"\S(?:\t|\s{{3}})(?!\s*{_OPTION})")
_ROW = re.compile(rf"(?<!\S){_OPTION}(?=\s|$|(?<=\))\w|[A-Z][a-z])")
_CLOSING_MARK = re.compile(
    rf"(?i)\(correct\)(?:$|\s\s+\(?[b-e][.)])|[*{words.TICKS}] {{3,}}\(?[b-e][.)]"
)
_CLOSING_BLANK = re.compile(r"_{3,30} ?[.?]|_{3,}[^\W_][^_]{0,38}_{3,} ?[.?]?")
_SENTENCE_GOES_ON = re.compile(r"[a-zà-ÿ]+,? [^=]{40}|[a-zà-ÿ][^=]*[a-zà-ÿ][?.:]$")
_OPEN_BRACKET = re.compile(r"\s\([^()]*(?:\d|[^\w.?:)]|\b(?:and|or|to))$")
_UNFINISHED = re.compile(
    r"(?:[,(=+×]|\s\(?[b-e]\)|[\w ]-|\b(?:the|an?|of|in|to|and|or|for|with|by|from|at|on|that"
    r"|between|than|el|las?|los|del?|y|les?|des|du|et|der|die|das|und|d[ao]))$"
)


def unwrapped(blocks: Sequence[Line | Grid]) -> list[Line | Grid]:
    """Join each broken line to the next, if the file's lines all end at one margin."""
    lines = [block for block in blocks if isinstance(block, Line)]
    width = _width(lines)
    # Where empty lines part the paragraphs, only a broken line has another right below it.
    close = [_is_full(above, line, width) for above, line in pairwise(lines) if not line.gap]
    are_parted = sum(close) >= max(len(close) * 0.9, 4)
    joined: list[Line | Grid] = list(blocks[:1])
    for above, line in pairwise(blocks):
        start = joined[-1]
        if not (isinstance(start, Line) and isinstance(above, Line) and isinstance(line, Line)):
            joined.append(line)
        elif start.text.chars == "•" and line.text.chars != "•" and not start.word_list:
            joined[-1] = line.relabelled(0, "• ")._replace(gap=start.gap, indent=start.indent)
        elif _is_its_end(start, line) or (width and _closes_a_bracket(start, line)):
            joined[-1] = start._replace(text=Text.join([start.text, line.text], " "))
        elif (
            width
            and _may_go_on(line)
            and _is_full(above, line, width)
            and ((are_parted and not line.gap) or _go_on(start, line))
        ):
            space = "" if re.search(r"\w-$", above.text.chars[-2:]) else " "
            joined[-1] = start._replace(text=Text.join([start.text, line.text], space))
        else:
            joined.append(line)
    return joined


def _width(lines: Sequence[Line]) -> int:
    """The length of the longest lines, if sentences break off there and nowhere else; or 0."""
    lengths = sorted(_length(line) for line in lines if _is_prose(line))
    width = lengths[-1 - len(lengths) // 40] if lengths else 0
    if width not in _WIDTHS:
        return 0
    broken = [
        (above, line)
        for above, line in pairwise(lines)
        if line.text.chars[:1].islower() and above.text.chars[-1:].isalnum() and _may_go_on(line)
    ]
    full = [pair for pair in broken if _is_full(*pair, width)]
    # The longest question may lead on to plain options, which all start in the same way.
    starts = {a.number for a, b in pairwise(lines) if b.text.chars[:1].islower() and _may_go_on(b)}
    is_clear = len(full) > 2 or any(
        (_UNFINISHED.search(above.text.chars[-12:]) or line.text.chars[-1] in "?.")
        and (line.number not in starts or _length(line) > width * _FULL)
        for above, line in full
    )
    return width if is_clear and len(full) >= len(broken) * 0.7 else 0


def _length(line: Line) -> int:
    return line.indent + len(line.text.chars)


def _is_prose(line: Line) -> bool:
    """A wide space may follow its label, but after that it parts columns."""
    return not (line.verbatim or line.heading or _COLUMNS.search(line.text.chars, 6))


def _is_full(above: Line, line: Line, width: int) -> bool:
    needed = _length(above) + 1 + len(line.text.chars.partition(" ")[0])
    return _is_prose(above) and needed > width * _FULL


def _may_go_on(line: Line) -> bool:
    """It may even after an empty line, which copying puts between widely spaced lines."""
    is_apart = line.gap and not _SENTENCE_GOES_ON.match(line.text.chars)
    is_apart = is_apart or bool(line.word_list) or line.text.chars[:1] in OBJECT
    is_option = re.match(rf"[a-ho]\s+[A-Z\d]|[{words.TICKS}*]", line.text.chars)
    return not (is_apart or is_option) and _is_prose(line) and tokenise(line).kind == "text"


def _go_on(start: Line, line: Line) -> bool:
    """Whether it is the same sentence. An option or an answer seldom ends with a full stop."""
    chars = start.text.chars
    if chars.isupper() and line.text.chars.isupper() and chars[-1].isalpha():
        return line.text.chars[-1] in "?."
    if _goes_on_with_options(chars, line.text.chars):
        return True
    if chars[-1] in "?:.!…_" or start.folded != line.folded:
        return False
    if line.text.chars[0].islower() or _UNFINISHED.search(chars[-12:]):
        return True
    kind = tokenise(start).kind
    if kind in ("letter", "bullet", "answer"):
        return line.indent > start.indent or line.text.chars.count(")") > line.text.chars.count("(")
    is_title = kind == "text" and chars.istitle()
    return asks(tokenise(line)) and not is_title


def _goes_on_with_options(above: str, below: str) -> bool:
    """Whether the break is within a row of options."""
    labels = list(_ROW.finditer(above, max(len(above) - 400, 0)))
    if not labels:
        return False
    due = chr(ord(labels[-1][0].strip("([")[0]) + 1)
    is_next = any(due in label[0] for label in _ROW.finditer(below))
    is_in_a_row = len(labels) > 1 or labels[0][0][-1] != "."
    is_cut = labels[-1].end() == len(above) or (len(labels) > 1 and not above.endswith("."))
    return is_next or (is_cut and is_in_a_row and not below.endswith("?"))


def _closes_a_bracket(start: Line, line: Line) -> bool:
    """The rest of `(see step 2).` looks like a label, and that of `(2 marks)` like text."""
    if line.gap or line.word_list or start.verbatim or line.verbatim:
        return False
    is_open = _OPEN_BRACKET.search(start.text.chars[-70:])
    return bool(is_open and re.match(r"\w+\)[.,?]|[A-Za-z][a-z]{3,}\)", line.text.chars))


def _is_its_end(start: Line, line: Line) -> bool:
    """Whether the line is a closing blank, or starts with the mark of the option above."""
    if line.gap or start.heading or start.verbatim:
        return False
    if _CLOSING_MARK.match(line.text.chars):
        is_bulleted = start.text.chars[:2] == line.text.chars[:2]
        is_row = len(_ROW.findall(start.text.chars)) > 1 and not is_bulleted
        return tokenise(start).kind == "letter" and (is_row or line.text.chars[0] == "(")
    return bool(_CLOSING_BLANK.fullmatch(line.text.chars)) and start.text.chars[-1:].isalpha()
