"""A simulation's results in words and tables, for the terminal and the PDF alike."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from deckc.findings import counted
from deckc.playtest.intervals import Estimate
from deckc.playtest.simulation.collect_results import COVERS, FITS, ChipResults, RiskResults
from deckc.playtest.simulation.race_results import Bridge, Trap
from deckc.playtest.simulation.results import FEW_GAMES
from deckc.playtest.simulation.scenario import CARD_LIMIT, Scenario
from deckc.playtest.simulation.study import Study

Fact = tuple[str, str]
"""A label, and what there is to say."""

POLICY_WORDS = {
    "odds": "by the odds",
    "always": "always",
    "never": "never",
    "need": "by what they lack",
    "random": "at random",
}


def percent(estimate: Estimate) -> str:
    # A rare event keeps a decimal, lest it read as one that never happens.
    digits = int(any(0 < min(each, 1 - each) < 0.01 for each in estimate))
    value, low, high = (f"{round(100 * each, digits):g}" for each in estimate)
    return f"{value}% ({low}–{high})"


def amount(estimate: Estimate, digits: int = 1) -> str:
    value, low, high = (f"{max(each, 0):.{digits}f}" for each in estimate)
    return f"{value} ({low}–{high})"


def points(estimate: Estimate) -> str:
    value, low, high = (f"{100 * each:+z.1f}" for each in estimate)
    return f"{value} points ({low} to {high})"


def noun(scenario: Scenario) -> str:
    return scenario.deck.kind.seat_noun


def headline(scenario: Scenario) -> str:
    players = counted(len(scenario.seats), noun(scenario))
    caution = ", too few to rely on" if scenario.games < FEW_GAMES else ""
    return f"{counted(scenario.games, 'game')} with {players} (seed {scenario.seed}){caution}"


def accuracy(scenario: Scenario) -> str:
    seats = [
        _by_category({name: f"{100 * seat[name]:.3g}%" for name in scenario.stacks})
        for seat in scenario.seats
    ]
    each_seat = "; ".join(f"seat {number} at {text}" for number, text in enumerate(seats, 1))
    return seats[0] if len(set(seats)) == 1 else each_seat


def assumptions(scenario: Scenario) -> Iterator[Fact]:
    deck = scenario.deck
    yield "Accuracy", accuracy(scenario)
    yield "Time a card", f"{pace(scenario)}; an assumption, set with --seconds"
    policies = {name: POLICY_WORDS[value] for name, value in scenario.policies.items()}
    yield "Policy", scenario.defaults.policy_text.format(**policies)
    rules = (f"{name}={value}".lower() for name, value in deck.options().items())
    yield "Rules", ", ".join(rules)
    if scenario.tags:
        yield "Cards", f"{len(deck.cards):,} tagged {' or '.join(scenario.tags)}"


def pace(scenario: Scenario) -> str:
    return _by_category({name: f"{scenario.pace[name]:.0f} s" for name in scenario.stacks})


def _by_category(texts: Mapping[str, str]) -> str:
    """The commonest text, and then the exceptions."""
    groups = defaultdict(list)
    for name, text in texts.items():
        groups[text].append(name)
    usual, *others = sorted(groups, key=lambda text: -len(groups[text]))
    exceptions = ", ".join(f"{name} {text}" for text in others for name in groups[text])
    return f"{usual} ({exceptions})" if others else usual


def length_facts(study: Study) -> Iterator[Fact]:
    outcome = study.outcome
    cards, minutes = amount(outcome.questions.mean), amount(outcome.minutes.mean)
    yield "Length", f"{cards} cards, {minutes} minutes on average"
    yield (
        "Lesson",
        f"{percent(outcome.in_lesson)} of games end within {study.scenario.lesson:g} minutes; "
        f"nine in ten within {amount(outcome.minutes.covering(FITS), 0)}",
    )
    if outcome.given_up:
        yield "Given up", f"{counted(outcome.given_up, 'game')}, counted as {CARD_LIMIT:,} cards"
    yield "Repeats", f"a card comes up twice in {percent(outcome.repeats)} of games"


def fairness_facts(study: Study) -> Iterator[Fact]:
    outcome, uneven = study.outcome, study.matchup
    if len(outcome.wins_by_seat) > 1:
        yield "Wins by seat", ", ".join(map(percent, outcome.wins_by_seat)) + "; seat 1 starts"
    if study.chips:
        yield "Shared wins", f"{percent(outcome.shared_wins)} of games"
    if uneven:
        yield (
            "Skill",
            f"a {noun(study.scenario)} at {uneven.stronger:.0%} wins {percent(uneven.wins)}, and "
            f"ends ahead of one at {uneven.weaker:.0%} in {percent(uneven.ahead)}",
        )


def board_facts(study: Study) -> Iterator[Fact]:
    for bridge in study.board.bridges if study.board else ():
        yield f"Bridge {bridge.square} to {bridge.far_end}", _bridge(bridge)
    for trap in study.board.traps if study.board else ():
        yield f"Trap {trap.square} to {trap.foot}", _trap(trap)


def _bridge(bridge: Bridge) -> str:
    pays = f"pays from {bridge.pays_from:.0%} accuracy" if bridge.pays_from else "never pays"
    if bridge.turns_saved is not None:
        verb = "saves" if bridge.worth_crossing else "costs"
        pays += f"; a try {verb} {abs(bridge.turns_saved):.2f} turns"
    return f"{pays}; {amount(bridge.tries, 2)} tries a game"


def _trap(trap: Trap) -> str:
    slides = f"{amount(trap.slides, 2)} slides a game"
    if trap.turns_lost is None:
        return slides
    # A foot just before a bridge can be a better place than the trap.
    verb = "costs" if trap.turns_lost >= 0 else "saves"
    return f"a slide {verb} {abs(trap.turns_lost):.2f} turns; {slides}"


def risk_facts(chips: ChipResults) -> Iterator[Fact]:
    if chips.risks_won:
        yield "Risks", f"{amount(chips.risks, 2)} a game, and {percent(chips.risks_won)} succeed"
    if chips.risk:
        yield "Always risking", _risk_verdict(chips.risk, "always")
        yield "Risking by odds", _risk_verdict(chips.risk, "odds")


def _risk_verdict(risk: RiskResults, policy: str) -> str:
    gain = risk.gain[policy]
    verdict = "pays" if gain.low > 0 else "loses" if gain.high < 0 else "shows no clear gain"
    return f"{verdict}: {points(gain)} on the chance to win, against never"


def chip_facts(chips: ChipResults, lesson: float) -> Iterator[Fact]:
    yield (
        "Chips",
        f"{amount(chips.needed, 0)} of each colour cover {COVERS:.0%} of games; "
        f"the kit's {chips.in_kit} run out in {percent(chips.run_out)}",
    )
    text = f"no value is sure to fit {lesson:g} minutes"
    if goal := chips.advised:
        minutes = amount(goal.outcome.minutes.mean, 0)
        text = (
            f"up to {goal.chips_to_win} fits the lesson, and takes {minutes} minutes "
            f"and {goal.chips} chips of each colour"
        )
    yield "chips_to_win", text


def comparison(studies: Mapping[str, Study]) -> list[list[str]]:
    """A heading row, and a row for each variant."""
    first = next(iter(studies.values()))
    lesson = f"Within {first.scenario.lesson:g} min"
    last = "Chips" if first.chips else "Repeats"
    rows = [["Variant", "Cards", "Minutes", lesson, "Seat 1 wins", "Stronger wins", last]]
    for label, study in studies.items():
        outcome = study.outcome
        rows.append(
            [
                label,
                amount(outcome.questions.mean),
                amount(outcome.minutes.mean),
                percent(outcome.in_lesson),
                percent(outcome.wins_by_seat[0]),
                percent(study.matchup.wins) if study.matchup else "–",
                amount(study.chips.needed, 0) if study.chips else percent(outcome.repeats),
            ]
        )
    return rows


def summary(studies: Mapping[str, Study]) -> Iterator[str]:
    """The lines for the terminal. The first study is the game as it was asked for."""
    study = next(iter(studies.values()))
    scenario = study.scenario
    results = [*length_facts(study), *fairness_facts(study), *board_facts(study)]
    if study.chips:
        results += [*risk_facts(study.chips), *chip_facts(study.chips, scenario.lesson)]
    assumed = list(assumptions(scenario))
    width = max(len(label) for label, _ in (*assumed, *results))
    yield f"{scenario.deck.title}: {headline(scenario)}. Brackets hold 95% confidence intervals."
    for facts in (assumed, results):
        yield ""
        yield from (f"  {label:{width}}  {text}" for label, text in facts)
    if len(studies) > 1:
        rows = comparison(studies)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        yield from (f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)
