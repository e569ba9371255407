"""The whole analysis of a set of logs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from deckc.findings import Finding
from deckc.model import Deck
from deckc.model.selection import Selection
from deckc.playtest.analysis.card_stats import ENOUGH_PLAYS, CardStats, Group, card_stats, grouped
from deckc.playtest.analysis.check_first import Suspect, check_first
from deckc.playtest.analysis.faults import CODES, find_faults, looks_faulty
from deckc.playtest.analysis.plays import gather
from deckc.playtest.logs import Kits, read_logs
from deckc.playtest.logs.log import Reading

_SOUND = "common-misconception"
"""The one finding that asks for no work on its card."""


@dataclass(frozen=True)
class Report:
    deck: Deck
    cards: tuple[CardStats, ...]
    faults: Mapping[str, tuple[Finding, ...]]
    """By card."""
    log_findings: tuple[Finding, ...]
    logs: int
    left_out: int
    players: int
    simulated: int = 0
    """How many of the logs no real player made."""
    readings: tuple[Reading, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        return [*self.log_findings, *(f for found in self.faults.values() for f in found)]

    def codes(self, each: CardStats) -> list[str]:
        return sorted({fault.code for fault in self.faults.get(each.card.id, ())}, key=CODES.index)

    def status(self, each: CardStats) -> str:
        fine = "no fault found" if each.plays >= ENOUGH_PLAYS else "not enough plays"
        return ", ".join(self.codes(each)) or ("doubtful" if looks_faulty(each) else fine)

    def check_first(self) -> list[Suspect]:
        return check_first(self.cards, self.faults)

    def misconceptions(self) -> list[CardStats]:
        return [each for each in self.cards if _SOUND in self.codes(each)]

    def needing_work(self) -> list[CardStats]:
        """The most urgent first."""
        flagged = (each for each in self.cards if set(self.codes(each)) - {_SOUND})
        return sorted(
            flagged, key=lambda e: (CODES.index(self.codes(e)[0]), e.right / (e.plays or 1))
        )

    def needing_plays(self) -> list[CardStats]:
        return [each for each in self.cards if self.status(each) == "not enough plays"]

    def doubtful(self) -> list[CardStats]:
        """Cards that look faulty, in too few plays to rule out chance."""
        return [each for each in self.cards if self.status(each) == "doubtful"]

    def overall(self) -> Group:
        return grouped("", self.cards)

    def by_category(self) -> list[Group]:
        groups = (
            grouped(category.id, [each for each in self.cards if each.card.category == category.id])
            for category in self.deck.categories
        )
        return [group for group in groups if group.cards]

    def by_standard(self) -> list[Group]:
        members = defaultdict(list)
        for each in self.cards:
            for standard in set(each.card.standards):
                members[standard].append(each)
        return [grouped(standard, members[standard]) for standard in sorted(members)]


def report_on(kits: Kits, files: Iterable[Path], any_edition: bool = False) -> Report:
    plays = gather((log for file in files for log, _ in read_logs(file, kits)), any_edition)
    stats = card_stats(Selection(kits.tags).cards(kits.deck), plays)
    faults: dict[str, tuple[Finding, ...]] = {}
    reported = {each.card.id for each in stats}
    keys = [f for f in plays.findings if f.code == "key-differs" and f.card in reported]
    for fault in (*find_faults(kits.deck, stats), *keys):
        faults[fault.card or ""] = (*faults.get(fault.card or "", ()), fault)
    players = {player for each in stats for player in plays.first.get(each.card.id, ())}
    found = tuple(finding for finding in plays.findings if finding not in keys)
    return Report(
        kits.deck,
        tuple(stats),
        faults,
        found,
        plays.logs,
        plays.left_out,
        len(players),
        plays.simulated,
        tuple(plays.readings),
    )
