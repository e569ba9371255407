"""The board's part of simulation.pdf: where tokens land, and what bridges and traps do."""

from dataclasses import replace

from deckc.artwork.board.plan import SMALLEST_SQUARE, plan_board, standard_plan
from deckc.artwork.board.squares import octagon
from deckc.artwork.board.track import draw_track
from deckc.artwork.design import HAIRLINE, INK, MUTED, WASH, Design
from deckc.artwork.flow import Flow
from deckc.compose.request import set_up
from deckc.model import Board, Deck, Square
from deckc.model.printing import PrintSettings, parse_poster
from deckc.playtest.simulation.race_results import BoardResults
from deckc.reports.charts import heat, heat_key
from deckc.reports.simulation_text import amount
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.colour import WHITE, ink_on
from deckc.shapes.outlines import circle, rectangle

_TALLEST = 560.0


def add_board(flow: Flow, results: BoardResults, own: Design) -> None:
    """`own` is the design of the deck as it was played, in its own language."""
    board = own.deck.board
    assert board
    visits = [each.value for each in results.visits]
    # Every team is on Start, so counting it would leave all the other squares pale.
    top = max(visits[1 : board.finish_square]) or 1
    flow.heading("Where tokens land")
    flow.paragraph("Arrivals on each square in one game, counting all teams.", keep=True)
    flow.add(_heat_map(own, board, visits, top, flow.width), keep=True)
    flow.add(heat_key(flow.design, top, "Arrivals a game"))
    if results.bridges or results.traps:
        flow.heading("Bridges and traps")
        about = "Turns are exact averages for one team, which needs {:.1f} to finish."
        if results.turns_alone:
            flow.paragraph(about.format(results.turns_alone), MUTED, keep=True)
    _bridges(flow, results)
    _traps(flow, results)


def _heat_map(design: Design, board: Board, visits: list[float], top: float, width: float) -> Block:
    """The printed board's track, bridges and chutes, with squares coloured by their visits."""
    area = _track_area(design.deck, board)
    track = draw_track(design, board, area)
    tiles = {}
    for number, box in enumerate(track.squares[: board.finish_square]):
        square = board.squares[number] if number < board.wait_square else None
        fill = heat(visits[number] / top) if number else WASH
        tile = _tile(design, square, number, f"{visits[number]:.2f}", fill, box.width)
        tiles[box.x, box.y] = Group(tile, box.x, box.y)
    # Each tile takes the place of the printed square that stands on its spot.
    shapes = [tiles.get((s.x, s.y), s) if isinstance(s, Group) else s for s in track.shapes]
    scale = min(width / area.width, _TALLEST / area.height)
    left = (width - area.width * scale) / 2
    return Block([Group(shapes, left, scale=scale)], width, area.height * scale)


def _track_area(deck: Deck, board: Board) -> Box:
    """The heat map winds as the plain poster does. Faults in it are for `validate` to name."""
    setup = set_up(deck, {}, []) or set_up(replace(deck, printing=PrintSettings()), {}, [])
    assert setup
    card, stacks = setup.layout.card, len(deck.categories)
    size = parse_poster(setup.settings.board_size or "")
    plan = size and plan_board(board, size, card, stacks)
    if not plan or plan.side < SMALLEST_SQUARE:
        plan = standard_plan(board, card, stacks)
    return plan.track._replace(x=0, y=0)


def _tile(
    design: Design, square: Square | None, number: int, visits: str, fill: str, side: float
) -> list[Shape]:
    """`square` is None for Wait."""
    stop, ink = bool(square and square.stop), ink_on(fill)
    outline = octagon(side) if stop else rectangle(Box(0, 0, side, side), side * 0.14)
    figure = design.fit(visits, side * 0.31, (side * 0.9, side), "on the heat map", ink)
    shapes: list[Shape] = [
        Path(outline, fill, INK if stop else HAIRLINE, side * (0.035 if stop else 0.015)),
        design.label(str(number), side * 0.19, ink).at(side * (0.17 if stop else 0.1), side * 0.04),
        figure.centred(side / 2, side * 0.51),
    ]
    if name := _name(square, number):
        shapes.append(design.label(name, side * 0.19, ink).centred(side / 2, side * 0.82))
    if square:
        x, y = side * (0.73 if stop else 0.8), side * 0.18
        shapes.append(Path(circle(x, y, side * 0.125), WHITE))
        shapes.append(design.badge(design.category(square.category), side * 0.11).centred(x, y))
    return shapes


def _name(square: Square | None, number: int) -> str:
    if square is None:
        return "Wait"
    kinds = {
        "Bridge": square.bridge is not None,
        "Trap": square.trap is not None,
        "Start": number == 0,
        "Stop": square.stop,
    }
    return next((name for name, holds in kinds.items() if holds), "")


def _bridges(flow: Flow, results: BoardResults) -> None:
    rows = [
        (
            f"{bridge.square} to {bridge.far_end}",
            amount(bridge.tries, 2),
            _turns(bridge.turns_saved),
            f"from {bridge.pays_from:.0%} accuracy" if bridge.pays_from else "never",
        )
        for bridge in results.bridges
    ]
    flow.table((1,) * 4, ("Bridge", "Tries a game", "Turns saved by a try", "Worth crossing"), rows)


def _traps(flow: Flow, results: BoardResults) -> None:
    rows = [
        (f"{trap.square} to {trap.foot}", amount(trap.slides, 2), _turns(trap.turns_lost))
        for trap in results.traps
    ]
    flow.table((1, 1, 2), ("Trap", "Slides a game", "Turns lost by a slide"), rows)


def _turns(turns: float | None) -> str:
    return "–" if turns is None else f"{turns:z.2f}".replace("-", "−")
