"""Answers that a teacher has written into a question's blank, or at the end of its line."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import Text

BLANK = "________"
_KEY = r"([A-Za-z]|(?i:true|false))"
_FILLED = re.compile(
    r"(?<!\w)(?:__+|^_(?=\w_))\s?(?P<key>[^\W_](?:[^_]{0,38}[^\s_])?)\s?(?:__+|(?<=^_\w)_)(?!\w)"
)
_FIRST_LETTERS = re.compile(r"_{2,3}[^\W\d_]{1,2}_{7,}")
"""A hint at the start of a long blank."""
_BESIDE = re.compile(
    rf"^(?:_\s?{_KEY}\s?_+|\(\s?{_KEY}\s?\)|{_KEY}(?=\t|\s\s))\s+(?=\S)"
    rf"|(?:\s[(\[]\s?{_KEY}\s?[)\]]|(?:(?<=[.?:_])\s+|\t\s*|\s[-–—→=]\s){_KEY})\.?$"
    r"|(?<=\.)\s+[-–—(]?\s*((?i:true|false)\s*[-–—:,(.].+)"
)
_TICKED_VERDICT = re.compile(rf"(?<=\.)\s*[{words.TICKS}]\ufe0f?\s*\(?((?i:true|false))\)?$")
_EMPTY = re.compile(
    r"^(?:_{2,}+|\(\s+\))\s*(?=\S)|(?<=[.?])\s*(?:_{3,}|\(\s+\)|\[\s+\])$|(?<=[?:])\s*[.…]{8,}$"
)


def take_blanks(items: Sequence[Item]) -> None:
    """Move each such answer to `blank_key`. A letter counts only if most questions have one."""
    free = [item for item in items if item.stem and not item.blank_key]
    for item in free:
        _take_filled(item)
        _take_ticked_verdict(item)
    keyed = [item for item in free if not item.blank_key and (item.options or _is_statement(item))]
    for kind in (True, False):
        alike = [item for item in keyed if bool(item.options) == kind and not item.answered]
        found = [(item, match) for item in alike if (match := _key_beside(item))]
        for item, match in found if len(found) >= max(len(alike) * 0.7, 2) else ():
            item.blank_key = Text(next(filter(None, match.groups())))
            replace_in_stem(item, _asking_line(item), match.span(), "")
    for item in items:
        _drop_empty(item)


def _is_statement(item: Item) -> bool:
    return item.is_under(words.TRUE_OR_FALSE)


def replace_in_stem(item: Item, line: int, span: tuple[int, int], filling: str) -> None:
    rest = item.stem[line].rest
    text = Text.join([rest[: span[0]], Text(filling), rest[span[1] :]]).strip()
    item.stem[line] = item.stem[line]._replace(rest=text)


def with_blanks_alike(chars: str) -> str:
    """A blank's length may differ between two copies of a question."""
    return re.sub(r"_+|[-–—.…]{3,}", "_", chars)


def with_its_blank(chars: str, start: int, end: int) -> tuple[int, int]:
    """An answer's place, with the underscores around it. Between two runs it may have spaces."""
    left, right = re.search(r"_+ ?$", chars[:start]), re.match(r" ?_+", chars[end:])
    if left and right:
        return left.start(), end + right.end()
    return len(chars[:start].rstrip("_")), len(chars) - len(chars[end:].lstrip("_"))


def _take_filled(item: Item) -> None:
    """`The __nucleus__ holds DNA.` With options, only a letter or `True` is taken for a key."""
    first = item.stem[0]
    found = [] if first.line.verbatim or item.answered else list(_FILLED.finditer(first.rest.chars))
    is_key = len(found) == 1 and re.fullmatch(_KEY, found[0]["key"])
    # Between two empty blanks stand the sentence's own words.
    is_between = any(re.search(r"_\s|\s_", match[0]) and not is_key for match in found)
    # So do the sign of a product, and words of one letter.
    is_between |= any(re.fullmatch("_{6,}(?:x| [aeoy] )_{6,}", match[0]) for match in found)
    is_hint = any(match.start() and _FIRST_LETTERS.fullmatch(match[0]) for match in found)
    if (
        not found
        or is_between
        or (is_hint and not (item.options or _is_statement(item)))
        or (item.options and not is_key)
        or "(" in first.rest.chars[found[0].end() :][:1]
    ):
        return
    item.blank_key = Text.join((first.rest[slice(*match.span("key"))] for match in found), ", ")
    for match in reversed(found):
        is_aside = is_key and (match.start() == 0 or match.end() == len(first.rest.chars))
        replace_in_stem(item, 0, match.span(), "" if is_aside else BLANK)


def _take_ticked_verdict(item: Item) -> None:
    """With a tick before it, `True` after a statement is a key even if no other has one."""
    match = _TICKED_VERDICT.search(item.stem[0].rest.chars)
    if match and not (item.stem[1:] or item.options or item.answered or item.blank_key):
        item.blank_key = Text(match[1])
        replace_in_stem(item, 0, match.span(), "")


def _asking_line(item: Item) -> int:
    """The first line, unless the question is wrapped and a letter follows its question mark."""
    ends = (n for n, t in enumerate(item.stem) if re.search(r"\?\s+[A-H]$", t.rest.chars[-20:]))
    return 0 if _BESIDE.search(item.stem[0].rest.chars) else next(ends, 0)


def _key_beside(item: Item) -> re.Match[str] | None:
    match = _BESIDE.search(item.stem[_asking_line(item)].rest.chars)
    key = re.split(r"\W", next(filter(None, match.groups())).lower())[0] if match else ""
    letters = [option.token.letter.lower() for option in item.options]
    return match if key and key in (letters or words.TRUE + words.FALSE) else None


def _drop_empty(item: Item) -> None:
    """A blank for the pupil's letter is no part of the sentence, but one for its first word is."""
    for line in {0, len(item.stem) - 1} if item.stem else ():
        chars = item.stem[line].rest.chars
        for match in reversed(list(_EMPTY.finditer(chars))):
            is_shared = item.options and item.options[0].token.line.shared
            is_shared = is_shared and not re.fullmatch(r"_+ [a-z].* .*\.", chars)
            starts_anew = is_shared or (
                chars[match.end() :][:1].isupper() and bool(item.options or _is_statement(item))
            )
            if match.start() or starts_anew:
                replace_in_stem(item, line, match.span(), "")
