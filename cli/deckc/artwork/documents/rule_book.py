"""The rules to read aloud, and a quick reference of one page."""

from deckc.artwork.design import MUTED, Design, Misfit
from deckc.artwork.documents.rule_text import RULE_TEXTS, Chapter, RuleText
from deckc.artwork.flow import Cell, Flow
from deckc.markup import joined
from deckc.model import CARD_TYPES, Category
from deckc.model.printing import Size
from deckc.shapes import Block, Page


def rule_book(design: Design, paper: Size, players: int) -> list[Page]:
    text = RULE_TEXTS[design.deck.game](design, players)
    for size in (11.5, 11, 10.5, 10, 9, 8):
        flow = Flow(design, paper, design.words("rules.title"), 11)
        _read_aloud(flow, text)
        flow.new_page()
        page, flow.size = flow.page_count, size
        _quick_reference(flow, text)
        if flow.page_count == page:
            return flow.pages()
    raise Misfit(design.words("rules.quick"), "on one page")


def _chapters(flow: Flow, chapters: list[Chapter]) -> None:
    for heading, entries, stress in chapters:
        if entries:
            flow.heading(heading)
        widths = [mark.width for mark, _ in entries if isinstance(mark, Block)]
        for mark, text in entries:
            flow.item(mark, text, max(widths) + 6 if widths else None)
        if stress:
            flow.callout(stress)


def _named(design: Design, category: Category, size: float, width: float) -> Block:
    name = category.name
    if design.deck.rules.time_limit:
        name += f" ({design.words('cards.seconds', n=category.seconds)})"
    label = design.text(name, size, width - size * 2, bold=True)
    return design.row([design.badge(category, size * 0.8), label], size * 0.4)


def _read_aloud(flow: Flow, text: RuleText) -> None:
    design, words, deck = flow.design, flow.design.words, flow.design.deck
    flow.title()
    flow.paragraph(words("rules.read_aloud"), MUTED)
    flow.heading(words("rules.goal"))
    flow.paragraph(text.goal)
    _chapters(flow, text.full)
    flow.heading(words("rules.categories"))
    rows: list[list[Cell]] = []
    for category in deck.categories:
        types = {card.type for card in deck.stack(category.id)}
        kinds = " · ".join(words(f"rules.name_{name}") for name in CARD_TYPES if name in types)
        rows.append([_named(design, category, 10, flow.width * 0.28), kinds])
    flow.table((3, 7), [words("rules.category"), words("rules.holds")], rows)
    for category in deck.categories:
        if category.terms:
            terms = joined(category.terms, words("common.comma"))
            flow.paragraph(words("rules.terms", category=category.name, terms=terms))
    flow.heading(words("rules.judging"))
    flow.paragraph(words("rules.judging_note"), keep=True)
    _judging(flow)
    if any(card.response.open_ended for card in deck.cards):
        flow.paragraph(words("rules.suggestions"))


def _judging(flow: Flow) -> None:
    words, types = flow.design.words, {card.type for card in flow.design.deck.cards}
    rows = [
        [f"**{words(f'rules.name_{name}')}**", words(f"rules.right_{name}")]
        for name in CARD_TYPES
        if name in types
    ]
    flow.table(
        (1, 3.6), [words("rules.kind"), words("rules.right_when")], rows, max(flow.size - 1.5, 8)
    )


def _quick_reference(flow: Flow, text: RuleText) -> None:
    design, deck = flow.design, flow.design.deck
    flow.title(design.words("rules.quick"))
    flow.paragraph(text.goal)
    for start in range(0, len(deck.categories), 4):
        some, size = deck.categories[start : start + 4], max(flow.size - 1.5, 8)
        flow.add(design.row([_named(design, each, size, flow.width / 4) for each in some], 0), 4)
    flow.add(Block([], 0, 4))
    flow.columns(2)
    _chapters(flow, text.quick[: text.first_column])
    flow.new_column()
    _chapters(flow, text.quick[text.first_column :])
    flow.columns(1)
    flow.heading(design.words("rules.judging"))
    _judging(flow)
