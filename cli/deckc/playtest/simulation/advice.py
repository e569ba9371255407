"""What a simulation says should change, as findings on the deck's own lines."""

from collections.abc import Iterator

from deckc.findings import Finding, advice, counted, error, warning
from deckc.model import Deck
from deckc.playtest.simulation.collect_results import COVERS, FITS, ChipResults
from deckc.playtest.simulation.race_results import BoardResults
from deckc.playtest.simulation.results import FEW_GAMES
from deckc.playtest.simulation.scenario import CARD_LIMIT, GAME_DEFAULTS
from deckc.playtest.simulation.study import Study

_SHORT = 1 / 3
"""A game that takes less of the lesson than this could be longer."""
_OFTEN = 0.5


def endless(deck: Deck, variant: str = "") -> Finding:
    which = f"With {variant}, games" if variant else "Games"
    message = f"{which} go on for more than {CARD_LIMIT:,} cards without a winner."
    way = GAME_DEFAULTS[deck.game].to_shorten
    return error("endless-game", deck.node.at("game"), message, f"raise --accuracy, or {way}")


def advise(study: Study) -> Iterator[Finding]:
    """Each finding needs the whole interval on its side, so that a few games prove nothing."""
    yield from _length(study)
    yield from _repeats(study)
    if study.board:
        yield from _bridges(study, study.board)
    if study.chips and study.chips.run_out.low > 1 - COVERS:
        yield _chips(study, study.chips)


def _length(study: Study) -> Iterator[Finding]:
    deck, lesson, outcome = study.scenario.deck, study.scenario.lesson, study.outcome
    goal = study.chips.advised if study.chips else None
    place = (
        deck.node.at("rules", "chips_to_win") if deck.node.get("rules") else deck.node.at("game")
    )
    if outcome.in_lesson.high < FITS:
        if goal and goal.chips_to_win < deck.rules.chips_to_win:
            hint = f"set `chips_to_win: {goal.chips_to_win}` under `rules`"
        elif not deck.kind.has_board:
            hint = "allow more time, or use fewer categories"
        else:
            faster = "try --compare dice=2, or " if deck.rules.dice == 1 else ""
            fewer = " or with fewer teams" if len(study.scenario.seats) > 2 else ""
            hint = f"{faster}play on a shorter board{fewer}"
        message = (
            f"Only {outcome.in_lesson.value:.1%} of games end within {lesson:g} minutes. "
            f"Nine in ten end within {outcome.minutes.covering(FITS).value:.0f}."
        )
        yield warning("long-game", place, message, hint)
    elif (
        goal
        and study.scenario.games >= FEW_GAMES
        and goal.chips_to_win > deck.rules.chips_to_win
        and outcome.minutes.mean.high < _SHORT * lesson
    ):
        yield advice(
            "short-game",
            place,
            f"A game is over in about {outcome.questions.mean.value:.0f} cards, or "
            f"{outcome.minutes.mean.value:.0f} of the lesson's {lesson:g} minutes.",
            f"play several, or set `chips_to_win: {goal.chips_to_win}` under `rules` for about "
            f"{goal.outcome.minutes.mean.value:.0f} minutes, with {goal.chips} chips a colour",
        )


def _repeats(study: Study) -> Iterator[Finding]:
    scenario, shares = study.scenario, study.outcome.repeats_by_category
    thin = [c for c in scenario.deck.categories if c.id in shares and shares[c.id].low > _OFTEN]
    if thin:
        stacks = ", ".join(
            f"`{each.id}` ({counted(len(scenario.stacks[each.id]), 'card')}) "
            f"in {shares[each.id].value:.0%}"
            for each in thin
        )
        message = (
            f"Players meet cards whose answers they have heard. A stack comes round: {stacks} "
            "of games."
        )
        hint = "play more tags together" if scenario.tags else "write more cards"
        yield advice("stack-repeats", thin[0].node.place, message, hint)


def _bridges(study: Study, results: BoardResults) -> Iterator[Finding]:
    deck = study.scenario.deck
    assert deck.board
    for bridge in results.bridges:
        if bridge.turns_saved is None or bridge.worth_crossing:
            continue
        if deck.board.node.value:
            place = deck.board.node.at("squares", bridge.square, "bridge")
            hint = "move its far end further on"
        else:
            place, hint = deck.node.at("game"), "give the deck a board.yaml with longer bridges"
        needs = bridge.pays_from
        pays = (
            f" It pays for a team that gets {needs:.0%} right in every category." if needs else ""
        )
        message = (
            f"The bridge from square {bridge.square} to {bridge.far_end} "
            f"is not worth crossing for the average team here.{pays}"
        )
        yield advice("poor-bridge", place, message, hint)


def _chips(study: Study, chips: ChipResults) -> Finding:
    deck = study.scenario.deck
    node, cap = deck.node, ", or `duplicate_chips: false` under `rules`"
    return advice(
        "chips-run-out",
        node.at("print", "chips") if node.get("print") else node.at("game"),
        f"The kit's {counted(chips.in_kit, 'chip')} of a colour are too few in "
        f"{chips.run_out.value:.0%} of games, and players must note the rest on paper.",
        f"set `chips: {chips.needed.value:.0f}` under `print`{cap * deck.rules.duplicate_chips}",
    )
