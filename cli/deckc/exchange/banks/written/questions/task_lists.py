"""A lettered list whose question sets a task for each item: the items are parts, not options."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from deckc.exchange.banks.written.labels.parts import is_among_choices, is_task
from deckc.exchange.banks.written.labels.wording import TELLS, names_a_count, sentences
from deckc.exchange.banks.written.questions.families import lead_and_parts
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.questions.option_lists import (
    CLOSING_SIGN,
    is_marked,
    lists_blanks,
)
from deckc.exchange.banks.written.text import OBJECT

_OPEN_SECTION = r"(?:short|long)[ -]answer|structured|essay|free[ -]response|open[ -]ended"
_CHOOSES = re.compile(
    r"(?i)\b(?:which|best|most|except|choose|select|circle|tick|check|pick|underline|correct|odd"
    r"|incorrect|among|options?|(?:re)?arrange|rank|order|match|sequence"
    r"|(?:from|out of) the (?:following|list|given|choices|\w+ (?:given|listed|below)))\b"
)
# In `Name an animal which has these parts:`, the word asks for no choice.
_RELATIVE = re.compile(r"(?i)(\b(?:give|name|write|state|mention) (?:\w+ ){2,6})which (?!of|one)")
_SUMS_UP = re.compile(r"(?i)(?:of|all) (?:the above|these)")
_USING = re.compile(r"(?i)use [^.]{3,60}? to (?=\w+:?$|find)")
_FOR_EACH = re.compile(
    r"(?i)\b(?:each|(?:these|following)(?: \w+){0,2} \w+s|following(?! \w)|notes on"
    r"|(?:complete|balance|solve) the (?:\w+ )?(?:equation|reaction|sentence)s)\b"
)
_TITLE = re.compile(r"^(?:[A-Z]\w+ )(?:\w+ ){0,3}[A-Z]\w+: (?=[A-Z])")
_FOR_EACH_UNTOLD = re.compile(r"(?i)\beach of the(?:se| following)\b|what happens (?:when|if):?$")
# The list below `Write a report that:` says what one piece of work must hold.
_ONE_PIECE = re.compile(
    r"(?i)(?:write|create|design|draw) (?:an?|one) (?!.*\b(?:each|note|equation))"
)
_UNFINISHED = re.compile(r"(?i)\b(?:of|for|in|on|when|if|with|between|by|from|to|why|how)[ :]*$")
_ONLY_A_COMMAND = re.compile(
    r"(?i)(?:^|[.,] +)(?:calculate|find|determine|compute|work out|define|explain|describe"
    r"|help (?:\w+ ){1,3}(?:know|find|determine)) ?[:;]$"
)


def with_lists_as_parts(items: Sequence[Item], colour: str) -> list[Item]:
    """A list that has the answers' `colour` is an answer."""
    sizes = Counter(len(item.options) for item in items if len(item.options) > 2)
    is_mostly_choice = max(sizes.values(), default=0) * 2 > len(items)
    # A test of choices may still have a section of open questions.
    asked = Counter(item.headings for item in items)
    listing = Counter(item.headings for item in items if item.options)
    surely_options = options_by_place(items)
    result: list[Item] = []
    for item in items:
        is_among_open = asked[item.headings] > max(listing[item.headings] * 2, 2)
        is_answer = colour and all(
            option.token.rest.share(lambda style: colour in (style.highlight, style.colour)) > 0.95
            for option in item.options
        )
        may_be_parts = not is_answer and id(item) not in surely_options
        is_set = may_be_parts and (
            sets_a_task_for_each(item, is_mostly_choice and not is_among_open)
            or _are_tasks_below_a_scene(item)
        )
        if is_set or (not is_answer and _finishes_a_command(item)):
            result += lead_and_parts(item)
            own = list(takewhile(lambda token: token.kind != "explanation", item.after))
            result[-1].stem += [token.as_text() for token in own]
            result[-1].after = item.after[len(own) :]
        else:
            result.append(item)
    return result


def options_by_place(items: Sequence[Item]) -> set[int]:
    """The `id` of each question whose neighbours show that its list is one of options."""
    choices = [0 if sets_a_task_for_each(item, False) else len(item.options) for item in items]
    return {id(i) for n, i in enumerate(items) if is_among_choices(len(i.options), choices, n)}


def sets_a_task_for_each(item: Item, is_mostly_choice: bool = True) -> bool:
    """As `Convert these:` does. Among choices, `Find the mass of:` may lead to options too."""
    if not (item.labelled and _is_unanswered_list(item)) or is_marked(item):
        return False
    lines = [t.rest.chars for t in item.stem if not t.line.verbatim and t.rest.chars != OBJECT]
    if not is_mostly_choice and any(map(_FOR_EACH.search, lines)):
        lines = [_RELATIVE.sub(r"\1that ", line) for line in lines]
    if any(map(_CHOOSES.search, lines)):
        return False
    text = " ".join(lines[-2:])
    untitled = (_TITLE.sub("", line) for line in lines[-2:])
    said = [_USING.sub("", each, 1) for line in untitled for _, each in sentences(line)]
    if any(map(_ONE_PIECE.match, said)):
        return False
    tasks = [each for each in said if TELLS.match(each)]
    return (
        all(option.token.rest.chars.rstrip("_ ").endswith(":") for option in item.options)
        or (item.is_under(_OPEN_SECTION) and "?" not in text and "__" not in text)
        or bool(_FOR_EACH_UNTOLD.search(text))
        or any(map(_FOR_EACH.search, tasks))
        or (not is_mostly_choice and bool(tasks) and _leads_on(tasks[-1], len(item.options)))
    )


def _finishes_a_command(item: Item) -> bool:
    """Words below a bare `Calculate:` say what to calculate, even if some of them are bold."""
    if not (item.stem and _ONLY_A_COMMAND.search(item.stem[-1].rest.chars[-60:])):
        return False
    tokens = [option.token for option in item.options]
    are_words = all(re.match(r"[^\W\d]{3}", t.rest.chars) and not t.sign for t in tokens)
    is_signed = any(CLOSING_SIGN.search(token.rest.chars) for token in tokens)
    return are_words and not is_signed and _is_unanswered_list(item)


def _are_tasks_below_a_scene(item: Item) -> bool:
    """A question with a number has had such parts found already."""
    text = " ".join(token.rest.chars for token in item.stem)
    if item.labelled or not text.endswith(".") or _CHOOSES.search(text) or is_marked(item):
        return False
    return _is_unanswered_list(item) and all(is_task(option.token) for option in item.options)


def _leads_on(task: str, size: int) -> bool:
    """Three lines below `List three metals:` are its answer."""
    is_open = task.endswith((":", ";")) and not names_a_count(task, size)
    return is_open or bool(_UNFINISHED.search(task))


def _is_unanswered_list(item: Item) -> bool:
    tokens = [option.token for option in item.options]
    if len(tokens) < 2 or item.blank_key or item.answered:
        return False
    if lists_blanks(item) or tokens[0].line.shared:
        return False
    return all(t.letter and t.rest and not _SUMS_UP.search(t.rest.chars) for t in tokens)
