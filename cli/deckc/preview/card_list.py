"""The cards that the page lists. A file or a card that no longer reads keeps its last good look."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from deckc.findings import Finding, Place
from deckc.model import Card, Deck
from deckc.preview.card_renderer import CardRenderer
from deckc.preview.image_cache import ImageSource
from deckc.preview.transcript import back_lines, front_lines

_PIXELS = {"small": 640, "large": 1400}


class ListedCard(NamedTuple):
    card: Card
    image_name: str
    image_source: ImageSource
    front: list[str]
    back: list[str]
    stale: bool = False
    """Whether it is from an earlier save."""

    @property
    def place(self) -> Place:
        return self.card.node.place


def list_cards(
    deck: Deck, renderer: CardRenderer, findings: Sequence[Finding], earlier: Sequence[ListedCard]
) -> list[ListedCard]:
    """The cards in the order of the files, with drafts where they were typed."""
    known = {listed.image_name: listed for listed in earlier}

    def entry(card: Card, stale: bool = False) -> ListedCard:
        name, design = renderer.image_name(card), renderer.design
        old = known.get(name)
        lines = (
            (old.front, old.back) if old else (front_lines(design, card), back_lines(design, card))
        )
        return ListedCard(
            card, name, ImageSource(partial(renderer.pages, card, name), _PIXELS), *lines, stale
        )

    fresh = [entry(card) for card in (*deck.cards, *deck.drafts)]
    present = {_source(each.place) for each in fresh}
    broken = {_source(f.place) for f in findings if f.severity == "error" and f.card is None}
    kept = [
        entry(each.card, stale=True)
        for each in earlier
        if (source := _source(each.place)) not in present
        and (source in broken or (each.place.file, "") in broken)
    ]
    shown = {each.card.id for each in (*fresh, *kept)}
    gone = [each for each in earlier if each.card.id not in shown]
    for finding in filter(is_broken_line, findings):
        # One mistyped line costs only its own card: the one it names, or the nearest that is gone.
        file, line = finding.place[:2]
        near = [e for e in gone if e.place.file == file and finding.card in (None, "", e.card.id)]
        if last_good := min(near, key=lambda each: abs(each.place.line - line), default=None):
            gone.remove(last_good)
            kept.append(entry(last_good.card, stale=True))
    # Worksheets stay in the workbook's order.
    ranks = {s: n for n, s in enumerate(dict.fromkeys(_source(e.place) for e in (*fresh, *kept)))}
    return sorted(
        (*fresh, *kept),
        key=lambda e: (e.place.file.casefold(), ranks[_source(e.place)], *e.place[1:3]),
    )


def is_broken_line(finding: Finding) -> bool:
    return finding.code == "yaml-syntax"


def _source(place: Place) -> tuple[str, str]:
    return place.file, place.sheet or ""


def keys_of(listed_cards: Sequence[ListedCard]) -> list[str]:
    """A key for each card that stays the same between saves, even if an id is used twice."""
    seen: Counter[str] = Counter()
    keys = []
    for each in listed_cards:
        seen[each.card.id] += 1
        keys.append(f"{seen[each.card.id]}:{each.card.id}")
    return keys


def card_json(listed: ListedCard) -> dict[str, Any]:
    card = listed.card
    return {
        "id": card.id,
        "category": card.category,
        "type": card.type,
        "tags": card.tags,
        "standards": card.standards,
        "source": card.source,
        "draft": card.draft,
        "stale": listed.stale,
        "picture": listed.image_name,
        "front": listed.front,
        "back": listed.back,
    }
