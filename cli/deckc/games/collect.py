"""The rules engine of `collect`. The caller supplies cards and verdicts.

A reader's turn is one of:

    game.play(card, right)         # everyone answers; `right` holds the seats that were right
    game.win_risk(card, second)    # alone, both cards right
    game.lose_risk(card, returns)  # alone, either card wrong
"""

from collections.abc import Iterable, Sequence

from deckc.model import Card, Rules


class Collect:
    """A game in progress. Players are seats, from 0; the next seat is on the left."""

    def __init__(
        self, categories: Sequence[str], rules: Rules, players: int, first: int = 0
    ) -> None:
        self.rules = rules
        self.chips = [dict.fromkeys(categories, 0) for _ in range(players)]
        self.reader = first
        self.must_choose: str | None = None
        """The category of the reader's first card, where the last card named one."""
        self.winners: list[int] = []

    def lacking(self, seat: int) -> list[str]:
        """The categories that a player still needs."""
        goal = self.rules.chips_to_win
        return [category for category, held in self.chips[seat].items() if held < goal]

    def penalty(self) -> int:
        """How many chips a lost risk costs the reader. There is no debt."""
        return min(self.rules.risk_penalty, sum(self.chips[self.reader].values()))

    def spare_first(self) -> list[str]:
        """The chips that a lost risk costs a reader who gives up the most plentiful first."""
        held = dict(self.chips[self.reader])
        returns = []
        for _ in range(self.penalty()):
            category = max(held, key=held.__getitem__)
            held[category] -= 1
            returns.append(category)
        return returns

    def play(self, card: Card, right: Iterable[int]) -> None:
        """An ordinary card. Those who complete their sets on it share the win (C3)."""
        for seat in right:
            self._award(seat, card.category)
        self.end_turn(card)

    def win_risk(self, card: Card, second: Card) -> None:
        self._award(self.reader, card.category)
        self._award(self.reader, second.category)
        self.end_turn(card)

    def lose_risk(self, card: Card, returns: Iterable[str]) -> None:
        """`card` is the risk's first card, whichever of the two was missed."""
        self.give_back(returns)
        self.end_turn(card)

    def give_back(self, returns: Iterable[str]) -> None:
        held = self.chips[self.reader]
        for category in returns:
            held[category] = max(held[category] - 1, 0)

    def end_turn(self, card: Card | None) -> None:
        """Pass the reading on. Only a turn's first card binds the next reader (C6)."""
        self.must_choose = card.must_choose if card else None
        self.reader = (self.reader + 1) % len(self.chips)

    def _award(self, seat: int, category: str) -> None:
        held, goal = self.chips[seat], self.rules.chips_to_win
        if self.rules.duplicate_chips or held[category] < goal:
            held[category] += 1
        if seat not in self.winners and min(held.values()) >= goal:
            self.winners.append(seat)
