"""The sheet on which a playtester notes a game. Its headings are those of a typed log."""

from collections.abc import Sequence

from deckc.artwork.design import HAIRLINE, INK, MUTED, Design
from deckc.artwork.flow import Flow
from deckc.games.race import Race
from deckc.markup import escape
from deckc.model import Card, Deck
from deckc.model.printing import Size
from deckc.shapes import Block, Box, Page, Path, Shape
from deckc.shapes.outlines import rectangle

RACE_COLUMNS = {
    "team": 3,
    "card": 2.6,
    "answer": 4,
    "cross": 2.2,
    "roll": 2.2,
    "square": 2.5,
    "seconds": 2.3,
    "note": 4,
}
COLLECT_COLUMNS = {"reader": 2.6, "card": 2.4, "risk": 1.9, "returns": 2.6}
_ROW = 21.0


def _answer(card: Card, right: bool) -> str:
    if not (right or card.key):
        return "wrong"
    return card.response.log_cell(right, lambda wrong: wrong[((card.key or 1) - 1) % len(wrong)])


def _unplayed(deck: Deck, category: str, played: list[Card]) -> Card | None:
    """One list card comes early, as its answer is the least obvious to write."""
    shown = any(card.response.answered_by == "list" for card in played)
    stack = sorted(
        deck.stack(category), key=lambda card: (card.response.answered_by == "list") == shown
    )
    card = next((card for card in stack if card not in played), None)
    played += [card] if card else []
    return card


def race_example(deck: Deck, names: Sequence[str]) -> list[list[str]]:
    """A legal start to a game of two teams on the deck's board."""
    assert deck.board
    game, rows = Race(deck.board, deck.rules, 2), []
    played: list[Card] = []
    for right, roll, seconds in ((True, 1, 20), (True, 2, 31), (True, 4, 26), (False, 0, 14)):
        card = _unplayed(deck, game.category() or deck.cards[0].category, played)
        if card is None:
            break
        team, rolled, roll = names[game.turn], game.needs_roll(right), roll * deck.rules.dice
        move = game.answer(right, roll=roll * rolled)
        game.play(move)
        seconds = min([seconds] + [category.seconds for category in deck.categories])
        rows.append(
            [
                team,
                card.id,
                _answer(card, right),
                "",
                str(roll) * rolled,
                str(move.square),
                str(seconds),
                "",
            ]
        )
        if game.winner is not None:
            break
    return rows


def collect_example(deck: Deck, names: Sequence[str]) -> list[list[str]]:
    rows: list[list[str]] = []
    played: list[Card] = []
    for seat, reader in enumerate(names[: len(deck.categories)]):
        bound = played[-1].must_choose if played else None
        card = _unplayed(deck, bound or deck.categories[seat].id, played)
        if card is None:
            break
        answers = [_answer(card, other != (seat + 2) % len(names)) for other in range(len(names))]
        rows.append([reader, card.id, "", "", *answers])
    return rows


_SHEETS = {
    "race": (RACE_COLUMNS, ("teams", "opening", "winner"), race_example),
    "collect": (COLLECT_COLUMNS, ("winner",), collect_example),
}
"""Each game's column widths, its rows above the header, and its example rows."""


def log_sheet(design: Design, paper: Size, players: int) -> list[Page]:
    deck, words = design.deck, design.words
    flow = Flow(design, paper, words("teacher.log"), 9.5)
    flow.title()
    how = [words(f"teacher.log_how_{deck.game}"), words("teacher.log_answers")]
    flow.paragraph(" ".join(how + [words("teacher.log_move_first")] * deck.rules.move_first))
    names = [words(f"teacher.log_{seat}") for seat in ("first", "second", "third")]
    columns, settings, example_of = _SHEETS[deck.game]
    head = [f"**{name}**\n{words(f'teacher.log_{name}')}" for name in columns]
    shares = list(columns.values())
    flow.heading(words("teacher.log_example"))
    example = example_of(deck, names)
    if not deck.kind.everyone_answers:
        flow.add(_grid(flow, shares, [head, *example], 1), 4)
    else:
        flow.add(
            _grid(flow, shares + [4.2] * 3, [head + [f"**{n}**" for n in names], *example], 1), 4
        )
        head, shares = head + [""] * players, shares + [15 / players] * players
    flow.heading(words("teacher.log_yours"))
    for name in settings:
        label = f"**{name}**\n{words(f'teacher.log_{name}')}"
        flow.add(_grid(flow, [1] * 5, [[label, "", "", "", ""]], 1), 0)
    flow.add(_grid(flow, [1, 4], [["**edition**", design.edition]], 1), 8)
    for page in range(2):
        if page:
            flow.new_page()
        top = _grid(flow, shares, [head], 1)
        flow.add(top, 0)
        flow.add(_grid(flow, shares, [[""] * len(shares)] * int(flow.room / _ROW), 0), 0)
    return flow.pages()


def _grid(flow: Flow, shares: Sequence[float], rows: Sequence[Sequence[str]], heads: int) -> Block:
    """The first `heads` rows are markup; the rest is text as it would be typed."""
    design, y = flow.design, 0.0
    widths = [flow.width * share / sum(shares) for share in shares]
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        head = index < heads
        cells = [
            design.text(text if head else escape(text), 8, width - 6, INK if head else MUTED)
            for text, width in zip(row, widths, strict=True)
        ]
        height = max(cell.height for cell in cells) + 5 if any(row) else _ROW
        x = 0.0
        for cell, width in zip(cells, widths, strict=True):
            box = Box(design.left(x, width, flow.width), y, width, height)
            shapes += [
                Path(rectangle(box), None, MUTED if head else HAIRLINE, 0.5),
                cell.at(box.x + 3, y + 2.5),
            ]
            x += width
        y += height
    return Block(shapes, flow.width, y)
