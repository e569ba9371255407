"""Parts as publishers label them, with no bracket: `2 a i Name the gas.` or `Part A`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line

_PART = re.compile(r"(?i:part) ([A-F])(?:\s*[:.)–-]\s*|$)")
_KIND = re.compile(words.QUESTION_TYPE, re.I)
_LABELS = re.compile(
    r"(?:(?P<number>\d\d?)\.?\s+)?(?:(?P<letter>[a-h])\s+)?(?:(?P<roman>i{1,3}|iv|vi?)\s+)?(?=\S)"
)


def with_parts_bracketed(lines: Sequence[Line]) -> list[Line]:
    """Only where some `a` and `b` start tasks. A label is bold, or stands before a capital."""
    found = {
        index: match
        for index, line in enumerate(lines)
        if not line.verbatim and (match := _LABELS.match(line.text.chars))
        if (match["letter"] or match["roman"]) and _is_label(line, match.end())
    }
    tasks = [m["letter"] for m in found.values() if holds_a_task(m.string[m.end() :])]
    result = _with_named_parts(lines)
    for index, match in found.items() if "a" in tasks and "b" in tasks else ():
        labels = [f"({label})" for label in match.group("letter", "roman") if label]
        number = [f"{match['number']}."] if match["number"] else []
        result[index] = lines[index].relabelled(match.end(), " ".join([*number, *labels, ""]))
    return result


def _with_named_parts(lines: Sequence[Line]) -> list[Line]:
    """`Part A` and `Part B` are a question's own if the numbers go on only below them."""
    tokens = (
        [tokenise(line) for line in lines] if any(_PART.match(e.text.chars) for e in lines) else []
    )
    starts = [n for n, token in enumerate(tokens) if token.kind in ("number", "question")]
    result = list(lines)
    for start, end in pairwise([*starts, len(lines)]):
        found = {n: m for n in range(start + 1, end) if (m := _PART.match(lines[n].text.chars))}
        letters = "".join(match[1] for match in found.values())
        last = (_PART.sub("", line.text.chars, 1) for line in lines[max(found, default=end) : end])
        asked = any(map(holds_a_task, last))
        # The last number may be a rule's, above sections whose questions have none.
        are_own = not any(_KIND.match(match.string, match.end()) for match in found.values())
        goes_on = are_own if end == len(lines) else tokens[end].value == tokens[start].value + 1
        if len(letters) > 1 and "ABCDEF".startswith(letters) and asked and goes_on:
            for index, match in found.items():
                line = lines[index].relabelled(match.end(), f"({match[1].lower()}) ")
                result[index] = line._replace(text=line.text.strip(), heading=0)
    return result


def _is_label(line: Line, end: int) -> bool:
    label, rest = line.text[:end], line.text[end:]
    is_bold = label.is_bold and not rest.is_bold
    return is_bold or "\t" in label.chars or bool(re.match(r"[A-Z][a-z]* [a-z]", rest.chars))
