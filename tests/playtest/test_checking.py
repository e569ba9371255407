"""Any legal game passes, and no damage to a log is worse than a finding."""

import csv
import io
from functools import cache
from random import Random

import pytest

from deckc.findings.manual import areas
from deckc.playtest.analysis.faults import CODES
from deckc.playtest.analysis.report import report_on
from deckc.playtest.checking import check_log
from deckc.playtest.logs import Kits
from deckc.playtest.replay.slips import RULES
from deckc.reading.deck import read_deck
from tests.playtest.games import check
from tests.support import FACT_FILES, PHYSICS, codes, run

JUNK = ["", "-", "x", "yes", "0", "-1", "7", "99", "3 right", "Wait", "R-01", "L-01", "life", "?"]
JUNK += ["Team 1", "Player 2", "teams", "winner", "card", "opening", "=1+1", '"', "\x07", "é" * 300]


@cache
def deck_in(folder):
    return read_deck(folder).deck


def simulate(folder, logs, *flags):
    result = run("simulate", "--deck", folder, "--games", 15, "--logs", logs, "--no-pdf", *flags)
    assert result.exit_code == 0
    return sorted(logs.iterdir())


@pytest.fixture(scope="module")
def usual_logs(tmp_path_factory):
    """Gives a deck's logs, which are only to be read."""
    return cache(lambda folder: simulate(folder, tmp_path_factory.mktemp("logs")))


@pytest.mark.parametrize(
    ("folder", "flags"),
    [
        (PHYSICS, "--players 2 --accuracy 0.4 --bridges always --rule stuck_after=1"),
        (PHYSICS, "--players 4 --rule move_first=true --rule dice=2 --rule wait_ends_turn=true"),
        (PHYSICS, "--players 3 --rule streak=1 --rule time_limit=true"),
        (FACT_FILES, "--players 6 --risk always --rule chips_to_win=3"),
        (FACT_FILES, "--players 2 --risk always --choose random --rule duplicate_chips=false"),
    ],
)
def test_any_legal_game_passes(tmp_path, folder, flags):
    simulate(folder, tmp_path, *flags.split())
    checked = check_log(deck_in(folder), tmp_path)
    assert checked.findings == ()
    assert [game.outcome for game in checked.games] == ["finished"] * 15


def rows_of(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))


def as_text(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def damaged(rows, rng):
    for _ in range(rng.randint(1, 5)):
        row, harm = rng.choice(rows), rng.randrange(6)
        if harm == 0:
            rows.remove(row)
        elif harm == 1:
            rows.insert(rng.randrange(len(rows)), row[:])
        elif harm == 2:
            row.insert(rng.randrange(len(row)), rng.choice(JUNK))
        else:
            row[rng.randrange(len(row))] = rng.choice(rng.choice([JUNK, rng.choice(rows)]))
    return rows


@pytest.mark.parametrize("folder", [PHYSICS, FACT_FILES])
def test_a_damaged_log_gives_findings_that_the_manual_explains(tmp_path, usual_logs, folder):
    rng, deck, found = Random(5), deck_in(folder), set()
    kits = Kits(deck)
    for path in usual_logs(folder) * 6:
        rows = damaged(rows_of(path), rng)
        (tmp_path / "log.csv").write_bytes(as_text(rows))
        checked = check_log(deck, tmp_path / "log.csv", trace=True)
        report = report_on(kits, [tmp_path / "log.csv"])
        assert all(f.hint and 1 <= f.place.line <= len(rows) for f in checked.findings)
        found |= {f.code for f in (*checked.findings, *report.findings)}
    assert len(found) > 10
    assert found <= areas()["Playtests"].keys()


@pytest.mark.parametrize(
    ("folder", "column", "text", "code"),
    [
        (PHYSICS, 0, "Taem 1", "unknown-team"),
        (PHYSICS, 1, "Z-0", "unknown-card"),
        (PHYSICS, 2, "hm", "unreadable-cell"),
        (PHYSICS, 4, "?", "unreadable-cell"),
        (FACT_FILES, 1, "Z-0", "unknown-card"),
        (FACT_FILES, 2, "hm", "unreadable-cell"),
    ],
)
def test_one_spoilt_cell_gives_one_error_on_any_row(usual_logs, folder, column, text, code):
    rng = Random(2)
    for path in usual_logs(folder) * 2:
        rows = rows_of(path)
        header = next(index for index, row in enumerate(rows) if "card" in row)
        rows = [row[:5] for row in rows] if folder == PHYSICS else rows  # No squares to go by.
        rng.choice(rows[header + 1 :])[column] = text
        assert codes(check(deck_in(folder), as_text(rows)).findings) == [code]


def test_the_manual_has_every_slip_and_fault():
    assert {*RULES, *CODES} <= areas()["Playtests"].keys()


def test_a_log_of_nothing_but_junk_still_ends():
    rows = "".join(f"Q,Z-{n},?,?,?\n" for n in range(60))
    checked = check(deck_in(PHYSICS), "teams,A,B,C,D\nteam,card,answer,cross,roll\n" + rows)
    assert len(checked.findings) == 5 * 60
