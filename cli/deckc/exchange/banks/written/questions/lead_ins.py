"""Text below the room for one question's answer, which leads in to the next questions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from deckc.exchange.banks.written.labels.parts import is_task
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.questions.context import (
    MOST_USERS,
    has_figure,
    is_figure,
    opens_passage,
    refers,
)
from deckc.exchange.banks.written.questions.items import Item

_TITLE = re.compile(r"(?!(?:Fig|Table|Diagram|Graph))[A-Z][^\s=]*(?: [^\s=]+){0,5}(?<![.:,])")
_WORD = re.compile(r"[^\W\d]{5,}?(?=s?\b)")
_COMMON_WORDS = {"which", "about", "their", "there", "these", "would", "could", "using", "question"}


def move_lead_ins(items: Sequence[Item]) -> None:
    """A title becomes a heading. The rest goes to the questions that are about it."""
    found = {
        index: start
        for index, (previous, item) in enumerate(pairwise(items), 1)
        if not item.before and (start := _start(previous, item)) is not None
    }
    # Where most questions have such text, it is their answers, typed below the lines.
    if len(found) > max(len(items) * 0.5, 1):
        return
    for index, start in found.items():
        previous, item = items[index - 1], items[index]
        lines = previous.after if previous.options else previous.stem
        lead_in = lines[start:]
        del lines[start:]
        if _is_title(lead_in[0]) and not item.part:
            item.before = [lead_in.pop(0)._replace(kind="heading")]
            _add_heading(item.before[0].rest.chars, items[index:])
        if any(map(opens_passage, lead_in)):
            item.before += lead_in
            continue
        item.intro += lead_in
        for later, other in enumerate(items[index + 1 : index + MOST_USERS], index + 1):
            if later in found or other.before or not _is_about(other, lead_in, item):
                break
            other.intro += lead_in


def _start(previous: Item, item: Item) -> int | None:
    """Where the lines at the end of `previous` start that aren't its own."""
    lines = previous.after if previous.options else previous.stem
    if previous.answered or not item.stem or (previous.after and not previous.options):
        return None
    tail = list(takewhile(lambda t: t.kind == "text" and not _is_asked(t), reversed(lines)))
    if len(tail) == len(lines) and not previous.options:
        return None
    starts = [n for n in range(len(lines) - len(tail), len(lines)) if lines[n].line.after_room]
    if not starts:
        return None
    # A line such as `My plan:` has room of its own below it.
    start = max(n for n in starts if n == starts[0] or lines[n - 1].rest.chars.endswith(":"))
    if len(lines) - start > 1 and all(_is_title(token) for token in lines[start:]):
        return None  # Options without letters
    is_sure = any(map(is_figure, lines[start:])) and refers(item) and not has_figure(item)
    if any(map(is_figure, lines[start:])):
        own = previous if previous.options else replace(previous, stem=lines[:start])
        if (refers(own) and not (has_figure(own) or own.part)) or (
            is_figure(lines[start]) and not is_sure
        ):
            return None
    # Text with room of its own below it is one more thing to answer.
    return start if is_sure or not item.stem[0].line.after_room else None


def _is_title(token: Token) -> bool:
    chars = token.rest.chars
    bare = chars.rstrip(" :") if chars.istitle() else chars
    return bool(_TITLE.fullmatch(bare)) and not is_figure(token)


def _is_asked(token: Token) -> bool:
    return not token.line.verbatim and (is_task(token) or "___" in token.rest.chars)


def _add_heading(title: str, items: Sequence[Item]) -> None:
    above = items[0].headings
    for item in takewhile(lambda each: each.headings == above, items):
        item.headings = (*above, title)


def _is_about(item: Item, lead_in: Sequence[Token], first: Item) -> bool:
    """A later part of the same question may need any text; another question, only its data."""
    if has_figure(item):
        return False
    if item.number != first.number and (first.part or not any(map(is_figure, lead_in))):
        return False
    return refers(item) or bool(_words(item.stem) & _words(lead_in))


def _words(tokens: Sequence[Token]) -> set[str]:
    return {word for t in tokens for word in _WORD.findall(t.rest.chars.lower())} - _COMMON_WORDS
