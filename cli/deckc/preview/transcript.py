"""What a card says, as text: for search, for screen readers and for copying."""

from deckc.artwork.design import Design
from deckc.model import Card
from deckc.model.blocks import card_blocks, figure_in_words
from deckc.model.responses.block import CardBlock
from deckc.plain_text import readable
from deckc.text_parts import joined_parts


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
    text = (
        joined_parts([block.verdict, block.why or block.text], " ")
        if block.verdict
        else block.with_why
    )
    return joined_parts([block.mark and f"{block.mark}.", text], " ")
