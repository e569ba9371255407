"""The answers of a GIFT question: the part between its braces."""

import re
from itertools import pairwise
from typing import NamedTuple

from deckc.exchange.banks.gift_text import cut, masked, rich
from deckc.exchange.banks.question import (
    Answer,
    Question,
    choice,
    essay,
    malformed,
    short_answer,
    true_or_false,
    unsupported,
    with_margin,
)
from deckc.exchange.banks.rich import Rich
from deckc.findings import Place, shortened

_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")
_NUMBER = r"[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMERIC = re.compile(rf"({_NUMBER})(?:\s*(:|\.\.)\s*({_NUMBER}))?")


class _Part(NamedTuple):
    mark: str
    credit: float
    text: str
    feedback: str


def question(place: Place, stem: Rich, source: str, text_format: str) -> Question:
    source, general_source = cut(source, "####")
    source, general = source.strip(), rich(general_source, text_format)
    if not source:
        return essay(place, stem, Rich(), general)
    verdict, feedback = cut(source, "#")
    if verdict.strip().upper() in ("T", "TRUE", "F", "FALSE"):
        truth = verdict[0] in "Tt"
        # The feedback for a wrong answer comes first.
        whys = [rich(part, text_format) for part in cut(feedback, "#")]
        return true_or_false(place, stem, truth, whys[::-1] if truth else whys, general)
    numeric = source.startswith("#")
    parts = _parts(source.removeprefix("#").strip())
    if not numeric and any(part.mark == "~" for part in parts):
        options = [
            Answer(rich(part.text, text_format), part.credit, rich(part.feedback, text_format))
            for part in parts
        ]
        pick_one = any(part.credit >= 100 for part in parts)
        return choice(place, stem, options, general, pick_one)
    if len(parts) > 1 and all("->" in part.text for part in parts):
        raise unsupported("a matching question")
    answers = [
        Answer(
            _number(part.text) if numeric else rich(part.text.strip("* "), ""),
            part.credit,
            rich(part.feedback, text_format),
        )
        for part in parts
        if part.credit > 0
    ]
    return short_answer(place, stem, answers, general)


def _parts(source: str) -> list[_Part]:
    """An `=` in `F = ma` is text, unless the question would have no right answer without it."""
    mask = masked(source)
    if not source.startswith(("=", "~")):
        if re.search(r"~|\n\s*=", mask):
            hint = "start a right answer with `=` and a wrong one with `~`"
            raise malformed(f"`{shortened(source)}` is marked neither right nor wrong.", hint)
        return [_part(f"={source}")]
    parts = _split(source, _sure_marks(mask))
    if any(part.credit > 0 for part in parts):
        return parts
    if _has_own_lines(mask) and not re.search(r"\s=\S", mask):
        return parts
    marks = [match.start() for match in re.finditer(r"~|(?<!\s)=|=(?!\s)", mask)]
    # Where answers have spaces between them, the `=` of `x=1` starts none.
    spaced = re.search(r"\s[=~]", mask)
    return _split(source, [m for m in marks if not (spaced and _is_inside(mask, m))])


def _is_inside(mask: str, index: int) -> bool:
    return mask[index] == "=" and index > 0 and not mask[index - 1].isspace()


def _has_own_lines(mask: str) -> bool:
    return re.search(r"\n[ \t]*[=~]", mask) is not None


def _sure_marks(mask: str) -> list[int]:
    if _has_own_lines(mask):
        # After a word, `~5` means "about 5".
        marks = r"^[ \t]*+[=~]|(?<=\s)~(?!\d)|(?<=\d )~"
    elif mask[1:2].isspace():
        marks = r"^=|~|(?<=\s)="
    else:
        marks = r"^=|~|(?<=\s)=(?!\s)"
    return [match.end() - 1 for match in re.finditer(marks, mask, re.M)]


def _split(source: str, starts: list[int]) -> list[_Part]:
    return [_part(source[a:b]) for a, b in pairwise([*sorted({0, *starts}), len(source)])]


def _part(source: str) -> _Part:
    mark, rest = source[0], source[1:]
    credit = 100.0 if mark == "=" else 0.0
    if weight := _WEIGHT.match(rest):
        credit, rest = float(weight[1].replace(",", ".")), rest[weight.end() :]
    text, feedback = cut(rest, "#")
    return _Part(mark, credit, text.strip(), feedback.strip())


def _number(source: str) -> Rich:
    match = _NUMERIC.fullmatch(source)
    if match is None:
        hint = "write it like `{#9.8}`, `{#9.8:0.1}` or `{#9..10}`"
        raise malformed(f"`{shortened(source)}` is not a numerical answer.", hint)
    if match[2] == "..":
        return Rich(f"{match[1]} to {match[3]}")
    return Rich(with_margin(match[1], match[3] or ""))
