"""Signs that a key was written before a question was added, deleted or moved.

The numbers then still pair up, but from that question on, each answer is its neighbour's.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.answer_texts import spelling
from deckc.exchange.banks.written.keys.key_entries import KeyEntry
from deckc.exchange.banks.written.keys.key_rows import STARTS_AS_KEY
from deckc.exchange.banks.written.questions.items import Item

Pairs = list[tuple[Item, KeyEntry]]
# A greater difference is a key to a part of the test, or a test that is a part of another.
_MOST_EDITS = 3
_LETTER_THEN_TEXT = re.compile(r"\W*[A-Ha-h]\b[\s.):=–—-]*\(?(.+?)\)?\.?")


class Shift(NamedTuple):
    unsure: Pairs
    reason: str
    hint: str


def kind_asked(items: Sequence[Item]) -> str:
    if all(item.is_under(words.TRUE_OR_FALSE) for item in items):
        return "truths"
    return "letters" if all(item.options for item in items) else "words"


def kind_given(key: Sequence[KeyEntry]) -> str:
    if all(re.match(r"(?i)(?:t|f|true|false)\b", entry.first_text) for entry in key):
        return "truths"
    return "letters" if all(STARTS_AS_KEY.match(entry.first_text) for entry in key) else "words"


def shift_in(items: Sequence[Item], key: Sequence[KeyEntry], pairs: Pairs) -> Shift | None:
    """For one section: its questions, their key, and those of each that have the same number."""
    asked, given = ({each.number for each in side} for side in (items, key))
    if _may_be_shifted(items, key, pairs):
        sure = max(_sure_ends(items, key, pairs), default=0)
        reason = f"The questions end at {max(asked)} and their key at {max(given)}"
        hint = "check the key against the questions, and make both end at the same number"
        return Shift(pairs[sure:], reason, hint) if pairs[sure:] else None
    options = {text for item in items for text in _options(item) if len(text) > 2}
    strays = [(i, e) for i, e in pairs if _text(e) in options and not _names_its_own(i, e)]
    strays = [(i, e) for i, e in strays if i.options and _text(e) not in _options(i)]
    if len(strays) > 1 or (strays and any(_names_its_own(*pair) for pair in pairs)):
        reason = f"The key's answer {strays[0][1].number} is an option of another question"
        return Shift(strays, reason, "put the key in the order of the questions")
    return None


def _may_be_shifted(items: Sequence[Item], key: Sequence[KeyEntry], pairs: Pairs) -> bool:
    asked, given = ({each.number for each in side} for side in (items, key))
    if not (pairs and 0 < abs(max(asked) - max(given)) <= _MOST_EDITS):
        return False
    if asked - given and given - asked:
        return True
    # A gap shows that the numbers were kept as they were.
    if len(asked & given) <= max(asked & given) - min(asked & given):
        return False
    # Word renumbers the questions below a new one. Someone who types the numbers adds it last.
    rest = [item for item in items if item.number > max(given)]
    return not rest or any(
        item.stem and item.stem[0].line.word_list and not item.answered for item in rest
    )


def _sure_ends(items: Sequence[Item], key: Sequence[KeyEntry], pairs: Pairs) -> Iterator[int]:
    """The count of pairs up to each that is plainly right, which vouches for those above it."""
    asked = {item.number: kind_asked([item]) for item in items}
    given = {entry.number: kind_given([entry]) for entry in key}
    for count, (item, entry) in enumerate(pairs, 1):
        kind = asked[item.number]
        following = [side[item.number + 1] for side in (asked, given) if item.number + 1 in side]
        ends_a_kind = kind == given[item.number] and following and kind not in following
        if ends_a_kind or _names_its_own(item, entry):
            yield count


def _options(item: Item) -> list[str]:
    return [spelling(option.token.rest.spelt).casefold() for option in item.options]


def _text(entry: KeyEntry) -> str:
    """What follows its letter."""
    match = _LETTER_THEN_TEXT.fullmatch(entry.first_text)
    return spelling(match[1]).casefold() if match else ""


def _names_its_own(item: Item, entry: KeyEntry) -> bool:
    """Whether the entry repeats its question, or the text of one of its options."""
    said = " ".join(token.line.text.spelt for token in entry.tokens[:2]).casefold()
    question = item.stem[0].rest.spelt[:40].casefold() if item.stem else ""
    texts = (text for text in _options(item) if len(text) > 1 and text not in ("true", "false"))
    return (len(question) > 15 and question in said) or any(
        re.search(rf"(?<!\w){re.escape(text)}(?!\w)", said) for text in texts
    )
