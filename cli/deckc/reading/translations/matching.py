"""Which row of a translation belongs to which text, after cards and their parts have moved."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from deckc.model import name_key
from deckc.reading.translations.sheet import Entry, squeezed
from deckc.reading.translations.texts import Text


def match_rows(texts: Sequence[Text], entries: Sequence[Entry]) -> dict[Text, Entry]:
    """A row serves one text at most. Its source may differ from the text, and is then stale."""
    cards: dict[str, list[Text]] = defaultdict(list)
    groups: dict[str, list[Entry]] = defaultdict(list)
    for text in texts:
        cards[name_key(text.card)].append(text)
    for entry in sorted(entries, key=lambda each: (not each.translation, each.unused)):
        groups[name_key(entry.card)].append(entry)
    matched: dict[Text, Entry] = {}
    for card, group in _paired(cards, groups).items():
        matched |= _within_card(cards[card], groups[group])
    return matched


def _paired(cards: dict[str, list[Text]], groups: dict[str, list[Entry]]) -> dict[str, str]:
    """Each card's group of rows. Ids may have changed, so the texts in common count first."""
    wanted = {card: {squeezed(t.source) for t in texts} for card, texts in cards.items()}
    held = {group: {squeezed(e.source) for e in rows} for group, rows in groups.items()}
    pairs = {card: card for card in cards if card == "" or wanted[card] <= held.get(card, set())}
    holders = defaultdict(list)
    for group in held.keys() - pairs.keys():
        for source in held[group]:
            holders[source].append(group)
    candidates = []
    for card in wanted.keys() - pairs.keys():
        shared = Counter(group for source in wanted[card] for group in holders[source])
        question = squeezed(cards[card][0].source)
        for group in {*shared, *held.keys() & {card}}:
            likeness = shared[group] / len(wanted[card])
            if group == card or likeness >= 0.5 or question in held[group]:
                candidates.append((-likeness, group != card, card, group))
    taken = set(pairs)
    for _, _, card, group in sorted(candidates):
        if card not in pairs and group not in taken:
            pairs[card] = group
            taken.add(group)
    return pairs


def _kind(part: str) -> str:
    """`option` for `option2`."""
    return re.sub(r"\d+$|\.\d+", "", part)


_Key = Callable[[Text | Entry], Hashable]
_SAME_SOURCE: tuple[_Key, ...] = (
    lambda each: (squeezed(each.source), each.part),
    lambda each: (squeezed(each.source), _kind(each.part)),
    lambda each: squeezed(each.source),
)
_SAME_PLACE: tuple[_Key, ...] = (lambda each: each.part, lambda each: _kind(each.part))


def _within_card(texts: list[Text], entries: list[Entry]) -> dict[Text, Entry]:
    matched: dict[Text, Entry] = {}
    taken: set[int] = set()
    for key in (*_SAME_SOURCE, *_SAME_PLACE):
        free = defaultdict(list)
        for index, entry in enumerate(entries):
            if index not in taken and not (entry.unused and key in _SAME_PLACE):
                free[key(entry)].append(index)
        for text in texts:
            if text not in matched and free[key(text)]:
                taken.add(index := free[key(text)].pop(0))
                matched[text] = entries[index]
        if len(matched) == len(texts):
            break
    return matched
