"""What a card says, as text: for search, for screen readers and for copying."""

from deckc.artwork.design import Design
from deckc.markup import Run, has_marks, parse
from deckc.model import Card
from deckc.model.blocks import card_blocks, figure_in_words
from deckc.model.responses.block import CardBlock

_RAISED = dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True))
_LOWERED = dict(zip("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋", strict=True))


def readable(text: str) -> str:
    """Without marks, but 10³ does not become 103."""
    return "".join(map(_run, parse(text))) if has_marks(text) else text


def _run(run: Run) -> str:
    if not run.script:
        return run.text
    signs, mark = (_RAISED, "^") if run.script > 0 else (_LOWERED, "_")
    if set(run.text) <= signs.keys():
        return "".join(signs[character] for character in run.text)
    return mark + run.text


def front_lines(design: Design, card: Card) -> list[str]:
    return _lines(design, card, revealed=False)


def back_lines(design: Design, card: Card) -> list[str]:
    return _lines(design, card, revealed=True)


def _lines(design: Design, card: Card, revealed: bool) -> list[str]:
    front, back = card_blocks(card, design.deck, design.words)
    lines = (
        f"[{figure_in_words(card, block.figure, design.words, revealed)}]"
        if block.figure
        else _line(block)
        for block in (back if revealed else front)
    )
    return [readable(line) for line in lines if line]


def _line(block: CardBlock) -> str:
    text = f"{block.verdict} {block.why or block.text}" if block.verdict else block.with_why
    return f"{block.mark}. {text}" if block.mark else text
