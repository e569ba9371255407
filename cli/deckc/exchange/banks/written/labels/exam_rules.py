"""The numbered rules below `Instructions:`, which are no questions."""

import re
from itertools import takewhile

from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.text import Text

RULES = re.compile(r"(?i)[\w ]{0,20}\b(?:notes?|instructions?|directions?|rules|guidelines)\W*")
_ABOUT_THE_EXAM = re.compile(
    r"(?i)\b(?:questions?|answers?|marks?|paper|exam|test|quiz|calculators?|your (?:name|work))\b"
)


def find_exam_rules(tokens: list[Token]) -> None:
    """Most of them speak of the test itself, and none asks, or has options or an answer."""
    for start, title in enumerate(tokens, 1):
        if title.kind not in ("text", "heading") or not RULES.fullmatch(title.rest.chars):
            continue
        below = tokens[start : start + 20]
        counting = (t.kind == "number" and t.value == n for n, t in enumerate(below, 1))
        rules = below[: sum(takewhile(bool, counting))]
        has_more = any(t.kind in ("letter", "answer") for t in below[len(rules) : len(rules) + 1])
        if has_more or any(re.search(r"\?|___", token.rest.chars) for token in rules):
            continue
        if sum(bool(_ABOUT_THE_EXAM.search(t.rest.chars)) for t in rules) > len(rules) * 0.6:
            end = rules[-1]._replace(kind="rule", rest=Text(), value=0, shape="")
            tokens[start : start + len(rules)] = [*(token.as_text() for token in rules), end]
