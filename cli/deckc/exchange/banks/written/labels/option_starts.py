"""Where further options start within a line, by labels that count on: `a) one b) two`."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import (
    LETTER,
    LISTS,
    ROMAN,
    Token,
    letter_value,
)

_LABEL = re.compile(
    rf"(?:(?<=[\s|;?:])|(?<=[a-z\d.,])(?<!\bf)(?=\([a-e]\) ))(?:[*{words.TICKS}☐□○] ?)?"
    rf"(?P<open>[(\[]?)(?P<value>[iv]{{2,3}}|v|{LETTER}|\d|(?<=\s)(?-i:[X-Z])(?=\) ))"
    r"(?P<close>\.?\)|\]|\.(?![\da-z]\.|\d)|(?<=[a-z])\.(?=\d)|:(?=\s)|\t)",
    re.I,
)
_REFERS = re.compile(
    r"(?:\b(?:and|or|nor|both|either|(?<![\w,] )only|(?<=\) )y|et|und"
    r"|vitamin|option|point|type|group|figure)|[&°]|(?<![\w+])\+)"
    r" ?$",
    re.I,
)
_JOINS = re.compile(r"(?i)(?:\b(?:and|n?or|both|either|(?<=\) )y|et|und|option)|&|(?<![\w+])\+) ?$")
_ENDS_A_STEM = re.compile(rf"(?i)(?:[?:_.]|{words.POINTS})\s*$")
_ENDS_ASKING = re.compile(r"\?\s+$")
_WIDE = re.compile(r"(?:\t|\s\s|\|)\s*$")


def second_column(tokens: Sequence[Token], index: int) -> list[int]:
    """With `(1) … (3) …` above `(2) … (4) …`, one space is enough to part the columns."""
    row = tokens[index].value - 1
    pair = tokens[index - row : index - row + 2] if row in (0, 1) and index >= row else []
    if [token.value for token in pair] != [1, 2] or pair[0].shape not in (
        "(1)",
        "a)",
        "(a)",
        "A)",
        "A.",
        "a.",
    ):
        return []
    found = [
        list(_LABEL.finditer(token.line.text.chars, len(token.label.chars) + 1)) for token in pair
    ]
    typed = [
        "".join(label["value"].lower() for label in labels if _shape(label) == pair[0].shape)
        for labels in found
    ]
    return (
        [found[row][-1].start()]
        if typed in (["3", "4"], ["c", "d"]) and len(found[row]) == 1
        else []
    )


def option_starts(token: Token, ahead: Sequence[Token]) -> list[int]:
    """Where further options start within the line."""
    if token.kind not in (*LISTS, "question", "text") or token.line.verbatim or token.line.shared:
        return []
    chars, start = token.line.text.chars, len(token.label.chars)
    labels = list(_LABEL.finditer(chars, start))
    if not labels:
        return []
    below = [each.value for each in ahead if each.kind == "letter"]
    if token.kind == "roman":
        return _roman_chain(chars, labels, token.value)
    if token.kind == "letter":
        return _chain(chars, labels, token.shape, token.value, start, below)
    if token.shape in ("(1)", "1)") and token.value in (1, 2, 3):
        cuts = _chain(chars, labels, token.shape, token.value, start, [])
        if len(cuts) > (token.shape == "1)" and not _WIDE.search(chars[: cuts[0] if cuts else 0])):
            return cuts
    # A lone `A:` below is the answer.
    if below[:1] == [1] and ahead[0].kind == "letter" and (ahead[0].shape != "A:" or below[1:]):
        return []
    found: list[list[int]] = []
    for first in labels:
        before = chars[: first.start()]
        is_numbered = first["value"] == "1" and (
            first["open"] == "(" or _ENDS_ASKING.search(before)
        )
        if not (first["value"] in "aA" or is_numbered):
            continue
        if _REFERS.search(before[-12:]):
            continue
        cuts = _chain(chars, labels, _shape(first), 1, first.end(), below)
        set_off = _WIDE.search(before[-4:]) or _ENDS_A_STEM.search(before[-16:])
        # `Cart A:` is not the option before `b)`.
        carried_on = below[:1] == [len(cuts) + 2] and (
            first["close"] != ":" or any(each.shape.endswith(":") for each in ahead)
        )
        if first.start() == start and not cuts and token.kind != "text":
            return []  # The question's first part
        if len(cuts) > 1 or (set_off and cuts) or carried_on:
            found.append([first.start(), *cuts])
            if not cuts or _label_at(labels, cuts[0])["close"] == first["close"]:
                return found[-1]
    # In `carries 2 A.  (A) 4 V  (B) 8 V`, the first label is unlike the rest, and is none.
    return found[0] if found else []


def _label_at(labels: Sequence[re.Match[str]], start: int) -> re.Match[str]:
    return next(label for label in labels if label.start() == start)


def _roman_chain(chars: str, labels: list[re.Match[str]], value: int) -> list[int]:
    """`(i) and (ii)` is one option, and `(i) red (ii) blue` are two."""
    cuts: list[int] = []
    for label in labels:
        before = chars[cuts[-1] if cuts else 0 : label.start()]
        is_next = label["value"].lower() == ROMAN[value + len(cuts)] and label["close"] in ".)"
        if is_next and len(before.split()) > 1 and not _REFERS.search(before[-12:]):
            cuts.append(label.start())
    return cuts


def _shape(label: re.Match[str]) -> str:
    value = label["value"]
    return (
        f"{label['open']}{'1' if value.isdigit() else 'A' if value.isupper() else 'a'}"
        + (label["close"])
    )


def _chain(
    chars: str, labels: list[re.Match[str]], shape: str, value: int, start: int, below: list[int]
) -> list[int]:
    """The labels that count on from `value`. Those that start a line `below` are mere mentions."""
    cuts: list[int] = []
    while True:
        found = []
        for label in labels:
            between = chars[start : label.start()]
            if not between.strip() or not chars[label.end() :].strip():
                continue
            typed = label["value"]
            step = (int(typed) if typed.isdigit() else letter_value(typed)) - value
            wide = bool(_WIDE.search(between[-4:]))
            alike = _shape(label) == shape or (wide and typed.isdigit() == ("1" in shape))
            # In two columns, `a` and `c` share the first line. A label may be typed twice.
            in_turn = step == 1 or (wide and step in (2, 3))
            in_turn |= wide and step == 0 and value > 1 and label[0].endswith(")")
            is_whole = between.strip().lower() == "both" and " and " not in chars[label.end() :][:6]
            # `45° (c)` and `only (d)` end an option, though `45° C.` and `only D.` may not.
            pattern = _JOINS if label["close"] == ")" or typed.islower() else _REFERS
            refers = not (wide or is_whole) and pattern.search(between[-12:])
            # In `10 C. C. 32 C.`, the first `C.` is a unit.
            is_unit = between.rstrip()[-1].isdigit() and chars[label.end() :].lstrip().startswith(
                f"{label[0]} "
            )
            is_free = value + step not in below or wide
            if alike and in_turn and is_free and not (refers or is_unit):
                found.append((not step, step, not wide, label.start(), label))
        if not found:
            return cuts
        _, step, _, position, label = min(found, key=lambda each: each[:4])
        cuts.append(position)
        value, start = value + step, label.end()
