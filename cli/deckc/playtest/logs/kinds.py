"""The kinds of log: one for each game, and the quiz."""

from collections.abc import Set
from typing import NamedTuple

from deckc.model.game import COLLECT, GAMES, RACE, Game


class LogKind(NamedTuple):
    name: str
    columns: tuple[str, ...]
    game: Game | None = None
    """None for a quiz."""

    @property
    def who(self) -> str:
        """The column that says whose row it is."""
        return self.columns[0]

    @property
    def column_per_player(self) -> bool:
        return bool(self.game and self.game.everyone_answers)


QUIZ = LogKind("quiz", ("player", "card", "answer", "seconds", "note"))
LOG_KINDS = {
    **{name: LogKind(name, game.log_columns, game) for name, game in GAMES.items()},
    QUIZ.name: QUIZ,
}


def kind_of(headings: Set[str]) -> LogKind:
    """The kind of log that has these headings. In a race, `player` may stand for `team`."""
    if "reader" in headings:
        return LOG_KINDS[COLLECT.name]
    if "player" in headings and not headings & {"cross", "roll", "square"}:
        return QUIZ
    return LOG_KINDS[RACE.name]
