"""The ways in which a row of a race can have been played, and the slips in each."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, Self

from deckc.games.judging import Verdict
from deckc.games.race import Ending, Move, Race, highest, roll_range
from deckc.games.stacks import RaceStacks
from deckc.model.responses.answers import Judged, Listed
from deckc.playtest.logs import Entry, Log
from deckc.playtest.replay.hypotheses import Step, dares_possible, seats_possible
from deckc.playtest.replay.race_messages import Attempt, RaceMessages
from deckc.playtest.replay.slips import Slip


class RacePosition(Race):
    started = False
    ended: Ending | None = None
    """Why the last turn ended, where the rules ended it."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {**self.__dict__, "squares": self.squares[:], "misses": self.misses[:]}
        return twin

    def key(self) -> Hashable:
        return (*self.squares, *self.misses, self.turn, self.streak, self.turn_begun)

    def won_by(self) -> Sequence[int]:
        return () if self.winner is None else (self.winner,)


class RaceReferee:
    def __init__(self, log: Log) -> None:
        deck = log.kit.deck
        assert deck.board is not None
        self.log, self.messages = log, RaceMessages(log, deck.board)
        # A short log need not show every team.
        unseen = (seat + 1 for rolls in log.opening for seat in rolls)
        self.seats = (
            len(log.teams) if log.seated else max(len(log.teams), min(deck.kind.seats), *unseen)
        )
        self.start = RacePosition(deck.board, log.rules, self.seats)
        self.rolls = roll_range(log.rules.dice)

    def standing(self, position: RacePosition) -> dict[str, Any]:
        return {"squares": dict(zip(self.log.teams, position.squares, strict=False))}

    def stacks(self) -> RaceStacks:
        return RaceStacks(self.log.kit.stacks(self.log.tags)[1])

    def steps(self, position: RacePosition, entry: Entry) -> Iterator[Step[RacePosition]]:
        if entry.unlogged:
            yield from self._any_legal_row(position)
            return
        for seat in seats_possible(entry, position.turn, self.seats):
            game, slips = position, self._turn_slips(position, seat)
            if seat != position.turn:
                game = position.copy()
                game.begin_turn(seat)
            for verdict in self._verdicts(entry):
                for cross in dares_possible(entry):
                    yield from self._attempt(game, entry, verdict, cross, slips[:])

    def _any_legal_row(self, position: RacePosition) -> Iterator[Step[RacePosition]]:
        bonuses = [card.bonus.max for card in self.log.kit.deck.cards if card.bonus]
        for seat in [position.turn] if position.started else self._starters():
            game = position.copy()
            if seat != game.turn:
                game.begin_turn(seat)
            stack = self.log.kit.deck.stack(category) if (category := game.category()) else None
            most = max(bonuses) if bonuses and (stack is None or any(c.bonus for c in stack)) else 0
            ways = product((False, True), (False, True), self.rolls, range(most + 1))
            moves = [game.answer(*way) for way in ways]
            moves += map(game.move_first, self.rolls if game.may_move_first() else ())
            for move in dict.fromkeys(moves):
                yield Step(next(_positions(game, move, unclear=False)), (), str)

    def _turn_slips(self, game: RacePosition, seat: int) -> list[Slip]:
        if not game.started:
            starters = self._starters()
            return [] if seat in starters else [self.messages.wrong_starter(seat, starters)]
        if seat == game.turn:
            return []
        if game.turn_begun:
            return [self.messages.turn_cut_short(seat, game)]
        if (seat + 1) % self.seats == game.turn:
            return [self.messages.turn_over(seat, game.turn, game.ended)]
        return [self.messages.out_of_turn(seat, game.turn)]

    def _starters(self) -> list[int]:
        """Those who may start. A roll that was not written down may have been the highest."""
        tied, unrecorded = list(range(self.seats)), []
        for rolls in self.log.opening:
            if len(tied) > 1 and (known := {seat: rolls[seat] for seat in tied if seat in rolls}):
                unrecorded += [seat for seat in tied if seat not in rolls]
                tied = highest(known)
        return sorted(tied + unrecorded)

    def _verdicts(self, entry: Entry) -> Sequence[Verdict | None]:
        """None stands for a roll without a question."""
        if not entry.has_question and "card" not in entry.unread:
            return [None]
        answer = entry.answers.get(entry.seat)
        timed = self.log.rules.time_limit
        if answer is not None and entry.card:
            verdict = self.log.verdict(entry, entry.card, answer)
            return [verdict, Verdict(False)] if timed and "seconds" in entry.unread else [verdict]
        if isinstance(answer, Judged) and not (timed and answer.right):
            return [Verdict(answer.right)]
        cards = [entry.card] if entry.card else self.log.kit.deck.cards
        listing = answer is None or isinstance(answer, Listed)
        most = max((card.bonus.max for card in cards if listing and card.bonus), default=0)
        return [Verdict(False), *(Verdict(True, bonus) for bonus in range(most + 1))]

    def _attempt(
        self,
        game: RacePosition,
        entry: Entry,
        verdict: Verdict | None,
        cross: bool,
        slips: list[Slip],
    ) -> Iterator[Step[RacePosition]]:
        crossing = cross and verdict is not None and game.far_end() is not None
        roll = entry.roll
        if roll and verdict and crossing and not verdict.right:
            roll = abs(roll)  # A move back may be written as -3.
        attempt = Attempt(game, entry, verdict, crossing, roll)
        if verdict is None and not game.may_move_first():
            slips.append(self.messages.free_move(game))
        if entry.card and game.category() not in (None, entry.card.category):
            slips.append(self.messages.wrong_category(game, entry.card))
        if cross and game.far_end() is None:
            slips.append(self.messages.no_bridge(game))
        lawful = attempt.move(roll or 0)
        squares = self._squares_reached(attempt, lawful, slips)
        for square in squares:
            move = lawful if square == lawful.square else attempt.move_to(square)
            unclear = bool(slips or entry.card is None) and _unclear(attempt, lawful, move, slips)
            for after in _positions(game, move, unclear):
                yield Step(after, slips, partial(self.messages.tell, attempt, after, after.ended))

    def _squares_reached(self, attempt: Attempt, lawful: Move, slips: list[Slip]) -> list[int]:
        """Where the token may stand after the row. Slips of the roll and square are added."""
        game, entry, verdict, crossing, roll = attempt
        due = verdict is None or game.needs_roll(verdict.right, crossing)
        squares, before = [lawful.square], len(slips)
        if not due and roll:
            slips.append(self.messages.roll_not_earned(attempt, lawful))
            squares = _after_forbidden_roll(attempt, lawful, roll)
        elif due and (roll is None or roll not in self.rolls):
            if roll is not None:
                slips.append(self.messages.roll_range(attempt, self.rolls))
            elif "roll" not in entry.unread:
                slips.append(self.messages.roll_missing(attempt))
            squares += [attempt.move(each).square for each in self.rolls]
            squares += [far_end] if (far_end := game.far_end()) and roll is None else []
        if entry.square is None:
            return list(dict.fromkeys(squares))
        if entry.square not in squares and len(slips) == before:
            slips.append(self.messages.wrong_square(attempt, lawful, entry.square))
        if entry.square > game.finish:
            return [lawful.square, game.finish]
        if game.finish in (entry.square, lawful.square) and entry.square != lawful.square:
            return [entry.square, lawful.square]  # Later rows show whether the game went on.
        return [entry.square]


def _after_forbidden_roll(attempt: Attempt, lawful: Move, roll: int) -> list[int]:
    """The roll moves the token; the log doesn't say if before or after a crossing or a slide."""
    game = attempt.game
    if lawful.ending == "won":
        return [lawful.square]
    starts = [lawful.square, game.square] if attempt.crossing else [game.square, lawful.square]
    squares = [start + roll for start in starts]
    squares += [lawful.square] if attempt.crossing else []
    squares += [game.square - roll] if attempt.entry.dared and not attempt.crossing else []
    return [min(max(square, 0), game.wait) for square in squares]


def _unclear(attempt: Attempt, lawful: Move, move: Move, slips: list[Slip]) -> bool:
    """Whether the table may have seen the end of the turn otherwise than the rules do."""
    codes = {slip.code for slip in slips}
    right = attempt.verdict is None or attempt.verdict.right
    return (
        (move.ending is None) != (lawful.ending is None)
        or bool(codes & {"free-move", "roll-not-earned"})
        or (attempt.verdict is not None and attempt.entry.card is None)
        or (right and "roll-missing" in codes and attempt.entry.square is None)
        or (move.ending is None and "turn-over" in codes)
        or (not right and move.square > attempt.game.square)
    )


def _positions(game: RacePosition, move: Move, unclear: bool) -> Iterator[RacePosition]:
    def after(move: Move) -> RacePosition:
        position = game.copy()
        position.play(move)
        position.started, position.ended = True, move.ending
        return position

    yield after(move)
    if unclear and move.ending is None:
        passed = after(move)
        passed.begin_turn((game.turn + 1) % len(game.squares))
        yield passed
    elif unclear and move.ending != "won":
        for streak in (0, game.streak + 1):
            yield after(move._replace(streak=streak, ending=None))
