"""Long explanations, whose own lists and headings must not be taken for questions or options."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.sections import DIRECTION, SECTION
from deckc.exchange.banks.written.labels.tokens import LISTS, Token
from deckc.exchange.banks.written.text import Text

# In the letters of `_shape`: a question, then its options and answer, or its check boxes.
_KEYED = re.compile(r"[QH][t-]*(?:(?:ab+t*|--+)(?=[AF])|o*x[ox]*(?<=[ox]{2}))")
_LETTERED = re.compile(r"\(?[A-Ha-h](?:[.)] | \()")
_LEADS_ON = re.compile(
    r"(?i)\W*(?:use|read|study|refer|consider)\b|.*\bquestions \d|(?:which|what)\b.{25,}\?$"
)


def find_explanations(tokens: list[Token]) -> None:
    """Between one question's key and the next question, each labelled line only explains."""
    shapes = "".join(map(_shape, tokens))
    keyed = [match.span() for match in _KEYED.finditer(shapes)]
    repeats = Counter(token.rest.chars for token in tokens if token.line.heading)
    sure: list[list[int]] = []
    unsure: list[list[int]] = []
    for (start, end), (following, _) in zip(keyed, [*keyed[1:], (len(tokens), 0)], strict=False):
        if re.search("ab+t*A", shapes[end:following]):
            continue  # A question that has lost its number
        lines = list(_explaining(tokens, tokens[start], range(end, following), repeats))
        if any(_is_labelled(tokens[index]) for index in lines):
            is_closed = following < len(tokens) and _follows(tokens[start], tokens[following])
            (sure if is_closed else unsure).append(lines)
    # With no next question to close it, an explanation may hold only what the others do.
    usual = {tokens[index].kind for lines in sure for index in lines} | {"text"}
    for lines in unsure if len(sure) > 1 else ():
        if all(tokens[index].kind in usual for index in lines):
            sure.append(lines)
    for lines in sure:
        _explain(tokens, lines)


def _shape(token: Token) -> str:
    if token.line.folded:
        return "F"
    if token.sign.endswith("]"):
        return "x" if re.search(r"\[\s?\S\s?\]", token.sign) else "o"
    if token.kind == "letter":
        return "a" if token.value == 1 else "b"
    shapes = {"question": "Q", "number": "Q", "heading": "H", "answer": "A", "bullet": "-"}
    return shapes.get(token.kind, "t")


def _form(token: Token) -> tuple[object, ...]:
    is_bold = token.label.share(lambda style: style.bold) > 0
    return token.kind, token.shape, token.line.heading, token.line.quoted, is_bold


def _follows(first: Token, second: Token) -> bool:
    is_next = second.value == first.value + 1 or not (first.value or second.value)
    return _form(first) == _form(second) and is_next


def _is_labelled(token: Token) -> bool:
    return token.kind in (*LISTS, "heading")


def _explaining(
    tokens: Sequence[Token], question: Token, below: range, repeats: Counter[str]
) -> Iterator[int]:
    """The lines up to whatever may start another question or a section."""
    step = 0
    for index in below:
        token, level = tokens[index], tokens[index].line.heading
        is_step = token.kind == "number" and token.value in (1, step + 1)
        step = token.value if is_step else step
        is_inner = level > question.line.heading > 0 or (
            repeats[token.rest.chars] > 1 and level > 2 and not question.line.heading
        )
        is_inner &= index + 1 < below.stop and tokens[index + 1].kind != "question"
        is_title = level and token.kind not in ("answer", "explanation") and not is_inner
        opens = token.kind == "text" and any(
            pattern.match(token.rest.chars) for pattern in (SECTION, DIRECTION, _LEADS_ON)
        )
        is_next = token.kind in ("question", "rule") or (token.kind == "number" and not is_step)
        if not token.line.folded and (is_title or opens or is_next or token.line.section):
            return
        yield index


def _explain(tokens: list[Token], lines: list[int]) -> None:
    """An answer keeps the lines that it needs, and plain text at the end may be a title."""
    is_awaited = tokens[lines[0]].line.folded
    letters = [tokens[index].value for index in lines if tokens[index].kind == "letter"]
    for index in lines:
        token, above = tokens[index], tokens[index - 1]
        if token.kind == "answer":
            is_awaited = not token.rest or bool(letters and _LETTERED.match(token.rest.chars))
            letters[:0] = [1] if token.rest.chars.lstrip("(")[:2] == "a)" else []
        elif is_awaited and token.kind not in ("explanation", "heading"):
            if token.kind == "letter" and letters[:2] == [1, 2]:
                return  # The answers to a question's parts
            is_awaited = token.kind in LISTS
        elif _is_labelled(token) or (token.kind == "text" and above.sign.endswith("]")):
            text = (
                Text.join([Text("- "), token.rest])
                if token.kind == "bullet" and token.sign in words.BULLETS
                else token.line.text
            )
            tokens[index] = Token("explanation", token.line._replace(heading=0), text)
        else:
            is_awaited = False
