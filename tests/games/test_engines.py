"""What holds in every game, whatever the dice and answers."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckc.games.collect import Collect
from deckc.games.judging import Verdict, judge
from deckc.games.race import Race
from deckc.games.stacks import CollectStacks, RaceStacks
from deckc.model import Bonus, Rules
from deckc.model.responses.answers import Listed, Picked
from tests.playtest.games import BOARD, COLLECT, RACE
from tests.support import make_card

small, flag = st.integers(1, 3), st.booleans()
race_rules = st.builds(Rules, st.integers(1, 2), small, small, flag, flag, flag)
race_events = st.tuples(flag, flag, flag, st.integers(2, 12), st.integers(0, 3))


@given(race_rules, st.integers(2, 4), st.lists(race_events, min_size=30, max_size=120))
def test_a_race_keeps_to_the_board_and_the_streak(rules, teams, events):
    game, rights = Race(BOARD, rules, teams), 0
    for free, right, cross, roll, bonus in events:
        seat, before = game.turn, game.squares[:]
        free = free and game.may_move_first()
        right = right and not free
        game.play(game.move_first(roll) if free else game.answer(right, cross, roll, bonus))
        square, rights = game.squares[seat], rights + right
        assert (square == 15) == (before[seat] == 14 and right) == (game.winner == seat)
        assert 0 <= square <= 15
        assert (square > before[seat]) == (free or right)
        assert game.squares == [*before[:seat], square, *before[seat + 1 :]]
        assert rights <= rules.streak
        if game.winner is not None:
            break
        if game.turn != seat:
            assert game.turn == (seat + 1) % teams
            rights = 0


cards = st.sampled_from(COLLECT.cards)
collect_rules = st.builds(Rules, chips_to_win=small, risk_penalty=small, duplicate_chips=flag)
collect_events = st.tuples(st.integers(0, 2), cards, cards, st.sets(st.integers(0, 2)))


@given(collect_rules, st.lists(collect_events, min_size=20, max_size=80))
def test_no_chip_count_is_negative_and_only_full_sets_win(rules, events):
    game = Collect(["life", "earth", "mixed"], rules, 3)
    for kind, card, second, right in events:
        reader, held = game.reader, sum(game.chips[game.reader].values())
        if kind == 0:
            game.play(card, right)
        elif kind == 1:
            game.win_risk(card, second)
        else:
            game.lose_risk(card, game.spare_first())
            assert sum(game.chips[reader].values()) == max(held - rules.risk_penalty, 0)
        counts = [count for chips in game.chips for count in chips.values()]
        assert min(counts) >= 0
        assert rules.duplicate_chips or max(counts) <= rules.chips_to_win
        assert sorted(game.winners) == [seat for seat in range(3) if not game.lacking(seat)]
        if game.winners:
            break


@pytest.mark.parametrize(
    ("kind", "answer", "verdict"),
    [
        ("listing", Listed(3, 0), Verdict(True)),
        ("listing", Listed(2, 0), Verdict(False)),
        ("listing", Listed(5, 1), Verdict(False)),
        ("interactions", Listed(3, 1), Verdict(False)),
        ("evidence", Listed(3, 1), Verdict(True)),
        ("evidence", Listed(9, 2), Verdict(False)),
        ("which-false", Picked(2), Verdict(True)),
        ("which-true", Picked(3), Verdict(False)),
    ],
)
def test_the_type_decides_the_verdict(kind, answer, verdict):
    assert judge(make_card("A", "red", kind, key=2, need=3), answer) == verdict


def test_a_bonus_is_spaces_for_each_extra_item_up_to_its_ceiling():
    card = replace(RACE.card("G-1"), bonus=Bonus(2, 5))
    assert [judge(card, Listed(n)).bonus for n in range(1, 6)] == [0, 0, 2, 4, 5]


@pytest.mark.parametrize(
    ("stacks", "draws", "possible"),
    [
        (RaceStacks, "123123", "yyyyyy"),
        (RaceStacks, "1232", "yyyn"),
        (CollectStacks, "123321", "yyyyyy"),
        (CollectStacks, "1213", "yyny"),
    ],
)
def test_when_a_card_can_come_again(stacks, draws, possible):
    stack = stacks({"red": 3})
    assert "".join("ny"[stack.draw(RACE.card(f"R-{n}"))] for n in draws) == possible
