"""Simulated players of collect."""

from collections.abc import Iterator, Mapping, Sequence
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from deckc.games.collect import Collect
from deckc.model import Card
from deckc.playtest.simulation.piles import Pile
from deckc.playtest.simulation.playing import AnswerCell, PlayedGame
from deckc.playtest.simulation.scenario import CARD_LIMIT, Scenario, best

# The log of what a chip does to a player's odds when the leader lacks one; less, earlier on.
_CHIP_WORTH = 2.0


class CollectRow(NamedTuple):
    reader: int
    card: Card
    answers: Mapping[int, bool]
    """Whether each seat that answered was right."""
    offered: bool
    """Whether the reader could take a risk on this card."""
    risk: bool
    """Whether the reader did."""
    returns: Sequence[str]
    most_chips: int
    """The most chips of one colour that the players hold between them afterwards."""


class CollectSimulator:
    def __init__(self, scenario: Scenario, risks: Sequence[str] = ()) -> None:
        """`risks` gives each seat a policy of its own."""
        self._scenario = scenario
        self._categories = list(scenario.stacks)
        self._risks = risks or [scenario.risk] * len(scenario.seats)

    def play(self, rng: Random, first: int = 0) -> PlayedGame[CollectRow]:
        scenario, seats = self._scenario, self._scenario.seats
        game = Collect(self._categories, scenario.deck.rules, len(seats), first)
        piles = {name: Pile(each, rng, reshuffled=True) for name, each in scenario.stacks.items()}
        rows: list[CollectRow] = []
        while not game.winners and len(rows) < CARD_LIMIT:
            reader = game.reader
            card = piles[game.must_choose or rng.choice(self._wanted(game))].draw()
            if card.risk_it and self._takes_risk(game, card.category):
                rows += self._risk(game, card, piles, rng)
                continue
            answers = {n: rng.random() < seat[card.category] for n, seat in enumerate(seats)}
            game.play(card, [seat for seat, right in answers.items() if right])
            rows.append(CollectRow(reader, card, answers, card.risk_it, False, (), _most(game)))
        draws = {name: pile.draws for name, pile in piles.items()}
        seconds = sum(count * scenario.pace[name] for name, count in draws.items())
        return PlayedGame(rows, game.winners, _standing(game), seconds, draws)

    def _risk(
        self, game: Collect, card: Card, piles: Mapping[str, Pile], rng: Random
    ) -> list[CollectRow]:
        reader, accuracy = game.reader, self._scenario.seats[game.reader]
        rows, last = [], card
        right = rng.random() < accuracy[card.category]
        if right:
            rows.append(CollectRow(reader, card, {reader: True}, True, True, (), _most(game)))
            last = piles[rng.choice(self._wanted(game, card.category))].draw()
            right = rng.random() < accuracy[last.category]
        returns = [] if right else game.spare_first()
        if right:
            game.win_risk(card, last)
        else:
            game.lose_risk(card, returns)
        opens = not rows
        return [
            *rows,
            CollectRow(reader, last, {reader: right}, opens, opens, returns, _most(game)),
        ]

    def _wanted(self, game: Collect, earned: str | None = None) -> list[str]:
        """The categories that the reader picks among, counting a chip that a risk has `earned`."""
        if self._scenario.choose == "random":
            return self._categories
        short = _short_of(game, earned)
        most = max(short.values())
        if most <= 0:
            return best(self._scenario.seats[game.reader], self._categories)
        return [category for category, count in short.items() if count == most]

    def _takes_risk(self, game: Collect, category: str) -> bool:
        policy = self._risks[game.reader]
        return self._odds_favour_risk(game, category) if policy == "odds" else policy == "always"

    def _odds_favour_risk(self, game: Collect, category: str) -> bool:
        """A rule of thumb: each needed chip multiplies a player's odds of winning."""
        reader, seats, goal = game.reader, self._scenario.seats, game.rules.chips_to_win
        standing = _standing(game)
        factor = exp(_CHIP_WORTH / sqrt(goal * len(self._categories) - max(standing)))
        odds = [factor ** (chips - max(standing)) for chips in standing]
        needs = [held[category] < goal for held in game.chips]
        after_card = [
            own * (1 + need * seat[category] * (factor - 1))
            for own, need, seat in zip(odds, needs, seats, strict=True)
        ]

        def chance(gain: int, table: list[float]) -> float:
            own = odds[reader] * factor**gain
            return own / (own + sum(table[:reader]) + sum(table[reader + 1 :]))

        first = seats[reader][category]
        ordinary = first * chance(needs[reader], after_card) + (1 - first) * chance(0, after_card)
        spare = sum(game.chips[reader].values()) - standing[reader]
        lost = chance(-max(game.penalty() - spare, 0), odds)
        short, seconds = _short_of(game, category), self._wanted(game, category)
        risked = 0.0
        for second in seconds:
            both = first * seats[reader][second]
            risked += both * chance(needs[reader] + (short[second] > 0), odds) + (1 - both) * lost
        return risked / len(seconds) > ordinary + 1e-9


def _standing(game: Collect) -> list[int]:
    """Each player's chips that count toward a win."""
    goal = game.rules.chips_to_win
    return [sum(min(count, goal) for count in held.values()) for held in game.chips]


def _short_of(game: Collect, earned: str | None) -> dict[str, int]:
    goal = game.rules.chips_to_win
    return {name: goal - held - (name == earned) for name, held in game.chips[game.reader].items()}


def _most(game: Collect) -> int:
    return max(map(sum, zip(*map(dict.values, game.chips), strict=True)))


def log_rows(
    game: PlayedGame[CollectRow], names: Sequence[str], answer: AnswerCell
) -> Iterator[list[object]]:
    """The game as a log's header and rows."""
    yield ["reader", "card", "risk", "returns", *names]
    for row in game.rows:
        answers = (
            answer(row.card, row.answers[seat]) if seat in row.answers else ""
            for seat in range(len(names))
        )
        risk, returns = "yes" if row.risk else "", " + ".join(row.returns)
        yield [names[row.reader], row.card.id, risk, returns, *answers]
