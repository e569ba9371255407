"""The page numbers and running headers of text that was copied from printed pages."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import DIRECTION, SECTION
from deckc.exchange.banks.written.labels.tokens import Token, asks, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import OBJECT, Grid, Line, Text

_SHORTEST_PAGE = 10  # lines
_NAMED_PAGE = re.compile(
    r"(?i)\W*(?:(?:page|p[áa]g(?:ina|\.)|seite|pg\.?)\s*\d+(?:\s*(?:of|de|sur|von|/)\s*\d+)?"
    r"|\d+\s*\|\s*p ?a ?g ?e)\W*|.{0,60}\bpage\s+\d+\s+of\s+\d+\W*"
)
_BARE_PAGE = re.compile(r"(?:[-–—] ?)?(\d{1,3})(?: ?[-–—]|\s?(?:/|of)\s?\d{1,3})?")
_NUMBER_BESIDE = re.compile(r"(?i)^\d+(?:\t|\s{3})|(?:\t|\s{3}|\||\bpage )\s*\d+$")
_FILLED_IN = re.compile(
    r"(?i:(?P<whose>(?:student|pupil|candidate)(?:['’]?s)? |your )?(?:full )?"
    r"(?:name|nombre|nom|nome)) ?:[\s_]*[^\W\d_][^\d:=?]{1,40}?"
    r"(?P<more>\b(?i:date|class|period|block|grade|section|roll|fecha|datum|klasse)[\w. ]{0,8}:.*)?"
)
_OF_THE_TEST = re.compile(rf"(?i)\b(?:{words.KEY_HEADING}|{words.TRUE_OR_FALSE})\b|{OBJECT}")


def without_page_margins(blocks: Sequence[Line | Grid]) -> list[Line | Grid]:
    """A header's first appearance stays, if it is the file's title."""
    blank = Line(0, Text("|"), verbatim=True)
    tokens = [tokenise(block if isinstance(block, Line) else blank) for block in blocks]
    dropped = _page_numbers(tokens)
    edges = dropped | {n for n, token in enumerate(tokens) if token.line.new_page}
    dropped |= {*_headers(tokens, edges), *_names(tokens)}
    kept: list[Line | Grid] = []
    gap = False
    for index, block in enumerate(blocks):
        gap |= tokens[index].line.gap
        if index not in dropped:
            is_cut = index - 1 in dropped or index in edges
            if is_cut and isinstance(block, Line):
                block = block._replace(gap=gap and not block.text.chars[0].islower())
            kept.append(block)
            gap = False
    return kept


def _names(tokens: Sequence[Token]) -> list[int]:
    """A pupil's name opens the file, or says what it is. `Name: Iron oxide` may be data."""
    plain = ((n, t.rest.chars) for n, t in enumerate(tokens) if t.kind in ("text", "heading"))
    found = {n: match for n, chars in plain if (match := _FILLED_IN.fullmatch(chars))}
    asked = (n for n, t in enumerate(tokens) if t.value or holds_a_task(t.rest.chars))
    end = min(next((n for n in asked if n not in found), 4), 4)
    first = {token.rest.chars for token in tokens[:end]}
    is_only = len({match[0] for match in found.values()}) == 1
    return [n for n, m in found.items() if m["whose"] or m["more"] or (is_only and m[0] in first)]


def _are_a_page_apart(places: Sequence[int]) -> bool:
    """The last page may be short."""
    steps = [b - a for a, b in pairwise(places)]
    return bool(steps) and min(steps[:-1] or steps) >= _SHORTEST_PAGE


def _page_numbers(tokens: Sequence[Token]) -> set[int]:
    """A bare number may also be a question's, an option or an answer."""
    lines = {n: token.line for n, token in enumerate(tokens) if not token.line.verbatim}
    named = {n for n, line in lines.items() if _NAMED_PAGE.fullmatch(line.text.chars)}
    bare = {
        n: int(m[1]) for n, line in lines.items() if (m := _BARE_PAGE.fullmatch(line.text.chars))
    }
    breaks = [n for n, token in enumerate(tokens) if token.line.new_page]
    if breaks:
        ends = list(enumerate([*breaks, len(tokens)], 1))
        feet = {n for page, end in ends for n in (end - 2, end - 1) if bare.get(n) == page}
        heads = {n for page, end in ends for n in (end, end + 1) if bare.get(n) == page + 1}
        found = max(feet, heads, key=len)
        return named | (found if len(found) >= len(breaks) else set())
    values = list(bare.values())
    count_on = values in [list(range(first, len(values) + first)) for first in (1, 2)]
    labels = sum(token.kind in ("number", "question") for token in tokens)
    are_pages = count_on and _are_a_page_apart(list(bare)) and labels > len(bare)
    return named | (set(bare) if are_pages else set())


def _headers(tokens: Sequence[Token], edges: set[int]) -> Iterator[int]:
    """Lines that come again a page later: at a page's edge, or where they interrupt the test."""
    repeats: dict[str, list[int]] = {}
    for index, token in enumerate(tokens):
        chars = token.line.text.chars
        is_plain = token.kind == "text" and not (token.line.verbatim or asks(token))
        # Below a letter by itself stands its option.
        is_plain &= not (
            index and tokens[index - 1].kind == "letter" and not tokens[index - 1].rest
        )
        if (
            is_plain
            and len(chars) > 8
            and not (DIRECTION.match(chars) or _OF_THE_TEST.search(chars))
        ):
            repeats.setdefault(" ".join(_NUMBER_BESIDE.sub("", chars).split()), []).append(index)
    beside = {index + step for index in edges for step in (-1, 1)}
    found = {
        text: places
        for text, places in repeats.items()
        if _are_a_page_apart(places) or (len(places) > 1 and beside.issuperset(places))
    }
    repeated = {index for places in found.values() for index in places}
    for text, places in found.items():
        later = [index for index in places if index > 3]
        at_edges = all(any(index + step in edges for step in range(-2, 3)) for index in later)
        below = [
            next((tokens[n] for n in range(index, len(tokens)) if n not in repeated), tokens[index])
            for index in later
        ]
        is_title = later != places and " " in text and not SECTION.fullmatch(text)
        # A line that first stands below question 1 is no title: several questions share it.
        is_title = is_title and not any(token.value == 1 for token in tokens[: places[0]])
        parts_options = any(token.kind == "letter" and token.value > 1 for token in below)
        interrupts = any(token.value > 1 or token.kind in ("letter", "answer") for token in below)
        if at_edges or (is_title and interrupts) or (parts_options and len(places) > 2):
            yield from later
