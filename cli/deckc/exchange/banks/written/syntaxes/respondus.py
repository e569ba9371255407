"""Respondus: a line such as `Type: MT` says what the next question's lettered lines mean."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckc.exchange.banks.written.text import Line, Text

_TYPE = re.compile(r"(?i)type\s?:\s*(F|S|E|FIB|FMB|MT|ORD|MC|MR|MA|TF)")
_QUESTION = re.compile(r"(\d+)[.)]\s*")
_LETTER = re.compile(r"\*?[a-zA-Z][.)]\s+")
_BRACKETS = re.compile(r"\[([^\[\]]+)\]")
_ARRANGED = {"MT": "match", "ORD": "order"}


def rewritten(lines: Sequence[Line]) -> list[Line]:
    if not any(_TYPE.fullmatch(line.text.chars) for line in lines):
        return list(lines)
    end = next((n for n, line in enumerate(lines) if line.text.chars == "Answers:"), len(lines))
    return [*_questions(lines[:end]), *_key(lines[end:])]


def _questions(lines: Sequence[Line]) -> Iterator[Line]:
    stated = current = ""
    for line in lines:
        chars = line.text.chars
        if named := _TYPE.fullmatch(chars):
            stated = named[1].upper()
        elif _QUESTION.match(chars):
            stated, current = "", stated
            if current == "FMB" and _BRACKETS.search(chars):
                yield from _with_blanks(line)
            else:
                yield line._replace(stated_type=_ARRANGED.get(current, ""))
        elif current in ("F", "S", "E", "FIB") and (letter := _LETTER.match(chars)):
            yield line.relabelled(letter.end(), "Answer: ")
        else:
            yield line


def _with_blanks(line: Line) -> Iterator[Line]:
    """Each pair of brackets holds the answers that one blank accepts."""
    found = list(_BRACKETS.finditer(line.text.chars))
    around = line.text.around(match.span() for match in found)
    answers = "; ".join(re.sub(r",\s+", " or ", match[1]) for match in found)
    yield line._replace(text=Text.join(around, "________"))
    yield line._replace(text=Text(f"Answer: {answers}"), gap=False)


def _key(lines: Sequence[Line]) -> list[Line]:
    """The key repeats a question's number for each answer that it accepts."""
    result = list(lines)
    labels = [_QUESTION.match(line.text.chars) for line in lines]
    for index, (above, label) in enumerate(pairwise(labels), 1):
        if above and label and above[1] == label[1]:
            if result[index - 1] is lines[index - 1]:
                result[index - 1] = lines[index - 1].relabelled(above.end(), f"{above[0]}Answer: ")
            result[index] = lines[index].relabelled(label.end(), "Answer: ")
    return result
