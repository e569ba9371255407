"""`order` cards, whose steps are to be put in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from deckc.findings import Finding, Node, Trail, error
from deckc.model.responses.base import Change, Context, map_each
from deckc.model.responses.block import CardBlock, Role
from deckc.model.responses.marks import letter
from deckc.model.responses.shuffled import (
    Shuffled,
    fixed_shuffle,
    item_faults,
    typed_marks,
    unmarked,
)


@dataclass(frozen=True)
class Order(Shuffled):
    steps: tuple[str, ...] = ()
    """In the right order."""
    shuffle: tuple[int, ...] = ()

    name = "order"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node, findings: list[Finding]) -> Self:
        steps = tuple(step or "" for step in data.get("steps", ()))
        # Only 1, 2, 3 is surely the right order: a worksheet's A, B, C is shuffled already.
        if not "12345678".startswith(typed_marks(steps)):
            message = "These steps have their own letters or numbers, so their order is unclear."
            hint = "take those off, and list the steps in the right order; deckc shuffles them"
            findings.append(error("ambiguous-key", node.at("steps"), message, hint))
        steps = unmarked(steps)
        findings += item_faults(((s, node.at("steps", n)) for n, s in enumerate(steps)), "step")
        return cls(steps, fixed_shuffle(steps, len(steps)))

    def data(self) -> dict[str, Any]:
        return {"steps": list(self.steps)}

    @classmethod
    def from_manifest(cls, entry: dict[str, Any]) -> Self:
        steps = tuple(entry.get("steps", ()))
        return cls(steps, cls.stored_shuffle(entry, len(steps)))

    def texts(self) -> Iterator[tuple[str, Trail]]:
        return ((step, ("steps", index)) for index, step in enumerate(self.steps))

    def map_texts(self, change: Change) -> Self:
        return replace(self, steps=map_each("steps", self.steps, change))

    def offered(self) -> tuple[str, ...]:
        return tuple(sorted(self.steps))

    def solution(self) -> tuple[str, ...]:
        return self.steps

    def letters(self) -> tuple[int, ...]:
        return tuple(self.shuffle.index(index) + 1 for index in range(len(self.steps)))

    def front(self, context: Context) -> list[CardBlock]:
        steps = [self._step("option", index) for index in self.shuffle]
        return [*steps, CardBlock("instruction", context.words("cards.order"))]

    def back(self, context: Context) -> list[CardBlock]:
        letters = context.words("common.comma").join(map(letter, self.letters()))
        steps = [self._step("step", index) for index in range(len(self.steps))]
        summary = CardBlock("summary", context.words("cards.answer_is", n=letters))
        return [summary, *steps] if steps else []

    def _step(self, role: Role, index: int) -> CardBlock:
        mark = letter(self.shuffle.index(index) + 1)
        return CardBlock(role, self.steps[index], ("steps", index), mark)
