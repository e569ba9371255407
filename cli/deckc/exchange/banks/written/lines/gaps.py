"""A passage with numbered gaps. Each gap becomes a question, with the sentence that it is in."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckc.exchange.banks.written.labels.tokens import Token, tokenise
from deckc.exchange.banks.written.text import Line, Text

_ROOM = r"(?:_{2,}|[.…]{4,}|…{2,})"
_GAP = re.compile(
    rf"(?<!_)_+ ?[(\[]?(\d\d?)[)\].]? ?_+|(?:[(\[]|(?<=\w )|(?<=[.,] ))(\d\d?)[)\].] ?{_ROOM}"
    rf"|(?<![_.…]){_ROOM} ?[(\[](\d\d?)[)\]]"
)
_SENTENCE_END = re.compile(r"[.?!][\"”]?\s+(?=[A-Z¿“\"(\[_]|\d\d?[.)] ?_)")
_GOES_ON = re.compile(r"(?:Its?|They|Their|This|These|That|He|She|However|Then|So)\b|_+,")
_FEWEST = 3
_REACH = 80  # lines


class _Gap(NamedTuple):
    number: int
    line: int
    """The index of its line."""
    start: int


def with_gaps_as_questions(lines: Sequence[Line]) -> list[Line]:
    if not any(_passages(joined := _unwrapped(lines))):
        return list(lines)
    lines = joined
    replaced: dict[int, list[Line]] = {}
    for gaps in _passages(lines):
        first, last = gaps[0], gaps[-1]
        below = {n: tokenise(lines[n]) for n in range(last.line + 1, len(lines))[:_REACH]}
        own = {token.value: n for n, token in reversed(below.items()) if _lacks_its_text(token)}
        if first.number not in own and _is_within_a_question(lines, first):
            continue
        has_list = any(token.kind == "letter" for token in list(below.values())[:2])
        replaced |= {gap.line: [] for gap in gaps}
        for gap in gaps:
            place = own.get(gap.number, gap.line) if first.number in own else gap.line
            text = Text.join([Text(f"{gap.number}."), _sentence(lines[gap.line].text, gap)], " ")
            line = Line(lines[place].number, text, True, shared=has_list and place not in below)
            replaced.setdefault(place, []).append(line)
            if place in below and below[place].rest.strip("_.… "):
                replaced[place].append(Line(line.number, below[place].rest))
    return [each for index, line in enumerate(lines) for each in replaced.get(index, [line])]


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """Join the lines of a sentence that has a gap."""
    joined: list[Line] = []
    for line in lines:
        above, chars = joined[-1].text.chars if joined else "", line.text.chars
        goes_on = len(above) > 40 and above[-1] not in ".?!:" and not (line.gap or line.verbatim)
        if goes_on and _GAP.search(f"{above[-200:]} {chars}") and _is_prose(line):
            joined[-1] = joined[-1]._replace(text=Text.join([joined[-1].text, line.text], " "))
        else:
            joined.append(line)
    return joined


def _is_prose(line: Line) -> bool:
    """What looks like its number may be its first gap."""
    return bool(_GAP.match(line.text.chars)) or tokenise(line).kind == "text"


def _passages(lines: Sequence[Line]) -> Iterator[list[_Gap]]:
    """Gaps whose numbers count on, in lines that have no label and stand close together."""
    runs: list[list[_Gap]] = []
    for index, line in enumerate(lines):
        chars = line.text.chars
        if line.verbatim or not re.search(_ROOM, chars) or not re.search(r"[^\W\d_]{2} ", chars):
            continue
        for match in _GAP.finditer(chars) if _is_prose(line) else ():
            gap = _Gap(int(match[match.lastindex or 0]), index, match.start())
            last = runs[-1][-1] if runs else None
            if last and gap.number == last.number + 1 and index < last.line + 4:
                runs[-1].append(gap)
            else:
                runs.append([gap])
    # One gap in each line is a list of questions, or their marks.
    return (run for run in runs if _FEWEST <= len(run) > len({gap.line for gap in run}))


def _lacks_its_text(token: Token) -> bool:
    if token.kind not in ("number", "question"):
        return False
    first = tokenise(token.line._replace(text=token.rest))
    return not token.rest.strip("_.… ") or (first.kind, first.value) == ("letter", 1)


def _is_within_a_question(lines: Sequence[Line], first: _Gap) -> bool:
    """As the gaps 1 to 3 are, below `7. Complete the paragraph.`"""
    above = (tokenise(line) for line in lines[max(first.line - 3, 0) : first.line])
    labelled = [token for token in above if token.kind != "text"]
    last = labelled[-1] if labelled else None
    return last is not None and last.kind in ("number", "question") and last.value >= first.number


def _sentence(text: Text, gap: _Gap) -> Text:
    """With the sentence before it, if it starts with `It` or the like. Other gaps become dots."""
    hidden = _GAP.sub(lambda match: "_" * len(match[0]), text.chars)
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(hidden))]
    end = next((start for start in starts if start > gap.start), len(hidden))
    earlier = [start for start in starts if start <= gap.start][-2:]
    start = earlier[0 if _GOES_ON.match(hidden, earlier[-1]) else -1]
    parts = []
    for match in _GAP.finditer(text.chars, start, end):
        parts += [
            text[start : match.start()],
            Text("_" * 8 if match.start() == gap.start else "(…)"),
        ]
        start = match.end()
    return Text.join([*parts, text[start:end]]).strip()
