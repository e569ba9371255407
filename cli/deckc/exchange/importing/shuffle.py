"""Spreading the keys of a bank whose right options all come first."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from deckc.markup import plain
from deckc.model import Card
from deckc.model.responses.pick_one import PickOne

_LABEL = r"(?:\(?[A-E]\)|[A-E1-5]|\(?[a-e]\))"
_POINTS_AT_OTHERS = re.compile(
    rf"(?:(?i:both|only|options?|answers?|choices?) )*{_LABEL}"
    rf"(?:(?:,|,? (?:and|or|&|y)) {_LABEL})+(?: only| are \w+)?\.?"
    r"|(?i:both|options?|answers?|choices?) \(?[a-e]\b.*|[a-e] and [a-e]\.?"
)
_SUMS_UP = re.compile(
    r"\b(?:above|these|anteriores|previous)\W*$|^(?:all|none|both|neither|todas|ninguna)"
    r"(?:\W*$| of (?:the above|these|them)| are )",
    re.I,
)
_FIXED_PAIRS = ({"true", "false"}, {"yes", "no"}, {"verdadero", "falso"})


def can_shuffle(card: Card) -> bool:
    """False for true-or-false cards, and where a text names an option by its position."""
    texts = [plain(option.text) for option in card.options]
    reasons = " ".join([card.explanation, *(option.why for option in card.options)])
    return (
        card.key is not None
        and {text.casefold() for text in texts} not in _FIXED_PAIRS
        and not any(map(_POINTS_AT_OTHERS.fullmatch, texts))
        and not re.search(r"\b(?i:option|answer|choice)(?: is)? \(?[A-E1-5]\b", reasons)
    )


def shuffled(cards: Sequence[Card]) -> list[Card]:
    """Reorder the options, giving each position an even share of the keys. Repeatable."""
    chance = random.Random("".join(card.id for card in cards))
    turns: defaultdict[int, list[int]] = defaultdict(list)
    result = []
    for card in cards:
        # `None of the above` stays where it is.
        free = [n for n, o in enumerate(card.options) if not _SUMS_UP.search(plain(o.text))]
        if not isinstance(card.response, PickOne) or card.key is None or not can_shuffle(card):
            result.append(card)
            continue
        right = card.key - 1
        moved = chance.sample(free, len(free))
        if right in free:
            places = turns[len(free)]
            places += chance.sample(range(len(free)), len(free)) if not places else ()
            moved.remove(right)
            moved.insert(places.pop(), right)
        sources = dict(zip(free, moved, strict=True))
        order = [sources.get(place, place) for place in range(len(card.options))]
        options = tuple(card.options[source] for source in order)
        response = replace(card.response, options=options, key=order.index(right) + 1)
        result.append(replace(card, response=response))
    return result
