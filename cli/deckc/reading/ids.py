"""Short ids for cards that have none, made from the front so that reordering renames nothing."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from deckc.model import Card, name_key

# No vowels, so no words; no 0, 1, 5 or 8, which handwriting confuses with letters.
_LETTERS = "CDFGHJKMNPQRTVWX"
_SIGNS = _LETTERS + "234679"
_LENGTH = 6


def short_code(content: str, length: int) -> str:
    """Starts with a letter, so that no spreadsheet takes it for a number."""
    value = int.from_bytes(hashlib.sha256(content.encode("utf-8", "replace")).digest())
    value, first = divmod(value, len(_LETTERS))
    code = _LETTERS[first]
    while len(code) < length:
        value, digit = divmod(value, len(_SIGNS))
        code += _SIGNS[digit]
    return code


def front_of(card: Card) -> str:
    figure = card.node.get("figure")
    parts = [card.question, *card.response.offered()]
    parts += [repr(_without_art(figure.data()))] if figure and figure.value else []
    return "\x1f".join(" ".join(part.split()) for part in parts)


def _without_art(data: Any) -> Any:
    """Giving a diagram's object a picture must not change the card's id."""
    if isinstance(data, list):
        return [_without_art(item) for item in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"text", "art"}:
        return data["text"]
    return {key: _without_art(value) for key, value in data.items() if key != "art"}


def derived_id(card: Card, length: int = _LENGTH) -> str:
    return short_code(front_of(card), length)


def with_ids(cards: Sequence[Card]) -> list[Card]:
    """Ids that would clash by chance grow longer. Cards with the same front still clash."""
    taken = {name_key(card.id) for card in cards if card.id}
    codes = {front: short_code(front, 12) for front in {front_of(c) for c in cards if not c.id}}
    sharing: defaultdict[str, int] = defaultdict(int)
    for code in codes.values():
        sharing[code[:_LENGTH]] += 1

    def named(card: Card) -> Card:
        code = codes[front_of(card)]
        short = code[:_LENGTH]
        clash = sharing[short] > 1 or short.lower() in taken
        return replace(card, id=code[: _LENGTH + 3] if clash else short, id_derived=True)

    return [card if card.id else named(card) for card in cards]
