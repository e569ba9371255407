"""Slips, which are the rules that a table broke in play, and phrases that both games share."""

from collections.abc import Sequence
from typing import NamedTuple

from deckc.markup import plain
from deckc.playtest.logs import Log

RULES = {
    "after-end": "The game ends when somebody wins.",
    "unknown-card": "Only the deck's cards are played.",
    "wrong-winner": "The winner is the first to Finish, or to a full set of chips.",
    "wrong-starter": "The highest opening roll goes first.",
    "turn-over": "A wrong answer, a Stop, a move back or a full streak ends the turn.",
    "turn-cut-short": "After a right answer, the same team answers again.",
    "risk-unfinished": "A risk takes a second card.",
    "out-of-turn": "Play passes to the left.",
    "free-move": "A roll without a question needs Move first, at the start of a turn.",
    "wrong-category": "The square decides the category.",
    "no-bridge": "Only a team on a Bridge may cross.",
    "roll-not-earned": "The die is rolled only after a right answer.",
    "roll-missing": "A right answer, or a failed crossing, is followed by a roll.",
    "roll-range": "A roll is the total of the dice, without the bonus.",
    "wrong-square": "A token moves as the roll, the bonus and the board say.",
    "must-choose-ignored": "Must choose binds the next reader.",
    "risk-not-offered": "Only a Risk It! card may be risked.",
    "risk-not-solo": "A risk is played alone.",
    "answer-missing": "Everyone answers, the reader too.",
    "wrong-returns": "A lost risk, and nothing else, costs chips.",
}
"""The rule that each error code stands for. Of several on one row, the first is reported."""

_RANKS = {code: rank for rank, code in enumerate(RULES)}


class Slip(NamedTuple):
    code: str
    column: str | int
    """A column's name, or a player's seat."""
    message: str
    hint: str


def first_reported(slips: Sequence[Slip]) -> Slip:
    return min(slips, key=lambda slip: _RANKS[slip.code])


def and_list(names: Sequence[str]) -> str:
    """Owls, Foxes and Bears."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def category_name(log: Log, category_id: str) -> str:
    """Such as `red (Multiple choice)`."""
    category = log.kit.deck.category(category_id)
    name = plain(category.name) if category else category_id
    return name if category_id.casefold() in name.casefold() else f"{category_id} ({name})"
