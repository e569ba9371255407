"""Answers that pupils are to finish: an empty answer line, or the start of a sentence."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.labels.clutter import UNIT
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import breaks_off
from deckc.exchange.banks.written.questions.items import Item

_ROOM = re.compile(r"_{4}|[.…]{5}")
_WORDS_THEN_ROOM = re.compile(r"[^_]+[^_.] _{4,}\.?")
_SAYS_HOW = re.compile(r"(?i)\((?:in|to|give|round|show|use|include)\b[^()]*\)")
_UNIT_AFTER_A_GAP = re.compile(rf"[ \xa0]{{6}}{UNIT}$")


def give_back_unfinished(items: Sequence[Item]) -> None:
    """Such a line belongs to its question. Where most answers break off, all are such starts."""
    answered = [
        item for item in items if not item.options and [t.kind for t in item.after] == ["answer"]
    ]
    starts = sum(_is_a_start(item.after[0].rest.chars) for item in answered)
    for item in answered:
        [answer] = item.after
        if _is_empty(answer) or starts >= max(len(answered) * 0.5, 2):
            item.after = []
            has_words = re.search(r"[^\W_]", answer.rest.chars)
            item.stem += [answer._replace(kind="text")] if has_words else []


def _is_a_start(chars: str) -> bool:
    return not re.search(r"\w\.$", chars) and (chars.endswith(("…", "...")) or breaks_off(chars))


def _is_empty(answer: Token) -> bool:
    chars = answer.line.text.chars
    if _UNIT_AFTER_A_GAP.search(chars[-20:]) or _WORDS_THEN_ROOM.fullmatch(chars):
        return True
    rest = answer.rest.chars
    return bool(not rest or _ROOM.search(rest) or _SAYS_HOW.fullmatch(rest))
