"""Lines such as `Task 2` or `Extension`, which start a question unless numbered ones follow."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import holds_a_task

_NAME = re.compile(
    r"(?i)\W*(?:(?:task|activity|actividad|activit[ée]|atividade|tarea)\s*#?(?P<number>\d\d?)"
    rf"|{words.BONUS}|extension(?: task| question)?|stretch(?: (?:and|&) challenge)?)"
    r"\s*(?:[-–—:.)!]+\s*(?!\d)|$)(?!.* too\W*$)"
)


def find_named_tasks(tokens: list[Token]) -> None:
    names = {
        index: match
        for index, token in enumerate(tokens)
        if token.kind in ("text", "heading") and not (token.line.verbatim or token.line.folded)
        if (match := _NAME.match(token.rest.chars))
    }
    names = {n: name for n, name in names.items() if not (name["number"] and _is_step(tokens, n))}
    for start, end in pairwise([*names, len(tokens)]):
        token, name = tokens[start], names[start]
        rest, number = token.rest[name.end() :], int(name["number"] or 0)
        below = list(takewhile(lambda each: each.kind != "heading", tokens[start + 1 : end]))
        if not number:
            below = [] if holds_a_task(rest.chars) else below[:2]
        tasks = [each for each in below if holds_a_task(each.rest.chars)]
        has_questions = (
            any(each.kind in ("number", "question") for each in below)
            or sum(each.kind == "letter" and each.value == 1 for each in below) > 1
            or sum(each.kind != "letter" for each in tasks) > 1
        )
        # A sentence that its options finish sets no task in words.
        has_options = number and sum(each.kind == "letter" for each in below) > 1
        if (tasks or has_options or holds_a_task(rest.chars)) and not has_questions:
            tokens[start] = Token("question", token.line, rest, number, "Q" if number else "bonus")


def _is_step(tokens: Sequence[Token], index: int) -> bool:
    """Whether it is one of the tasks, from 1 on, that a numbered question sets."""
    above = list(takewhile(lambda token: token.kind == "text", reversed(tokens[:index])))
    below = list(takewhile(lambda token: token.kind == "text", tokens[index:]))
    asked = tokens[max(index - len(above) - 1, 0)]
    own = [*reversed(above), *below]
    steps = [int(m["number"] or 0) for t in own if (m := _NAME.match(t.rest.chars))]
    if asked.kind not in ("number", "question") or steps[:2] != [1, 2]:
        return False
    following = next(iter(tokens[index + len(below) :]), asked)
    goes_on = (following.kind, following.value) == (asked.kind, asked.value + 1)
    return goes_on or bool(re.search(r"(?i)\b(?:tasks|activities)\b", asked.rest.chars))
