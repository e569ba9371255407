"""Cards that are answered with a list: `listing`, `evidence` and `interactions`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from deckc.findings import Finding, Node, Trail
from deckc.language import Catalogue
from deckc.markup import bold_phrases
from deckc.model.responses.answers import Answer, Listed
from deckc.model.responses.base import (
    Change,
    Context,
    Item,
    Response,
    item_data,
    item_texts,
    map_items,
    read_items,
)
from deckc.model.responses.block import CardBlock


@dataclass(frozen=True)
class ItemList(Response):
    accept: tuple[Item, ...] = ()
    need: int = 1

    answered_by = "list"
    written_down = True
    log_hint = "write the counts as `3 right 1 wrong`, or `right`, `wrong`, or `-` for a pass"
    open_ended = True
    default_need: ClassVar[int] = 1

    @classmethod
    def read(cls, data: dict[str, Any], node: Node, findings: list[Finding]) -> Self:
        return cls(read_items(data, "accept", node, findings), data.get("need", cls.default_need))

    def data(self) -> dict[str, Any]:
        return {"accept": item_data(self.accept), "need": self.need}

    @classmethod
    def from_manifest(cls, entry: dict[str, Any]) -> Self:
        return cls(need=entry["need"])

    def texts(self) -> Iterator[tuple[str, Trail]]:
        return item_texts("accept", self.accept)

    def map_texts(self, change: Change) -> Self:
        return replace(self, accept=map_items("accept", self.accept, change))

    def front(self, context: Context) -> list[CardBlock]:
        return [CardBlock("instruction", context.words.count("cards.need", self.need))]

    def back(self, context: Context) -> list[CardBlock]:
        head = [CardBlock("heading", context.words("cards.suggested"))] if self.open_ended else []
        return head + [
            CardBlock("item", item.text, ("accept", index, "text"), why=item.why)
            for index, item in enumerate(self.accept)
        ]

    def ruling(self, words: Catalogue) -> str:
        bold = any(any(bold_phrases(text)) for text, _ in self.texts())
        return words.variant(f"cards.judge_{self.name}", "" if bold else "_plain", n=self.need)

    def is_right(self, answer: Answer) -> bool:
        if isinstance(answer, Listed):
            return answer.right >= self.need and answer.wrong <= self.wrong_allowed
        return super().is_right(answer)

    def objection(self, answer: Answer, card_id: str) -> str:
        return "" if isinstance(answer, Listed) else super().objection(answer, card_id)

    def log_cell(self, right: bool, choose: Callable[[list[int]], int], extras: int = 0) -> str:
        return f"{self.need + extras} right 0 wrong" if right else f"{self.need - 1} right 1 wrong"


class Listing(ItemList):
    name = "listing"
    in_collect = True
    default_need = 3


class Evidence(ItemList):
    name = "evidence"
    wrong_allowed = 1


class Interactions(ItemList):
    name = "interactions"
    open_ended = False
