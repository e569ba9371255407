"""A simulation's results as `--format json` prints them."""

from collections import Counter
from typing import Any

from deckc.playtest.intervals import Estimate
from deckc.playtest.simulation.collect_results import ChipResults
from deckc.playtest.simulation.race_results import BoardResults
from deckc.playtest.simulation.results import Spread
from deckc.playtest.simulation.scenario import Scenario
from deckc.playtest.simulation.study import Study

Data = dict[str, Any]


def study_data(study: Study) -> Data:
    outcome, uneven = study.outcome, study.matchup
    lengths = Counter(int(cards) for cards in outcome.questions.values)
    return {
        **_assumptions(study.scenario),
        "questions": {**_spread(outcome.questions), "histogram": dict(lengths)},
        "minutes": _spread(outcome.minutes),
        "lesson": {"minutes": study.scenario.lesson, **outcome.in_lesson.to_json("finished")},
        "given_up": outcome.given_up,
        "wins_by_seat": [seat.value for seat in outcome.wins_by_seat],
        "wins_by_seat_intervals": [seat.to_json("share") for seat in outcome.wins_by_seat],
        "shared_wins": outcome.shared_wins.to_json("share"),
        "stronger": uneven
        and {
            "accuracy": round(uneven.stronger, 4),
            "against": round(uneven.weaker, 4),
            "wins": uneven.wins.to_json("share"),
            "ends_ahead": uneven.ahead.to_json("share"),
        },
        "repeats": {
            **outcome.repeats.to_json("share"),
            "by_category": {
                name: share.to_json("share") for name, share in outcome.repeats_by_category.items()
            },
        },
        **(_board(study.board) if study.board else {}),
        **(_chips(study.chips) if study.chips else {}),
    }


def _assumptions(scenario: Scenario) -> Data:
    deck = scenario.deck
    return {
        "game": deck.game,
        "games": scenario.games,
        "seed": scenario.seed,
        "players": len(scenario.seats),
        "assumptions": {
            "accuracy": [dict(seat) for seat in scenario.seats],
            "seconds": scenario.pace,
            "rules": deck.options(),
            "tags": scenario.tags,
            "cards": len(deck.cards),
            **scenario.policies,
        },
    }


def _spread(spread: Spread) -> Data:
    shares = {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 1}
    return {
        **spread.mean.to_json("mean"),
        **{name: round(spread.covering(share).value, 4) for name, share in shares.items()},
        "p90_interval": [round(end, 4) for end in spread.covering(0.9)[1:]],
    }


def _board(board: BoardResults) -> Data:
    return {
        "turns_alone": _rounded(board.turns_alone),
        "visits": [{"square": n, **each.to_json("mean")} for n, each in enumerate(board.visits)],
        "bridges": [
            {
                "square": bridge.square,
                "far_end": bridge.far_end,
                "worth_crossing": None if bridge.turns_saved is None else bridge.worth_crossing,
                "turns_saved": _rounded(bridge.turns_saved),
                "pays_from": _rounded(bridge.pays_from, 2),
                "tries": bridge.tries.to_json("mean"),
                "crossed": _share(bridge.crossed),
            }
            for bridge in board.bridges
        ],
        "traps": [
            {
                "square": trap.square,
                "foot": trap.foot,
                "slides": trap.slides.to_json("mean"),
                "turns_lost": _rounded(trap.turns_lost),
            }
            for trap in board.traps
        ],
    }


def _chips(chips: ChipResults) -> Data:
    risk = chips.risk
    return {
        "chips": {
            **chips.needed.to_json("needed"),
            "in_kit": chips.in_kit,
            "run_out": chips.run_out.to_json("share"),
        },
        "risk": {
            "taken": chips.risks.to_json("mean"),
            "won": _share(chips.risks_won),
            "games": risk.games if risk else 0,
            "wins": risk and {name: each.to_json("share") for name, each in risk.wins.items()},
            "gain": risk and {name: each.to_json("share") for name, each in risk.gain.items()},
        },
        "chips_to_win": {
            "advised": chips.advised and chips.advised.chips_to_win,
            "tried": [
                {
                    "chips_to_win": goal.chips_to_win,
                    "questions": goal.outcome.questions.mean.to_json("mean"),
                    "minutes": goal.outcome.minutes.mean.to_json("mean"),
                    "lesson": goal.outcome.in_lesson.to_json("finished"),
                    "chips": goal.chips,
                }
                for goal in chips.goals
            ],
        },
    }


def _share(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate.to_json("share") if estimate else None


def _rounded(value: float | None, digits: int = 4) -> float | None:
    return None if value is None else round(value, digits)
