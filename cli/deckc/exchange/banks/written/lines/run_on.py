"""Text that has lost its line breaks, as when it is copied from a PDF."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.text import Line, Text

_NUMBER = re.compile(
    rf"(?:^|\s+)(?:(?P<type>(?i:{words.QUESTION_TYPE}))\s+)?(?P<number>\d{{1,3}})[.)]\s+(?=\S)"
)
_KEY_HEADING = re.compile(rf"(?i).{{0,40}}\b{words.KEY_HEADING}\W*")
_STARTS_A_KEY = re.compile(r"\b1\. [a-jA-J] 2\. ")
_SECTION_THEN_ONE = re.compile(
    rf"(?:[\w ]{{1,20}} )?(?i:{words.SECTION}) ?\w{{1,3}}:\s+(?=1[.)-]\s+[A-Z]\w* \w+ )"
)
_ITEM = re.compile(r"_*\s*(\d{1,3})[.)]\s")


def with_breaks(lines: Sequence[Line]) -> list[Line]:
    """Give each question, and each entry of a key that is set as a paragraph, its own line."""
    result: list[Line] = []
    due = 0
    for index, line in enumerate(lines):
        chars = line.text.chars
        if (
            _STARTS_A_KEY.search(chars[:40])
            and index
            and _KEY_HEADING.fullmatch(lines[index - 1].text.chars)
        ):
            due = 1
        first = _NUMBER.match(chars)
        if due and not line.verbatim:
            labels = list(_counting_on(chars, due))
            due = due + len(labels) if labels or not first else 0
            result += _cut(line, labels)
        elif not line.verbatim and (section := _SECTION_THEN_ONE.match(chars)):
            title, question = line.text[: section.end()].strip(), line.text[section.end() :]
            result += [line._replace(text=title), line._replace(text=question, heading=0)]
        elif first and chars.count("?") > 1 and len(chars) < 4000:
            labels = list(_counting_on(chars, int(first["number"])))
            parts = list(_cut(line, labels))
            result += (
                parts if all(re.match(r"\S+\s+[A-Z].*\?", p.text.chars) for p in parts) else [line]
            )
        else:
            result.append(line)
    return _with_lists_apart(result)


def _counting_on(chars: str, due: int) -> Iterator[re.Match[str]]:
    for label in _NUMBER.finditer(chars):
        if int(label["number"]) == due:
            due += 1
            yield label


def _cut(line: Line, labels: Sequence[re.Match[str]]) -> Iterator[Line]:
    starts = [0, *(label.start("number") for label in labels)]
    ends = [*(label.start() for label in labels), len(line.text.chars)]
    texts = (line.text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return (line._replace(text=text) for text in texts if text)


def _with_lists_apart(lines: list[Line]) -> list[Line]:
    """The two columns of a matching section come out of a PDF with their lines mixed."""
    for index in range(1, len(lines)):
        first = None if lines[index].shared else _ITEM.match(lines[index].text.chars)
        above = [line.text.chars for line in lines[max(index - 2, 0) : index]] if first else []
        if first and any(re.search(words.MATCH, a, re.I) and not _ITEM.match(a) for a in above):
            left, right, size = _mixed_lists(lines[index : index + 80], int(first[1]))
            if min(len(left), len(right)) > 2 and right[0].number < left[-1].number:
                shared = [line._replace(shared=True) for line in (*left, *right)]
                return [*lines[:index], *shared, *_with_lists_apart(lines[index + size :])]
    return lines


def _mixed_lists(lines: Sequence[Line], first: int) -> tuple[list[Line], list[Line], int]:
    left: list[Line] = []
    right: list[Line] = []
    for size, line in enumerate(lines):
        text, item = line.text, _ITEM.match(line.text.chars)
        letter = (
            re.search(rf"(?i)(?:^|\s)({chr(ord('a') + len(right))}[.)] )", text.chars)
            if len(right) < 26
            else None
        )
        if item and int(item[1]) == first + len(left):
            left.append(line._replace(text=text[: letter.start()] if letter else text))
        elif re.match(r"[aA][.)] ", text.chars) and right:
            return [], [], 0  # The last item has options of its own.
        elif not (letter and letter.start() == 0):
            if not (right and text.chars[0].islower()):
                return left, right, size
            right[-1] = right[-1]._replace(text=Text.join([right[-1].text, text], " "))
            continue
        if letter:
            right.append(line._replace(text=text[letter.start(1) :]))
    return left, right, len(lines)
