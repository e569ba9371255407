"""Blackboard's pages that show a test or review an attempt: `Answer` lists all the options."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.labels.wording import TELLS, is_task
from deckc.exchange.banks.written.text import Line, Text

_SELECTED = re.compile(r"Selected Answers?:")
_ANSWERS = re.compile(r"(Correct )?Answers?:\s*")
_VERDICT = re.compile(r"(Correct|Incorrect)(?:\s+|$)")
_ONLY_LETTER = re.compile(r"[a-hA-H][.)]")
_LISTS = re.compile(r"Answers?:?(\s+Selected)?")
_REACH = 25  # lines


def rewritten(lines: Sequence[Line]) -> list[Line]:
    """What the pupil selected is left out. `Correct` before an option becomes a tick."""
    starts = [n for n, line in enumerate(lines) if _SELECTED.match(line.text.chars)]
    result = list(lines) if starts else _with_lists_as_options(lines)
    for start in reversed(starts):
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


def _with_lists_as_options(lines: Sequence[Line]) -> list[Line]:
    """Lines below a bare `Answer` are options if some are `Selected`, or they are always as many.

    `Selected` doesn't say by whom, so it is no key.
    """
    result = [line for line in lines if line.text.chars != "Selected"]
    labels = {n: m for n, e in enumerate(result) if n and (m := _LISTS.fullmatch(e.text.chars))}
    if not labels:
        return list(lines)
    lists = {n: _paragraph(result, n + 1) for n in labels}
    sizes = Counter(sum(e.text.chars != "Correct" for e in each) for each in lists.values())
    [(usual, count)] = sizes.most_common(1)
    selected = len(lines) - len(result) + sum(bool(label[1]) for label in labels.values())
    written = sum(_may_be_an_answer(result[n - 1], each) for n, each in lists.items())
    are_alike = usual > 2 and count >= max(len(labels) * 0.7, 3) and written * 2 < count
    if selected * 2 < len(labels) and not are_alike:
        return list(lines)
    for index, line in enumerate(result):  # The label may be missing from a question or two.
        own = _paragraph(result, index) if line.gap and index - 1 not in labels else []
        is_stem = index + len(own) in labels or any(is_task(e.text.chars) for e in own)
        if len(own) == usual > 2 and not is_stem:
            lists[index] = own
    numbered = sum(tokenise(line).kind in ("question", "number") for line in result)
    ends = {start + (start in labels) + len(each) for start, each in lists.items()}
    for start in sorted(lists, reverse=True):
        listed = lists[start] if len(lists[start]) > 1 else []
        result[start : start + (start in labels) + len(listed)] = (
            line.relabelled(0, "✓ " if above.text.chars == "Correct" else "• ")
            for above, line in pairwise([result[start], *listed])
            if line.text.chars != "Correct"
        )
        stem = start - 1
        while stem > 0 and stem not in ends:
            if result[stem].gap and not (listed and result[stem - 1].text.chars.endswith(".")):
                break
            stem -= 1
        if start and numbered * 2 < len(labels):
            result[stem] = result[stem].relabelled(0, "Question: ")
    return result


def _paragraph(lines: Sequence[Line], start: int) -> list[Line]:
    """The plain lines from `start` on, up to an empty one or the next question."""
    found: list[Line] = []
    for line in lines[start : start + _REACH]:
        if _LISTS.fullmatch(line.text.chars):
            return found[:-1] if start and _LISTS.fullmatch(lines[start - 1].text.chars) else found
        if (found and line.gap) or line.verbatim or tokenise(line).kind != "text":
            break
        found.append(line)
    return found


def _may_be_an_answer(asked: Line, listed: Sequence[Line]) -> bool:
    """As the steps of a calculation are, the points that a command asks for, or a few sentences."""
    texts = [line.text.chars for line in listed]
    is_prose = len(texts) < 4 and any(len(chars.split()) > 4 for chars in texts)
    is_open = TELLS.match(tokenise(asked).rest.chars) or " are " in asked.text.chars
    return bool(is_open) or is_prose or any("=" in chars for chars in texts)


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
