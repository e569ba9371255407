"""A playtest report's summary, for the terminal and the PDF."""

from collections.abc import Iterator, Sequence

from deckc.findings import counted
from deckc.playtest.analysis.card_stats import ENOUGH_PLAYS, CardStats, Group
from deckc.playtest.analysis.report import Report
from deckc.playtest.intervals import Estimate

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


def summary(report: Report) -> Iterator[str]:
    yield from extent(report)
    if report.overall().plays:
        yield from _groups("By category", report.by_category())
        yield from _groups("By standard", report.by_standard())
        yield ""
    if flagged := report.needing_work():
        yield f"Cards that need work: {_named(flagged)}."
    if doubtful := report.doubtful():
        yield f"Doubtful, but not enough plays to rule out chance: {_named(doubtful)}."
    elif not flagged and len(report.needing_plays()) < len(report.cards):
        yield "No fault shows in the cards that have enough plays."
    if short := report.needing_plays():
        yield f"Not enough plays (under {ENOUGH_PLAYS}) to judge {_named(short)}."
        yield "A quiz gives every card a class's answers at once: `deckc print --only quiz`."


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
