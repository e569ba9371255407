import pytest

from tests.playtest.games import collect, race


def test_one_missing_row_is_said_once():
    played = race("Owls,B-2,right,yes,,11 Owls,B-3,right,,2,13 Foxes,B-4,wrong,,,0")
    assert played.found == [(1, "missing-row")]
    assert (played.game.outcome, played.game.slips, played.squares) == ("malformed", (), [13, 0])


@pytest.mark.parametrize("last", ["", " Foxes,B-5,wrong,,3"])
def test_two_swapped_rows_are_said_once_and_hide_no_slip(last):
    played = race("Owls,B-1,right,,3,3 Foxes,B-2,wrong,,,0 Owls,R-1,1,,,3 Owls,R-2,1,,,3" + last)
    assert played.found == [(2, "swapped-rows")] + [(5, "roll-not-earned")] * bool(last)


def test_two_slips_that_no_row_explains_stay_slips():
    played = race("Owls,B-1,wrong,,2 Foxes,R-1,1")
    assert played.found == [(1, "roll-not-earned"), (2, "wrong-category")]


def test_one_slip_is_not_blamed_on_the_log():
    assert race("Owls,B-1,right,,1 Foxes,B-2,wrong").found == [(2, "turn-cut-short")]


def test_a_missing_row_of_collect_explains_the_reader_and_the_win():
    rows = "Ann,L-1,,,2,1,1 Cy,M-1,,,2,1,1"
    assert collect(rows, "winner,Ann").found == [(2, "missing-row")]
