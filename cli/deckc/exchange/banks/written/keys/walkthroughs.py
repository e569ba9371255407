"""A folded answer that goes through all the options again, and says which is right."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, tokenise
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import Text

_APPROVES = re.compile(
    rf"(?i)[{words.TICKS.replace('√', '')}]"
    r"|(?:^|\s[-–—]\s|\()(?:correct|right answer)(?:[.:!)]|$|\s[-–—]\s)"
)


def walkthrough(item: Item) -> list[Token]:
    """Its line for each option; nothing, if the fold has no such list."""
    again = (tokenise(token.line) for token in item.after if token.line.folded)
    listed = [token for token in again if token.kind == "letter"]
    is_whole = [token.value for token in listed] == [*range(1, len(item.options) + 1)]
    return listed if is_whole and listed[1:] else []


def verdict(item: Item) -> Text:
    """The letters that it ticks or calls correct, or else the only one that stands out."""
    listed = walkthrough(item)
    approved = _approved(listed, item)
    if not approved and not any(token.kind == "answer" and token.rest for token in item.after):
        stressed = [t for t in listed if t.rest.share(lambda s: s.bold or s.highlight) > 0.9]
        approved = [] if stressed[1:] else stressed
    return Text(", ".join(token.letter for token in approved))


def _approved(listed: Sequence[Token], item: Item) -> list[Token]:
    """A mark scheme ticks every line, and an option's own text may be `Correct`."""
    found = [
        token
        for token, option in zip(listed, item.options, strict=False)
        if _APPROVES.search(token.sign + token.rest.chars)
        and not _APPROVES.search(option.token.rest.chars)
    ]
    return found if len(found) < len(listed) else []
