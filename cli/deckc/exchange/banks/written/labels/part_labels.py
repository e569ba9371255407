"""The labels of an exam paper's parts, as they are typed in haste: `3a.`, `b).` or `ii)Name`."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line

_AFTER_ROOM = re.compile(
    rf"(?:[.…]{{12}}[\s.…]*(?i:{words.POINTS})?|(?=\()(?i:{words.POINTS}))\s*"
    r"(?=(?:\d\d?|\(?(?:[b-h]|[ivx]{1,4}))[.)] +\w)"
)
# In `a).NET` and `b).5`, the dot is the option's own.
_WITH_A_DOT = re.compile(r"(\(?(?:[a-hA-H]|[ivx]{1,4})\))\.(?:(?P<space>\s+)|(?=[A-Z]?[a-z]+ \w))")
_NUMERAL = re.compile(r"(\(?(?:i{1,3}|iv|vi{0,3})) ?\) ?(?=[^\W\d]{2})")
_WITH_ITS_NUMBER = re.compile(r"(\d\d?) ?\(?([a-h])(?:\)\.?|\.)\s*(?=\w+(?:,? \S+){3})")


def with_part_labels_mended(lines: Sequence[Line]) -> list[Line]:
    lines = [part for line in lines for part in _apart_from_room(line)]
    dotted = [_WITH_A_DOT.match(line.text.chars) for line in lines]
    is_a_habit = any(match and match["space"] for match in dotted)
    mended = []
    for line, dot in zip(lines, dotted, strict=True):
        if dot and is_a_habit and not line.verbatim:
            line = line.relabelled(dot.end(), f"{dot[1]} ")
        elif not line.verbatim and (numeral := _NUMERAL.match(line.text.chars)):
            line = line.relabelled(numeral.end(), f"{numeral[1]}) ")
        mended.append(line)
    return _with_numbers_apart(mended)


def _apart_from_room(line: Line) -> Iterator[Line]:
    """The next label may stand at the end of the dots, or of the marks, of the answer above."""
    if not line.verbatim and (room := _AFTER_ROOM.match(line.text.chars)):
        yield line._replace(text=line.text[: room.end()].strip())
        line = line._replace(text=line.text[room.end() :], gap=False)
    yield line


def _with_numbers_apart(lines: list[Line]) -> list[Line]:
    """`3a.` is `3. (a)` if question 3 is due, and no later part repeats the number."""
    found = [None if line.verbatim else _WITH_ITS_NUMBER.match(line.text.chars) for line in lines]
    repeated = {match[1] for match in found if match and match[2] != "a"}
    last = 0
    for index, (line, match) in enumerate(zip(lines, found, strict=True) if any(found) else ()):
        if match and int(match[1]) == last + 1:
            last += 1
            below = map(tokenise, lines[index + 1 : index + 30])
            is_asked = any(holds_a_task(each.rest.chars) for each in below)
            if match[1] not in repeated and is_asked:
                lines[index] = line.relabelled(match.end(), f"{last}. (a) ")
        elif (token := tokenise(line)).kind in ("number", "question"):
            last = token.value
    return lines
