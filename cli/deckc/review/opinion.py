"""What one reviewer made of one card, whether the reviewer is a colleague or a model."""

from dataclasses import dataclass, field

from deckc.findings import Place
from deckc.model import Card

Marks = tuple[int, ...]
"""Positions from 1 among the choices of a card's front."""


@dataclass
class Opinion:
    card: Card
    reviewer: str
    by_model: bool = False
    place: Place | None = None
    """The row of a workbook."""
    marks: Marks = ()
    """The answer to a card that has choices."""
    written: str = ""
    """The answer to a written or list card."""
    no_answer: bool = False
    """Whether the reviewer holds that nothing is right."""
    defended: list[Marks] = field(default_factory=list)
    """Further answers that could be argued for."""
    defended_words: list[str] = field(default_factory=list)
    """The same in the reviewer's words, or right answers that the back doesn't cover."""
    disputed: list[str] = field(default_factory=list)
    """What the back of a written or list card says, and the reviewer holds to be wrong."""
    reason: str = ""
    comments: list[str] = field(default_factory=list)
    unsettled: bool = False
    """Whether a model differed from the back, and didn't hold to it when asked again."""

    @property
    def answered(self) -> bool:
        return bool(self.marks or self.written or self.no_answer)
