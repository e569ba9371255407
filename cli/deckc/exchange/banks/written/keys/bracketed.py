"""Sentences to complete, whose missing words stand in square brackets: `Ice [melts] at 0 °C.`"""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.keys.blanks import BLANK, replace_in_stem
from deckc.exchange.banks.written.keys.plain_answers import unanswered
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.text import Text

_FILLS = re.compile(r"(?i)\b(?:fill|complet|cloze|gaps?\b|lücke|vervollständig|rellen|preench)")
# Brackets may also hold what pupils are to put into another form, or name what is missing.
_OTHER_USE = re.compile(r"(?i)__|\b(?:verbs?|forms? of|tense|brackets?|hints?|clues?|replace)\b")
_PLACEHOLDER = re.compile(
    r"(?i)\b(?:blank|gap|answer|word|term|name|number|value|unit|insert|your|noun|adjective|or"
    r"|marks?|points?|image|picture|figure|diagram)\b"
)
_GAP = re.compile(r"(?<!\S)\[([^\W\d][a-zà-ÿ-]{2,}(?: [^\W\d]+){0,2})\](?=[ .,;]|$)")


def take_bracketed_answers(items: Sequence[Item]) -> None:
    """Only below a task to fill them in, and where the brackets hold several different words."""
    found = []
    for item in unanswered(items):
        text = f"{item.directions}\n{joined_lines(item.stem).chars}"
        gaps = [(n, m) for n, t in enumerate(item.stem) for m in _GAP.finditer(t.rest.chars)]
        if gaps and _FILLS.search(text) and not _OTHER_USE.search(text):
            found.append((item, gaps))
    fillings = [gap[1] for _, gaps in found for _, gap in gaps]
    if len(set(fillings)) < max(len(fillings) * 0.8, 3) or any(map(_PLACEHOLDER.search, fillings)):
        return
    for item, gaps in found:
        item.blank_key = Text(", ".join(gap[1] for _, gap in gaps))
        for line, gap in reversed(gaps):
            replace_in_stem(item, line, gap.span(), BLANK)
        # A line that lists the words in their order would give the answer away.
        item.stem = [t for t in item.stem if not t.rest.chars.endswith(f": {item.blank_key.chars}")]
