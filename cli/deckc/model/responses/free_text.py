"""Cards that are answered in a player's own words: `open` and `diagram`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from deckc.findings import Finding, Node, Trail
from deckc.model.responses.base import Context, Response
from deckc.model.responses.block import CardBlock


@dataclass(frozen=True)
class FreeText(Response):
    answer: str = ""

    answered_by = "text"
    exact: ClassVar[bool] = False
    """Whether the whole answer is required where none of it is bold."""

    @classmethod
    def read(cls, data: dict[str, Any], node: Node, findings: list[Finding]) -> Self:
        answer = data.get("answer", "")
        return cls(answer if isinstance(answer, str) else "")

    def data(self) -> dict[str, Any]:
        return {"answer": self.answer}

    def texts(self) -> Iterator[tuple[str, Trail]]:
        if self.answer:
            yield self.answer, ("answer",)

    def back(self, context: Context) -> list[CardBlock]:
        exact = self.exact and "**" not in self.answer
        block = CardBlock("exact" if exact else "answer", self.answer, ("answer",))
        return [block] if self.answer else []


class Open(FreeText):
    name = "open"

    @property
    def lines_to_write(self) -> int:
        return 2


class Diagram(FreeText):
    name = "diagram"
    exact = True
