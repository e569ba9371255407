"""Finding faulty cards from their statistics.

Each needs an effect large enough to matter, and a result that chance would give less than once in
twenty reports. That 5% is divided among all the cards, and all the options, that are tested.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from deckc.findings import Finding, advice, counted, shortened, warning
from deckc.markup import plain
from deckc.model import Card, Deck
from deckc.playtest.analysis.card_stats import CardStats
from deckc.playtest.analysis.significance import at_least, at_most, beats

CODES = ("suspect-key", "split-answers", "too-hard", "slow-card", "too-easy", "dead-option")
"""The most urgent first."""

FEWEST_TESTED = 10
_LEVEL = 0.05
# The share that must be seen, and the share that the plays must rule out.
_HARD, _NOT_HARD = 0.30, 0.45
_EASY, _NOT_EASY = 0.95, 0.80
_SPLIT, _NOT_SPLIT, _NOT_SPLIT_OF_TWO = 0.40, 0.25, 0.35
# A split: the two options' share of the picks, and the lesser one's share of the two.
_PAIR, _LESSER = 0.75, 0.30
# On a sound card, even the best lure draws at most two picks for the key's three.
_LURE = 0.40
_DEAD = 0.02
_SLOW = 1.5


def find_faults(deck: Deck, stats: Sequence[CardStats]) -> Iterator[Finding]:
    """A doubtful key explains a low score and an idle option, so it is reported alone."""
    tested = [each for each in stats if each.plays >= FEWEST_TESTED]
    level = _LEVEL / max(len(tested), 1)
    times = _Times(deck, stats)
    for each in tested:
        explained = _suspect_key(each, level) or _split(each, level) or _too_easy(each, level)
        found = [explained] if explained else [_too_hard(each, level), *_dead_options(each, level)]
        yield from filter(None, [*found, times.slow(each, level)])


def looks_faulty(each: CardStats) -> bool:
    """Whether a wrong option leads, or few are right, be it by chance or not."""
    led = max(each.picks, default=0) > each.right
    return each.plays >= FEWEST_TESTED and (led or each.right <= _HARD * each.plays)


def _option(card: Card, index: int) -> str:
    return f"option {index + 1} (“{shortened(plain(card.options[index].text))}”)"


def _by_favour(each: CardStats) -> list[int]:
    """The options' indexes, the stronger players' favourite first."""
    return sorted(range(len(each.picks)), key=lambda n: (-each.strong_picks[n], -each.picks[n]))


def _suspect_key(each: CardStats, level: float) -> Finding | None:
    card, picks, strong = each.card, each.picks, each.strong_picks
    if card.key is None or not sum(strong):
        return None
    key, (rival, runner_up) = card.key - 1, _by_favour(each)[:2]
    for_key = max(picks[key], each.right)  # A bare `right` speaks for the key, too.
    others = [for_key if n == key else count for n, count in enumerate(picks) if n != rival]
    lead, strong_pair = picks[rival], strong[rival] + strong[runner_up]
    if (
        rival == key
        or at_least(lead, lead + for_key, _LURE) > level / len(others)
        or beats(lead, max(others)) > _LEVEL
        or strong[runner_up] >= _SPLIT * strong_pair
        or (len(picks) > 2 and _divided(each))
        or at_least(strong[rival], strong_pair, _LURE) > _LEVEL
    ):
        return None
    message = (
        f"The stronger players agree on {_option(card, rival)}: {strong[rival]} of {sum(strong)} "
        f"picked it, and {strong[key]} picked the key, {_option(card, key)}."
    )
    hint = "check the key; if it is right, the wording misleads or the class holds a misconception"
    place = card.at("key" if card.node.get("key") else "answer")
    related = card.at("options", rival)
    return warning("suspect-key", place, message, hint, card=card.id, related=related)


def _divided(each: CardStats) -> bool:
    """Whether two options share the stronger players, and the others are out of the running."""
    first, second, *others = (each.strong_picks[n] for n in _by_favour(each))
    return (
        second >= _LESSER * (first + second)
        and first + second >= _PAIR * sum(each.strong_picks)
        and (not others or beats(second, others[0]) <= _LEVEL)
    )


def _split(each: CardStats, level: float) -> Finding | None:
    card, strong = each.card, each.strong_picks
    named = sum(each.picks) >= _PAIR * (each.plays - each.passes)
    if not (named and any(strong) and _divided(each)):
        return None
    first, second = _by_favour(each)[:2]
    rival, pair = second if first + 1 == card.key else first, strong[first] + strong[second]
    # With two options, every wrong answer falls on the same one.
    usual = _NOT_SPLIT if len(strong) > 2 else _NOT_SPLIT_OF_TWO
    if strong[rival] < _SPLIT * pair or at_least(strong[rival], pair, usual) > level:
        return None
    message = (
        f"The stronger players divide: of {sum(strong)}, {strong[first]} picked "
        f"{_option(card, first)} and {strong[second]} picked {_option(card, second)}. "
        f"The key is option {card.key}."
    )
    hint = "see whether both can be defended, and reword until only one can"
    return warning("split-answers", card.at("options", rival), message, hint, card=card.id)


def _score(each: CardStats) -> str:
    return f"{each.right} of {each.plays} answers were right ({each.right / each.plays:.0%})"


def _too_hard(each: CardStats, level: float) -> Finding | None:
    if each.right > _HARD * each.plays or at_most(each.right, each.plays, _NOT_HARD) > level:
        return None
    hint = "check the answer on the back, and that the topic was taught; or ask for less"
    message = f"Only {_score(each)}."
    return warning("too-hard", each.card.at("question"), message, hint, card=each.card.id)


def _too_easy(each: CardStats, level: float) -> Finding | None:
    if each.right < _EASY * each.plays or at_least(each.right, each.plays, _NOT_EASY) > level:
        return None
    hint = "see whether the front gives the answer away; a few easy cards do no harm"
    message = f"Nearly everyone knows this card: {_score(each)}."
    return advice("too-easy", each.card.at("question"), message, hint, card=each.card.id)


def _dead_options(each: CardStats, level: float) -> Iterator[Finding]:
    card, picks = each.card, each.picks
    wrong = {index: count for index, count in enumerate(picks) if index + 1 != card.key}
    for index, count in wrong.items() if len(wrong) > 1 else ():
        rare = count <= _DEAD * sum(picks)
        if rare and at_most(count, sum(wrong.values()), 1 / len(wrong)) <= level / len(wrong):
            message = (
                f"{'Hardly anyone' if count else 'Nobody'} picks {_option(card, index)}: "
                f"it drew {count} of the {sum(wrong.values())} wrong picks."
            )
            hint = "replace it with a mistake that players really make"
            yield advice("dead-option", card.at("options", index), message, hint, card=card.id)


class _Times:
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
