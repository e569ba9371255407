"""Logs as people type them: the messy read as the clean do, and the unreadable say where."""

from dataclasses import replace

import pytest
from openpyxl import Workbook

from deckc.workbook import workbook_bytes
from tests.playtest.games import COLLECT, RACE, check, collect, race
from tests.support import spots

CLEAN = """teams,Owls,Foxes
opening,6,2
team,card,answer,cross,roll
Owls,B-1,right,,5
Owls,B-2,right,yes,
Owls,B-3,wrong,,
Foxes,B-4,right,,3
"""
HEAD = "team,card,answer,roll\n"
TABLE = "reader,card,risk,returns,Ann,Bo\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        "Playtest 3, room 12\n\ndate,2024-03-01\n" + CLEAN.replace("\n", "\n,,,,\n"),
        CLEAN.replace("team,card,answer,cross", " TEAM,Card ID,Answer:,Cross?"),
        CLEAN.replace("team,card", "player,card"),
        CLEAN.replace("\nOwls", "\n o wls").replace("B-", "b - "),
        CLEAN.replace("B-1", "https://example.org/c/B-1").replace("B-2", "example.org/c/b-2/"),
        CLEAN.replace("B-", "B–"),
        CLEAN + "Total,,,,8",
        CLEAN.replace("right", "✓").replace("wrong,,", "✗,N,-").replace("yes", "Y"),
        CLEAN.replace("teams,Owls,Foxes", '"Teams: Owls, Foxes"'),
        "winner,\nedition\ndice,1,as usual\n" + CLEAN + "Foxes\nThe bell rang here.\n",
        CLEAN.replace("Foxes,B-4", "team,card,answer,cross,roll\nFoxes,B-4"),
        "".join(f",,{line}\n" for line in CLEAN.splitlines()),
        "roll,Notes,answer,card,cross,team\n5,hm,y,B-1,,Owls\n,,y,B-2,y,Owls\n,so loud\n"
        ",,n,B-3,,Owls\n3,,y,B-4,,Foxes",
    ],
)
def test_a_messy_log_reads_as_a_clean_one(text):
    checked = check(RACE, text)
    assert checked.findings == ()
    assert checked.games[0].squares == {"Owls": 11, "Foxes": 3}


@pytest.mark.parametrize(
    ("deck", "text", "spot", "said"),
    [
        (RACE, "", (1, 1, "no-log-header"), "team,card"),
        (RACE, "teem,card,answer\nOwls,B-1,n", (1, 1, "no-log-header"), "mean `team`"),
        (RACE, TABLE, (1, 1, "other-game"), "--deck"),
        (RACE, "team,card,answer,rol\nOwls,B-1,y,3", (1, 4, "unknown-log-column"), "mean `roll`"),
        (RACE, "team,card,anser\nOwls,B-1,n", (1, 3, "unknown-log-column"), "mean `answer`"),
        (RACE, "team,card,roll\nOwls,B-1,3", (1, 1, "bad-log-header"), "`answer`"),
        (RACE, "team,card,answer,Card\n", (1, 4, "bad-log-header"), "Two columns"),
        (RACE, "teams,Owls,owls\n" + HEAD, (1, 3, "bad-log-header"), "Two seats"),
        (RACE, "dice,1\ndice,2\n" + HEAD, (2, 2, "bad-log-header"), "twice"),
        (RACE, "dice,3\n" + HEAD + "Owls,B-1,y,14", (1, 2, "unreadable-cell"), "1 to 2"),
        (RACE, "move_first,often\n" + HEAD, (1, 2, "unreadable-cell"), "`yes` or `no`"),
        (RACE, "teams,A,B\nopening,1,2,3\n" + HEAD, (2, 4, "unreadable-cell"), "no team"),
        (RACE, "opening,1,20\n" + HEAD, (1, 3, "unreadable-cell"), "not a roll"),
        (RACE, HEAD + "Owls,B-1,rihgt,3\nOwls,R-1,1", (2, 3, "unreadable-cell"), "mean `right`"),
        (RACE, HEAD + "Owls,B-1,y,three\nOwls,R-1,1", (2, 4, "unreadable-cell"), "`roll`"),
        (RACE, HEAD + "Owls,B-1,y,#REF!", (2, 4, "formula-error"), "#REF!"),
        (RACE, HEAD + "Owls,B-1,,3", (2, 3, "empty-cell"), "`answer`"),
        (RACE, "teams,Owls,Foxes\n" + HEAD + ",B-2,n", (3, 1, "empty-cell"), "`team`"),
        (RACE, "team,card,answer,square\nOwls,,,4", (2, 2, "empty-cell"), "`card`"),
        (RACE, CLEAN.replace("Owls,B-2", "Owsl,B-2"), (5, 1, "unknown-team"), "mean `Owls`"),
        (RACE, HEAD + "Owls,B-1,y,1\nOwsl,B-2,n\nFoxes,B-3,n", (3, 1, "unknown-team"), "`Owls`"),
        (RACE, "winner,Owl\n" + CLEAN, (1, 2, "unknown-team"), "mean `Owls`"),
        (RACE, HEAD + 'Owls,"B-1,y,3\n', (2, 2, "unclosed-quote"), "quote"),
        (COLLECT, "reader,card\nAnn,L-1", (1, 1, "bad-log-header"), "No player"),
        (COLLECT, "teams,Ann,Bo,Cy\n" + TABLE, (1, 4, "bad-log-header"), "no column"),
        (COLLECT, "teams,Ann,Bob\n" + TABLE, (2, 6, "unknown-team"), "mean `Bob`"),
        (COLLECT, TABLE + "Anne,L-1,,,1,2\nBo,L-2,,,1,1", (2, 1, "unknown-team"), "mean `Ann`"),
        (COLLECT, TABLE + "Ann,L-1,,,1,7", (2, 6, "unreadable-cell"), "options 1 to 3"),
        (COLLECT, TABLE + "Ann,L-4,yes,lfe,1", (2, 4, "unreadable-cell"), "mean `life`"),
        (COLLECT, TABLE + "Ann,L-4,ja,,2\nAnn,L-1,,,2", (2, 3, "unreadable-cell"), "`risk`"),
        (
            COLLECT,
            "reader,card,risc,Ann,Bo\nAnn,L-1,,1,1\nBo,L-2,,1,1\nAnn,L-4,yes,1",
            (1, 3, "unknown-log-column"),
            "mean `risk`",
        ),
    ],
)
def test_what_cannot_be_read_is_one_error_in_its_cell(deck, text, spot, said):
    checked = check(deck, text)
    assert spots(checked.findings) == [spot]
    assert said in checked.findings[0].message + checked.findings[0].hint
    assert checked.games[0].outcome == "malformed"


@pytest.mark.parametrize(
    ("text", "spot"),
    [
        ("dise,2\n" + HEAD, (1, 1, "unknown-log-row")),
        ("chips_to_win,2\n" + HEAD, (1, 2, "unknown-log-row")),
        ("tag,many\n" + HEAD, (1, 2, "unknown-log-row")),
        ("team,card,answer,mood\nOwls,B-1,n,glum", (1, 4, "unknown-log-column")),
        (HEAD + "Owls,B-1,n,,4", (2, 5, "unknown-log-column")),
        ("teams,A,B,C,D,E\n" + HEAD, (1, 6, "too-many-players")),
        ("edition,ZZZZ\n" + HEAD, (1, 2, "other-edition")),
    ],
)
def test_what_is_passed_over_gets_a_warning(text, spot):
    checked = check(RACE, text)
    assert spots(checked.findings) == [spot]
    assert checked.games[0].outcome == "unfinished"


@pytest.mark.parametrize("typed", ["b-O7", "https://old.example/B-7"])
def test_a_mistyped_id_gets_the_likeliest(typed):
    assert race(f"Owls,{typed},wrong").findings[0].hint == "did you mean `B-7`?"


@pytest.mark.parametrize("ditto", ["", '""""', "″", "ditto", "''"])
@pytest.mark.parametrize("above", ["", "teams,Owls,Foxes"])
def test_a_hurried_log_ends_as_a_careful_one(ditto, above):
    careful = race("Owls,B-1,right,,3 Owls,R-7,2,,3 Owls,G-1,wrong Foxes,B-12,wrong", above)
    hurried = race(f"Owls,b01,right,,3 {ditto},R7,Two.,,3 {ditto},g_1,wrong Foxes,B12,wrong", above)
    assert (hurried.found, hurried.game.trace) == ([], careful.game.trace)


def test_a_short_id_that_fits_two_cards_is_neither():
    deck = replace(RACE, drafts=(replace(RACE.card("B-7"), id="B07"),))
    assert race("Owls,b7,wrong", deck=deck).found == [(1, "unknown-card")]
    assert race("Owls,B-7,wrong", deck=deck).found == []


def test_slips_after_an_unreadable_cell_are_found_in_the_same_run():
    played = race("Owls,B-1,hm,,3 Owls,R-1,1,,2")
    assert played.found == [(1, "unreadable-cell"), (2, "roll-not-earned")]


def test_alike_names_are_two_teams_where_the_game_says_so():
    assert race("Ana,B-1,y,,1 Ana,B-2,y,,1 Ana,B-3,n Anna,B-4,n", above="").found == []
    assert race("T1,B-1,y,,1 T1,B-2,y,,1 T2,B-3,n", above="").found == [(3, "turn-cut-short")]


def test_the_winner_may_stand_at_the_foot_and_a_team_may_be_called_winners():
    assert race("Owls,B-1,n winner,Owls").found == [(2, "wrong-winner")]
    assert race("Owls,B-1,n Winners,B-2,y,,2", above="").squares == [0, 2]


def test_a_player_may_be_called_much_like_a_column():
    checked = check(COLLECT, "reader,card,Ann,Rick,Nate\nAnn,L-1,1,2,1")
    assert checked.findings == ()
    assert checked.games[0].chips["Rick"]["life"] == 1


def test_winners_may_share_a_cell():
    rows = "Ann,L-1,,,2,1,2 Bo,E-1,,,2,2,2 Cy,M-1,,,2,2,2"
    assert collect(rows, "winner,ann and CY").found == []


def test_each_worksheet_is_a_game_and_other_sheets_are_passed_over():
    book = Workbook()
    book.active.append(["Notes on the day"])
    for name, roll in (("Monday", 2), ("Friday", 9)):
        sheet = book.create_sheet(name)
        sheet.append(HEAD.strip().split(","))
        sheet.append(["Owls", "B-1", True, roll])
    checked = check(RACE, workbook_bytes(book))
    assert [(g.place.sheet, g.outcome) for g in checked.games] == [
        ("Monday", "unfinished"),
        ("Friday", "illegal"),
    ]
