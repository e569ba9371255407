"""A slip of the keyboard in one label, which the test's other questions show up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, asks, tokenise
from deckc.exchange.banks.written.text import Line

_NUMBERED = ("number", "question")
_NUMBER = re.compile(
    rf"(?P<word>(?i:{words.QUESTION})\W{{0,2}})?(?P<value>\d{{1,3}})"
    r"(?:(?P<sign> ?[,;'`/>_]+)\s*|\s+|(?=[A-Z][a-z]+ ))(?=[^\W\d]|[¿\"“])"
)
_LETTER = re.compile(r"\(?(?P<value>[A-Ha-h])(?:\s?[,;_/>-]\s*|\s+|(?<=[a-h])(?=[A-Z][a-z]))(?=\S)")
_LABEL = re.compile(r"([A-Za-z]{5,7})\s?[:;]\s*(?=\S)")
_LONGEST_STEM = 4  # lines


def without_slips(lines: Sequence[Line]) -> list[Line]:
    tokens = [tokenise(line) for line in lines]
    _mend_letters(tokens)
    _mend_numbers(tokens)
    _mend_answer_labels(tokens)
    return [token.line for token in _with_questions_apart(tokens)]


def _is_plain(token: Token) -> bool:
    return token.kind == "text" and not (token.line.verbatim or token.line.folded)


def _place(token: Token) -> int:
    """Its place in a list of options, or 0."""
    return token.value if token.kind == "letter" and len(token.letter) == 1 else 0


def _mend_letters(tokens: list[Token]) -> None:
    """A plain line stands where a letter is due, with a mistyped label or with none."""
    places = [_place(token) for token in tokens]
    sizes = Counter(a for a, b in pairwise([*places, 0]) if a > 1 and b != a + 1)
    usual = sizes.most_common(1)[0][0] if sizes else 0
    for index in range(1, len(tokens)):
        above, token = tokens[index - 1], tokens[index]
        below = tokens[index + 1] if index + 1 < len(tokens) else above.as_text()
        due = _place(above) + 1
        if not _is_plain(token) or _place(below) not in (0, due + 1):
            continue
        if due == 1:
            fits = _place(below) == 2 and (above.kind in _NUMBERED or asks(above))
        else:
            fits = _place(below) > 0 or (due == usual and sizes[usual] > 1)
        if not fits:
            continue
        model = below if due == 1 else above
        typed = _LETTER.match(token.rest.chars)
        letter = chr(ord(model.letter) + due - model.value)
        end = typed.end() if typed and typed["value"] == letter else 0
        # Without its letter, it could be the end of the option above, or of the question.
        stands_alone = (
            due > 1 and len(above.rest.chars) < 40 and re.match(r"[A-Z\d]", token.rest.chars)
        )
        if end or (stands_alone and _place(below) == usual >= 3 and not token.rest.pictures):
            label = re.sub("[Aa]", letter, model.shape)
            tokens[index] = tokenise(token.line.relabelled(end, f"{label} "))


def _leads_to_options(tokens: Sequence[Token], index: int) -> bool:
    below = tokens[index + 1 : index + 1 + _LONGEST_STEM]
    return next((_place(token) for token in below if token.kind != "text"), 0) == 1


def _with_questions_apart(tokens: Sequence[Token]) -> Iterator[Token]:
    """The next question may start on the line of the last option, or of the answer."""
    last: Token | None = None
    for index, token in enumerate(tokens):
        last = token if token.kind in _NUMBERED else last
        label = last.label.chars.strip("_ \t") if last and last.value else ""
        if last and label and (token.kind == "answer" or _place(token) > 1):
            due = re.escape(re.sub(r"\d+", str(last.value + 1), label))
            found = re.compile(rf"\s({due})\s*[A-Z¿]").search(
                token.line.text.chars, len(token.label.chars) + 1
            )
            if found and not label.isdigit() and _leads_to_options(tokens, index):
                line = token.line
                yield tokenise(line._replace(text=line.text[: found.start()].strip()))
                line = line._replace(text=line.text[found.start(1) :], gap=False, word_list="")
                token = last = tokenise(line._replace(indent=last.line.indent))
        yield token


def _mend_numbers(tokens: list[Token]) -> None:
    """A line above options starts with the number that its neighbours leave out."""
    loose = {
        index: match
        for index, token in enumerate(tokens)
        if _is_plain(token)
        and (match := _NUMBER.match(token.rest.chars))
        and _leads_to_options(tokens, index)
        and not (index and tokens[index - 1].kind in _NUMBERED)
    }
    numbers = [
        (index, int(loose[index]["value"]) if index in loose else token.value)
        for index, token in enumerate(tokens)
        if index in loose or token.kind in _NUMBERED
    ]
    values = [-1, *(value for _, value in numbers), -1]
    for (index, value), above, below in zip(numbers, values, values[2:], strict=False):
        is_due = (above == value - 1 or below == value + 1) and value not in (above, below)
        if is_due and (match := loose.get(index)):
            # In `3 pupils time a swing`, the number may be the sentence's own.
            is_label = match["word"] or match["sign"] or not match.string[match.end()].islower()
            if is_label or len(loose) * 2 > len(numbers):
                label = f"{'Q' * bool(match['word'])}{value}. "
                tokens[index] = tokenise(tokens[index].line.relabelled(match.end(), label))


def _mend_answer_labels(tokens: list[Token]) -> None:
    """`Anwser: B` closes a list of options, as `Answer: C` closes the others."""
    for index in range(1, len(tokens)):
        token = tokens[index]
        label = _LABEL.match(token.rest.chars) if _is_plain(token) else None
        if label and _place(tokens[index - 1]) and OSA.distance(label[1].lower(), "answer") < 2:
            tokens[index] = tokenise(token.line.relabelled(label.end(), "Answer: "))
