"""A key in no usual form, found by looking for the numbers of the test's own questions in turn.

It is believed only if each number is found once, and each answer suits its question.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.answer_texts import spelling, truth_of
from deckc.exchange.banks.written.keys.key_entries import KeyEntry
from deckc.exchange.banks.written.keys.other_lists import own_entries
from deckc.exchange.banks.written.labels.tokens import letter_value, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.questions.families import families
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import Line, Text
from deckc.findings import Finding, Place, shortened, warning

_NAMES_A_KEY = re.compile(rf"(?i)\b(?:{words.KEY_HEADING}|(?-i:MS)|marking)\b")
_FOR_TEACHERS = re.compile(r"(?i)\b(?:teachers?|not for|marker|docente|profes+or|lehr\w+)\b")
_SAYS_OTHERWISE = re.compile(
    r"(?i)wrong|incorrect|mistake|error|level|grade|difficult|hint|clue|\bfind|prepar|need"
    r"|(?<!teacher)['’]s answers"
)
_ONE = re.compile(r"Q?1[.):\s]")
_FIRST_ENTRY = re.compile(r":\s*(?=Q?1(?!\d))")
_NUMBER = re.compile(r"Q?\d{1,3}\s?\(?[a-h]?\)?\.?")
_MARKS = re.compile(r"[\d\s–.()\[\]-]*(?:marks?)?")
_LONGEST = 200  # lines
_LONGEST_TITLE = 60


def places_of_keys(lines: Sequence[Line]) -> Iterator[slice]:
    """Where such a key may stand: from a title to the end, or on one line at the top."""
    for index in reversed(range(max(len(lines) - _LONGEST, 3), len(lines))):
        is_above_one = index + 1 < len(lines) and _ONE.match(lines[index + 1].text.chars)
        if _is_named(title := _title(lines[index])) or (title and is_above_one):
            yield slice(index, len(lines))
    for index, line in enumerate(lines[:3]):
        if _is_named(_title(line)) and _FIRST_ENTRY.search(line.text.chars):
            yield slice(index, index + 1)


def report_unread(lines: Sequence[Line], last_question: int, file: str) -> Iterator[Finding]:
    """A warning where such a title, and numbers from 1, follow the last question."""
    for place in places_of_keys(lines):
        title, text = lines[place.start], " ".join(line.text.chars for line in lines[place])
        may_be_one = _is_named(_title(title)) and "sheet" not in _title(title).casefold()
        if title.number > last_question and may_be_one and re.search(r"\bQ?1\D.*\bQ?2\D", text):
            message = f"`{shortened(_title(title))}` may start a key, but it isn't read as one."
            hint = "if it is one, head it `Answer key`, and give each answer a line such as `1. B`"
            yield warning("key-mismatch", Place(file, title.number), message, hint)
            return


def _title(line: Line) -> str:
    title = _FIRST_ENTRY.split(line.text.chars, 1)[0]
    is_plain = tokenise(line).kind in ("text", "heading", "answer") and not line.verbatim
    return title if is_plain and len(title) <= _LONGEST_TITLE else ""


def _is_named(title: str) -> bool:
    return bool(_NAMES_A_KEY.search(title) or _FOR_TEACHERS.search(title))


def loose_key(key: Sequence[Line], test: Sequence[Line], items: list[Item]) -> list[Line]:
    """The key's lines as a plain numbered list; nothing, if they aren't the key to these items."""
    asked = list(families(items))
    numbers = [family[0].number for family in asked]
    if len(asked) < 3 or numbers != list(range(1, len(asked) + 1)):
        return []
    title, start = _title(key[0]), _FIRST_ENTRY.search(key[0].text.chars)
    if _SAYS_OTHERWISE.search(title):
        return []
    first = [key[0]._replace(text=key[0].text[start.end() :])] if start else []
    answers = _cut([*first, *_without_tables(key[1:])], asked)
    if not answers or sum(holds_a_task(each[0].text.chars) for each in answers) * 3 > len(asked):
        return []
    suited = [_suits(lines[0].text, f[0]) for lines, f in zip(answers, asked, strict=True)]
    if False in suited or not (True in suited or _NAMES_A_KEY.search(title)):
        return []
    entries = [KeyEntry.of(n, lines[0]) for n, lines in enumerate(answers, 1)]
    titles = [] if _FOR_TEACHERS.search(title) else [key[0]._replace(text=Text(title))]
    if own_entries(titles, entries, test)[0].disowned_by:
        return []
    listed = [Line(key[0].number, Text("Answer key"), gap=True)]
    for number, (line, *more) in enumerate(answers, 1):
        listed += [line.relabelled(0, f"{number}. "), *more]
    return listed


def _without_tables(lines: Sequence[Line]) -> Iterator[Line]:
    """Numbers stand in a table's first column, or in a row above their answers."""
    numbers: list[Text] = []
    for line in lines:
        bars = [bar.start() for bar in re.finditer(r"\|", line.text.chars)] if line.verbatim else []
        cells = [line.text[a + 1 : b].strip() for a, b in pairwise(bars)]
        if not cells:
            yield line
        elif all(_NUMBER.fullmatch(cell.chars) for cell in cells) and len(cells) > 2:
            numbers = cells
        elif cells[0].chars != "---":
            told = [
                cell for n, cell in enumerate(cells) if n < 2 or not _MARKS.fullmatch(cell.chars)
            ]
            rows = zip(numbers, cells, strict=False) if numbers else [told]
            yield from (Line(line.number, Text.join(row, " ")) for row in rows)
            numbers = []


def _cut(lines: Sequence[Line], asked: Sequence[Sequence[Item]]) -> list[list[Line]]:
    """The lines of each question's answer."""
    text = Text.join((line.text for line in lines), "\n")
    starts = list(accumulate((len(line.text.chars) + 1 for line in lines), initial=0))
    labels: list[re.Match[str]] = []
    for family in asked:
        label = _label(text.chars, labels[-1].end() + 1 if labels else 0, family)
        if label is None:
            return []
        labels.append(label)
    if text.chars.count("\n", 0, labels[0].start()) > 2:
        return []
    answers = []
    ends = [*(label.start() for label in labels[1:]), len(text.chars)]
    for label, end, family in zip(labels, ends, asked, strict=True):
        index = sum(start <= label.start() for start in starts) - 1
        pieces = text[label.end() : end].strip(" \t\n,;").split_lines()
        own = (_with_part_bracketed(piece, family) for piece in pieces)
        answers.append([Line(lines[index].number, piece) for piece in own if piece])
    return answers if all(answers) else []


def _label(chars: str, start: int, family: Sequence[Item]) -> re.Match[str] | None:
    """The question's number, if it stands in just one place of the plainest sort."""
    number = rf"Q?{family[0].number}(?![\d.,/:]?\d)"
    part = r"(?=\s?\(?a\b)" if family[0].part else "(?!)"
    is_later = r"(?!\s?\(?[b-h]\b)" if family[0].part else ""
    stop = r"\s?[.):/=–-]\s*"
    for pattern in (
        rf"(?m)^{number}{is_later}(?:{stop}|\s+|{part})",
        rf"(?<=[\s,;]){number}(?:{stop}|{part})",
        rf"(?:(?<=[,;] )|(?<=\s\s)|(?<=\t)){number}(?: +|(?=[A-H]\b))",
    ):
        if found := list(re.compile(pattern).finditer(chars, start)):
            return None if found[1:] else found[0]
    return None


def _with_part_bracketed(text: Text, family: Sequence[Item]) -> Text:
    label = re.match(rf"(?:Q?{family[0].number}\s?)?\(?([a-h])\b[.)]?\s*", text.chars)
    return (
        Text.join([Text(f"({label[1]}) "), text[label.end() :]])
        if label and family[0].part
        else text
    )


def _suits(answer: Text, item: Item) -> bool | None:
    """Whether it picks one of the options. Of an open question's words, nothing can be told."""
    if item.part or not item.options:
        is_letter = re.fullmatch(r"[A-Ea-e]", answer.chars) and not item.part
        return True if truth_of(answer) else False if is_letter else None
    label = re.match(r"\(?(\w)(?:[.),]|$|\s)", answer.chars)
    typed = label[1] if label else ""
    place = int(typed) if typed.isdecimal() and item.options[0].is_numbered else letter_value(typed)
    texts = (spelling(option.token.rest.chars).casefold() for option in item.options)
    is_named = spelling(answer.chars).casefold() in texts or truth_of(answer) is not None
    return 0 < place <= len(item.options) or is_named
