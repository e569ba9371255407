"""Finding the cards that take too long to answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from deckc.findings import Finding, counted, warning
from deckc.model import Deck
from deckc.playtest.analysis.card_stats import FEWEST_TESTED, CardStats
from deckc.playtest.analysis.significance import beats

_SLOW = 1.5


class Times:
    """A card is slow beside the other cards of its category, or beside the time limit."""

    def __init__(self, deck: Deck, stats: Sequence[CardStats]) -> None:
        self._deck = deck
        self._timed = [each for each in stats if each.seconds]
        self._by_category: defaultdict[str, list[CardStats]] = defaultdict(list)
        for each in self._timed:
            self._by_category[each.card.category].append(each)

    def slow(self, each: CardStats, level: float) -> Finding | None:
        card, seconds = each.card, each.seconds
        if len(seconds) < FEWEST_TESTED:
            return None
        for limit, beside in self._limits(each):
            over = sum(time > limit for time in seconds)
            if beats(over, len(seconds) - over) <= level:
                message = (
                    f"This card takes {median(seconds):g} seconds (the median of "
                    f"{counted(len(seconds), 'play')}), and {beside}."
                )
                hint = "shorten the front, or ask for less; the other players are waiting"
                return warning("slow-card", card.at("question"), message, hint, card=card.id)
        return None

    def _limits(self, each: CardStats) -> Iterator[tuple[float, str]]:
        category = self._deck.category(each.card.category)
        if category and self._deck.rules.time_limit:
            yield category.seconds, f"the time limit is {category.seconds}"
        alike = self._by_category[each.card.category]
        for peers, whose in ((alike, "the others of its category"), (self._timed, "the others")):
            times = [time for other in peers if other is not each for time in other.seconds]
            if len(times) >= FEWEST_TESTED:
                yield _SLOW * median(times), f"{whose} take {median(times):g}"
                return
