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


def without_notes(items: Sequence[Item], left_out: list[Token]) -> list[Item]:
    """One list that asks nothing may be statements to judge. Several, below topics, are notes."""
    lists: list[list[Item]] = []
    for item in items:
        if not lists or item.number <= 1 or item.before:
            lists.append([])
        lists[-1].append(item)
    notes = [each for each in lists if _is_notes(each)]
    if len(notes) < 2 or sum(bool(item.options or item.answered) for item in items) < 3:
        return list(items)
    dropped = {id(item) for each in notes for item in each}
    left_out += (token for each in notes for item in each for token in item.stem)
    return [item for item in items if id(item) not in dropped]


def _is_notes(items: Sequence[Item]) -> bool:
    first = items[0]
    is_keyed = any(item.options or item.answered or item.blank_key or item.part for item in items)
    if first.number != 1 or not first.headings or first.intro or is_keyed:
        return False
    texts = [token.rest.chars for item in items for token in item.stem[:1]]
    tasks = sum(holds_a_task(text) or breaks_off(text) for text in texts)
    return tasks * 4 <= len(items) and not first.is_under(rf"(?m)^\W*(?:{_SETS_A_TASK})|questions")
