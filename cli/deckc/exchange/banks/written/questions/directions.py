"""A task that is set once for several items, such as `Name these salts.` above `1. NaCl`."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import TELLS, holds_a_task, sentences
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.text import OBJECT, Text

_FOR_EACH = re.compile(r"(?i)\b(?:each|these|following|below)\b|:$")
_SAYS_WHAT = re.compile(r"(?i)(?:for each\b.{0,40}, |directions?:|instructions?:)\s*")
_ALSO_TELLS = re.compile(
    r"(?i)odd one out|wh(?:o|at) am i|round (?:each|the|to)"
    r"|(?:unscramble|circle|underline|correct(?= the)"
    r"|expand|label|balance|express|rewrite|change|indicate) "
)
_ONLY_SAYS_HOW = re.compile(
    rf"(?i)\b(?:answers?|questions?|your (?:name|work)|blanks?|letter|problems?|sentences?"
    rf"|statements?)\b|{words.TRUE_OR_FALSE}"
)
_BLANKS = re.compile(r"_{3,}|[.…]{5,}")
_LONGEST_ITEM = 200  # characters


def find_tasks(items: Sequence[Item]) -> None:
    """Add each such line to the `directions` of the items below it."""
    task = ""
    for index, item in enumerate(items):
        above = items[index - 1] if index else None
        if item.before or (above and above.number >= item.number and not item.part):
            task = ""
        if item.labelled and _is_bare(item):
            if len(joined_lines(item.stem).chars) > _LONGEST_ITEM:
                above = None  # A story sets its own task further down.
            task = _take_task(item.before) or (above and _take_last_line(above, task)) or task
        if task:
            item.directions += f"\n{task}"


def add_needed_directions(items: Sequence[Item]) -> None:
    """A bare term below `Define these words` asks nothing by itself."""
    for item in items:
        task = next(filter(None, map(task_in, reversed(item.directions.splitlines()))), "")
        is_terse = len(joined_lines(item.stem).chars) < 100
        if task and _is_bare(item) and (is_terse or _FOR_EACH.search(task)):
            item.intro.append(item.stem[0]._replace(kind="text", rest=Text(task)))


def _is_bare(item: Item) -> bool:
    """A sentence with a blank is a task already. A formula with one is not."""
    if item.options or not item.stem:
        return False
    chars = item.stem[0].rest.chars
    if _BLANKS.search(chars) and len(re.findall(r"\b[a-z]{2,}\b", chars)) > 3:
        return False
    return "?" not in joined_lines(item.stem).chars and not holds_a_task(_BLANKS.sub("", chars))


def task_in(line: str) -> str:
    """The line's sentences that say what to find, without its label and its points."""
    line = re.sub(rf"(?i)^\W*(?:{words.SECTION} \w+|[IVX]+|[A-H])\s?[-–:.)]\s+", "", line)
    line = re.sub(r"\s*[(\[][^()]*\d[^()]*[)\]]\W*$", "", line)
    return " ".join(each for _, each in sentences(line) if _is_needed(each))


def _is_needed(sentence: str) -> bool:
    start = _SAYS_WHAT.match(sentence)
    rest = sentence[start.end() :] if start else sentence
    tells = TELLS.match(rest) or _ALSO_TELLS.match(rest) or rest.lower().rstrip(":") == "define"
    return bool(tells) and not _ONLY_SAYS_HOW.search(rest)


def _sets_a_task(token: Token) -> bool:
    chars = token.rest.chars
    is_plain = token.kind == "text" and not token.line.verbatim and OBJECT not in chars
    return is_plain and len(chars) < 200 and "__" not in chars and bool(task_in(chars))


def _take_task(lines: list[Token]) -> str:
    return lines.pop().rest.chars if lines and _sets_a_task(lines[-1]) else ""


def _take_last_line(item: Item, task: str) -> str:
    """Below an item that has a `task`, another one is for the next. Elsewhere it must say so."""
    lines = item.after or item.stem[1:]
    if not lines or not _sets_a_task(last := lines[-1]):
        return ""
    if not (task or _FOR_EACH.search(last.rest.chars)):
        return ""
    return (item.after or item.stem).pop().rest.chars
