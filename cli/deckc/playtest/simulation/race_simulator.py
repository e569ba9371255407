"""Simulated teams at a race board."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from deckc.games.race import Move, Race
from deckc.model import Card
from deckc.playtest.simulation.piles import Pile
from deckc.playtest.simulation.playing import AnswerCell, PlayedGame
from deckc.playtest.simulation.race_odds import Action, State, chain_for, most_extras, state_of
from deckc.playtest.simulation.scenario import CARD_LIMIT, Scenario, best


class RaceRow(NamedTuple):
    seat: int
    card: Card | None
    """None for a `move_first` roll."""
    right: bool
    extras: int
    """The right items beyond those that the card needs."""
    cross: bool
    roll: int
    """0 where there was none."""
    origin: int
    move: Move


class RaceSimulator:
    def __init__(self, scenario: Scenario) -> None:
        assert scenario.deck.board
        self._scenario = scenario
        self._board = scenario.deck.board
        self._favourites = [best(seat, list(scenario.stacks)) for seat in scenario.seats]
        self._plans: list[dict[State, Action]] = []
        if scenario.bridges == "odds" and any(square.bridge for square in self._board.squares):
            chain, seats = chain_for(scenario), scenario.seats
            for number, seat in enumerate(seats):
                twin = seats.index(seat)
                self._plans.append(self._plans[twin] if twin < number else chain.solve(seat).plan())

    def play(self, rng: Random, first: int = 0) -> PlayedGame[RaceRow]:
        scenario, random = self._scenario, rng.random
        rules, seats = scenario.deck.rules, scenario.seats
        race = Race(self._board, rules, len(seats), first)
        piles = {name: Pile(each, rng, reshuffled=False) for name, each in scenario.stacks.items()}
        rows: list[RaceRow] = []

        def roll_dice() -> int:
            roll = int(random() * 6) + 1
            return roll if rules.dice == 1 else roll + int(random() * 6) + 1

        cards = 0
        while race.winner is None and cards < CARD_LIMIT:
            seat, action = race.turn, self._action(race)
            card, right, extras, bonus, cross = None, False, 0, 0, action == "cross"
            if action == "roll":
                roll = roll_dice()
                move = race.move_first(roll)
            else:
                category = race.category() or rng.choice(self._favourites[seat])
                card, accuracy = piles[category].draw(), seats[seat][category]
                cards += 1
                right = random() < accuracy
                if right and card.bonus:
                    while extras < most_extras(card.bonus) and random() < accuracy:
                        extras += 1
                    bonus = card.bonus.earned(extras)
                roll = roll_dice() if race.needs_roll(right, cross) else 0
                move = race.answer(right, cross, roll, bonus)
            rows.append(RaceRow(seat, card, right, extras, cross, roll, race.squares[seat], move))
            race.play(move)
        draws = {name: pile.draws for name, pile in piles.items()}
        seconds = sum(count * scenario.pace[name] for name, count in draws.items())
        return PlayedGame(
            rows, [] if race.winner is None else [race.winner], race.squares, seconds, draws
        )

    def _action(self, race: Race) -> Action:
        """A team takes every `move_first` roll, unless it would rather cross."""
        if race.far_end() is not None:
            if self._plans:
                return self._plans[race.turn][state_of(race, race.turn)]
            if self._scenario.bridges == "always":
                return "cross"
        return "roll" if race.may_move_first() else "answer"


def log_rows(
    game: PlayedGame[RaceRow], names: Sequence[str], answer: AnswerCell
) -> Iterator[list[object]]:
    """The game as a log's header and rows."""
    yield ["team", "card", "answer", "cross", "roll", "square"]
    for row in game.rows:
        card = row.card
        asked = [card.id, answer(card, row.right, row.extras)] if card else ["", ""]
        cross = "yes" if row.cross else ""
        yield [names[row.seat], *asked, cross, row.roll or "", row.move.square]
