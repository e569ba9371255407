"""A page of Blackboard's that reviews an attempt: `Answers:` lists all the options there."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.text import Line, Text

_SELECTED = re.compile(r"Selected Answers?:")
_ANSWERS = re.compile(r"(Correct )?Answers?:\s*")
_VERDICT = re.compile(r"(Correct|Incorrect)(?:\s+|$)")
_ONLY_LETTER = re.compile(r"[a-hA-H][.)]")
_REACH = 25  # lines


def rewritten(lines: Sequence[Line]) -> list[Line]:
    """What the pupil selected is left out. `Correct` before an option becomes a tick."""
    result = list(lines)
    for start in reversed([n for n, e in enumerate(lines) if _SELECTED.match(e.text.chars)]):
        below = list(takewhile(_is_of_the_question, result[start + 1 : start + _REACH]))
        labels = {n: m for n, line in enumerate(below) if (m := _ANSWERS.match(line.text.chars))}
        if not labels:
            continue
        own = below[min(labels) :]
        listing = next((n for n, m in labels.items() if m[0].startswith("Answers")), None)
        if listing is not None:
            first = below[listing]
            end = next((n for n in labels if n > listing), len(below))
            listed = [first.relabelled(labels[listing].end(), ""), *below[listing + 1 : end]]
            prompt = first._replace(text=Text("Options:"))
            own = [prompt, *_options(listed), *below[min(labels) : listing], *below[end:]]
        result[start : start + 1 + len(below)] = own
    return result


def _is_of_the_question(line: Line) -> bool:
    is_next = tokenise(line).kind in ("question", "heading", "explanation")
    return not (is_next or _SELECTED.match(line.text.chars))


def _options(lines: Sequence[Line]) -> Iterator[Line]:
    """An option's verdict and its letter may each have a line of their own."""
    label, is_right = "", False
    for line in lines:
        if verdict := _VERDICT.match(line.text.chars):
            line, is_right = line.relabelled(verdict.end(), ""), verdict[1] == "Correct"
        if _ONLY_LETTER.fullmatch(line.text.chars):
            label = f"{line.text.chars} "
        elif line.text:
            text = Text.join([Text(label), line.text, Text(" ✓" * is_right)])
            yield line._replace(text=text, gap=False, indent=0)
            label, is_right = "", False
