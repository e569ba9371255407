"""What looks like a question but isn't set: a worked example, or the place of a deleted one."""

import re
from dataclasses import replace
from itertools import pairwise

from deckc.exchange.banks.written.labels.tokens import Token, asks
from deckc.exchange.banks.written.questions.items import Item

_SHOWS_HOW = re.compile(
    r"(?i)^\W*(?:(?:worked|solved|an?) )?(?:example|sample|e\.g|ejemplo|exemple|beispiel|exemplo)"
    r"(?: question| problem| item)?(?: \d)?\s*(?:[:.)–—-]|$)"
    r"|\b(?:like this|like so|as shown(?: here| below)?|(?:for|an|the|this) example)\s*:$"
    r"|\b(?:an X|a tick|a cross|your answers?)\b.*\b(?:as follows|thus)\s*:$"
    r"|\b(?:done|answered|completed) for you\b"
)
_WITHDRAWN = re.compile(
    r"(?i)\W*(?:(?:this )?(?:question|item) (?:(?:has been|was|is) )?)?"
    r"(?:removed|deleted|withdrawn|omitted|cancell?ed|void(?:ed)?)\W*"
)


def without_samples(items: list[Item], left_out: list[Token]) -> list[Item]:
    """An example stands outside the numbering. Where many are examples, they are the test."""
    items = _with_first_sample_apart(items)
    samples = {id(item): item for item, below in pairwise(items) if _is_sample(item, below)}
    if len(samples) * 3 > len(items):
        return items
    for item in samples.values():
        own = (*item.stem, *(option.token for option in item.options), *item.after)
        left_out += (token.as_text() for token in own)
    return [item for item in items if id(item) not in samples]


def _with_first_sample_apart(items: list[Item]) -> list[Item]:
    """Between numbered instructions and question 1, it seems to be the last instruction's."""
    at = next((n for n, item in enumerate(items[:-1]) if item.options), 0)
    if not at or items[at + 1].number != 1 or any(map(asks, items[at].stem[:1])):
        return items
    item = items[at]
    start = next((n for n, t in enumerate(item.stem) if _SHOWS_HOW.match(t.rest.chars)), 0)
    rule = replace(item, stem=item.stem[:start], options=[], after=[])
    sample = replace(item, number=0, stem=item.stem[start:])
    return [*items[:at], rule, sample, *items[at + 1 :]] if start else items


def _is_sample(item: Item, below: Item) -> bool:
    lines = (
        token.line.text.chars for token in (*item.before[-2:], *item.stem[:2], *item.stem[-1:])
    )
    is_counted = item.number or item.is_bonus or below.number == 2
    return not is_counted and any(map(_SHOWS_HOW.search, lines))


def is_withdrawn(item: Item) -> bool:
    """Such a line keeps its number, so that the key still fits."""
    chars = item.stem[0].rest.chars if len(item.stem) == 1 and not item.options else ""
    # One bare word may be a term to define.
    return bool(_WITHDRAWN.fullmatch(chars)) and not chars.isalpha()
