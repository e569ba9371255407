"""What sets each game apart, as data. The rules engines are in `games`."""

from dataclasses import dataclass
from typing import Literal

from deckc.model.responses.card_types import CARD_TYPES

GameName = Literal["race", "collect"]


@dataclass(frozen=True, slots=True)
class Game:
    name: GameName
    options: tuple[str, ...]
    """Its keys under `rules`."""
    seats: range
    seat_noun: str
    card_types: tuple[str, ...]
    card_flags: tuple[str, ...]
    """The card keys that only this game uses."""
    fewest_categories: int
    has_board: bool
    """With a board, its squares name the categories in play. Without, a win needs them all."""
    everyone_answers: bool
    """Whether one player holds each card up and reads it to the rest, who all answer."""
    log_columns: tuple[str, ...]
    """The first says whose row it is. Where everyone answers, each player has a column too."""
    dare_column: str
    """The log column that says whether a Bridge was tried, or a risk taken."""
    theme: str
    """The theme that a new deck starts with."""


RACE = Game(
    name="race",
    options=("dice", "streak", "stuck_after", "time_limit", "move_first", "wait_ends_turn"),
    seats=range(2, 5),
    seat_noun="team",
    card_types=tuple(CARD_TYPES),
    card_flags=("bonus",),
    fewest_categories=1,
    has_board=True,
    everyone_answers=False,
    log_columns=("team", "card", "answer", "cross", "roll", "square", "seconds", "note"),
    dare_column="cross",
    theme="adventure",
)
COLLECT = Game(
    name="collect",
    options=("chips_to_win", "risk_penalty", "duplicate_chips"),
    seats=range(2, 7),
    seat_noun="player",
    card_types=tuple(name for name, kind in CARD_TYPES.items() if kind.in_collect),
    card_flags=("risk_it", "must_choose"),
    fewest_categories=2,
    has_board=False,
    everyone_answers=True,
    log_columns=("reader", "card", "risk", "returns", "seconds", "note"),
    dare_column="risk",
    theme="casebook",
)
GAMES: dict[str, Game] = {game.name: game for game in (RACE, COLLECT)}
"""The first is the default for a new deck."""
