import pytest

from deckc.playtest.analysis.report import report_on
from deckc.playtest.analysis.significance import at_least, at_most, correlated
from deckc.playtest.logs import Kits
from deckc.reading.deck import read_deck
from tests.playtest.analysis.classes import FAULTS, quiz, write_cards
from tests.playtest.games import COLLECT, RACE


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return read_deck(write_cards(tmp_path_factory.mktemp("deck"))).deck


@pytest.fixture
def report(tmp_path):
    def made(deck, *logs):
        paths = [tmp_path / f"{n}.csv" for n in range(len(logs))]
        for path, log in zip(paths, logs, strict=True):
            path.write_text(log, encoding="utf-8")
        return report_on(Kits(deck), paths)

    return made


def found(report):
    return [(finding.card, finding.code) for finding in report.findings]


def of(report, card_id):
    return next(each for each in report.cards if each.card.id == card_id)


def answers(card, *counts):
    """A quiz on one card, with this many picks of each option."""
    picks = [option for option, count in enumerate(counts, 1) for _ in range(count)]
    return "player,card,answer\n" + "".join(f"P{n},{card},{p}\n" for n, p in enumerate(picks))


def test_tails_and_correlation_match_worked_values():
    assert at_least(8, 10, 0.5) == pytest.approx(56 / 1024)
    assert at_most(1, 3, 1 / 3) == pytest.approx(20 / 27)
    assert at_least(0, 0, 0.5) == 1
    assert correlated([0, 0, 1, 1], [1, 2, 3, 4]).value == pytest.approx(2 / 5**0.5)
    assert correlated([1, 1, 1, 1], [1, 2, 3, 4]) is None


@pytest.mark.parametrize("code", [*FAULTS, "common-misconception"])
def test_a_planted_fault_is_found_alone(report, deck, code):
    assert found(report(deck, quiz(150, 1, {5: code}))) == [("Q-5", code)]


def test_a_finding_points_at_the_part_to_mend(report, deck):
    made = report(deck, quiz(150, 1, {5: "suspect-key", 6: "dead-option"}))
    places = [deck.card("Q-5").at("key"), deck.card("Q-6").at("options", 2)]
    assert [finding.place for finding in made.findings] == places


def test_a_wrong_key_is_listed_first_long_before_it_is_proven(report, deck):
    made = [report(deck, quiz(9, seed, {5: "suspect-key"})) for seed in range(10)]
    assert [found(each) for each in made] == [[]] * 10
    assert sum(each.check_first()[0].stats.card.id == "Q-5" for each in made) >= 6
    assert {len(each.check_first()) for each in made} == {5}


def test_a_key_that_only_the_weak_pick_is_suspect_even_if_it_is_the_favourite(report, deck):
    rows = ["player,card,answer"]
    for player in range(60):
        rows += [f"P{player},Q-{n},{1 if player < 15 + 3 * n else 2}" for n in range(2, 12)]
        rows.append(f"P{player},Q-1,{3 if player < 20 else 1 if player % 4 else 2}")
    made = report(deck, "\n".join(rows))
    first = made.check_first()[0]
    assert (first.stats.picks, first.stats.rival, first.proven) == ((30, 10, 20), 2, True)
    assert made.codes(first.stats) == ["suspect-key"]


def test_cards_whose_keys_are_borne_out_do_not_pad_the_list(report, deck):
    assert [each.cleared for each in report(deck, quiz(300, 1)).check_first()] == [True]


def test_a_few_plays_prove_nothing(report, deck):
    made = report(deck, answers("Q-1", 0, 9, 0))
    assert (found(made), made.status(of(made, "Q-1"))) == ([], "not enough plays")
    assert len(made.needing_plays()) == 24


def test_more_cards_ask_for_more_evidence(report, deck):
    doubtful = answers("Q-1", 3, 10, 1)
    assert found(report(deck, doubtful)) == [("Q-1", "suspect-key")]
    others = [answers(f"Q-{n}", 7, 2, 2) for n in range(2, 24)]
    made = report(deck, doubtful, *others)
    assert (found(made), made.doubtful()) == ([], [of(made, "Q-1")])


def test_a_lure_for_the_weak_is_no_wrong_key(report, deck):
    rows = ["player,card,answer"]
    for player in range(100):
        strong = player < 45
        rows += [f"P{player},Q-{n},{'right' if strong else 'wrong'}" for n in range(2, 6)]
        rows.append(f"P{player},Q-1,{1 if player < 36 else 2 if player % 9 else 3}")
    made = report(deck, answers("Q-9", 1), "\n".join(rows[:-50]))
    assert (found(made), made.needing_work()) == ([("Q-1", "common-misconception")], [])
    assert made.findings[0].severity == "advice"
    assert of(made, "Q-1").discrimination.low > 0.5


def test_the_figures_of_a_card(report, deck):
    rows = "A,Q-1,1,10 B,Q-1,b,30 C,Q-1,-,50 D,Q-1,right A,Q-1,3,1 E,Q-1"
    made = report(deck, "player,card,answer,seconds\n" + rows.replace(" ", "\n"))
    each = of(made, "Q-1")
    assert (each.seen, each.plays, each.right, each.passes) == (5, 4, 2, 1)
    assert (each.picks, each.median_seconds, each.discrimination) == ((1, 1, 0), 30, None)
    assert each.share_right == pytest.approx((0.5, 0.15, 0.85), abs=0.001)
    assert [(g.name, g.plays) for g in made.by_standard()] == [("S-0", 0), ("S-1", 4)]
    assert [g.plays for g in made.by_category()] == [0, 4, 0, 0]


def test_a_late_answer_is_wrong_and_slips_do_not_matter(report):
    log = "time_limit,yes\nteam,card,answer,seconds\nOwls,R-1,2,46\nFoxes,R-1,2,45\n"
    made = report(RACE, log)
    assert (of(made, "R-1").right, of(made, "R-1").picks, made.findings) == (1, (0, 2, 0), [])


def test_those_who_sit_out_a_risk_did_not_pass(report):
    made = report(COLLECT, "reader,card,risk,Ann,Bo\nAnn,L-4,yes,2,-\nAnn,L-1,,2,-\nBo,L-2,,2,-\n")
    assert [of(made, name).plays for name in ("L-4", "L-1", "L-2")] == [1, 1, 2]
