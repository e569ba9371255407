"""Telling the numbers of questions from those of a list within a question."""

import re
from collections.abc import Sequence
from itertools import takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels import loose_labels
from deckc.exchange.banks.written.labels.inner_lists import INSTRUCTION, end_of_inner_list
from deckc.exchange.banks.written.labels.sections import SECTION, is_only_a_type
from deckc.exchange.banks.written.labels.tokens import (
    Token,
    asks,
    tokenise,
)
from deckc.exchange.banks.written.labels.wording import holds_a_task

_TASK = re.compile(words.COMMAND, re.I)
_SUBTRACTION = re.compile(r"\d+ ?[-–] ?\(?\.?\d[^?]*$")


def find_subtractions(tokens: list[Token]) -> None:
    """`1 - 0.4 = 0.6` and `20 - 30 years` have no label, unless questions have such a dash too."""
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
            end := end_of_inner_list(tokens, index, last, worded and in_question)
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
                tokens[index] = token.without_label() if token.rest else token.as_text()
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
    if tokens[index].line.shared:
        return False
    above = reversed(tokens[max(index - 12, 0) : index])
    ends = (t for t in above if t.kind != "text" or SECTION.match(t.rest.chars))
    return next(ends, tokens[index]).shape == "Q"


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
    if is_only_a_type(tokens[index].rest.chars) and any(
        token.kind == "number" and len(token.rest.chars.split()) > 2
        for token in tokens[index + 1 : index + 2]
    ):
        return True  # `True or false?`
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
    """Whether it heads one question, as the last or most headings of its level do."""
    level, is_numbered = tokens[index].line.heading, tokens[index].kind == "number"
    near = range(max(index - 150, 0), min(index + 150, len(tokens)))
    alike = [n for n in near if tokens[n].line.heading == level]
    asked = [n for n in alike if n < index and tokens[n].kind == "question"]
    counts_on = asked and 0 < tokens[asked[-1]].value == tokens[index].value - 1
    if counts_on and _heads_one_task(tokens, index):
        return True
    heads = [_heads_one_task(tokens, n) for n in alike]
    below = _below_heading(tokens, index)
    is_topic = is_numbered and bool(below) and not any(asks(t) or t.value for t in below[:1])
    return sum(heads) > max(len(heads) * 0.6, 1) and (is_topic or _heads_one_task(tokens, index))


def _heads_one_task(tokens: Sequence[Token], index: int) -> bool:
    """The task is in the heading. Below a numbered title, it may be in the text."""
    chars, below = tokens[index].rest.chars, _below_heading(tokens, index)
    if not below or below[0].kind in ("number", "question") or INSTRUCTION.match(chars):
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
