"""One part of what a card says. Faces, documents and exports all render these."""

from typing import Literal, NamedTuple

from deckc.findings import Trail
from deckc.model.figure import Figure
from deckc.text_parts import joined_parts

Role = Literal[
    # On the front.
    "prompt",  # The question, or the fixed words that ask it.
    "option",  # Or a step, with its letter.
    "left",  # A numbered item to find a partner for.
    "right",  # A lettered partner.
    "instruction",  # How much to give, such as "Give at least 3."
    "terms",  # The terms to choose from.
    "bonus",
    "flag",  # Risk It! and Must choose.
    # On the back.
    "statement",  # With its verdict.
    "summary",  # The key in short, such as "Answer: C, A, B".
    "picked",  # The right option.
    "step",  # In the right order.
    "pair",
    "heading",
    "item",  # An accepted item of a list.
    "answer",  # A model answer, which a judge weighs.
    "exact",  # An answer that must be given as it stands.
    "also",  # Other wordings that count.
    "explanation",
    "reason",  # Why an option is wrong.
    # On either.
    "figure",
]
GAME_ONLY: tuple[Role, ...] = ("bonus", "flag")
"""What belongs to the game, and is no part of the question."""


class CardBlock(NamedTuple):
    role: Role
    text: str = ""
    path: Trail = ()
    """Where the text stands in the card; empty for the kit's fixed words."""
    mark: str = ""
    """The number or letter of an option."""
    why: str = ""
    verdict: str = ""
    """`True.` or `False.`, in bold."""
    figure: Figure | None = None

    @property
    def why_path(self) -> Trail:
        return (*self.path[:-1], "why")

    @property
    def with_why(self) -> str:
        return joined_parts([self.text, self.why], ": ")
