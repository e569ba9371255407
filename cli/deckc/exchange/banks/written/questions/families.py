"""A question in parts: each part gets the text that leads up to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from string import ascii_lowercase

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import is_only_a_task
from deckc.exchange.banks.written.labels.tokens import ROMAN, tokenise
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.questions.option_lists import (
    fold_into_stem,
)


def without_leads(items: Sequence[Item]) -> list[Item]:
    """Take away each item that only leads in to its parts, and give them its text."""
    _adopt_statements(items)
    kept: list[Item] = []
    for index, item in enumerate(items):
        parts = []
        for other in items[index + 1 : index + 60] if item.labelled else ():
            depth = len(item.part)
            if (
                other.number != item.number
                or other.part[:depth] != item.part
                or len(other.part) <= depth
            ):
                break
            parts.append(other)
        if parts and item.options and item.options[0].token.kind == "bullet" and not item.answered:
            fold_into_stem(item)  # Facts for the parts to use
        if not parts or item.options or item.answered:
            kept.append(item)
            continue
        parts[0].before[:0] = item.before
        text = joined_lines(item.stem).chars
        for part in parts:
            own = [token for token in part.intro if token not in item.intro]
            part.intro = [*item.intro]
            if is_only_a_task(text):
                part.directions = text
            else:
                part.intro += [*item.stem, *item.after]
            part.intro += own
    return kept


def share_scenes(items: Sequence[Item]) -> None:
    """With no number above them, parts that have their own answers are questions by now."""
    for index, item in enumerate(items):
        if item.number or len(item.stem) < 2 or item.stem[-1].letter not in ("a", "i"):
            continue
        labels = ROMAN if item.stem[-1].letter == "i" else ascii_lowercase
        below = zip(items[index + 1 : index + 8], labels[1:], strict=False)
        later = list(takewhile(lambda each: _is_only_the_part(*each), below))
        scene = [*item.intro, *item.stem[:-1]]
        for part in [item, *(each for each, _ in later)] if later else ():
            part.intro, part.stem = [*scene], [tokenise(part.stem[-1].line).without_label()]


def _is_only_the_part(item: Item, letter: str) -> bool:
    return not (item.number or item.intro) and [t.letter for t in item.stem] == [letter]


def _adopt_statements(items: Sequence[Item]) -> None:
    """A table's statements are the parts of the numbered line that asks if they are true."""
    for index, item in enumerate(items):
        text = joined_lines(item.stem).chars
        if item.number and not item.options and re.search(words.TRUE_OR_FALSE, text, re.I):
            below = takewhile(_is_statement, items[index + 1 : index + 27])
            for letter, each in zip(ascii_lowercase, below, strict=False):
                each.number, each.part = item.number, (*item.part, letter)


def _is_statement(item: Item) -> bool:
    first = item.options[0].token.rest.chars.casefold() if item.options else ""
    return item.labelled and not item.number and first in words.TRUE


def families(items: Sequence[Item]) -> Iterator[list[Item]]:
    """The parts of each question. One without parts is a family by itself."""
    family: list[Item] = []
    for item in items:
        last = family[-1] if family else None
        if last and not (
            item.part and last.part and item.number == last.number and item.part != family[0].part
        ):
            yield family
            family = []
        family.append(item)
    if family:
        yield family


def options_as_parts(item: Item) -> list[Item]:
    """The question, if its lettered lines turn out to be parts."""
    return without_leads(lead_and_parts(item))


def lead_and_parts(item: Item) -> list[Item]:
    """The question without its options, then each of those as a part."""
    lead = replace(item, options=[], after=[], labelled=True)
    parts = [
        replace(
            lead,
            line=option.token.line.number,
            part=(*item.part, option.token.letter),
            stem=[option.token._replace(kind="text"), *option.more],
            before=[],
            intro=[],
            after=[],
            options=[],
        )
        for option in item.options
    ]
    return [lead, *parts]
