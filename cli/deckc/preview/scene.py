"""All that the page shows at one moment, and the JSON in which it gets it."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from deckc.compose.request import Setup
from deckc.findings import Finding, Place, in_order
from deckc.model import Deck
from deckc.model.printing import MM
from deckc.preview.darkroom import Negative, address
from deckc.preview.gallery import Exhibit, card_json, keys_of
from deckc.preview.overview import overview
from deckc.preview.transcript import readable
from deckc.shapes import Page, text_boxes
from deckc.shapes.colour import COLOUR_BLINDNESS

_PAGE_PIXELS = {"large": 2400}
_LUMINANCE = (0.2126, 0.7152, 0.0722)
_VISIONS = {"grey": (_LUMINANCE,) * 3, **COLOUR_BLINDNESS}


class Leaf(NamedTuple):
    """A page of the board or the rules."""

    address: str
    page: Page
    text: str

    @classmethod
    def of(cls, page: Page) -> "Leaf":
        text = " ".join(text.text for text, _ in text_boxes(page.shapes))
        return cls(address(page), page, text)

    @property
    def negative(self) -> Negative:
        return Negative(lambda: [self.page], _PAGE_PIXELS)


@dataclass
class Scene:
    folder: Path
    layouts: Sequence[str]
    layout: str = ""
    """The one chosen on the page; empty for that of the deck or the command line."""
    own_layout: str = ""
    deck: Deck | None = None
    setup: Setup | None = None
    """With `deck`, the last that could be used."""
    exhibits: Sequence[Exhibit] = ()
    leaves: dict[str, list[Leaf]] = field(default_factory=dict)
    stale_leaves: set[str] = field(default_factory=set)
    findings: Sequence[Finding] = ()
    blockers: Mapping[Finding, Sequence[str]] = field(default_factory=dict)
    """The errors for which an earlier state is shown, with their source lines."""
    checking: bool = True
    edition: str = ""

    def negatives(self) -> dict[str, Negative]:
        leaves = [leaf for pages in self.leaves.values() for leaf in pages]
        shown: list[Exhibit | Leaf] = [*self.exhibits, *leaves]
        return {each.address: each.negative for each in shown}

    def to_json(self) -> dict[str, Any]:
        deck, keys = self.deck, keys_of(self.exhibits)
        categories = deck.categories if deck else ()
        owners = defaultdict(list)
        for key, exhibit in zip(keys, self.exhibits, strict=True):
            owners[exhibit.card.id].append((exhibit.place, key))
        return {
            "title": readable(deck.title) if deck else self.folder.resolve().name,
            "game": deck and deck.game,
            "language": deck and deck.language,
            "edition": self.edition,
            "checking": self.checking,
            "layouts": {"names": self.layouts, "chosen": self.layout, "own": self.own_layout},
            "sheet": self.setup and _sheet(self.setup),
            "visions": _VISIONS,
            "categories": [
                {"id": c.id, "name": readable(c.name), "color": c.color} for c in categories
            ],
            "cards": [
                {"key": key, "where": self._where(exhibit.place), **card_json(exhibit)}
                for key, exhibit in zip(keys, self.exhibits, strict=True)
            ],
            "findings": [
                self._finding(each) | {"key": _owner(each, owners.get(each.card or "", ()))}
                for each in in_order(self.findings)
            ],
            "blockers": [self._finding(f) | {"lines": lines} for f, lines in self.blockers.items()],
            "documents": {
                name: {"stale": name in self.stale_leaves, "pages": list(map(_leaf, leaves))}
                for name, leaves in self.leaves.items()
            },
            "overview": overview([e.card for e in self.exhibits], [c.id for c in categories]),
        }

    def _finding(self, finding: Finding) -> dict[str, Any]:
        related = finding.related and self._where(finding.related)
        return finding.to_json() | {"where": self._where(finding.place), "see_also": related}

    def _where(self, place: Place) -> str:
        """The file as its author knows it, from the deck's folder."""
        file = place.file.removeprefix(f"{self.folder}{os.sep}")
        if place.sheet is None:
            return f"{file}, line {place.line}"
        return str(place._replace(file=file))


def _owner(finding: Finding, cards: Sequence[tuple[Place, str]]) -> str | None:
    """Of the cards with a finding's id, the last that starts before it in its file."""
    at = finding.place
    before = [
        key
        for place, key in cards
        if (place.file, place.sheet) == (at.file, at.sheet) and place.line <= at.line
    ]
    return before[-1] if before else cards[0][1] if cards else None


def _sheet(setup: Setup) -> dict[str, Any]:
    width, height = setup.layout.card
    return {
        "width": width / MM,
        "height": height / MM,
        "paper": None if setup.layout.one_per_page else setup.paper_title,
        "cards": len(setup.grid.slots),
    }


def _leaf(leaf: Leaf) -> dict[str, Any]:
    page = leaf.page
    return {
        "picture": leaf.address,
        "width": page.width / MM,
        "height": page.height / MM,
        "text": leaf.text,
    }
