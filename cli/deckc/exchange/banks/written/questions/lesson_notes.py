"""The numbered lists of notes that stand in the same file as a quiz."""

from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import breaks_off, holds_a_task
from deckc.exchange.banks.written.questions.items import Item

_SETS_A_TASK = (
    rf"{words.DIRECTION}|{words.QUESTION_TYPE}|(?!wh|how){words.COMMAND}"
    r"|exercis|practi[cs]e|problem"
)
_GLOSSARY = r"glossar|glosario|vocab|\b(?:terms|words|definitions|reference)\b"


def without_notes(items: Sequence[Item], left_out: list[Token]) -> list[Item]:
    """One list that asks nothing may be statements to judge. Several, below topics, are notes."""
    notes = [each for each in _lists(items) if _is_notes(each)]
    if len(notes) < 2 or sum(bool(item.options or item.answered) for item in items) < 3:
        return list(items)
    return _without(items, notes, left_out)


def without_afterword(items: Sequence[Item], key_line: int, left_out: list[Token]) -> list[Item]:
    """Below the last key or answer, a list that asks nothing is advice or a glossary."""
    below = _lists([item for item in items if item.line > key_line])
    unasked = [each for each in below if _is_advice(each) or all(map(_is_a_term, each))]
    return _without(items, unasked, left_out)


def _lists(items: Sequence[Item]) -> list[list[Item]]:
    lists: list[list[Item]] = []
    for item in items:
        if not lists or item.number <= 1 or item.before:
            lists.append([])
        lists[-1].append(item)
    return lists


def _without(items: Sequence[Item], notes: list[list[Item]], left_out: list[Token]) -> list[Item]:
    dropped = {id(item) for each in notes for item in each}
    left_out += (token for each in notes for item in each for token in item.stem)
    return [item for item in items if id(item) not in dropped]


def _is_a_term(item: Item) -> bool:
    is_asked = item.options or any(holds_a_task(token.rest.chars) for token in item.stem)
    return item.answered and not is_asked and item.is_under(_GLOSSARY)


def _is_advice(items: Sequence[Item]) -> bool:
    first = items[0]
    if first.number != 1 or not first.headings or any(i.answered or i.blank_key for i in items):
        return False
    tasks = _count_tasks(items)
    is_set = first.is_under(rf"(?m)^\W*(?:{_SETS_A_TASK}|{words.SECTION})|questions")
    return max(tasks, sum(bool(item.options) for item in items)) * 2 < len(items) and not is_set


def _is_notes(items: Sequence[Item]) -> bool:
    first = items[0]
    is_keyed = any(item.options or item.answered or item.blank_key or item.part for item in items)
    if first.number != 1 or not first.headings or first.intro or is_keyed:
        return False
    tasks = _count_tasks(items)
    is_set = first.is_under(rf"(?m)^\W*(?:\w+ \w{{1,3}}[.:] )?(?:{_SETS_A_TASK})|questions")
    has_blank = any(token.label.chars.startswith("__") for token in first.stem[:1])
    return tasks * 4 <= len(items) and not (is_set or has_blank)


def _count_tasks(items: Sequence[Item]) -> int:
    texts = (token.rest.chars for item in items for token in item.stem[:1])
    return sum(holds_a_task(text) or breaks_off(text) for text in texts)
