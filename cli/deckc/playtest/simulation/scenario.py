"""Everything that a simulation assumes: the deck, the players and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from deckc.model import Card, Deck

POLICIES = ("odds", "always", "never")
CHOICES = ("need", "random")

# A card takes this share of its category's `seconds` to read and answer, and then its handling.
THINKING_SHARE = 2 / 3

CARD_LIMIT = 2000
"""A game that has no winner after this many cards is given up."""

Accuracy = Mapping[str, float]
"""One player's chance of a right answer in each category."""


class GameDefaults(NamedTuple):
    """What simulating one game assumes, and what it lets the user set."""

    handling_seconds: int
    """Checking, rolling and moving; or hearing the back read and taking chips."""
    fewest_seats: int
    policies: tuple[str, ...]
    """The fields of `Scenario` that say how its players decide."""
    policy_text: str
    """Those policies as a phrase, with a field for each."""
    to_shorten: str
    """What to do about a game that never ends."""


GAME_DEFAULTS = {
    # A team alone is no game, but it measures a board.
    "race": GameDefaults(10, 1, ("bridges",), "teams cross bridges {bridges}", "shorten the board"),
    "collect": GameDefaults(
        30,
        2,
        ("risk", "choose"),
        "readers choose {choose}, and take risks {risk}",
        "lower `chips_to_win`",
    ),
}


@dataclass(frozen=True)
class Scenario:
    deck: Deck
    """With the rules to try, and only the cards in play."""
    seats: tuple[Accuracy, ...]
    """In the order of play."""
    seconds: Mapping[str, float] = field(default_factory=dict)
    """The whole time of a card, for the categories where the user has said."""
    bridges: str = "odds"
    risk: str = "odds"
    choose: str = "need"
    tags: tuple[str, ...] = ()
    lesson: float = 45
    edge: float = 0.15
    """How much better the stronger player is, where all seats are given as equal."""
    games: int = 2000
    seed: int = 1

    @property
    def defaults(self) -> GameDefaults:
        return GAME_DEFAULTS[self.deck.game]

    @property
    def policies(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in self.defaults.policies}

    @cached_property
    def stacks(self) -> dict[str, tuple[Card, ...]]:
        """The categories that have cards."""
        stacks = {each.id: self.deck.stack(each.id) for each in self.deck.categories}
        return {category: cards for category, cards in stacks.items() if cards}

    @cached_property
    def pace(self) -> dict[str, float]:
        """The seconds from drawing a card of each category to drawing the next card."""
        handling, pace = self.defaults.handling_seconds, {}
        for each in self.deck.categories:
            seconds = self.seconds.get(each.id, THINKING_SHARE * each.seconds + handling)
            if self.deck.rules.time_limit:
                seconds = min(seconds, each.seconds + handling)
            pace[each.id] = round(seconds, 3)
        return pace

    def overall(self, seat: int) -> float:
        """A seat's accuracy, averaged over the categories."""
        return round(sum(self.seats[seat][each] for each in self.stacks) / len(self.stacks), 9)

    def with_rules(self, **options: int) -> "Scenario":
        rules = replace(self.deck.rules, **options)  # type: ignore[arg-type]
        return replace(self, deck=replace(self.deck, rules=rules))


def shifted(accuracy: Accuracy, points: float) -> Accuracy:
    return {name: round(min(max(value + points, 0), 1), 9) for name, value in accuracy.items()}


def best(accuracy: Accuracy, categories: list[str]) -> list[str]:
    """Those of the categories that a player knows best."""
    top = max(accuracy[each] for each in categories)
    return [each for each in categories if accuracy[each] == top]
