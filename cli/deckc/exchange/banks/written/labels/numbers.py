"""Telling the numbers of questions from those of a list within a question."""

import re
from collections.abc import Sequence
from itertools import takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels import loose_labels
from deckc.exchange.banks.written.labels.sections import SECTION
from deckc.exchange.banks.written.labels.tokens import (
    PROMPT,
    Token,
    asks,
    starts_as_question,
    tokenise,
)
from deckc.exchange.banks.written.labels.wording import TELLS, holds_a_task, sentences

_INSTRUCTION = re.compile(
    rf"\W*(?:{words.INSTRUCTION}|{words.DIRECTION}|{words.QUESTION_TYPE}\W*$)", re.I
)
_FOR_EACH = re.compile(
    r"(?i)(?!.*\b(?:which|among|from|correct|best|order|rank|arrange)\b)"
    r".*\b(?:each|these|following(?: \w+)*(?<=[sg])\W*$).*"
)
_IN_ANSWERS = ("text", "number", "bullet")
_TASK = re.compile(words.COMMAND, re.I)
_SUBTRACTION = re.compile(r"\d+ ?[-–] ?\(?\.?\d[^=?]*= ?[-.\d]")


def find_subtractions(tokens: list[Token]) -> None:
    """`1 - 0.4 = 0.6` has no label, unless the questions are numbered with a dash too."""
    shapes = {token.shape for token in tokens if token.kind in ("number", "question")}
    others = {t.shape for t in tokens if not _SUBTRACTION.match(t.line.text.chars)} & shapes
    for index, token in enumerate(tokens if others else ()):
        if token.kind == "number" and token.shape not in others:
            tokens[index] = token.as_text()


def settle_numbers(tokens: list[Token]) -> None:
    """A numbered line is a question, unless it is an item of a list inside one."""
    last, index = 0, 0
    in_question = False
    outer: Token | None = None
    worded = sum(token.kind == "question" and token.shape == "Q" for token in tokens) > 1
    while index < len(tokens):
        token = tokens[index]
        if outer and _is_within_a_question(tokens, index, outer):
            tokens[index] = token._replace(line=token.line._replace(heading=0)).as_text()
            index += 1
            continue
        if token.kind == "number" and (
            end := _end_of_inner_list(tokens, index, last, worded and in_question)
        ):
            for inner in range(index, end):
                if tokens[inner].kind != "number":
                    tokens[inner] = tokens[inner].as_text()
            index = end
            continue
        if worded and in_question and _starts_parts(tokens, index):
            index = _take_parts(tokens, index, last)
            continue
        if outer and _is_indented_part(tokens, index, outer):
            tokens[index] = token._replace(kind="question", value=last, part=(str(token.value),))
            index += 1
            continue
        if token.kind == "number":
            if token.line.heading and _is_section_title(tokens, index):
                tokens[index] = token._replace(kind="heading")
            elif _is_text_of_label(tokens, index) or _is_lone_line(tokens, index, last):
                tokens[index] = token._replace(line=token.line._replace(text=token.rest)).as_text()
            elif (
                token.line.folded
                or _continues_a_sentence(tokens, index, last)
                or (outer and _is_indented_answer(tokens, index, outer))
            ):
                tokens[index] = token.as_text()
            else:
                again = tokenise(token.line._replace(text=token.rest, heading=0))
                rest = again.rest if again.kind == "question" else token.rest
                tokens[index] = token._replace(kind="question", rest=rest)
        elif (
            token.kind == "heading"
            and not token.line.section
            and not _is_section_title(tokens, index)
        ):
            tokens[index] = token._replace(kind="question")
        elif token.kind == "text":
            tokens[index] = loose_labels.as_question(tokens, index, last) or token
        if tokens[index].kind == "question" and tokens[index].value:
            last = tokens[index].value
        if tokens[index].kind in ("question", "heading"):
            in_question = tokens[index].kind == "question"
            outer = tokens[index] if in_question and tokens[index].value else None
        index += 1


def _is_indented_part(tokens: Sequence[Token], index: int, outer: Token) -> bool:
    """Whether it is one of the tasks that are numbered from 1 again, further in than `outer`."""
    token = tokens[index]
    if token.kind != "number" or token.line.folded or token.line.indent <= outer.line.indent + 2:
        return False
    above = next(t for t in reversed(tokens[:index]) if t.kind not in ("text", "bullet"))
    if token.value == 1:
        return above is outer and (asks(token) or bool(_TASK.match(token.rest.chars)))
    return above.part == (str(token.value - 1),)


def _is_text_of_label(tokens: Sequence[Token], index: int) -> bool:
    """Pasted from a web page, the text below `Question 7` may be a list of one item."""
    above, line = tokens[index - 1], tokens[index].line
    if not (index and line.word_list and above.shape == "Q" and not above.rest):
        return False
    below = takewhile(lambda token: token.kind != "question", tokens[index + 1 :])
    return all(token.line.word_list != line.word_list for token in below)


def _is_lone_line(tokens: Sequence[Token], index: int, last: int) -> bool:
    """Whether a `1.` parts a question from its options, as a pasted line of code may."""
    above = next((t for t in reversed(tokens[:index]) if t.kind != "text"), tokens[index])
    below = [token for token in tokens[index + 1 : index + 30] if token.kind != "text"]
    if tokens[index].value != 1 or above.kind != "question" or not (last and below):
        return False
    due = next((t.value for t in below if t.kind in ("number", "question")), 0)
    goes_on = due == last + 1 > 2 or (due in (0, last + 1) and asks(above))
    return goes_on and (below[0].kind, below[0].value) == ("letter", 1)


def _starts_parts(tokens: Sequence[Token], index: int) -> bool:
    """Whether a question 1 stands within the text of a `Question 3`."""
    first_two = [(token.kind, token.value) for token in tokens[index : index + 2]]
    if first_two != [("number", 1), ("number", 2)] or tokens[index - 1].kind != "text":
        return False
    above = next(
        (t for t in reversed(tokens[max(index - 12, 0) : index]) if t.kind != "text"), None
    )
    return (
        above is not None and above.shape == "Q" and not SECTION.match(tokens[index - 1].rest.chars)
    )


def _take_parts(tokens: list[Token], start: int, number: int) -> int:
    """Return the index after them."""
    index = start
    while index < len(tokens) and (tokens[index].kind, tokens[index].value) == (
        "number",
        index - start + 1,
    ):
        part = (str(tokens[index].value),)
        tokens[index] = tokens[index]._replace(kind="question", value=number, part=part)
        index += 1
    return index


def _is_section_title(tokens: Sequence[Token], index: int) -> bool:
    """Whether a heading has questions of its own below it, and not just options or an answer."""
    if asks(tokens[index]) or (tokens[index].kind == "number" and "?" in tokens[index].rest.chars):
        return False
    if _is_like_the_questions(tokens, index):
        return False
    for offset, token in enumerate(tokens[index + 1 : index + 40]):
        if token.kind in ("letter", "answer") or token.line.folded or token.sign.endswith("]"):
            return offset > 0 and tokens[index].kind == "heading"
        if token.kind in ("question", "number", "heading", "rule"):
            break
    return True


def _is_like_the_questions(tokens: Sequence[Token], index: int) -> bool:
    """Whether it heads one question, as most headings of its level do."""
    level, is_numbered = tokens[index].line.heading, tokens[index].kind == "number"
    near = range(max(index - 150, 0), min(index + 150, len(tokens)))
    heads = [_heads_one_task(tokens, n) for n in near if tokens[n].line.heading == level]
    below = _below_heading(tokens, index)
    is_topic = is_numbered and bool(below) and not any(asks(t) or t.value for t in below[:1])
    return sum(heads) > max(len(heads) * 0.6, 1) and (is_topic or _heads_one_task(tokens, index))


def _heads_one_task(tokens: Sequence[Token], index: int) -> bool:
    """The task is in the heading. Below a numbered title, it may be in the text."""
    chars, below = tokens[index].rest.chars, _below_heading(tokens, index)
    if not below or below[0].kind in ("number", "question") or _INSTRUCTION.match(chars):
        return False
    tasks = sum(token.kind == "text" and holds_a_task(token.rest.chars) for token in below)
    if holds_a_task(chars):
        return not any(map(asks, below))
    return tokens[index].value > 0 and tasks == 1 and all(t.kind != "number" for t in below)


def _below_heading(tokens: Sequence[Token], index: int) -> list[Token]:
    return list(takewhile(lambda token: not token.line.heading, tokens[index + 1 : index + 40]))


def _is_within_a_question(tokens: Sequence[Token], index: int, outer: Token) -> bool:
    """Whether it is a lesser heading between the headings `Question 3` and `Question 4`."""
    token, level = tokens[index], outer.line.heading
    if token.kind != "heading" or not 0 < level < token.line.heading or outer.shape != "Q":
        return False
    following = next((t for t in tokens[index : index + 80] if 0 < t.line.heading <= level), token)
    is_own = SECTION.match(token.rest.chars) or holds_a_task(token.rest.chars)
    return (following.kind, following.value) == ("question", outer.value + 1) and not is_own


def _is_indented_answer(tokens: Sequence[Token], index: int, outer: Token) -> bool:
    """Whether it is a list of one item right below a question, which asks nothing itself."""
    token, following = tokens[index], tokens[index + 1 : index + 2]
    if token.kind != "number" or token.value != 1 or tokens[index - 1] is not outer:
        return False
    is_alone = all(each.line.indent < token.line.indent for each in following)
    return token.line.indent > outer.line.indent + 2 and is_alone and not asks(token)


def _continues_a_sentence(tokens: Sequence[Token], index: int, last: int) -> bool:
    """As when a line wraps before `1905.`"""
    token = tokens[index]
    if not index or token.line.gap or token.line.word_list or token.value in (1, last + 1):
        return False
    return token.value > last + 50 and tokens[index - 1].kind in ("text", "question", "explanation")


def _end_of_inner_list(tokens: Sequence[Token], start: int, last: int, worded: bool) -> int:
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
        or _INSTRUCTION.match(above.rest.chars)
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
