"""Papers that set scenarios: `Item One`, a story, `Support material`, `Task`, and at last `END`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import OBJECT, Line, Text

TASK = "Task:"
"""What a scenario's line `TASKS` or `Task.` becomes."""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IN_WORDS = re.compile(
    rf"(?i)(?:question|item|problem) ({'|'.join(_NUMBERS)})\s*(?:[.:;]\s*|$|(?={words.POINTS}))"
)
_TASK = re.compile(rf"(?i)({OBJECT}*)\s*tasks?\s*(?:[.:;]\s*|(?={OBJECT}*$))")
_SUPPORT = re.compile(
    rf"(?i)({OBJECT}*)\s*support(?:ing)?(?: materials?)?(?:\W+resources)?[\s.:;]*({OBJECT}*)"
)
_END = re.compile(r"\W*(?:THE )?END\W*(?:(?:SUCCESS|GOOD LUCK|BEST WISHES)\b.*)?")
_LONGEST_FAREWELL = 4  # lines


def with_scenarios_read(lines: Sequence[Line]) -> list[Line]:
    lines = _with_end_marked([_with_a_figure(line) for line in lines])
    if not any(_TASK.match(line.text.chars) for line in lines):
        return lines
    starts = [n for n, line in enumerate(lines) if tokenise(line).kind in ("number", "question")]
    result = lines[: starts[0]] if starts else lines
    for start, end in pairwise([*starts, len(lines)]):
        result += _scenario(lines[start:end])
    return result


def _with_a_figure(line: Line) -> Line:
    if line.verbatim or not (label := _IN_WORDS.match(line.text.chars)):
        return line
    line = line.relabelled(label.end(), f"Question {_NUMBERS.index(label[1].lower()) + 1}. ")
    return line._replace(text=line.text.strip())


def _scenario(lines: list[Line]) -> list[Line]:
    """One question's lines, with `Task` as the start of a sentence, and no heading or option."""
    labels = [(n, m) for n, line in enumerate(lines) if (m := _TASK.match(line.text.chars))]
    if len(labels) != 1:
        return lines
    index, label = labels[0]
    line, below = lines[index], lines[index + 1 :]
    story = [each for each in lines[:index] if not _SUPPORT.fullmatch(each.text.chars)]
    # Below options, an answer or another title, it heads something new.
    is_over = any(tokenise(each).kind in ("letter", "answer", "heading") for each in story[1:])
    task = line.text[label.end() :]
    if is_over or line.verbatim or not (below or task):
        return lines
    pictures = [line._replace(text=line.text[: label.end(1)], heading=0)] if label[1] else []
    if not task.chars.strip(OBJECT):
        pictures += [line._replace(text=task, heading=0)] if task else []
        is_worded = below and not below[0].verbatim and tokenise(below[0]).kind == "text"
        task = below.pop(0).text if is_worded else Text()
    line = line._replace(text=Text.join([Text(TASK), task], " ").strip(), heading=0, gap=False)
    return [*filter(None, map(_without_caption, lines[:index])), *pictures, line, *below]


def _without_caption(line: Line) -> Line | None:
    if not (caption := _SUPPORT.fullmatch(line.text.chars)):
        return line
    pictures = Text.join([line.text[: caption.end(1)], line.text[caption.start(2) :]])
    return line._replace(text=pictures, heading=0) if pictures else None


def _with_end_marked(lines: list[Line]) -> list[Line]:
    """The good wishes below a paper's one `END` are no part of its last question."""
    ends = [n for n, line in enumerate(lines) if _END.fullmatch(line.text.chars)]
    if len(ends) != 1 or len(lines) - ends[0] > _LONGEST_FAREWELL:
        return lines
    closing = lines[ends[0] :]
    if any(e.verbatim or tokenise(e).kind != "text" or holds_a_task(e.text.chars) for e in closing):
        return lines
    if any(each.text.chars.isalpha() for each in (lines[ends[0] - 1], *closing[1:])):
        return lines  # Among single words, it is an option.
    return [*lines[: ends[0]], closing[0]._replace(section=True), *closing[1:]]
