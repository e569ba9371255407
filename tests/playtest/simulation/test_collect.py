"""Simulated games of collect against answers that are known exactly."""

from dataclasses import replace
from random import Random

import pytest

from deckc.playtest.simulation.collect_simulator import CollectSimulator
from deckc.playtest.simulation.playing import play_games
from deckc.playtest.simulation.study import study
from tests.playtest.simulation.decks import collect, holds, scenario

RISKY = {"risk_it": True}


def short(deck, accuracy, games, **settings):
    """In a short lesson, few values of `chips_to_win` need trying."""
    return study(replace(scenario(deck, accuracy, games, **settings), lesson=10))


def test_perfect_players_who_choose_by_need_share_the_win_after_a_card_of_each_colour():
    result = short(collect("abcd"), "1", 100, players=3)
    assert result.outcome.questions.mean == (4, 4, 4)
    assert result.outcome.shared_wins.value == 1
    assert [seat.value for seat in result.outcome.wins_by_seat] == pytest.approx([1 / 3] * 3)
    assert result.chips.needed.value == 3
    assert result.chips.risk is None


def test_choosing_at_random_is_the_coupon_collectors_problem():
    result = short(collect("abcd"), "1", 2000, players=2, choose="random")
    assert holds(result.outcome.questions.mean, 4 * (1 + 1 / 2 + 1 / 3 + 1 / 4))


def test_chips_run_out_when_a_colour_comes_up_too_often():
    # Four players take 8 chips in two cards, so they run out if the first three are alike.
    chips = short(collect("ab"), "1", 2000, choose="random").chips
    assert chips.in_kit == 8
    assert holds(chips.run_out, 1 / 4)
    assert chips.needed.value == 4 * 5


def test_without_duplicates_a_colour_needs_a_chip_for_each_player():
    chips = short(collect(duplicate_chips=False), "1", 100, players=5, choose="random").chips
    assert (chips.needed.value, chips.run_out.value) == (5, 0)


def test_must_choose_binds_the_next_reader():
    table = CollectSimulator(scenario(collect("abc", flags={"must_choose": "b"}), "1"))
    game = table.play(Random(1))
    assert {row.card.category for row in game.rows[1:]} == {"b"}
    assert not game.winners


def test_a_risk_succeeds_when_both_cards_are_right():
    chips = short(collect(flags=RISKY), "0.7", 1000, risk="always").chips
    assert holds(chips.risks_won, 0.49)


def test_a_player_who_is_always_right_wins_alone_by_risking():
    risk = short(collect(flags=RISKY), "1", 40, players=2, risk="never").chips.risk
    assert risk.wins["never"].value == 0.5
    assert risk.wins["always"].value == risk.wins["odds"].value == 1


def test_a_weak_player_loses_by_always_risking_but_not_by_the_odds():
    risk = short(collect("abc", flags=RISKY), "0.3", 300, players=2, risk="never").chips.risk
    assert risk.gain["always"].high < 0 < risk.gain["odds"].high


def test_players_who_never_risk_all_answer_every_card():
    games = play_games(CollectSimulator(scenario(collect(flags=RISKY), risk="never")), 20, 1)
    assert {len(row.answers) for game in games for row in game.rows} == {4}


def test_the_advice_is_the_longest_game_that_fits():
    chips = short(collect("abc"), "1", 100).chips
    assert [goal.outcome.minutes.mean.value for goal in chips.goals] == [3, 6, 9, 12]
    assert (chips.advised.chips_to_win, chips.advised.chips) == (3, 12)
