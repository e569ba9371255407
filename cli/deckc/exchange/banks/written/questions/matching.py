"""A matching section: numbered items that share one lettered list, and are keyed by letter."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import asks
from deckc.exchange.banks.written.questions.context import SPAN
from deckc.exchange.banks.written.questions.items import Item, Option

_REACH = 30
_OFFERS = re.compile(
    rf"{words.MATCH}|word\s*(?:bank|box|list)(?!: *\w)|more than once"
    r"|following (?:key|choices|terms|list)",
    re.I,
)


def share_options(items: Sequence[Item], letters: Mapping[int, str] | None = None) -> list[Item]:
    """Give each such item the list as its options, and return the items that are questions.

    `letters` has each answer that is known to be a letter, by the `id` of its item.
    """
    holders: set[int] = set()
    for index, item in [(n, item) for n, item in enumerate(items) if item.options]:
        if item.options[0].token.kind not in ("letter", "roman"):
            continue
        offered = {option.token.letter.lower() for option in item.options}
        if not (item.number or item.answered):
            group = _bare(items[index + 1 : index + _REACH], 1)
            judged = list(takewhile(_is_assertion, group))
            span = SPAN.search(_lead_in(item))
            named = [each for each in group if span and each.number <= int(span[2])]
            group = judged or named or group
            if judged or (
                len(group) > 1 and (named or _offers(item) or _are_keyed(group, letters, offered))
            ):
                holders.add(id(item))
                group[0].before[:0] = item.before
                _share(item.options, group)
        elif item.labelled and item.stem:
            if _is_assertion(item):
                # Only the first of several may have the options, which are the same for all.
                below = _bare(items[index + 1 : index + _REACH], 1)
                for each in takewhile(_is_assertion, below):
                    each.options = [Option(option.token, option.more) for option in item.options]
            # The list stands below the last item, and seemed its own.
            group = _bare(items[max(index - _REACH, 0) : index], -1, item)
            are_keyed = 1 < len(group) < len(item.options) and _are_keyed(group, letters, offered)
            are_keyed &= not item.answered  # An answer line below the list makes it the item's own.
            if item.stem[0].line.shared:
                _share(item.options, [each for each in group if each.stem[0].line.shared])
            elif group and (are_keyed or (_OFFERS.search(item.directions) and _fits(item, group))):
                _share(item.options, [] if item.options[0].token.line.shared else group)
    return [item for item in items if id(item) not in holders]


def _fits(item: Item, group: Sequence[Item]) -> bool:
    """Whether it is one more of them: it asks nothing, and has a blank if they all have one."""
    own, *theirs = (any("__" in t.rest.chars for t in each.stem) for each in (item, *group))
    return not asks(item.stem[-1]) and (own or not all(theirs))


def _are_keyed(group: Sequence[Item], letters: Mapping[int, str] | None, offered: set[str]) -> bool:
    """`T` and `F` answer statements, unless the list has such letters."""
    given = {(letters or {}).get(id(item), "").lower() for item in group}
    return "" not in given and not given <= {"t", "f"} - offered


def _is_assertion(item: Item) -> bool:
    """Whether it is an assertion with a reason, which pupils are to judge."""
    return bool(re.match(r"(?i)assertion\b", item.stem[0].rest.chars))


def _offers(item: Item) -> bool:
    return not item.stem or bool(_OFFERS.search(f"{item.directions} {_lead_in(item)}"))


def _lead_in(item: Item) -> str:
    return " ".join(token.rest.chars for token in (*item.before, *item.stem))


def _bare(items: Sequence[Item], step: int, last: Item | None = None) -> list[Item]:
    """The numbered items without options that stand in a row, from one end of `items`."""
    group: list[Item] = []
    for item in items if step > 0 else reversed(items):
        upper, lower = (last, item) if step > 0 else (item, last)
        if item.options or not (item.labelled and item.stem):
            break
        if upper and lower and (lower.before or lower.number != upper.number + (not lower.part)):
            break
        group.append(last := item)
    return group


def _share(options: Sequence[Option], group: Sequence[Item]) -> None:
    for option in options:
        option.token = option.token._replace(line=option.token.line._replace(shared=True))
    for item in group:
        item.options = [Option(option.token, option.more) for option in options]
