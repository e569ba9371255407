"""What a card says, as text: for search, for screen readers and for copying."""

from deckc.artwork.design import Design
from deckc.markup import Run, has_marks, parse
from deckc.model import Card
from deckc.model.blocks import card_blocks
from deckc.model.figure import Figure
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
    return _lines(card_blocks(card, design.deck, design.words).front, answered=False)


def back_lines(design: Design, card: Card) -> list[str]:
    return _lines(card_blocks(card, design.deck, design.words).back, answered=True)


def _lines(blocks: list[CardBlock], answered: bool) -> list[str]:
    lines = (_figure(block.figure, answered) or _line(block) for block in blocks)
    return [readable(line) for line in lines if line]


def _line(block: CardBlock) -> str:
    text = f"{block.verdict} {block.why or block.text}" if block.verdict else block.with_why
    return f"{block.mark}. {text}" if block.mark else text


def _figure(figure: Figure | None, answered: bool) -> str:
    texts = figure.texts() if figure else []
    labels = ", ".join(each.text for each in texts if answered or not each.hidden)
    return f"[{labels or 'figure'}]" if figure else ""
