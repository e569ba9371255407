"""A question in parts: each part gets the text that leads up to it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from string import ascii_lowercase

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import is_only_a_task
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.questions.option_lists import (
    fold_into_stem,
    is_marked,
    lists_blanks,
)
from deckc.exchange.banks.written.text import OBJECT

_OPEN_SECTION = r"(?:short|long)[ -]answer|structured|essay|free[ -]response|open[ -]ended"
_CHOOSES = re.compile(
    r"(?i)\b(?:which|best|most|except|choose|select|circle|tick|check|pick|underline|correct|odd"
    r"|incorrect|among|(?:from|out of) the|options?|(?:re)?arrange|rank|order|match|sequence)\b"
)
_ONE_PIECE = re.compile(
    r"(?i)\b(?:write|create|design|draw) (?:an?|one) (?!.*\b(?:each|notes?|equation)\b)"
)
_TASK = (
    r"(?:^|[.,:]\s+|\buse [^.]* to )(?!wh|how)"
    rf"(?:{words.COMMAND}|convert|classify|solve|simplify)[^.?]*"
)
_FOR_EACH = re.compile(
    rf"(?i){_TASK}\b(?:each|(?:these|following)(?: \w+){{0,2}} \w+s\b|following(?! \w)|notes on)"
    rf"|\bfor each\b.*{_TASK}|\beach of the(?:se| following)\b|what happens (?:when|if)\W*$"
)
_UNFINISHED = re.compile(
    rf"(?i){_TASK}\b(?:of|for|in|on|when|if|with|between|by|from|to|why|how|following .*)\W*$"
    rf"|^{words.COMMAND}:?$|{_TASK}:$"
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


def _adopt_statements(items: Sequence[Item]) -> None:
    """A table's statements are the parts of the numbered line that asks if they are true."""
    for index, item in enumerate(items):
        text = joined_lines(item.stem).chars
        if item.number and not item.options and re.search(words.TRUE_OR_FALSE, text, re.I):
            below = takewhile(
                lambda e: e.labelled and e.options and not e.number, items[index + 1 : index + 27]
            )
            for letter, each in zip(ascii_lowercase, below, strict=False):
                each.number, each.part = item.number, (*item.part, letter)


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
    return without_leads(_lead_and_parts(item))


def with_lists_as_parts(items: Sequence[Item]) -> list[Item]:
    """Make parts of each unkeyed list that its question sets a task for, item by item."""
    sizes = Counter(len(item.options) for item in items if len(item.options) > 2)
    is_mostly_choice = max(sizes.values(), default=0) * 2 > len(items)
    result: list[Item] = []
    for item in items:
        if not sets_a_task_for_each(item, is_mostly_choice):
            result.append(item)
            continue
        result += _lead_and_parts(item)
        result[-1].stem += [token.as_text() for token in item.after]
    return result


def sets_a_task_for_each(item: Item, is_mostly_choice: bool = True) -> bool:
    """As `Convert these:` does. Among choices, `Find the mass of:` may lead to options too."""
    letters = [option.token.letter for option in item.options]
    if len(letters) < 2 or not all(letters) or not item.labelled or item.blank_key:
        return False
    if item.answered or is_marked(item) or lists_blanks(item) or item.options[0].token.line.shared:
        return False
    lines = [t.rest.chars for t in item.stem if not t.line.verbatim and t.rest.chars != OBJECT]
    text = " ".join(lines[-2:])
    if (
        _CHOOSES.search(" ".join(lines))
        or _ONE_PIECE.search(text)
        or not all(option.token.rest for option in item.options)
    ):
        return False
    if any(
        re.search(r"(?i)(?:of|all) (?:the above|these)", o.token.rest.chars) for o in item.options
    ):
        return False
    are_prompts = all(option.token.rest.chars.rstrip("_ ").endswith(":") for option in item.options)
    if item.is_under(_OPEN_SECTION) and "?" not in text and "__" not in text:
        return True
    return bool(
        are_prompts or _FOR_EACH.search(text) or (not is_mostly_choice and _UNFINISHED.search(text))
    )


def _lead_and_parts(item: Item) -> list[Item]:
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
