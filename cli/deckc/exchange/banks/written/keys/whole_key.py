"""A key with an unusual heading or none, which shows by being numbered just as the test is."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.keys.entry_reader import read_entries
from deckc.exchange.banks.written.keys.key_entries import KeyEntry
from deckc.exchange.banks.written.keys.key_rows import STARTS_AS_KEY
from deckc.exchange.banks.written.labels.sections import DIRECTION, SECTION
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line

_HINTS = re.compile(
    r"(?i)\b(?:a ?n ?s(?: ?w ?e ?r(?: ?s)?)?|keys?|solutions?|correct options|teacher|marking"
    r"|respuestas?|r[ée]ponses?|l[öo]sung\w*|respostas?)\b"
)
_OTHER_USE = re.compile(r"(?i)\b(?:short|long|key (?:terms|words|\w+ary|points|ideas|facts))\b|\?")
_LONGEST = 400  # lines


def whole_key_at(
    lines: Sequence[Line], start: int, above: list[Line]
) -> tuple[list[KeyEntry], int]:
    """Its entries and the index after them; no entries, if no such key starts here."""
    chars = lines[start].text.chars
    if len(lines) - start > _LONGEST or len(chars) > 60:
        return [], start
    is_hinted = _HINTS.search(chars) and not (_OTHER_USE.search(chars) or DIRECTION.match(chars))
    is_hinted = is_hinted and tokenise(lines[start]).kind in ("text", "heading", "answer")
    below = lines[start + bool(SECTION.match(chars)) :]
    if not (is_hinted or (below and _starts_with_a_letter(below[0]))):
        return [], start
    entries, end = read_entries(lines, start + bool(is_hinted), above)
    # Many lines get this far, and going through all those above each would be slow.
    if len(entries) < 3 or len(lines) - end > 3:
        return [], start
    tokens = [tokenise(line) for line in above]
    asked = [token.value for token in tokens if token.kind in ("number", "question")]
    if len(asked) < 3 or any(token.kind == "answer" for token in tokens):
        return [], start
    texts = [entry.first_text for entry in entries]
    is_whole = [entry.number for entry in entries] == asked[-len(entries) :]
    is_whole &= len(entries) > len(asked) * 0.7
    are_answers = sum(map(holds_a_task, texts)) * 3 < len(texts)
    has_letters = sum(bool(STARTS_AS_KEY.match(text)) for text in texts) > 2
    return (
        (entries, end) if is_whole and are_answers and (is_hinted or has_letters) else ([], start)
    )


def _starts_with_a_letter(line: Line) -> bool:
    token = tokenise(line)
    is_first = token.kind in ("number", "question") and token.value == 1
    return is_first and bool(STARTS_AS_KEY.match(token.rest.chars))
