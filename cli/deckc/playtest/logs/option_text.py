"""Recognising a card's options from their text, as a person or a quiz program wrote it down."""

import html
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from deckc.latex import BadFormula, standard_latex
from deckc.markup import parse, plain
from deckc.model import Card
from deckc.model.responses.answers import Answer, Judged, Marked, Picked
from deckc.model.responses.order import Order
from deckc.model.responses.pick_several import Select
from deckc.plain_text import readable

# Tags, and the brackets in which an LMS keeps a formula.
_TAG = re.compile(r"</?(?:b|i|u|em|strong|sub|sup|p|br|span)\b[^<>]*>|\\[()]", re.I)
_SAME = str.maketrans("‘’“”‐‑‒–—−", "''\"\"------", "^~_{}$\u200b")
_LABEL = re.compile(r"\(?(?:[a-j]|10|[1-9])[.):]\s+", re.I)
_TRUTHS = ({"true", "false"}, {"yes", "no"}, {"verdadero", "falso"}, {"sí", "no"})
_IN_ENGLISH = {"verdadero": "true", "falso": "false"}


@lru_cache(maxsize=4096)
def comparable(text: str) -> str:
    """Without letter case, spaces, formatting or a closing stop."""
    return _cased(text).casefold()


@lru_cache(maxsize=4096)
def spellings(markup: str) -> frozenset[str]:
    """A card's text in each way that it is typed or exported, made `comparable`."""
    return frozenset(comparable(text) for text in (plain(markup), readable(markup), _lms(markup)))


def _lms(markup: str) -> str:
    with suppress(BadFormula):
        return "".join(standard_latex(r.text) if r.maths else r.text for r in parse(markup))
    return plain(markup)


def _cased(text: str) -> str:
    text = unicodedata.normalize("NFKC", html.unescape(_TAG.sub("", text)))
    return "".join(text.translate(_SAME).split()).rstrip(".?!:")


def by_text(text: str, card: Card) -> Answer | None:
    """The answer that names options, or steps, in their own words, in any of its languages."""
    readings = {_by_own_text(text, each) for each in (card, *card.translations)} - {None}
    return readings.pop() if len(readings) == 1 else None


def _by_own_text(text: str, card: Card) -> Answer | None:
    response = card.response
    if isinstance(response, Order):
        steps = _several(text, response.steps)
        whole = len(steps) == len(response.steps)
        return Judged(list(steps) == sorted(steps)) if whole else None
    options = [option.text for option in card.options]
    if isinstance(response, Select):
        marks = _several(text, options)
        return Marked(tuple(sorted(marks))) if marks else None
    labelled = _LABEL.match(text)
    position = _one(text, options) or (labelled and _one(text[labelled.end() :], options))
    return Picked(position) if position else None


def _one(text: str, options: Sequence[str]) -> int | None:
    typed, printed = comparable(text), [comparable(plain(option)) for option in options]
    if set(printed) in _TRUTHS and len(typed) == 1:
        printed = [word[0] for word in printed]
    if set(printed) == {"true", "false"}:  # Stored in English, and printed in the deck's language.
        typed = _IN_ENGLISH.get(typed, typed)
    found = [position for position, word in enumerate(printed, 1) if word == typed]
    found = found or [n for n, option in enumerate(options, 1) if typed in spellings(option)]
    if len(found) > 1:  # Such as Co and CO.
        found = [n for n in found if _cased(plain(options[n - 1])) == _cased(text)]
    return found[0] if len(found) == 1 and typed else None


def _several(text: str, options: Sequence[str]) -> tuple[int, ...]:
    """An option may itself hold a comma, so the longest run of parts that is an option is taken."""
    parts = re.split(r"([,;\n|])", text.strip(",;\n| "))[:200]
    found: list[int] = []
    while parts:
        for end in range(len(parts), 0, -2):
            if position := _one("".join(parts[:end]), options):
                break
        if not position or position in found:
            return ()
        found.append(position)
        parts = parts[end + 1 :]
    return tuple(found)
