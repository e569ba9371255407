"""A playtest report's summary, for the terminal and the PDF."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import fill

from deckc.findings import counted
from deckc.playtest.analysis.card_stats import ENOUGH_PLAYS, CardStats, Group
from deckc.playtest.analysis.check_first import Suspect
from deckc.playtest.analysis.report import Report
from deckc.playtest.intervals import Estimate
from deckc.playtest.logs.log import Reading

_MOST_NAMED = 12


def share_text(share: Estimate | None) -> str:
    """Such as `64% (58–70)`."""
    return f"{share.value:.0%} ({100 * share.low:.0f}–{100 * share.high:.0f})" if share else "–"


def extent(report: Report) -> Iterator[str]:
    """Sentences on what the report rests on."""
    whole = report.overall()
    yield (
        f"{counted(report.logs, 'log')} gave {counted(whole.plays, 'play')} by "
        f"{counted(report.players, 'player')}, "
        f"on {whole.played:,} of {counted(whole.cards, 'card')}."
    )
    if report.left_out:
        yield f"Left out, as unreadable or of another edition: {counted(report.left_out, 'log')}."
    if revised := [each for each in report.cards if each.set_aside]:
        plays = counted(sum(each.set_aside for each in revised), "play")
        yield f"Set aside, as the card has changed since: {plays} of {_named(revised)}."
    if repeats := sum(each.seen - each.plays for each in report.cards):
        yield f"Not counted, as the player had met the card before: {counted(repeats, 'answer')}."


def simulated_note(report: Report) -> str:
    if not report.simulated:
        return ""
    if report.simulated == report.logs:
        return (
            "These logs are simulated, so they say nothing about how real players meet the cards."
        )
    return (
        f"Simulated answers are mixed with the real ones, from {counted(report.simulated, 'log')}."
    )


def list_note(suspects: Sequence[Suspect]) -> str:
    """What the list of cards to check first is worth."""
    if not suspects:
        return "No card stands out, as no answer was wrong."
    if suspects[0].cleared:
        return "The picks bear out every key. This card is only the least clear of them."
    if all(suspect.proven for suspect in suspects):
        return "Chance is an unlikely cause of any of these."
    return "A hint is a card that did less well than the others, which may be only chance."


def how_read(reading: Reading, name: str = "") -> str:
    """A sentence on how a results file's columns were matched to cards."""
    ways = {"id": "card id", "text": "question text", "number": f"number in {reading.quiz}"}
    parts = []
    for way, words in ways.items():
        if own := [column for column in reading.columns if column[2] == way]:
            example = f" (`{own[0][0]}` is {own[0][1]})" if way == "number" else ""
            parts.append(f"{counted(len(own), 'question')} matched by {words}{example}")
    sheet = f", sheet {reading.place.sheet}," if reading.place.sheet else ""
    name = name or Path(reading.place.file).name + sheet
    scored = " Cells were read as 1 for right and 0 for wrong." * reading.scored
    pupils = counted(reading.pupils, "pupil")
    return f"{name} was read as {reading.source}: {pupils}, and {', '.join(parts)}.{scored}"


def summary(report: Report) -> Iterator[str]:
    if note := simulated_note(report):
        yield f"{note}\n"
    if report.overall().plays:
        suspects = report.check_first()
        yield "Check these first:"
        for number, (stats, reason, proven) in enumerate(suspects, 1):
            text = f"{number}. {stats.card.id}{'' if proven else ' (a hint)'}: {reason}"
            yield fill(text, 100, initial_indent="  ", subsequent_indent="     ")
        yield f"  {list_note(suspects)}\n"
    yield from map(how_read, report.readings[:_MOST_NAMED])
    yield from extent(report)
    if report.overall().plays:
        yield from _groups("By category", report.by_category())
        yield from _groups("By standard", report.by_standard())
        yield ""
    if flagged := report.needing_work():
        yield f"Cards that need work: {_named(flagged)}."
    if taught := report.misconceptions():
        yield f"Sound cards with a misconception worth teaching: {_named(taught)}."
    if doubtful := report.doubtful():
        yield f"Doubtful, but not enough plays to rule out chance: {_named(doubtful)}."
    elif not flagged and len(report.needing_plays()) < len(report.cards):
        yield "No fault shows in the cards that have enough plays."
    if short := report.needing_plays():
        yield f"Not enough plays (under {ENOUGH_PLAYS}) to judge {_named(short)}."
        yield "A quiz gets a whole class's answers: `deckc print --only quiz --questions 20`."


def _groups(title: str, groups: Sequence[Group]) -> Iterator[str]:
    played = [group for group in groups if group.share_right]
    if len(played) > _MOST_NAMED:
        title += f" (the {_MOST_NAMED} most played of {len(played)})"
        played = sorted(played, key=lambda group: -group.plays)[:_MOST_NAMED]
    if played:
        yield f"\n{title}, share right (95% interval):"
    width = max((len(group.name) for group in played), default=0)
    for group in played:
        share = share_text(group.share_right)
        yield f"  {group.name:<{width}}  {share:<15} {counted(group.plays, 'play')}"


def _named(cards: Sequence[CardStats]) -> str:
    ids = ", ".join(each.card.id for each in cards[:_MOST_NAMED])
    return ids + (f" and {len(cards) - _MOST_NAMED:,} more" if cards[_MOST_NAMED:] else "")
