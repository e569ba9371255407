"""A colour that a pupils' copy has on its hints, further tasks, data or command words."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.non_answers import is_no_answer
from deckc.exchange.banks.written.labels.wording import holds_a_task, instructs
from deckc.exchange.banks.written.questions.items import Item, joined_lines

_VALUE = r"[^\W\d][\w ]{0,20}= ?-?[\d.]+ ?[^\s=,;]{0,8}"
_DATA = re.compile(rf"{_VALUE}(?:[,;\n]\s*{_VALUE})+")
_COMMAND_OR_GRADE = re.compile(rf"(?i){words.COMMAND}|[(\[](?:\d\d?|(?:grade|level) \S+)[)\]]")


def is_for_help(colour: str, items: Sequence[Item]) -> bool:
    """Whether at least half of what has the colour is such help."""
    found = []
    for text in (joined_lines(item.stem) for item in items):
        have = [colour in (style.highlight, style.colour) for style in text.styles]
        if any(have):
            start, end = have.index(True), len(have) - have[::-1].index(True)
            found.append(helps(text.chars[start:end].strip("_ \n"), text.chars[:start]))
    return sum(found) * 2 >= len(found) > 0


def helps(chars: str, asked: str) -> bool:
    if _DATA.fullmatch(chars):
        return not re.search(r"\d", asked)
    first = re.sub("_+", "", chars.partition("\n")[0])
    is_task = holds_a_task(first) or instructs(first)
    return is_task or is_no_answer(chars) or bool(_COMMAND_OR_GRADE.fullmatch(chars))
