"""Open questions that have no numbers, where their wording shows which lines they are."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.answer_start import ARROW, runs_on
from deckc.exchange.banks.written.labels import wording
from deckc.exchange.banks.written.labels.sections import DIRECTION, SECTION
from deckc.exchange.banks.written.labels.tokens import LISTS, Token
from deckc.exchange.banks.written.questions.plain_options import WIDE_GAP
from deckc.exchange.banks.written.text import Line

_REFERS_BACK = re.compile(r"(?i)\b(?:it|its|this|these|they|their|them|he|she|his|her)\b")
_TITLE = re.compile(r"[A-Z\d][^\s.?]*(?: [^\s.?]+){0,5}")
_OPEN_SECTION = re.compile(
    rf"(?i)(?P<truths>{words.TRUE_OR_FALSE})|(?:short|long)[ -]answer|fill[ -]in|essay|open-ended"
)
_HOW_TO_ANSWER = re.compile(
    rf"(?i)(?=.*\b(?:each|these)\b).*\b(?:put|write|mark|circle)\b.*{words.TRUE_OR_FALSE}"
    r"|(?:give|write|keep) (?:\w+ ){0,2}answers(?: \w+)?\.$"
)
_STATEMENT = re.compile(rf"(?i)\.$|{words.TRUE_OR_FALSE}")
_LONGEST_ANSWER = 12  # lines, on average


def start_at_tasks(tokens: list[Token]) -> bool:
    """The file may be a list of questions, or have an answer below each. Return whether it is."""
    tasks = _tasks(tokens)
    if len(tasks) < 3 or sum(t.kind in ("answer", "letter") for t in tokens) * 2 > len(tasks):
        return False
    is_list = sum(b == a + 1 for a, b in pairwise(tasks)) * 3 > len(tasks)
    starts = [_start(tokens, index, above, is_list) for above, index in pairwise([-1, *tasks])]
    own = {n for start, task in zip(starts, tasks, strict=True) for n in range(start, task + 1)}
    others = [
        n
        for n in range(starts[0], len(tokens))
        if n not in own and tokens[n].kind not in ("heading", "rule", "answer", "explanation")
        if not runs_on(tokens[n - 1], tokens[n])
    ]
    titles = {n for n in others if n + 1 in own and _is_title(tokens, n, own)}
    others = [n for n in others if n not in titles]
    sizes = [bisect(others, b) - bisect(others, a) for a, b in pairwise([*starts, len(tokens)])]
    if len(others) * 2 < len(tasks):
        starts += [n for n in others if _may_ask(tokens[n])]
    elif (
        # Options take several lines each time.
        sum(size < 2 for size in sizes) + _with_prose(tokens, tasks) < len(sizes) * 0.4
        or sum(len(WIDE_GAP.findall(tokens[n].rest.chars)) > 1 for n in others) * 2 > len(tasks)
        or len(tokens) > len(tasks) * _LONGEST_ANSWER
    ):
        return False
    for index in starts:
        tokens[index] = tokens[index]._replace(kind="question")
    for index in titles:
        tokens[index] = tokens[index]._replace(kind="heading")
    _start_in_sections(tokens, only_statements=True)
    return True


def start_in_open_sections(tokens: list[Token]) -> None:
    """In a test without numbers, each line below a title, or below the last options, may ask."""
    if all(token.kind != "question" for token in tokens):
        _start_in_sections(tokens, only_statements=False)


def _start_in_sections(tokens: list[Token], only_statements: bool) -> None:
    """Statements to judge aren't worded as tasks, so only their section shows them."""
    first_list = next((n for n, t in enumerate(tokens) if t.kind == "letter"), len(tokens))
    titles = [
        n
        for n, token in enumerate(tokens)
        if token.kind == "heading"
        or (token.kind == "text" and is_a_title(token.line if n else token.line._replace(gap=True)))
    ]
    for title, end in pairwise([-1, *titles, len(tokens)]):
        start = max((n for n in range(title + 1, end) if tokens[n].kind in LISTS), default=title)
        kind = _OPEN_SECTION.search(tokens[start].rest.chars) if start == title >= 0 else None
        is_plain = all(token.kind in ("text", "rule") for token in tokens[start + 1 : end])
        if only_statements and not (kind and kind["truths"] and is_plain):
            continue
        # Tasks above the first options may be the instructions.
        if not kind and not (is_plain and first_list <= start):
            continue
        lines = [n for n in range(start + 1, end) if _may_ask(tokens[n])]
        lines = [n for n in lines if not DIRECTION.match(tokens[n].rest.chars)]
        lines = [
            n for n in lines if n > start + 1 or not _HOW_TO_ANSWER.match(tokens[n].rest.chars)
        ]
        lines = [n for n in lines if not runs_on(tokens[n - 1], tokens[n])]
        are_tasks = all(
            wording.holds_a_task(chars) or (kind and kind["truths"] and _STATEMENT.search(chars))
            for chars in (tokens[n].rest.chars for n in lines)
        )
        for index in lines if are_tasks and len(lines) > 1 else ():
            tokens[index] = tokens[index]._replace(kind="question")


def is_a_title(line: Line) -> bool:
    """With no empty line above it, `True or false` may be the end of a question."""
    chars = line.text.chars
    is_apart = line.gap or not (_STATEMENT.search(chars) or wording.holds_a_task(chars))
    return bool(line.heading or line.section or (is_apart and SECTION.match(chars)))


def _tasks(tokens: Sequence[Token]) -> list[int]:
    arrows = {n for n, token in enumerate(tokens) if ARROW.match(token.line.text.chars)}
    # Where nearly every line asks or ends in a colon, none is there to answer or to finish one.
    are_stems = sum(t.rest.chars.endswith(("?", ":")) for t in tokens) > len(tokens) * 0.8
    found: list[int] = []
    for index, token in enumerate(tokens):
        chars = token.rest.chars
        is_code = token.line.verbatim or chars.endswith(("',", '",', ");", "{"))
        if token.kind != "text" or is_code or token.line.folded or index in arrows:
            continue
        first, *rest = (sentence for _, sentence in wording.sentences(chars or " "))
        is_task = any(map(wording.is_task, [first, *rest[-1:]]))
        goes_on = index + 1 < len(tokens) and runs_on(token, tokens[index + 1])
        is_task |= wording.breaks_off(chars) and not goes_on and chars[-1] != ":"
        is_task |= are_stems and chars.endswith(":") and chars.count(" ") > 1
        is_task |= len(arrows) > 2 and index + 1 in arrows
        is_direction = DIRECTION.match(chars) or (SECTION.match(chars) and len(chars) < 40)
        if is_task and not (is_direction and not re.search(r"__|\w\?", chars)):
            is_same = found and found[-1] == index - 1 and runs_on(tokens[index - 1], token)
            found += [] if is_same and not wording.is_task(first.rstrip("?")) else [index]
    plain = ((n, token.rest) for n, token in enumerate(tokens) if token.kind == "text")
    bold = {n for n, text in plain if text.is_bold}
    if len(bold.intersection(found)) > max(len(found) * 0.7, 1):
        # A bold line with an answer below it is a question too, however it is worded.
        topics = (n for n in bold if found[0] < n < len(tokens) - 1 and n + 1 not in bold)
        return sorted({*found, *topics})
    return found


def _start(tokens: Sequence[Token], index: int, last_task: int, is_list: bool) -> int:
    """A question starts with the sentences that lead up to its task. A list has no answers."""
    start = index
    while start and not tokens[start].line.gap and start - 1 > last_task:
        above = tokens[start - 1]
        if above.kind != "text" or not (
            above.rest.chars[-1:] == "." or runs_on(above, tokens[start])
        ):
            break
        start -= 1
    if start == 0 or tokens[start].line.gap:
        return start if start or _REFERS_BACK.search(tokens[index].rest.chars) else index
    is_wrapped = start < index and runs_on(tokens[index - 1], tokens[index])
    refers = start < index and is_list and _REFERS_BACK.search(tokens[index].rest.chars)
    return index - 1 if refers or (is_wrapped and tokens[index].rest.chars[-1] == "?") else index


def _is_title(tokens: Sequence[Token], index: int, own: set[int]) -> bool:
    """A few words above a question, which can't be the answer to the one before."""
    token = tokens[index]
    if token.kind != "text" or not _TITLE.fullmatch(token.rest.chars):
        return False
    is_apart = token.line.gap and index - 1 not in own and not tokens[index - 1].line.gap
    return is_apart or token.rest.chars.endswith(":") or bool(SECTION.match(token.rest.chars))


def _may_ask(token: Token) -> bool:
    chars = token.rest.chars
    is_text = token.kind == "text" and not token.line.verbatim and len(chars.split()) > 2
    return is_text and not (wording.instructs(chars) or SECTION.match(chars) or chars[0] == "(")


def _with_prose(tokens: Sequence[Token], tasks: Sequence[int]) -> int:
    """How many have a paragraph below them, or a list that they ask for."""
    return sum(
        len(below.rest.chars) > 90 or bool(re.match(r"(?i)list|describe|explain", task.rest.chars))
        for task, below in ((tokens[n], tokens[n + 1]) for n in tasks if n + 1 < len(tokens))
    )
