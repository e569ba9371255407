"""Whether a card can be drawn again yet, without knowing how the stacks were shuffled."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Protocol

from deckc.model import Card


class Stacks(Protocol):
    rule: str
    """What happens to a played card, as the end of a sentence."""

    def draw(self, card: Card) -> bool:
        """Note a draw, and say whether it was possible."""

    def draw_unknown(self, category: str) -> None:
        """Note a draw of a card that the log doesn't identify."""


class RaceStacks:
    """A played card goes under its stack, so all the others come before it does again."""

    rule = "goes under its stack"

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes
        self._draws: Counter[str] = Counter()
        self._last_draw: dict[str, int] = {}

    def draw(self, card: Card) -> bool:
        """Note a draw, and say whether the card could have been on top."""
        self._draws[card.category] += 1
        now, last = self._draws[card.category], self._last_draw.get(card.id)
        self._last_draw[card.id] = now
        return last is None or now - last >= self._sizes[card.category]

    def draw_unknown(self, category: str) -> None:
        self._draws[category] += 1


class CollectStacks:
    """A played card stays out until its category is used up and reshuffled (C8)."""

    rule = "stays out until its stack is used up"

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes
        self._out: defaultdict[str, set[str]] = defaultdict(set)
        self._unknown: Counter[str] = Counter()

    def draw(self, card: Card) -> bool:
        """Note a draw, and say whether the card could have been in its stack."""
        category = card.category
        out = self._out[category]
        unplayed = self._sizes[category] - len(out)
        if card.id in out and unplayed <= self._unknown[category]:
            self._unknown[category] -= unplayed
            out.clear()
        in_stack = card.id not in out
        out.add(card.id)
        return in_stack

    def draw_unknown(self, category: str) -> None:
        self._unknown[category] += 1
