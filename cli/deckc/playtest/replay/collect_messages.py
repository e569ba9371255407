"""The messages for the slips of `collect`, and the lines of its `--trace`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from deckc.findings import counted, shortened
from deckc.games.collect import Collect
from deckc.model import Card
from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.slips import Slip, and_list, category_name


class CollectMessages:
    def __init__(self, log: Log) -> None:
        self.log, self.name = log, log.name

    def risk_unfinished(self, seat: int, risker: int, card: Card) -> Slip:
        message = (
            f"{self.name(seat)} read before {self.name(risker)} had finished the risk on "
            f"{card.id or 'the last card'}. A right first card is followed by a second; "
            "without it the risk earns and costs nothing."
        )
        hint = "a risk's second card goes on the next row, with the same reader"
        return Slip("risk-unfinished", "reader", message, hint)

    def out_of_turn(self, seat: int, due: int) -> Slip:
        message = (
            f"{self.name(seat)} read out of turn. "
            f"The player on the left reads next; that was {self.name(due)}."
        )
        hint = f"the seating order is read as {and_list(self.log.teams)}; or a row may be missing"
        return Slip("out-of-turn", "reader", message, hint)

    def must_choose_ignored(self, seat: int, card: Card, due: str) -> Slip:
        message = (
            f"{self.name(seat)} drew from {category_name(self.log, card.category)}. "
            "The last turn's card said Must choose; "
            f"they should have drawn from {category_name(self.log, due)}."
        )
        hint = "Must choose binds the next reader's first card, even after a risk"
        return Slip("must-choose-ignored", "card", message, hint)

    def risk_not_offered(self, seat: int, card: Card) -> Slip:
        message = (
            f"{self.name(seat)} took a risk on {card.id}. "
            "Only a Risk It! card offers one; everyone should have answered."
        )
        return Slip("risk-not-offered", "risk", message, "if it was no risk, empty the cell")

    def risk_not_solo(self, reader: int, others: Sequence[int]) -> Slip:
        message = (
            f"{self._names(others)} answered during the risk of {self.name(reader)}. "
            "A risk is played alone; nobody else earns a chip."
        )
        hint = "on a risk's rows, fill in only the reader's answer"
        return Slip("risk-not-solo", others[0], message, hint)

    def answer_missing(self, seats: Sequence[int], alone: bool) -> Slip:
        message = (
            f"{self._names(seats)} gave no answer. "
            "The reader always answers, and so does everyone else outside a risk."
        )
        hint = "if the reader took the risk, write `yes` under `risk`"
        return Slip("answer-missing", seats[0], message, hint if alone else "write `-` for a pass")

    def returns_not_due(self, seat: int) -> Slip:
        message = (
            f"{self.name(seat)} gave chips back without losing a risk here. "
            "Only a wrong answer in a risk costs chips; they should have kept them."
        )
        hint = "`returns` goes on the row of the risk's wrong answer"
        return Slip("wrong-returns", "returns", message, hint)

    def wrong_returns(self, game: Collect, returns: Sequence[str]) -> Slip:
        held = game.chips[game.reader]
        message = (
            f"{self.name(game.reader)} gave back {chips(Counter(returns))}. They held "
            f"{chips(held)}, and the lost risk cost {counted(game.penalty(), 'chip')} of those."
        )
        cost = counted(game.rules.risk_penalty, "chip")
        hint = f"a lost risk costs {cost}, or all that the player holds if that is fewer"
        return Slip("wrong-returns", "returns", message, hint)

    def returns_assumed(self, seat: int, returns: Sequence[str]) -> Slip:
        message = (
            f"{self.name(seat)} lost a risk, and the log doesn't say which chips went back. "
            f"deckc assumes that spare chips went first: {chips(Counter(returns))}."
        )
        hint = f"name them under `returns`, such as `{' + '.join(returns)}`"
        return Slip("returns-assumed", "returns", message, hint)

    def tell(
        self, entry: Entry, game: Collect, after: Collect, stage: str | None, waiting: bool
    ) -> str:
        """`stage` says which card of a risk it is; `waiting`, that a second must follow."""
        reader, card = game.reader, entry.card
        named = f"{card.id} ({card.category})" if card else shortened(entry.named) or "a card"
        gains = [
            Counter(new) - Counter(old) for old, new in zip(game.chips, after.chips, strict=True)
        ]
        earners = [seat for seat, gain in enumerate(gains) if gain]
        lost = Counter(game.chips[reader]) - Counter(after.chips[reader])
        if stage is None:
            told = (
                f"{self.name(reader)} read {named}. {self._names(earners) or 'Nobody'} took a chip."
            )
        else:
            drew = f"risked {named}" if stage == "first" else f"drew {named} as the second card"
            if waiting:
                result = ["answered right"]
            elif gains[reader] or not (lost or self._missed(entry, reader)):
                result = ["answered right", f"took {chips(gains[reader])}"]
            else:
                result = ["answered wrong", f"gave back {chips(lost)}"]
            told = f"{self.name(reader)} {and_list([drew, *result])}."
        if after.winners:
            return f"{told} {self._names(after.winners)} won."
        if after.must_choose and not waiting:
            return f"{told} The next reader must choose {after.must_choose}."
        return told

    def _missed(self, entry: Entry, seat: int) -> bool:
        answer = entry.answers.get(seat)
        return not (entry.card and answer and self.log.verdict(entry, entry.card, answer).right)

    def _names(self, seats: Iterable[int]) -> str:
        return and_list([self.name(seat) for seat in seats])


def chips(held: Mapping[str, int]) -> str:
    """Such as `2 life and 1 earth`."""
    return and_list([f"{n} {category}" for category, n in held.items() if n]) or "nothing"
