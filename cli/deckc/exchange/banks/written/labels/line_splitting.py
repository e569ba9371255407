"""Cutting up a line that holds several parts: `Which? a) one b) two Answer: b`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import (
    LETTER,
    LISTS,
    ROMAN,
    Token,
    letter_value,
    tokenise,
)
from deckc.exchange.banks.written.text import Line

_LABEL = re.compile(
    rf"(?:(?<=[\s|;?:])|(?<=[a-z\d.,])(?<!\bf)(?=\([a-e]\) ))(?:[*{words.TICKS}☐□○] ?)?"
    rf"(?P<open>[(\[]?)(?P<value>[iv]{{2,3}}|v|{LETTER}|\d)"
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
_ENDS_ASKING = re.compile(r"\?\s+$")
_FIRST_OPTION = re.compile(r"\s*\(?[aA][.)]\s")
_WIDE = re.compile(r"(?:\t|\s\s|\|)\s*$")
_LATE_PART = re.compile(
    r"(?<=[\s|?.])[(\[]?(?:(?:Correct|CORRECT) (?i:answer)|Answer|ANSWER|Ans|ANS|Respuesta"
    r"|Explanation|Rationale|PTS|DIF|REF|OBJ|TOP|MSC)\s*(?::|\.?\s?[-–=]\s|\.\s(?=\(?\w\)?$))"
)
_Q_BEFORE_A = re.compile(r"(?:Q\d*[:.)] .*?[._]|.*?\?)\s+(?=A\d*: (?!.*\b[B-D]\d*[:.)]))")
_TRUE_OR_FALSE = re.compile(r"(?i)\(?\b(true)(?:\s*/\s*|\s+or\s+|\s+)(false)\)?$")
_OPENS_AS_TRUE_OR_FALSE = re.compile(r"(?i)(true)(?:\s*/\s*| or )(false)[:?] (?=\w)")
_BOX = re.compile("[☐□❑☒☑○◯⚪](?=\\s*[^\\s|☐□❑☒☑○◯⚪])")
_TIGHT_LABEL = re.compile(r"\(([a-eA-E])\)(?=\w)|(?<!\S)([a-eA-E]) \)(?= \w)")
_BARE_LABEL = re.compile(r"(?:^|(?<=\t)|(?<=\s\s))[A-E](?= +[^\s=])(?! +[A-E](?:\s|$))")
_GLUED_LABEL = re.compile(r"(?<!\()[a-eA-E](?=\) \S)")
_NEXT_QUESTION = re.compile(
    r"\(?[c-eC-E][.)] [^?]{1,80}?\S\s+(?=\d{1,3}[.)] (?:Wh|How )[^?]{8,}\?$)"
)
_NAMES_IT = re.compile(
    r"\b(?:an?|(?i:the|your|selected|given|correct|right|best|one|short|long|with)) $"
)
_IN_BRACKETS = re.compile(r"(?:\[([^][]+)\]|\(([^()]+)\))\.?")


def split_lines(lines: Sequence[Line]) -> list[Token]:
    parts = (part for line in lines for each in _at_answer(line) for part in _at_signs(each))
    tokens = list(map(tokenise, parts))
    result: list[Token] = []
    for index, token in enumerate(tokens):
        ahead = takewhile(
            lambda each: each.kind in ("letter", "text"), tokens[index + 1 : index + 3]
        )
        cuts = _second_column(tokens, index) or _option_starts(token, list(ahead))
        is_last = all(each.kind in ("number", "question") for each in tokens[index + 1 : index + 2])
        cut = map(tokenise, _cut(token.line, cuts))
        result += cut if cuts else _at_true_or_false(token, is_last)
    return result


def _second_column(tokens: Sequence[Token], index: int) -> list[int]:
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


def _at_true_or_false(token: Token, is_last: bool) -> list[Token]:
    """`True / False` becomes two options, if the look of one may be the key.

    It closes the line, or opens a question of which this `is_last` line.
    """
    text = token.line.text
    has_options = text.styles and token.kind in ("number", "question", "text")
    match = _TRUE_OR_FALSE.search(text.chars) if has_options and not token.line.verbatim else None
    opening = _OPENS_AS_TRUE_OR_FALSE.match(text.chars, len(token.label.chars))
    match = match or (opening if has_options and is_last and token.kind != "text" else None)
    if not match:
        return [token]
    pair = [text[match.start(n) : match.end(n)] for n in (1, 2)]
    if pair[0].styles[0] == pair[1].styles[0]:
        return [token]
    above = text if match is opening else text[: match.start()].strip()
    options = [
        Token("letter", token.line._replace(text=word, gap=False), word, value, "a)")
        for value, word in enumerate(pair, 1)
    ]
    return [tokenise(token.line._replace(text=above)), *options] if above else options


def _cut(line: Line, cuts: Sequence[int]) -> Iterator[Line]:
    for start, end in pairwise([0, *cuts, len(line.text.chars)]):
        if (
            text := line.text[start:end]
            .strip()
            .strip("|;" if end == len(line.text.chars) else "|;,")
            .strip()
        ):
            yield line._replace(text=text)
        line = line._replace(gap=False, heading=0, word_list="")


def _at_answer(line: Line) -> Iterator[Line]:
    chars = line.text.chars
    cuts = [
        match.start()
        for match in (() if line.verbatim else _LATE_PART.finditer(chars))
        if re.search(r"[\w\ufffc]", chars[: match.start()])
        and not _NAMES_IT.search(chars[max(match.start() - 12, 0) : match.start()])
    ]
    if cuts and (whole := tokenise(line)).kind == "answer" and cuts[0] < len(whole.label.chars):
        del cuts[0]  # `Question 3 Answer: B` and `Sample Answer: B` are one answer line.
    if not (cuts or line.verbatim) and (asked := _Q_BEFORE_A.match(chars)):
        cuts.append(asked.end())
    if not line.verbatim and (label := re.search(r"(?<=\S\s)Question \d+:$", chars)):
        cuts.append(label.start())  # Text from a PDF may have lost the break before it.
    if not line.verbatim and (late := _NEXT_QUESTION.match(chars)):
        cuts.append(late.end())
    if line.text[:1].pictures and _FIRST_OPTION.match(chars, 1):
        cuts.insert(0, 1)  # The question's picture shares a line with its first option.
    is_row = chars.count("|") > 2 or (
        chars.count("\t") > 3 and re.search(r"\?\t\(?[aA][.)] ", chars)
    )
    if is_row and (last := re.search(r"(?<=[^|])[|\t]\s*[A-Ha-h]$", chars)):
        cuts.append(last.start())
    if cuts and (closed := _IN_BRACKETS.fullmatch(chars, cuts[-1])):
        line = line._replace(text=line.text[: closed.end(closed.lastindex or 0)])
    elif cuts and chars[cuts[-1]] + chars[-1] in ("()", "[]"):
        line = line._replace(text=line.text[:-1])
    elif _IN_BRACKETS.fullmatch(chars) and tokenise(line).kind in ("answer", "explanation"):
        line = line._replace(text=line.text[1 : len(chars.rstrip(".")) - 1])
    return _cut(line, sorted(cuts)) if cuts else iter([line])


def _at_signs(line: Line) -> Iterator[Line]:
    """Options that each start with a box, with a bare letter, or with a label and no space."""
    chars = line.text.chars
    boxes = [match.start() for match in _BOX.finditer(chars)]
    labels = list(_TIGHT_LABEL.finditer(chars))
    typed = "".join(match[match.lastindex or 0] for match in labels).lower()
    cuts = []
    if len(boxes) > 1 and (not boxes[0] or chars[: boxes[0]].rstrip()[-1:] in "?:."):
        cuts = boxes
    elif typed in ("abc", "abcd", "abcde"):
        cuts = [match.start() for match in labels]
    elif (glued := list(_GLUED_LABEL.finditer(chars))) and _are_glued(glued):
        cuts = [match.start() for match in glued]
    elif (bare := list(_BARE_LABEL.finditer(chars))) and not bare[0].start():
        is_row = "".join(match[0] for match in bare) in ("ABC", "ABCD", "ABCDE")
        cuts = [match.start() for match in bare] if is_row else []
    have_text = all(end > start + 2 for start, end in pairwise([*cuts, len(chars)]))
    return _cut(line, cuts) if cuts and have_text and not line.verbatim else iter([line])


def _are_glued(labels: Sequence[re.Match[str]]) -> bool:
    """Text that is pasted without its line breaks reads `a) Ironb) Neonc) Salt`."""
    chars = labels[0].string
    is_tight = any(chars[: label.start()][-1:].strip() for label in labels)
    is_whole = "".join(label[0] for label in labels) in (
        "abc",
        "abcd",
        "abcde",
        "ABC",
        "ABCD",
        "ABCDE",
    )
    return is_whole and is_tight and "(" not in re.sub(r"\([^()]*[^a-eA-E()]\)", "", chars)


def _option_starts(token: Token, ahead: Sequence[Token]) -> list[int]:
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
    if ahead and ahead[0].kind == "letter" and ahead[0].value == 1:
        return []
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
        set_off = _WIDE.search(before[-4:]) or before.rstrip().endswith(("?", ":", "_", "."))
        # `Cart A:` is not the option before `b)`.
        carried_on = below[:1] == [len(cuts) + 2] and (
            first["close"] != ":" or any(each.shape.endswith(":") for each in ahead)
        )
        if first.start() == start and not cuts and token.kind != "text":
            return []  # The question's first part
        if len(cuts) > 1 or (set_off and cuts) or carried_on:
            return [first.start(), *cuts]
    return []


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
            pattern = _JOINS if label["close"] == ")" else _REFERS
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
