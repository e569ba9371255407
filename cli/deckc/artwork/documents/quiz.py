"""A whole-class quiz: its questions, a sheet for each pupil's answers, and the teacher's key."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from deckc.artwork.design import HAIRLINE, INK, MUTED, Design, sized
from deckc.artwork.documents.answer_key import add_answer
from deckc.artwork.figures import figure_block
from deckc.artwork.flow import Flow
from deckc.markup import escape
from deckc.model import Card
from deckc.model.blocks import card_blocks, with_role
from deckc.model.printing import Size
from deckc.model.responses.block import GAME_ONLY, CardBlock
from deckc.shapes import Block, Page, Path
from deckc.shapes.outlines import circle, line


def _flow(design: Design, paper: Size, name: str) -> Flow:
    flow = Flow(design, paper, design.words(f"teacher.{name}"), 10)
    flow.title()
    flow.paragraph(design.words(f"teacher.{name}_how"), MUTED)
    return flow


def _name(number: int, card: Card) -> str:
    """Results name a question by either."""
    return f"{number}\u00a0· {escape(card.id)}"


def question_sheets(design: Design, paper: Size, cards: Sequence[Card]) -> list[Page]:
    flow = _flow(design, paper, "quiz")
    flow.columns(2)
    for number, card in enumerate(cards, 1):
        texts = [text for text, _ in card.texts()]
        flow.add_widening(partial(_question, flow, card, _name(number, card)), texts, 2.5, 8)
    return flow.pages()


def _question(flow: Flow, card: Card, name: str) -> list[Block]:
    design = flow.design
    head = design.text(name, 10, flow.width, design.deep(design.category(card.category)), bold=True)
    front = card_blocks(card, design.deck, design.words).front
    parts: list[Block | None] = [head]
    for paired, blocks in groupby(front, lambda block: block.role in ("left", "right")):
        if paired:
            parts.append(_side_by_side(flow, list(blocks)))
        else:
            parts += (_question_part(flow, card, block) for block in blocks)
    return [*filter(None, parts), Block([], 0, 0)]


def _side_by_side(flow: Flow, blocks: list[CardBlock]) -> Block:
    """The two lists of a match card, as on a worksheet, unless a word would have to break."""
    design, width = flow.design, (flow.width - 8) / 2
    if any(design.paragraph(block.text).too_wide(10, width - 18) for block in blocks):
        return design.column([_marked(design, block, flow.width) for block in blocks], 2.5)
    sides = (
        design.column([_marked(design, block, width) for block in with_role(blocks, role)], 2.5)
        for role in ("left", "right")
    )
    return design.row(sides, 8, False)


def _marked(design: Design, block: CardBlock, width: float) -> Block:
    mark = sized(design.label(block.mark, 10, bold=True), 16)
    return design.row([mark, design.text(block.text, 10, width - 18)], 2, False)


def _question_part(flow: Flow, card: Card, block: CardBlock) -> Block | None:
    design = flow.design
    if block.role in GAME_ONLY:
        return None
    if block.figure:
        return figure_block(flow, card, block.figure, False, 105)
    if block.mark:
        return _marked(design, block, flow.width)
    if block.role == "prompt":
        return design.text(block.text, 10, flow.width)
    return design.text(block.text, 8.5, flow.width, MUTED)


def answer_sheets(design: Design, paper: Size, cards: Sequence[Card]) -> list[Page]:
    flow = _flow(design, paper, "quiz_answers")
    name = design.label(design.words("teacher.name"), 12, bold=True)
    flow.add(design.row([name, _lines(flow.width * 0.6, 1)], 6), 14)
    flow.columns(2)
    for number, card in enumerate(cards, 1):
        label = design.text(_name(number, card), 9.5, 68, bold=True)
        if card.options:
            bubbles = [_bubble(design, n) for n in range(1, len(card.options) + 1)]
            flow.add(design.row([label, *bubbles], 3), 6)
        else:
            count = card.response.lines_to_write
            flow.add(design.row([label, _lines(flow.width - 71, count)], 3, middle=False), 6)
    return flow.pages()


def _bubble(design: Design, number: int) -> Block:
    digit = design.label(str(number), 8, MUTED)
    return Block([Path(circle(7.5, 7.5, 7.5), None, INK, 0.6), digit.centred(7.5, 7.5)], 15, 15)


def _lines(width: float, count: int) -> Block:
    rules = (line((0, 20 * n - 5), (width, 20 * n - 5)) for n in range(1, count + 1))
    return Block([Path(sum(rules, ()), None, HAIRLINE, 0.7)], width, 20 * count - 5)


def key_sheets(design: Design, paper: Size, cards: Sequence[Card]) -> list[Page]:
    flow = _flow(design, paper, "quiz_key")
    flow.columns(2)
    for number, card in enumerate(cards, 1):
        add_answer(flow, card, _name(number, card))
    return flow.pages()
