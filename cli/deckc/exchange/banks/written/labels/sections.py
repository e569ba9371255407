"""The lines that open a section of a test, and those that tell pupils how to answer it."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import ROMAN, Token, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line

DIRECTION = re.compile(rf"\W*{words.DIRECTION}", re.I)
SECTION = re.compile(
    rf"\W*(?:{words.SECTION}(?:\s*:|(?:\s+|\s*[-–—]\s*)(?:\d+|[ivx]+|[a-h]|one|two|three|four"
    r"|five|six|seven|eight|nine|ten)\b(?!\s+(?-i:[a-z])))"
    rf"|(?:version|form)\s+(?-i:[A-D1-4])\W*$|{words.BONUS}\W*$"
    rf"|{words.QUESTION_TYPE}(?:\s+(?:type|questions?))*\s*(?:[(\[:.].*)?$)",
    re.I,
)
_TYPE = re.compile(rf"\W*{words.QUESTION_TYPE}\W*(?:\(.*\))?", re.I)
_KIND_OF_SECTION = re.compile(
    rf"{words.QUESTION_TYPE}(?:\s+(?:type|questions))+\W*(?:\(.*\))?", re.I
)
_TASK = re.compile(
    rf"\W*(?:{words.DIRECTION}|{words.QUESTION_TYPE}(?:\s+(?:type|questions?))*\s*(?:[-–—(\[:.]|$))",
    re.I,
)
_LABEL = re.compile(
    r"(?:Q\.?\s?\d\.?\s*|(?i:test) )?\(?(?:(?P<roman>[IVX]{1,4})|(?P<letter>[A-H]))"
    r"\s?[.):](?:\s+|$)"
)
_NAME = re.compile(
    rf"\b(?i:{words.SECTION}|version|form|set|test|quiz|paper|exercise)\s*[-–:#]?\s*"
    r"(\d+|[IVX]+|[A-H])\b|^\W*(\d+|[IVX]+|[A-H])\s?(?:[.):]|$)"
)
_WITH_POINTS = re.compile(
    r"(?i)(?:part|section|group)[ '‘\"“-]+(?:\d|[ivx]+|[a-h])\b[^?.]*"
    rf"(?:{words.POINTS}|\d ?[×x*] ?\d+ ?= ?\d+\W*)"
)
_WITH_A_PRODUCT = re.compile(r"[A-Z][^?\d]{5,50}[(\[]\d+ ?[×x*] ?\d+ ?= ?\d+(?i: marks)?[)\]]")
_TOTAL = re.compile(
    r"(?i)[-–—,:(\[\s]{0,20}(?:\d+ ?[×x*] ?\d+ ?= ?\d+(?: marks)?"
    r"|\d+ ?(?:marks?|points?|pts?)(?: each)?)[)\]]?(?=\.|$)"
)
_LISTS_WORDS = re.compile(r"(?i)use (?:the|these) (?:words|terms): \w")
_MORE_THAN_A_TASK = re.compile(r"__|\?|[:.]\s+(?!\W*\d)(?:\S+\s+){2}")


def mark_sections(lines: Sequence[Line]) -> list[Line]:
    """Flag the headings that would pass for an option, a statement or a question."""
    marked = list(lines)
    last = {"roman": 0, "letter": 0}
    numbered: Token | None = None
    for index, line in enumerate(lines):
        series, value, rest = _label(line)
        if series and not _is_in_a_list(lines, index):
            in_turn = value == last[series] + 1 > 1 and len(rest) < 80
            in_turn &= "?" not in rest or (
                series == "roman" and _next_number(lines, index, 1) == 1 and len(rest) < 15
            )
            is_task = bool(_TASK.match(_TOTAL.sub("", rest)))
            number = _next_number(lines, index, 25 if is_task else 3)
            stands_out = line.heading or (series == "roman" and rest.isupper())
            stands_out = stands_out or (in_turn and _has_a_total(rest))
            # Set off after two such headings, it is the third, though the numbers run on.
            is_third = value > 2 and line.gap and not _label(lines[index - 1])[0]
            is_next = in_turn and (series == "roman" or number == 1 or is_third)
            is_kind = line.gap and _is_a_kind(_TOTAL.sub("", rest))  # It needs no number below it.
            if is_kind or (number and (is_task or stands_out or is_next)):
                last[series] = value
                marked[index] = line._replace(section=True)
        elif len(line.text.chars) < 200 and (
            _WITH_POINTS.fullmatch(line.text.chars)
            or _counts_its_questions(lines, index)
            or _names_its_kind(lines, index)
            or _heads_directions(lines, index)
            or (re.fullmatch(words.BONUS, line.text.chars, re.I) and _next_number(lines, index, 1))
        ):
            marked[index] = line._replace(section=True)
        elif len(line.text.chars) < 200 and _is_numbered_heading(lines, index, numbered):
            numbered = tokenise(line)
            marked[index] = line._replace(section=True)
    return marked


def _heads_directions(lines: Sequence[Line], index: int) -> bool:
    """With no directions below it, `Theory` may be an option or an answer."""
    is_kind = re.fullmatch(
        r"(?i)(?:theory|practical|subjective)(?: \w+)?:?", lines[index].text.chars
    )
    return bool(
        is_kind and any(DIRECTION.match(e.text.chars) for e in lines[index + 1 : index + 2])
    )


def is_only_a_task(text: str) -> bool:
    """True of `Fill in the blanks. (5 marks)`, but not of `Fill in the blank: Ice is ___.`"""
    return bool(_TASK.match(text)) and not _MORE_THAN_A_TASK.search(text)


def is_only_a_type(text: str) -> bool:
    """True of what follows the number in `Question 2: Short answer`."""
    return _TYPE.fullmatch(text) is not None


def section_name(heading: str) -> str:
    """`B`, for `Part B: Matching` or `B. Matching`."""
    found = _NAME.findall(heading)
    return "".join(found[-1]) if found else ""


def opens_questions(token: Token, ahead: Sequence[Token]) -> bool:
    """Whether the line is about the questions `ahead`, and no part of the one above it."""
    chars = token.rest.chars
    if token.kind != "text" or token.line.verbatim or "__" in chars or not DIRECTION.match(chars):
        return False
    has_list = re.search(rf"(?i){words.MATCH}|word\s*(?:bank|box|list)", chars)
    for count, each in enumerate(ahead):
        if each.kind == "question":
            # Words to use, with no blank below them, are for the answer to the question above.
            is_own = _LISTS_WORDS.match(chars) and "__" not in each.rest.chars
            return (bool(has_list) or count < 4) and not (is_own and holds_a_task(each.rest.chars))
        if each.kind not in (("text", "letter", "bullet") if has_list else ("text",)):
            break
        if re.search(r"\w.*__|__.*\w", each.rest.chars):
            break
    return False


def _label(line: Line) -> tuple[str, int, str]:
    match = None if line.verbatim or line.shared else _LABEL.match(line.text.chars)
    if not match or (match["roman"] and match["roman"].lower() not in ROMAN):
        return "", 0, ""
    rest = line.text.chars[match.end() :]
    if match["roman"]:
        return "roman", ROMAN.index(match["roman"].lower()) + 1, rest
    return "letter", ord(match["letter"]) - ord("A") + 1, rest


def _is_in_a_list(lines: Sequence[Line], index: int) -> bool:
    series, value, _ = _label(lines[index])
    neighbours = [(n, value + n - index) for n in (index - 1, index + 1) if 0 <= n < len(lines)]
    if (
        lines[index].text.chars[0] == "I"
        and index
        and _label(lines[index - 1])[:2] == ("letter", 8)
    ):
        return True
    return any(_label(lines[n])[:2] == (series, due) for n, due in neighbours)


def _next_number(lines: Sequence[Line], index: int, within: int) -> int:
    for line in lines[index + 1 : index + 1 + within]:
        if (token := tokenise(line)).kind in ("number", "question"):
            return token.value
    return 0


def _counts_its_questions(lines: Sequence[Line], index: int) -> bool:
    """As `Numerical problems [3×4=12]` does, set off above the first of them."""
    line = lines[index]
    chars = " ".join(line.text.chars.split())
    if not _WITH_A_PRODUCT.fullmatch(chars) or tokenise(line).kind != "text":
        return False
    is_set_off = line.gap or line.text.is_bold
    is_task = holds_a_task(chars) or DIRECTION.match(chars)
    return is_set_off and not is_task and _number_below_directions(lines, index) > 0


def _number_below_directions(lines: Sequence[Line], index: int) -> int:
    """The number of the next question, if only directions or a list to match stand above it."""
    is_matching = re.search(words.MATCH, lines[index].text.chars, re.I)
    for token in map(tokenise, lines[index + 1 : index + (16 if is_matching else 4)]):
        chars = token.rest.chars
        if token.kind in ("number", "question"):
            return token.value
        is_plain = token.kind == "text" and not (token.line.verbatim or re.search(r"\?|__", chars))
        if not (is_plain or (is_matching and token.kind in ("letter", "text"))):
            break
    return 0


def _is_a_kind(title: str) -> bool:
    is_named = _TYPE.fullmatch(title) or _KIND_OF_SECTION.fullmatch(title)
    return bool(is_named) and not re.match(r"(?i)(?:questions?|quiz|objective)$", title)


def _has_a_total(chars: str) -> bool:
    """Whether it is a word or two that set no task, and then their marks."""
    total = _TOTAL.search(chars)
    title = chars[: total.start()] if total else ""
    return bool(re.fullmatch(r"[A-Z][a-zA-Z]{3,}(?: [A-Z]\w+)?", title)) and not holds_a_task(title)


def _names_its_kind(lines: Sequence[Line], index: int) -> bool:
    """As `Matching – 10 pts` does, or `Part B (Essay). Write in ink.`, above its questions."""
    line = lines[index]
    title = _TOTAL.sub("", line.text.chars).split(". ")[0]
    label = SECTION.match(title) if section_name(title) else None
    name = title[label.end() :].strip(":.() ") if label else title
    if tokenise(line).kind != "text" or line.verbatim:
        return False
    is_named = is_only_a_task(name) or (label and is_only_a_type(name))
    if not (is_named or (line.gap and _has_a_total(line.text.chars))):
        return False
    # A task with its marks may also be one question's, and then ends as a sentence does.
    is_title = title != line.text.chars and not line.text.chars.startswith(f"{title}.")
    is_title |= name.isupper() or is_only_a_type(name)
    above = tokenise(lines[index - 1])
    is_own = above.kind in ("question", "number") and not above.rest
    is_own |= not label and title == line.text.chars and bool(SECTION.match(title))
    has_questions = _number_below_directions(lines, index) > 0 or (line.gap and _is_a_kind(name))
    return bool(label or is_title) and not is_own and has_questions


def _is_numbered_heading(lines: Sequence[Line], index: int, last: Token | None) -> bool:
    """As `Q2. Fill in the blanks` is, above a question 1. `last` is the one before it."""
    if not re.match(r"Q|\d", lines[index].text.chars):
        return False
    token = tokenise(lines[index])
    if token.kind not in ("number", "question"):
        return False
    title = _TOTAL.sub("", token.rest.chars).split(". ")[0]
    restarts = _number_below_directions(lines, index) == 1
    in_turn = last and token.shape == last.shape == "Q" and token.value == last.value + 1
    if in_turn and restarts and (is_only_a_task(title) or len(title.split()) < 5):
        return True
    if not is_only_a_task(title if token.shape == "Q" and restarts else token.rest.chars):
        return False
    # The last of a test's numbered instructions also stands above question 1.
    is_instruction = re.match(r"(?i)answer (?:all|any|each)|read", token.rest.chars)
    has_pairs = re.search(words.MATCH, token.rest.chars, re.I)
    number = _next_number(lines, index, 1)
    # A book numbers the kinds of question apart from the questions, whose numbers run on.
    above = (tokenise(line) for line in lines[max(index - 1, 0) : index])
    is_apart = number not in (0, token.value + 1) and bool(
        _KIND_OF_SECTION.fullmatch(token.rest.chars)
    )
    is_apart &= all((t.shape, t.value) != (token.shape, token.value - 1) for t in above)
    return not (is_instruction or has_pairs) and (restarts or is_apart)
