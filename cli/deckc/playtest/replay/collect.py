"""The ways in which a row of `collect` can have been played, and the slips in each."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import Any, Self

from deckc.games.collect import Collect
from deckc.games.judging import judge
from deckc.games.stacks import CollectStacks
from deckc.model import Card
from deckc.model.responses.answers import Answer, Judged, Picked
from deckc.model.responses.item_list import Listing
from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.collect_messages import CollectMessages
from deckc.playtest.replay.hypotheses import Step, dares_possible, seats_possible
from deckc.playtest.replay.slips import Slip

_MOST_GUESSES = 16


@dataclass(frozen=True)
class _AnyResponse(Listing):
    """Stands in for a card whose id is unknown, so it judges picks as well as lists."""

    key: int | None = None

    def is_right(self, answer: Answer) -> bool:
        return answer.option == self.key if isinstance(answer, Picked) else super().is_right(answer)


class CollectPosition(Collect):
    started = False
    risked: Card | None = None
    """The first card of a risk that waits for its second."""
    excused: frozenset[str] = frozenset()
    """The slips already reported of that risk."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        chips = [dict(held) for held in self.chips]
        twin.__dict__ = {**self.__dict__, "chips": chips, "winners": self.winners[:]}
        return twin

    def key(self) -> Hashable:
        chips = (count for held in self.chips for count in held.values())
        return (*chips, self.reader, self.must_choose, self.risked and self.risked.category)

    def won_by(self) -> Sequence[int]:
        return self.winners

    def end_turn(self, card: Card | None) -> None:
        self.risked, self.excused = None, frozenset()
        super().end_turn(card)


_Steps = Iterator[Step[CollectPosition]]


class CollectReferee:
    def __init__(self, log: Log) -> None:
        self.log, self.messages = log, CollectMessages(log)
        self.seats = range(len(log.teams))
        self.categories = [category.id for category in log.kit.deck.categories]
        self.start = CollectPosition(self.categories, log.rules, len(log.teams))

    def standing(self, position: CollectPosition) -> dict[str, Any]:
        return {"chips": dict(zip(self.log.teams, position.chips, strict=True))}

    def stacks(self) -> CollectStacks:
        return CollectStacks(self.log.kit.stacks(self.log.tags)[1])

    def steps(self, position: CollectPosition, entry: Entry) -> _Steps:
        if entry.unlogged:
            yield from self._any_legal_row(position, entry)
            return
        for seat in seats_possible(entry, position.reader, len(self.seats)):
            game, slips = position.copy(), []
            if game.risked and seat != game.reader:
                slips.append(self.messages.risk_unfinished(seat, game.reader, game.risked))
                game.end_turn(game.risked)
            elif game.started and seat != game.reader:
                slips.append(self.messages.out_of_turn(seat, game.reader))
            game.started, game.reader = True, seat
            if entry.card is None:
                yield from self._unknown_card(game, entry, slips)
            elif game.risked:
                yield from self._risk(game, entry, entry.card, slips)
            else:
                yield from self._first_card(game, entry, entry.card, slips)

    def _any_legal_row(self, position: CollectPosition, entry: Entry) -> _Steps:
        for reader in [position.reader] if position.started else self.seats:
            for seats, dared in ((self.seats, False), ([reader], True)):
                answers: dict[int | None, Answer | None] = dict.fromkeys(seats)
                row = entry._replace(seat=reader, answers=answers, dared=dared, unlogged=False)
                _, *steps = self.steps(position, row)  # The first is a card that earns nothing.
                yield from (step._replace(assumed=None) for step in steps if not step.slips)

    def _unknown_card(self, game: CollectPosition, entry: Entry, slips: list[Slip]) -> _Steps:
        """It earns nothing, unless later rows show that it did: then any card may stand in."""
        void = game.copy()
        void.end_turn(game.risked)
        yield self._step(game, entry, void, slips)
        picks = [answer.option for answer in entry.answers.values() if isinstance(answer, Picked)]
        for key, category in product([*dict.fromkeys(picks), 0], self.categories):
            card = Card(
                "", category, _AnyResponse(need=Listing.default_need, key=key), risk_it=True
            )
            play = self._risk if game.risked else self._first_card
            yield from play(game, entry, card, slips)

    def _first_card(
        self, game: CollectPosition, entry: Entry, card: Card, slips: list[Slip]
    ) -> _Steps:
        if game.must_choose and game.must_choose != card.category:
            slips = [*slips, self.messages.must_choose_ignored(game.reader, card, game.must_choose)]
        for risk in dares_possible(entry):
            if not risk:
                yield from self._ordinary(game, entry, card, slips[:])
            elif card.risk_it:
                yield from self._risk(game, entry, card, slips)
            else:
                unoffered = self.messages.risk_not_offered(game.reader, card)
                yield from self._risk(game, entry, card, [*slips, unoffered])

    def _ordinary(
        self, game: CollectPosition, entry: Entry, card: Card, slips: list[Slip]
    ) -> _Steps:
        silent = [seat for seat in self.seats if seat not in entry.answers]
        alone = bool(silent) and card.risk_it and list(entry.answers) == [game.reader]
        if silent:
            slips.append(self.messages.answer_missing(silent, alone))
        if entry.returns:
            slips.append(self.messages.returns_not_due(game.reader))
        verdicts = (_verdicts(entry, card, seat) for seat in self.seats)
        for rights in islice(product(*verdicts), _MOST_GUESSES):
            after = game.copy()
            after.give_back(entry.returns or ())
            after.play(card, [seat for seat in self.seats if rights[seat]])
            yield self._step(game, entry, after, slips)
        if alone:  # Perhaps only the `yes` was left out.
            yield from (step._replace(slips=slips) for step in self._risk(game, entry, card, []))

    def _risk(self, game: CollectPosition, entry: Entry, card: Card, slips: list[Slip]) -> _Steps:
        """Either card of a risk."""
        reader, slips = game.reader, slips[:]
        # A dash in the others' cells says that they sat out.
        sat_out = Judged(False, passed=True)
        others = [s for s in self.seats if s != reader and entry.answers.get(s, sat_out) != sat_out]
        if others and "risk-not-solo" not in game.excused:
            slips.append(self.messages.risk_not_solo(reader, others))
        if reader not in entry.answers:
            slips.append(self.messages.answer_missing([reader], alone=False))
            if not entry.returns:
                void = game.copy()
                void.end_turn(game.risked or card)
                yield self._step(game, entry, void, slips)
        for right in _verdicts(entry, card, reader):
            settle = self._risk_right if right else self._risk_lost
            yield settle(game, entry, card, slips[:])

    def _risk_right(
        self, game: CollectPosition, entry: Entry, card: Card, slips: list[Slip]
    ) -> Step[CollectPosition]:
        after = game.copy()
        if entry.returns:
            slips.append(self.messages.returns_not_due(game.reader))
            after.give_back(entry.returns)
        if game.risked:
            after.win_risk(game.risked, card)
        else:
            after.risked, after.excused = card, frozenset(slip.code for slip in slips)
        return self._step(game, entry, after, slips, risk=True)

    def _risk_lost(
        self, game: CollectPosition, entry: Entry, card: Card, slips: list[Slip]
    ) -> Step[CollectPosition]:
        held, due = +Counter(game.chips[game.reader]), game.penalty()
        returns, assumed = entry.returns, None
        if returns is None and "wrong-returns" in game.excused:
            returns = ()  # They were named a row early.
        elif returns is None:
            returns = tuple(game.spare_first())
            if len(held) > 1 and 0 < due < held.total():
                assumed = self.messages.returns_assumed(game.reader, returns)
        elif len(returns) != due or Counter(returns) - held:
            slips.append(self.messages.wrong_returns(game, returns))
        after = game.copy()
        after.lose_risk(game.risked or card, returns)
        return self._step(game, entry, after, slips, risk=True)._replace(assumed=assumed)

    def _step(
        self,
        game: CollectPosition,
        entry: Entry,
        after: CollectPosition,
        slips: list[Slip],
        risk: bool = False,
    ) -> Step[CollectPosition]:
        stage = "second" if game.risked else "first" if risk else None
        tell = partial(self.messages.tell, entry, game, after, stage, after.risked is not None)
        return Step(after, slips, tell)


def _verdicts(entry: Entry, card: Card, seat: int) -> tuple[bool, ...]:
    """An answer that the log lacks was wrong, unless later rows show that it was right."""
    answer = entry.answers.get(seat)
    return (False, True) if answer is None else (judge(card, answer).right,)
