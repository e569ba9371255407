"""The titles and instructions above a test's first question, which could pass for questions."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.exam_rules import RULES
from deckc.exchange.banks.written.labels.tokens import Token, asks
from deckc.exchange.banks.written.labels.wording import holds_a_task, instructs
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import OBJECT

_ABOUT_THE_TEST = re.compile(
    rf"(?i)\b(?:{words.INSTRUCTION}|{words.DIRECTION}|{words.QUESTION_TYPE}|exam\w*|worksheet"
    r"|revision|school|academy|(?-i:(?:Mrs?|Ms|Miss)\.? [A-Z]\w+$)|\d\d?/\d\d?/\d{2,4}$"
    rf"|(?:{words.SECTION}|grade|class|year) \d|(?:name|date|subject|time):|(?-i:Test|TEST))"
)
_SETS_STATEMENTS = rf"{words.TRUE_OR_FALSE}|{words.MATCH}|\bfill (?:in|up)\b|\bcomplet\w+ the se"
_ABOUT_QUESTIONS = re.compile(
    r"(?i)\b(?:questions|(?:each|every) question|this (?:paper|test|exam)|negative mark\w+"
    r"|options? (?:is|are|may be) correct|(?:is|are) (?:not )?(?:allowed|permitted|compulsory))\b"
)
_SHORT = re.compile(rf"(?:[^\s={OBJECT}]+\s+){{0,6}}[^\s={OBJECT}]*[\w)]")


def take_title_block(items: Sequence[Item], left_out: list[Token]) -> None:
    """With no number or empty line to part them, the file's first lines join its first question."""
    first, others = items[:1], [item for item in items[1:] if item.options]
    if len(others) < 2 or sum(len(item.stem) == 1 for item in others) < len(others) * 0.7:
        return
    for item in (each for each in first if each.options and not each.labelled):
        lines = [token.line for token in item.stem[:-1]]
        if any(line.verbatim or OBJECT in line.text.chars for line in lines):
            return
        ends = [
            n
            for n, line in enumerate(lines, 1)
            if (_ABOUT_THE_TEST.search(line.text.chars) or _SHORT.fullmatch(line.text.chars))
            and not item.stem[n].rest.chars[:1].islower()
        ]
        end = max(ends, default=0)
        if end == 1 or any(_ABOUT_THE_TEST.search(line.text.chars) for line in lines[:end]):
            left_out += [token.as_text() for token in item.stem[:end]]
            del item.stem[:end]


def without_instructions(items: list[Item], left_out: list[Token]) -> list[Item]:
    """Numbered lines above question 1, or above a heading's questions, that ask nothing."""
    kept: list[Item] = []
    for index, item in enumerate(items):
        following = items[index + 1] if index + 1 < len(items) else None
        is_bare = not (item.options or item.after or any(map(asks, item.stem)))
        is_title = len(item.stem) == 1 and item.stem[0].rest.is_bold
        restarts = following is not None and following.number == 1
        if following and any(token.kind == "heading" for token in following.before):
            is_title = False  # It is the last question of its own section.
        if is_bare and not item.part and (not item.stem or (is_title and restarts)):
            if following and item.stem:
                following.headings = (*following.headings, item.stem[0].rest.chars)
            continue
        is_heading = bool(item.stem and item.stem[0].line.heading) and not item.number
        if is_heading and not (item.options or item.after) and following and following.number:
            left_out += item.stem  # A title that happens to be a question
            continue
        if item.number < 2 and len(kept) == 1 and _is_preface(kept[0], item):
            preface = kept.pop()
            left_out += [*preface.stem, *(o.token.as_text() for o in preface.options)]
        if item.number == 1 and 0 < len(kept) < 15 and kept[0].number == 1 and not kept[0].part:
            introduced = " ".join(token.rest.chars for token in kept[0].before[-2:])
            texts = [introduced, *(each.stem[0].rest.chars for each in kept if each.stem)]
            are_rules = any(re.search(rf"\b{words.INSTRUCTION}", text, re.I) for text in texts)
            are_rules |= (
                sum(bool(_ABOUT_QUESTIONS.search(text)) for text in texts) * 2 > len(kept) > 1
            )
            are_rules = are_rules and not _are_statements(kept)
            if are_rules and not any(e.options or e.answered or asks(e.stem[0]) for e in kept):
                left_out += [token for each in kept for token in each.stem]
                kept = []
        kept.append(item)
    return kept


def _are_statements(items: Sequence[Item]) -> bool:
    """Sentences to judge, complete or match ask nothing either, and stand below directions too."""
    if any(RULES.fullmatch(token.rest.chars) for token in items[0].before[-1:]):
        return False
    asking = sum(any(re.search(r"___|\?", t.rest.chars) for t in item.stem) for item in items)
    firsts = [token.rest.chars for item in items for token in item.stem[:1]]
    is_section = any(token.kind == "heading" for token in items[0].before[-3:])
    is_section &= all(holds_a_task(chars) and not instructs(chars) for chars in firsts)
    return asking * 2 > len(items) or is_section or items[0].is_under(_SETS_STATEMENTS)


def _is_preface(item: Item, following: Item) -> bool:
    """A title block, a chapter's numbered title, or a lettered list of instructions."""
    if item.answered or item.part or not item.stem or any(map(asks, item.stem)):
        return False
    if not (item.number or item.options):
        lines = [token.rest.chars for token in item.stem]
        return sum(bool(_ABOUT_THE_TEST.search(line)) for line in lines) * 2 > len(lines) > 1
    if item.options:
        return not item.number and bool(RULES.fullmatch(item.stem[-1].rest.chars))
    chars = item.stem[0].rest.chars
    return item.number > following.number > 0 and len(chars.split()) < 7 and not holds_a_task(chars)
