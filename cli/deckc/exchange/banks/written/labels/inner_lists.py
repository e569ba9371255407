"""Where a numbered list within a question ends, and whether it is one."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import SECTION
from deckc.exchange.banks.written.labels.tokens import (
    PROMPT,
    Token,
    asks,
    starts_as_question,
)
from deckc.exchange.banks.written.labels.wording import TELLS, holds_a_task, sentences

INSTRUCTION = re.compile(
    rf"\W*(?:{words.INSTRUCTION}|{words.DIRECTION}|{words.QUESTION_TYPE}\W*$)", re.I
)
_FOR_EACH = re.compile(
    r"(?i)(?!.*\b(?:which|among|from|correct|best|order|rank|arrange)\b)"
    r".*\b(?:each|these|following(?: \w+)*(?<=[sg])\W*$).*"
)
_IN_ANSWERS = ("text", "number", "bullet")


def end_of_inner_list(tokens: Sequence[Token], start: int, last: int, worded: bool) -> int:
    """Where the numbered list within a question that starts here ends; 0 if it is none."""
    first = tokens[start]
    if first.value != 1 or start == 0 or first.line.heading:
        return 0
    in_columns = [(token.value, token.shape) for token in tokens[start : start + 4]]
    if in_columns == [(value, first.shape) for value in (1, 3, 2, 4)]:
        return start + 4
    items, end = [first], start + 1
    # Options in brackets may run on, or have a picture each.
    reach = 3 if first.shape == "(1)" else 1
    for index in range(start + 1, len(tokens)):
        if _is_next_item(tokens, index, items, last):
            items, end = [*items, tokens[index]], index + 1
        elif _hangs(tokens[index], items[-1]):
            end += end == index
        elif tokens[index].kind != "text" or index + 1 - end >= reach:
            break
    later = next((token for token in tokens[end : end + 30] if token.kind == "number"), first)
    is_alike = (later.shape, later.line.word_list) == (first.shape, first.line.word_list)
    runs_on = is_alike and later.value == len(items) + 1 > 2
    if not last and runs_on and any(holds_a_task(item.rest.chars) for item in items):
        return 0  # The first questions, since their numbers run on
    return end if _is_inner_list(tokens, start, items, tokens[end : end + 12], last, worded) else 0


def _hangs(token: Token, item: Token) -> bool:
    """Whether it is the rest of a long item's sentence, indented below it."""
    goes_on = token.kind == "text" and token.rest.chars[:1].islower() and not token.line.gap
    return goes_on and token.line.indent > item.line.indent and len(item.rest.chars) > 40


def _is_inner_list(
    tokens: Sequence[Token],
    start: int,
    items: list[Token],
    below: Sequence[Token],
    last: int,
    worded: bool,
) -> bool:
    first, above = items[0], tokens[start - 1]
    longest = 99 if above.kind == "question" and first.line.word_list else 12  # Numbered code
    if not 2 <= len(items) <= longest or above.kind in ("heading", "rule"):
        return False
    are_four = first.shape == "(1)" != above.shape and above.kind == "question" and len(items) == 4
    if are_four and re.search(r"(?i)\bwhich\b", above.rest.chars):
        return True  # `Which question can be tested?` has questions as its options.
    if sum(
        asks(item) or starts_as_question(item) or _ends_in_a_task(item) for item in items
    ) * 2 >= len(items):
        return False
    if _is_within_an_answer(tokens, start, items, last):
        return True
    if above.kind == "question" or PROMPT.fullmatch(above.rest.chars):
        return True
    following = next((token for token in below if token.kind != "text"), None)
    if (
        first.shape == "(1)"
        and following
        and following.kind == "answer"
        and len(items) < 6
        and last
    ):
        return True
    if (
        SECTION.match(above.rest.chars)
        or _opens_a_section(tokens[max(start - 3, 0) : start], last)
        or INSTRUCTION.match(above.rest.chars)
        or (following and following.line.shared)
    ):
        return False
    if above.kind == "letter" and _is_below_a_matching_list(tokens, start):
        return False
    if following and (following.kind in ("letter", "answer") or following.value == last + 1 > 1):
        return True
    if not worded and TELLS.match(above.rest.chars) and _FOR_EACH.fullmatch(above.rest.chars):
        return False
    restarts = following is not None and (following.kind, following.value) == ("number", 1)
    leads_in = asks(above) or above.rest.chars.endswith((":", "…", "..."))
    in_brackets = first.shape == "(1)" and above.kind == "text"
    return leads_in or in_brackets or bool(worded and last) or (restarts and not last and start > 3)


def _opens_a_section(above: Sequence[Token], last: int) -> bool:
    """Whether only directions stand between a section's heading and here."""
    if not (last or any(re.search(words.MATCH, token.rest.chars, re.I) for token in above[:-1])):
        return False  # Where nothing is numbered, the line above may be a question.
    for token in reversed(above):
        if token.line.section or (token.kind == "heading" and SECTION.match(token.rest.chars)):
            return True
        if token.kind != "text" or asks(token):
            return False
        if SECTION.match(token.rest.chars):
            return True
    return False


def _is_within_an_answer(
    tokens: Sequence[Token], start: int, items: Sequence[Token], last: int
) -> bool:
    """Whether it follows an answer's label and sets no task, and the next question is to come."""
    above = (t for t in reversed(tokens[max(start - 20, 0) : start]) if t.kind not in _IN_ANSWERS)
    if next(above, tokens[start]).kind != "answer" or any(
        holds_a_task(t.rest.chars) for t in items
    ):
        return False
    below = tokens[start : start + 40]
    asked = next((t for t in below if t.value and holds_a_task(t.rest.chars)), None)
    return asked is not None and asked.value == last + 1 > 1


def _ends_in_a_task(token: Token) -> bool:
    """As `A cart has a mass of 2 kg. Find its weight.` does."""
    return any(start and TELLS.match(each) for start, each in sentences(token.rest.chars))


def _is_below_a_matching_list(tokens: Sequence[Token], start: int) -> bool:
    for token in reversed(tokens[max(start - 30, 0) : start]):
        if token.kind != "letter":
            says_so = re.search(rf"{words.MATCH}|\bquestions \d", token.rest.chars, re.I)
            return token.kind == "heading" or (token.kind == "text" and bool(says_so))
    return False


def _is_next_item(tokens: Sequence[Token], index: int, items: list[Token], last: int) -> bool:
    first, token = items[0], tokens[index]
    if token.kind != "number" or token.shape != first.shape:
        return False
    if token.value != len(items) + 1:
        # Within a row, it is the last label typed again.
        return token.value == items[-1].value > 1 and token.line.number == items[-1].line.number
    if token.line.word_list != first.line.word_list or token.line.indent < first.line.indent - 1:
        return False
    asked = next(
        (t for t in reversed(tokens[max(index - 30, 0) : index]) if t.kind == "question"), None
    )
    if token.value != last + 1 or (asked and first.shape == "(1)" != asked.shape):
        return True
    # It has the number of the next question too.
    following = tokens[index + 1] if index + 1 < len(tokens) else None
    starts_list = following is not None and following.kind == "number" and following.value == 1
    newly_spaced = token.line.gap and len(items) > 1 and not tokens[index - 1].line.gap
    return not (starts_list or newly_spaced or asks(token))
