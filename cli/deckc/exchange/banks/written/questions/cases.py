"""Extended matching: a list of options, and below it some cases that are each keyed by a letter."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import breaks_off, holds_a_task
from deckc.exchange.banks.written.questions.items import Item, Option, joined_lines

_FOR_SEVERAL = re.compile(
    r"(?i)extended[ -]matching|\bEMQs?\b|more than once|\b(?:for|in) each\b|\beach of the following"
)
_HOW_OFTEN = re.compile(r"(?i)(?:^|(?<=[.?]))\s*(?:each|the|an?) [^.?]*used[^.?]*more than once")
_SAME_OPTIONS = re.compile(r"(?i)(?:with reference|refer|us[ei])[^.?]*(?:previous|same) options\b")


def take_cases(items: Sequence[Item]) -> None:
    """The first case seems to trail the options, and the others seem to have none."""
    for index, item in enumerate(items):
        below = list(takewhile(lambda t: t.kind == "text" and not t.line.folded, item.after))
        if not (below and _is_keyed(item, item.options)):
            continue
        above = joined_lines(item.stem).chars
        is_shared = _FOR_SEVERAL.search(joined_lines([*item.before, *item.stem, *below]).chars)
        is_title = not (holds_a_task(above) or breaks_off(above) or item.number)
        text = joined_lines(below).chars
        is_asked = text[:1].isupper() and holds_a_task(text)
        if not ((is_title and (is_shared or is_asked)) or _HOW_OFTEN.search(f"{above}.{text}")):
            continue
        del item.after[: len(below)]
        tasks = list(takewhile(lambda token: _FOR_SEVERAL.search(token.rest.chars), below[:-1]))
        item.intro = _without_how_often([*item.stem, *tasks])
        item.stem = below[len(tasks) :]
        for previous, case in pairwise(items[index:] if is_shared else ()):
            if case.options or case.headings != item.headings or not _is_keyed(case, item.options):
                break
            for lines in (previous.after, case.before, case.stem):
                lines[:] = [t for t in lines if not _is_reference(t)]
            case.intro = list(item.intro)
            case.options = [Option(option.token, option.more) for option in item.options]


def _is_keyed(item: Item, options: Sequence[Option]) -> bool:
    """Whether its answer starts with the letter of one of the options."""
    answer = next((token.rest.chars for token in item.after if token.kind == "answer"), "")
    key = re.match(r"\(?(\w)(?:$|[.)]|\s[-–—(])", answer)
    return key is not None and key[1].lower() in (o.token.letter.lower() for o in options)


def _is_reference(token: Token) -> bool:
    return bool(_SAME_OPTIONS.match(token.rest.chars)) and len(token.rest.chars) < 80


def _without_how_often(tokens: Sequence[Token]) -> list[Token]:
    """How often an option may be used means nothing on a card."""
    found = ((token, _HOW_OFTEN.search(token.rest.chars)) for token in tokens)
    cut = (t._replace(rest=t.rest[: m.start()]) if m else t for t, m in found)
    return [token for token in cut if token.rest]
