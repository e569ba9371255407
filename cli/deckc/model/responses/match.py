"""`match` cards, whose numbered items are each to be paired with a lettered one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from deckc.findings import Finding, Node, Trail, error
from deckc.markup import joined
from deckc.model.responses.answers import Answer, Marked
from deckc.model.responses.base import Change, Context, map_each
from deckc.model.responses.block import CardBlock
from deckc.model.responses.marks import letter, positions
from deckc.model.responses.shuffled import (
    Shuffled,
    fixed_shuffle,
    item_faults,
    typed_marks,
    unmarked,
)
from deckc.scalars import as_list

_PAIR = re.compile(r"([1-9])\s*[-–=:→>.)]*\s*([a-n])\b[\s,;]*", re.I)


@dataclass(frozen=True)
class Match(Shuffled):
    pairs: tuple[tuple[str, str], ...] = ()
    extra: tuple[str, ...] = ()
    """Right-hand items that match nothing."""
    shuffle: tuple[int, ...] = ()

    name = "match"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node, findings: list[Finding]) -> Self:
        card = cls._unshuffled(data)
        bare = unmarked([left for left, _ in card.pairs])
        card = replace(card, pairs=tuple(zip(bare, (r for _, r in card.pairs), strict=True)))
        choices = card.choices()
        if typed_marks([text for text, _ in choices]):
            # A worksheet's two columns stand side by side, and are not pairs.
            message = "The right-hand items have their own letters or numbers, as if shuffled."
            hint = "take those off, and put each item beside its partner; deckc shuffles them"
            findings.append(error("ambiguous-key", node.at("pairs"), message, hint))
        lefts = ((left, node.at("pairs", n, 0)) for n, (left, _) in enumerate(card.pairs))
        findings += item_faults(lefts, "left-hand item")
        findings += item_faults(((t, node.at(*path)) for t, path in choices), "right-hand item")
        if len(card.pairs) > 1 and len(choices) < 2:
            message = "Every item has the same partner, so there is nothing to choose."
            hint = "add a right-hand item under `extra`"
            findings.append(error("wrong-value", node.at("pairs"), message, hint))
        answers = len(choices) - len(card.extra)
        return replace(card, shuffle=fixed_shuffle([text for text, _ in choices], answers))

    @classmethod
    def _unshuffled(cls, data: dict[str, Any]) -> Self:
        pairs = tuple((left or "", right or "") for left, right in data.get("pairs", ()))
        return cls(pairs, tuple(as_list(data.get("extra"))))

    def data(self) -> dict[str, Any]:
        return {"pairs": [list(pair) for pair in self.pairs], "extra": list(self.extra)}

    @classmethod
    def from_manifest(cls, entry: dict[str, Any]) -> Self:
        card = cls._unshuffled(entry)
        return replace(card, shuffle=cls.stored_shuffle(entry, len(card.choices())))

    def choices(self) -> list[tuple[str, Trail]]:
        """The right-hand items. One that several pairs share is offered once."""
        partners: dict[str, Trail] = {}
        for index, (_, right) in enumerate(self.pairs):
            partners.setdefault(right, ("pairs", index, 1))
        return [*partners.items(), *((text, ("extra", n)) for n, text in enumerate(self.extra))]

    def texts(self) -> Iterator[tuple[str, Trail]]:
        for index, pair in enumerate(self.pairs):
            yield from ((text, ("pairs", index, side)) for side, text in enumerate(pair))
        yield from ((text, ("extra", index)) for index, text in enumerate(self.extra))

    def map_texts(self, change: Change) -> Self:
        pairs = tuple(
            (change(left, ("pairs", index, 0)), change(right, ("pairs", index, 1)))
            for index, (left, right) in enumerate(self.pairs)
        )
        return replace(self, pairs=pairs, extra=map_each("extra", self.extra, change))

    def offered(self) -> tuple[str, ...]:
        return *(left for left, _ in self.pairs), *sorted(text for text, _ in self.choices())

    def solution(self) -> tuple[str, ...]:
        return tuple(sorted(joined(pair, ": ") for pair in self.pairs))

    def letters(self) -> tuple[int, ...]:
        choices = self.choices()
        shown = [choices[index][0] for index in self.shuffle]
        return tuple(shown.index(right) + 1 for _, right in self.pairs)

    def front(self, context: Context) -> list[CardBlock]:
        choices = self.choices()
        lefts = [
            CardBlock("left", left, ("pairs", index, 0), str(index + 1))
            for index, (left, _) in enumerate(self.pairs)
        ]
        rights = [
            CardBlock("right", *choices[index], letter(place))
            for place, index in enumerate(self.shuffle, 1)
        ]
        shared = len(set(self.letters())) < len(self.pairs)
        how = context.words("cards.match_shared" if shared else "cards.match")
        return [*lefts, *rights, CardBlock("instruction", how)]

    def back(self, context: Context) -> list[CardBlock]:
        marks = [f"{n}{letter(position)}" for n, position in enumerate(self.letters(), 1)]
        pairs = [
            CardBlock("pair", joined(pair, ": "), ("pairs", index), marks[index])
            for index, pair in enumerate(self.pairs)
        ]
        letters = context.words("common.comma").join(marks)
        summary = CardBlock("summary", context.words("cards.answer_is", n=letters))
        return [summary, *pairs] if pairs else []

    def read_answer(self, text: str) -> Answer | None:
        """The letters in the order of the numbers, or pairs such as `2A 1C` in any order."""
        typed = sorted(_PAIR.findall(text)) if not _PAIR.sub("", text).strip() else []
        if [int(number) for number, _ in typed] == list(range(1, len(self.pairs) + 1)):
            return Marked(positions(" ".join(mark for _, mark in typed)))
        return super().read_answer(text)
