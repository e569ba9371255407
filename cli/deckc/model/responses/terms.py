"""`classify` cards, which are answered with terms of their category."""

from dataclasses import dataclass
from typing import Any, Self

from deckc.findings import Finding, Node, error
from deckc.markup import joined
from deckc.model.responses.base import Context, Response
from deckc.model.responses.block import CardBlock
from deckc.scalars import as_list


@dataclass(frozen=True)
class Classify(Response):
    terms: tuple[str, ...] = ()

    name = "classify"
    answered_by = "terms"

    @classmethod
    def read(cls, data: dict[str, Any], node: Node, findings: list[Finding]) -> Self:
        terms = tuple(as_list(data.get("answer")))
        if node.get("answer") and not terms:
            message = "This `classify` card has no answer."
            hint = "name one or more terms"
            findings.append(error("missing-answer", node.at("answer"), message, hint))
        return cls(terms)

    def data(self) -> dict[str, Any]:
        return {"answer": list(self.terms)}

    def solution(self) -> tuple[str, ...]:
        return tuple(sorted(self.terms))

    def front(self, context: Context) -> list[CardBlock]:
        words = context.words
        terms = joined(context.terms, words("common.comma"))
        return [CardBlock("terms", words("cards.terms", terms=terms))] if terms else []

    def back(self, context: Context) -> list[CardBlock]:
        text = joined(self.terms, " + ")
        return [CardBlock("answer" if "**" in text else "exact", text, ("answer",))] if text else []
