"""Simulated races against answers that are known exactly."""

from dataclasses import replace

import pytest

from deckc.model import Bonus, standard_board
from deckc.playtest.intervals import mean
from deckc.playtest.simulation.playing import Endless, play_games
from deckc.playtest.simulation.race_odds import State, chain_for
from deckc.playtest.simulation.race_simulator import RaceSimulator
from deckc.playtest.simulation.study import study
from deckc.reading.deck import read_deck
from tests.playtest.simulation.decks import holds, race, scenario
from tests.support import PHYSICS

SMALL = [{}, {}, {"bridge": 9}, {}, {"stop": True}, {}, {"trap": 1}, {}, {}, {}, {"trap": 7}, {}]


def exact_questions(squares, p, cross):
    """The Markov chain of one team, written from the rules without the engine."""
    wait = len(squares)
    left = [0.0] * wait + [1 / p]
    for _ in range(500):
        for at, square in enumerate(squares):
            if cross and "bridge" in square:
                right = left[square["bridge"]]
                wrong = sum(left[max(at - roll, 0)] for roll in range(1, 7)) / 6
            else:
                right = sum(left[min(at + roll, wait)] for roll in range(1, 7)) / 6
                wrong = left[square.get("trap", at)]
            left[at] = 1 + p * right + (1 - p) * wrong
    return left[0]


@pytest.mark.parametrize("bridges", ["always", "never"])
@pytest.mark.parametrize("p", [0.4, 0.8])
def test_one_team_needs_the_questions_of_its_markov_chain(p, bridges):
    result = study(scenario(race(SMALL), str(p), 4000, players=1, bridges=bridges))
    assert holds(result.outcome.questions.mean, exact_questions(SMALL, p, bridges == "always"))
    assert result.outcome.minutes.mean.value == pytest.approx(
        result.outcome.questions.mean.value * 40 / 60
    )


@pytest.mark.parametrize("p", [0.3, 0.65, 1])
def test_with_one_question_a_turn_the_odds_are_those_of_the_better_policy(p):
    played = scenario(race(SMALL, streak=1), str(p), players=1)
    needed = chain_for(played).solve(played.seats[0]).needed(State(0))
    assert needed == pytest.approx(min(exact_questions(SMALL, p, c) for c in (True, False)))


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"dice": 2},
        {"move_first": True},
        {"wait_ends_turn": True, "streak": 2, "stuck_after": 1},
    ],
)
def test_the_exact_turns_are_those_that_games_take(rules):
    played = scenario(race(SMALL + [{}] * 8, bonus=Bonus(2, 3), **rules), "0.55", players=1)
    games = play_games(RaceSimulator(played), 3000, 1)
    turns = mean([sum(row.move.ending is not None for row in game.rows) for game in games])
    chain = chain_for(played)
    assert holds(turns, chain.solve(played.seats[0]).needed(chain.turn_start(0)))


def test_a_bridge_pays_from_the_accuracy_at_which_the_chains_cross():
    low, high = 0.1, 1
    for _ in range(12):
        p = (low + high) / 2
        pays = exact_questions(SMALL, p, True) < exact_questions(SMALL, p, False)
        low, high = (low, p) if pays else (p, high)
    below, above = (
        study(scenario(race(SMALL, streak=1), f"{p + step:.3f}", 50, players=1)).board.bridges[0]
        for step in (-0.03, 0.03)
    )
    assert below.pays_from == pytest.approx(p, abs=0.01)
    assert (below.worth_crossing, above.worth_crossing) == (False, True)
    assert below.tries.value == 0 < above.tries.value


def test_a_bridge_to_the_next_square_never_pays():
    (bridge,) = study(scenario(race([{"bridge": 1}, *[{}] * 15]), games=20)).board.bridges
    assert (bridge.pays_from, bridge.worth_crossing, bridge.crossed) == (None, False, None)


def test_a_trap_costs_the_way_back_to_it():
    # From the trap, any roll reaches Wait. From Start, a 1 lands on the trap again.
    result = study(scenario(race([{}, {"trap": 0}], streak=1), "0.5", 4000, players=1))
    (trap,) = result.board.traps
    assert trap.turns_lost == pytest.approx(2 / 11)
    assert holds(trap.slides, 1 / 11)


def test_visits_follow_the_die():
    visits = study(scenario(race(8), "1", 4000, players=1)).board.visits
    assert [visits[n].value for n in (0, 8, 9)] == [1, 1, 1]
    assert all(holds(visits[n], (7 / 6) ** (n - 1) / 6) for n in range(1, 7))


def test_the_first_seat_wins_as_often_as_a_duel_says():
    # Two dice always reach Wait, so a team wins on its second right answer.
    p = 0.6
    on_turn = [(n - 1) * p * p * (1 - p) ** (n - 2) for n in range(2, 200)]
    first_wins = (1 + sum(chance**2 for chance in on_turn)) / 2
    result = study(scenario(race(2, dice=2, streak=1), str(p), 4000, players=2))
    assert holds(result.outcome.wins_by_seat[0], first_wins)
    assert result.outcome.shared_wins.value == 0
    assert result.matchup.wins.low > 0.5


def test_the_chance_of_fitting_the_lesson():
    played = replace(scenario(race(2, dice=2), "0.5", 4000, players=1, seconds=("60",)), lesson=3)
    assert holds(study(played).outcome.in_lesson, 0.5)


def test_a_card_repeats_once_its_stack_is_used_up():
    shares = [
        study(scenario(race(2, cards, dice=2), "1", 10)).outcome.repeats.value for cards in (1, 2)
    ]
    assert shares == [1, 0]


def test_a_stuck_team_picks_the_category_that_it_knows_best():
    deck, _ = read_deck(PHYSICS)
    game, *_ = play_games(RaceSimulator(scenario(deck, "0.5,blue=0,yellow=0.9", players=1)), 1, 1)
    assert [row.card.category for row in game.rows[:3]] == ["blue", "blue", "yellow"]


def test_the_stronger_seat_is_measured_apart_from_who_starts():
    first, last = (study(scenario(race(12), seats)).matchup for seats in ("0.8,0.6", "0.6,0.8"))
    assert (first.stronger, first.weaker) == (last.stronger, last.weaker) == (0.8, 0.6)
    assert holds(first.wins, last.wins.value)


def test_games_that_cannot_end_are_given_up():
    with pytest.raises(Endless):
        study(scenario(race(SMALL), "0", 1_000_000))


@pytest.mark.parametrize("standard", [False, True])
def test_four_teams_at_65_percent_fit_a_lesson_on_the_shipped_boards(standard):
    deck, _ = read_deck(PHYSICS)
    if standard:
        board = standard_board([category.id for category in deck.categories])
        deck = replace(deck, board=board, cards=tuple(replace(c, bonus=None) for c in deck.cards))
    result = study(scenario(deck))
    assert result.outcome.in_lesson.low > 0.9
    assert all(bridge.worth_crossing for bridge in result.board.bridges)
    assert all(trap.turns_lost > 0 for trap in result.board.traps)
