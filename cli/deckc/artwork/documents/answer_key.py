"""Every card with its answer, for the teacher, and the standards that they cover."""

from collections import defaultdict
from collections.abc import Sequence

from deckc.artwork.design import HAIRLINE, MUTED, Design
from deckc.artwork.faces.contents import back_figure, item_text, prompt, verdict
from deckc.artwork.figures import figure_block
from deckc.artwork.flow import Flow
from deckc.markup import escape, joined
from deckc.model import Card
from deckc.model.printing import Size
from deckc.shapes import Block, Page, Path
from deckc.shapes.outlines import line

_IDS_A_ROW = 120


def answer_key(design: Design, paper: Size, cards: Sequence[Card]) -> list[Page]:
    flow = Flow(design, paper, design.words("teacher.answer_key"), 9)
    flow.title()
    if any(card.standards for card in cards):
        _standards(flow, cards)
    flow.columns(2)
    for category in design.deck.categories:
        stack = [card for card in cards if card.category == category.id]
        if stack:
            name = design.text(category.name, 13, flow.width - 24, design.deep(category), bold=True)
            flow.add(design.row([design.badge(category, 9), name], 6), 5, keep=True)
        for card in stack:
            add_answer(flow, card, escape(card.id))
    return flow.pages()


def add_answer(flow: Flow, card: Card, name: str) -> None:
    design, width = flow.design, flow.width
    colour = design.deep(design.category(card.category))
    codes = joined(map(escape, card.standards), ", ")
    head = design.text(f"**{name}**" + (f" · {codes}" if codes else ""), 9, width, colour)
    blocks = [head, design.text(prompt(design, card), 9, width)]
    shown, _ = back_figure(card)
    blocks += [block] if (block := figure_block(flow, card, shown or card.figure, True, 85)) else []
    blocks += [design.text(text, 9, width) for text in _answer_lines(design, card)]
    notes = [
        card.explanation,
        card.source and design.words("teacher.source", source=escape(card.source)),
    ]
    blocks += [design.text(note, 8.5, width, MUTED) for note in notes if note]
    for block in blocks:
        flow.add(block, 1.5, keep=True)
    rule = design.kept(
        ("rule", width),
        lambda: Block([Path(line((0, 2), (width, 2)), None, HAIRLINE, 0.4)], width, 2),
    )
    flow.add(rule, 5)


def _answer_lines(design: Design, card: Card) -> list[str]:
    words = design.words
    if card.kind.keyed_truth is not None:
        lines = [
            f"{n}. {joined([option.text, verdict(design, card, n), option.why], ' ')}"
            for n, option in enumerate(card.options, 1)
        ]
        return [*lines, f"**{words('cards.answer_is', n=card.key)}**"]
    if card.key:
        return [f"**{words('cards.option', n=card.key)}** {item_text(card.options[card.key - 1])}"]
    if card.accept:
        lines = [
            f"**{words.count('cards.need', card.need)}** "
            + joined(map(item_text, card.accept), "; ")
        ]
        return lines + ([words("cards.bonus", **card.bonus._asdict())] if card.bonus else [])
    answer = joined(card.terms, " + ") or card.answer
    return [f"**{words('cards.answer')}:** {answer}"] if answer else []


def _standards(flow: Flow, cards: Sequence[Card]) -> None:
    words = flow.design.words
    covering: defaultdict[str, list[str]] = defaultdict(list)
    for card in cards:
        for code in dict.fromkeys(card.standards or [""]):
            covering[code].append(escape(card.id))
    rows = []
    for code in sorted(covering, key=lambda code: (not code, code)):
        ids = covering[code]
        for start in range(0, len(ids), _IDS_A_ROW):
            name = [escape(code) or words("teacher.no_standard"), str(len(ids))]
            rows.append(
                [*(["", ""] if start else name), joined(ids[start : start + _IDS_A_ROW], ", ")]
            )
    flow.heading(words("teacher.standards"))
    flow.table(
        (2, 1.1, 9), [words(f"teacher.{n}") for n in ("standard", "count", "ids")], rows, 8.5
    )
