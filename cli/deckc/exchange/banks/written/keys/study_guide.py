"""Answers that follow their open questions with no label, where most questions have one.

One question alone can't show whether the text after it is its answer, its data or its options.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.answer_start import ARROW, Split, runs_on, split_off_answer
from deckc.exchange.banks.written.keys.marks import read_marks
from deckc.exchange.banks.written.keys.plain_answers import move_to_answer, unanswered
from deckc.exchange.banks.written.labels import wording
from deckc.exchange.banks.written.labels.tokens import LISTS, Token, asks, tokenise
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.questions.plain_options import stands_out
from deckc.exchange.banks.written.questions.prompts import PICKS, leads_to_points

_IS_OPTION = re.compile(r"(?i)(?:all|none|both|neither) of (?:the above|these)|(?:true|false)\W*$")
_JUDGED = re.compile(rf"[{words.CROSSES}]|:(?:x|\w*check_mark):")
_WANTS_SEVERAL = re.compile(
    r"(?i)\b(?:list|describe|explain|compare|contrast|discuss|outline|summari[sz]e|differ\w*"
    r"|distinguish|what are (?:the|some)|steps|enumer\w+|cu[áa]les|quel(?:le)?s|quais|nenne)\b"
)
_WANTS_ONE = re.compile(r"(?i)\b(?:which|what|who|when|where|how (?:many|much)|name the)\b")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight")
_COMPUTES = re.compile(r"(?i)\b(?:calculate|find|determine|work out|compute|estimate|convert)\b")
_NEEDS_MATERIAL = re.compile(
    r"(?i)(?:name|identify|classify|balance|solve|simplify|translate|complete|evaluate|find)"
    r"(?: \w+){0,3}\W*$"
)
_QUANTITY = re.compile(
    r"= ?[-−]?\d|(?<![A-Za-z])\d ?(?!i[nst]\b|o[fr]\b|to\b|and|are|the)(?:[°%Ω]|[A-Za-z]{1,3}\b)"
    r"|\d (?:met|sec|min|hour|kilo|gram|newton|joule|lit|volt|amp|watt|degree)"
)
# Brackets, a tag such as `CO1 L2` or `May 2019`, or a field such as `Learning goal:`.
_ASIDE = re.compile(
    r"[(\[#]|(?:(?:[A-Z]{1,3}\d|\d+ ?M|[A-Z][a-z]{2,8}\W{1,2}(?:19|20)\d\d)\b\W*)+$|\w+(?: \w+)?: "
)
_WHEN = re.compile(r"(?i)\b(?:when|formula|symbol)\b")
_ROW = re.compile(r"(?!.* and )(?:[^,]{1,25},){2,}[^,.]{1,25}|[^,.]{1,20} (?:or|/) [^,.]{1,20}")
_GLOSSARY = re.compile(r"(?i)(?!.*match).*\b(?:vocab|glossary|definitions|key (?:terms|words))")
_TERM = re.compile(r"(?:[^\s:]+ ){0,3}?[^\s:]+?(\s*:|\s[-–—=]|[–—])\s*(?=\S+ \S)")


def take_study_answers(items: list[Item]) -> None:
    """Items that turn out to be the rest of an answer are taken out of the list."""
    _take_definitions(items)
    ways = [_way(item) for item in items if item.answered and not item.options]
    groups = [group for group in _with_continuations(items) if _may_be_open(group[0])]
    found = [(group, _split(group)) for group in groups]
    lists = _Lists(items, [split for _, split in found if split])
    taken: list[tuple[list[Item], Split]] = []
    bare = 0
    for group, split in found:
        if split and not (lists.are_options(group[0], split) or _is_material(split)):
            taken.append((group, split))
        elif not group[0].options:
            bare += any(wording.holds_a_task(t.rest.chars) for t in group[0].stem)
    if (len(found) - len(taken) - bare) * 3 > len(taken):  # Many lists here are options.
        taken = [(group, split) for group, split in taken if _is_sure(split)]
    answered, total = sum(ways) + len(taken), len(ways) + len(taken) + bare
    sure = sum(ways) + sum(_is_sure(split) for _, split in taken)
    is_usual = answered >= max(total * 0.6, 3) or sure == total == 2
    is_varied = len({split.answer[0].rest.chars for _, split in taken}) > len(taken) / 2
    if is_usual and is_varied and sure >= max(total * 0.4, 2):
        for group, split in taken:
            _answer(group, split)
        joined = {id(item) for group, _ in taken for item in group[1:]}
        items[:] = [item for item in items if id(item) not in joined]


class _Lists:
    """What the file's other lists say about the one below a question."""

    def __init__(self, items: Sequence[Item], splits: Sequence[Split]) -> None:
        keyed = [item for item in items if item.options and not _may_be_open(item)]
        self._keyed = {item.options[0].token.kind for item in keyed}
        lists = [split for split in splits if _size(split) > 1]
        size, count = Counter(map(_size, lists)).most_common(1)[0] if lists else (0, 0)
        wanted = sum(_wants_several(split) for split in lists if _size(split) == size)
        is_usual = size > 2 and count >= max(len(lists) * 0.6, 3) and wanted < count * 0.7
        self._usual = size if is_usual else 0
        self._are_lettered = sum(_size(s) == 1 and _is_lettered(s) for s in splits) > 1

    def are_options(self, item: Item, split: Split) -> bool:
        size, first = max(_size(split), len(item.options) * (not _is_prose(split))), split.answer[0]
        label = item.options[0].token if item.options else None
        may_be_lettered = first is label and (self._are_lettered or _is_counted(split))
        if label and (label.letter or label.shape == "(1)") and not may_be_lettered:
            return True
        if any(_JUDGED.match(token.line.text.chars) for token in split.answer):
            return True
        if size == 1 or _is_worked(split) or (not label and ARROW.match(first.line.text.chars)):
            return False
        if size > 2 and 0 < sum(map(stands_out, split.answer)) < size:
            return True
        if PICKS.search(split.task) or any(_IS_OPTION.match(t.rest.chars) for t in split.answer):
            return True
        if _is_counted(split) and size != self._usual:
            return False
        are_short = all(len(token.rest.chars.split()) < 5 for token in split.answer)
        wants_one = size > 2 and are_short and (not split.task or _WANTS_ONE.search(split.task))
        is_like_keyed = label is not None and label.kind in self._keyed
        return size == self._usual or bool(
            (wants_one or is_like_keyed) and not _wants_several(split)
        )


def _way(item: Item) -> bool:
    """Whether its answer was found without a label."""
    return any(token.kind == "answer" and " " in token.shape for token in item.after)


def _may_be_open(item: Item) -> bool:
    if not item.stem or item.answered or item.blank_key:
        return False
    tokens = [option.token for option in item.options]
    if any(t.line.shared or t.sign.endswith(("]", ")", "☐", "□", "_")) for t in tokens):
        return False
    copies = [replace(option, feedback=[]) for option in item.options]
    marked = read_marks([replace(item, options=copies)])[0] if copies else None
    return not (marked and (marked.marks or marked.ignored))


def _with_continuations(items: Sequence[Item]) -> list[list[Item]]:
    """A second list in an answer, with the line above it, looks like a question with no number."""
    groups: list[list[Item]] = []
    for item in items:
        is_loose = not (item.labelled or item.before) and _may_be_open(item)
        if is_loose and groups and groups[-1][0].labelled and not asks(item.stem[-1]):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def _lines(group: Sequence[Item]) -> list[Token]:
    lines: list[Token] = []
    for item in group:
        lines += item.stem
        lines += (t for each in item.options for t in (each.token, *each.more, *each.feedback))
        lines += item.after
    return lines


def _explains(token: Token) -> bool:
    return token.kind != "question" and tokenise(token.line).kind == "explanation"


def _split(group: Sequence[Item]) -> Split | None:
    first, *rest = _lines(group)
    return split_off_answer([first, *takewhile(lambda token: not _explains(token), rest)])


def _size(split: Split) -> int:
    """How many entries the answer has, if it is a list; prose counts as one."""
    first = split.answer[0]
    if first.kind in LISTS:
        return sum((t.kind, t.line.indent) == (first.kind, first.line.indent) for t in split.answer)
    if first.line is split.question[-1].line or first.rest.chars.endswith(":"):
        return 1
    if any(token.kind != "text" or token.line.verbatim for token in split.answer):
        return 1
    return 1 + sum(not runs_on(*pair) for pair in pairwise(split.answer))


def _is_lettered(split: Split) -> bool:
    """Word letters a line that is indented below a numbered one."""
    return bool(re.match(r"\(?[a1i][.)]\s", split.answer[0].rest.chars))


def _is_counted(split: Split) -> bool:
    """As three lines are below `Name three metals.`, unless each names three."""
    size = _size(split)
    name = _COUNTS[size - 2] if 1 < size < len(_COUNTS) + 2 else ""
    is_named = name and re.search(rf"(?i)\b(?:{name}|{size}) [a-z]{{3}}", split.task)
    each_lists = all(re.search(",| and ", token.rest.chars) for token in split.answer)
    return bool(is_named) and not each_lists and not re.match(r"(?i)which|how many", split.task)


def _wants_several(split: Split) -> bool:
    return bool(_WANTS_SEVERAL.search(split.task)) or _is_counted(split)


def _is_material(split: Split) -> bool:
    """Whether the rest is what the question is about, or what its answer must cover."""
    text, last = split.answer[0].rest.chars, split.question[-1].rest.chars
    if split.is_set_off and _size(split) == 1 and (split.task or not split.answer[1:]):
        return False
    is_topic = len(last.split()) < 7 and last[-1:] not in ".:" and not split.question[1:]
    blanks = len(re.findall(r"_{3,}", split.task))
    if blanks > max(len(re.split(r",|;|/| and ", text)), _size(split)):
        return True
    lacks_data = not re.search(r"\d", " ".join(token.rest.spelt for token in split.question))
    if lacks_data and _COMPUTES.search(split.task) and _gives_data(split):
        return True
    is_led_in = (_size(split) > 1 or last.endswith(":")) and len(text) < 90
    return bool(
        (is_led_in and leads_to_points(last))
        or not any(re.search(r"[^\W_]", token.rest.spelt) for token in split.answer)
        or not (split.task or is_topic or text.casefold() in ("true", "false"))
    )


def _gives_data(split: Split) -> bool:
    text = " ".join(token.rest.spelt for token in split.answer[:2])
    return bool(_QUANTITY.search(text)) and ("=" in text or 3 < len(text.split()) < 25)


def _is_prose(split: Split) -> bool:
    """Whether it starts with a long sentence, or with words that lead in to a list."""
    first = split.answer[0]
    return first.kind == "text" and (len(first.rest.chars) > 70 or first.rest.chars.endswith(":"))


def _is_sure(split: Split) -> bool:
    """Whether it could hardly be anything but an answer."""
    first = split.answer[0]
    if split.is_set_off and _size(split) == 1 and not first.line.verbatim:
        return True
    if not split.task or _NEEDS_MATERIAL.match(split.task) or first.line.verbatim:
        return False
    is_aside = _ASIDE.match(first.rest.chars) and not (split.answer[1:] or _WHEN.search(split.task))
    offers = _ROW.fullmatch(first.rest.chars) and not _wants_several(split)
    if is_aside or offers or _gives_data(split):
        return _is_worked(split)
    return _size(split) == 1 or _is_prose(split) or _wants_several(split)


def _is_worked(split: Split) -> bool:
    """Whether it reckons with the question's numbers, and ends in a result."""
    text = " ".join(token.rest.spelt for token in split.answer)
    given = set(re.findall(r"\d+", " ".join(token.rest.spelt for token in split.question)))
    sums = re.findall(r"(\d+) ?[x×*/÷+−-] ?(\d+)(?=.*=)", text)
    return any(given & set(pair) for pair in sums)


def _answer(group: Sequence[Item], split: Split) -> None:
    """Its first paragraph is the answer. Any others explain it."""
    item, lines = group[0], split.answer
    ends = (
        n
        for n, (above, token) in enumerate(pairwise(lines), 1)
        if token.line.gap and token.kind == "text" and above.rest.chars.endswith(".")
    )
    end = next(ends, len(lines))
    text = joined_lines(lines[:end])
    is_beside = lines[0].line is split.question[-1].line
    if _size(split) == 1 and (lines[0].kind in LISTS or _is_lettered(split)):
        label = lines[0].label if lines[0].kind in LISTS else tokenise(lines[0].line).label
        text = text[2 if lines[0].kind == "bullet" else len(label.chars) :]
    way = "the end of its line" if is_beside else "the lines below it"
    notes = list(dropwhile(lambda token: not _explains(token), _lines(group)[1:]))
    item.stem, item.options = split.question, []
    item.after = [lines[0]._replace(kind="answer", rest=text.strip(), shape=way)]
    item.after += [t._replace(kind="explanation") if t is lines[end] else t for t in lines[end:]]
    item.after += [tokenise(t.line) if _explains(t) else t for t in notes]


def _take_definitions(items: Sequence[Item]) -> None:
    """Below a heading such as `Vocabulary`, a colon or a dash parts each term from its meaning."""
    is_glossary = False
    for item in unanswered(items):
        if item.before or item.number == 1:
            is_glossary = any(_GLOSSARY.match(token.rest.chars) for token in item.before[-2:])
        first = item.stem[0]
        term = _TERM.match(first.rest.chars) if is_glossary else None
        if term and not wording.holds_a_task(first.rest.chars[term.end() :]):
            texts = first.rest[: term.start(1)], first.rest[term.end() :]
            item.stem[:1] = [first._replace(rest=text) for text in texts]
            move_to_answer(item, 1, "the end of its line")
