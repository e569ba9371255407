"""Arranges the illustrated board, and draws it from the ground up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckc.artwork.board.landscape import links as link_art
from deckc.artwork.board.landscape.clearance import Clearance
from deckc.artwork.board.landscape.footer import stack_tabs
from deckc.artwork.board.landscape.plan import LandscapePlan
from deckc.artwork.board.landscape.road import EDGE, Road, lay_road
from deckc.artwork.board.landscape.routes import HALF_WIDTH, Link, find_links
from deckc.artwork.board.landscape.scenery import Item, scatter
from deckc.artwork.board.landscape.squares import draw_road
from deckc.artwork.board.landscape.water import SHORE, Water, find_waters, water_outline
from deckc.artwork.design import Design
from deckc.artwork.ornament import covering
from deckc.artwork.scenes.scene import Scatter, Scene
from deckc.artwork.scenes.table import BARE, scene_of
from deckc.model import Board
from deckc.model.printing import MM
from deckc.shapes import Bitmap, Box, Group, Path, Point, Shape
from deckc.shapes.blocks import boxed
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import rectangle

_ON_THE_SKYLINE = 3
"""How many of a team's own pictures stand in the header."""


class Landscape(NamedTuple):
    """Where everything on the board is."""

    road: Road
    links: list[Link]
    waters: list[Water]
    scenery: list[Item]

    @property
    def squares(self) -> list[Box]:
        return [Box(*place.centre, 0, 0).grown(place.radius * 0.8) for place in self.road.places]


def arrange(design: Design, board: Board, plan: LandscapePlan) -> Landscape:
    bare = bool(_own_background(design, board))
    own = Scatter(board.scenery[_ON_THE_SKYLINE:], (0.5, 0.85), 2.2, once=True)
    # Black and white is for saving ink, so only what stands out is drawn.
    spread = 1 if design.theme.in_colour else 2
    scenery = () if bare else scene_of(design).scenery
    kinds = (own, *(kind._replace(apart=kind.apart * spread) for kind in scenery))
    return _arranged(board, repr(board), plan, design.backward, bare, kinds)


@lru_cache(maxsize=16)  # Each table set, and each save in the editor, draws the same board.
def _arranged(
    board: Board,
    looks: str,
    plan: LandscapePlan,
    backward: bool,
    bare: bool,
    kinds: tuple[Scatter, ...],
) -> Landscape:
    """`looks` is only for the cache: boards that differ only in their looks are equal."""
    side = plan.side
    road = lay_road(board, plan.track, side, plan.size.width if backward else None)
    taken = Clearance(plan.size, side / 5, side * 0.8)
    taken.add_discs(road.curve.points, EDGE * side * 1.02)
    for place in road.places:
        taken.add_discs([place.centre], place.radius * 1.06 if place.radius > EDGE * side else 0)
    links = find_links(board, plan, road, taken)
    waters = [] if bare else find_waters(road, links, taken, plan.track)
    # The road's shadow, the mouths of tunnels, and the splash at the foot of a chute.
    taken.add_discs([(x, y + side * 0.07) for x, y in road.curve.points], EDGE * side * 1.02)
    for link in links:
        taken.add_discs(link.curve.part(0, link.curve.length, side / 6), side * (HALF_WIDTH + 0.07))
        taken.add_discs(_tunnel_mouths(road, link), side * 0.35)
        taken.add_discs([link.curve.points[-1]], side * (0.4 if link.is_bridge else 0.72))
    area = plan.track._replace(height=plan.legend.y - plan.track.y)
    return Landscape(road, links, waters, scatter(kinds, taken, waters, area, side))


def _own_background(design: Design, board: Board) -> Bitmap | None:
    own = design.pictures.get(board.background) if design.theme.in_colour else None
    return own or design.background("board")


def _tunnel_mouths(road: Road, link: Link) -> Iterator[Point]:
    """Where the link passes an edge of the road, apart from its own two ends."""
    side, curve = road.side, link.curve
    if curve.length < 1.6 * side:
        return
    points = curve.part(side * 0.4, curve.length - side * 0.4, side / 10)
    under = [road.covers(point) for point in points]
    yield from (p for p, (a, b) in zip(points, pairwise(under), strict=False) if a != b)


def draw_landscape(
    design: Design, board: Board, plan: LandscapePlan, landscape: Landscape
) -> list[Shape]:
    """All but the legend. The background runs beyond the poster's edges."""
    scene, (road, links, waters, scenery) = scene_of(design), landscape
    whole, side = Box(0, 0, *plan.size), plan.side
    if picture := _own_background(design, board):
        shapes: list[Shape] = [
            covering(picture, whole.grown(4 * MM), rectangle(whole.grown(4 * MM)))
        ]
    else:
        shapes = scene.backdrop(design, whole, plan.header.height)
    shapes += _header(design, scene, board, plan, landscape, with_skyline=not picture)
    banks = rectangle(whole.grown(-scene.margin * plan.header.height if scene.margin else 5 * MM))
    shapes.append(Group(_waters(design, scene, waters, side), clip=banks))
    shapes += [drawn for item in scenery if (drawn := draw_item(design, scene, item))]
    layers = [
        (link_art.bridge if link.is_bridge else link_art.chute)(design, link.curve, side)
        for link in sorted(links, key=lambda link: link.is_bridge)
    ]
    shapes += [shape for layer in layers for shape in layer.below]
    mouths = [mouth for link in links for mouth in _tunnel_mouths(road, link)]
    shapes += link_art.tunnel_mouths(design, mouths, side)
    shadow = None if picture else design.theme.wash(scene.colours.shadow)
    shapes += draw_road(design, board, road, scene.colours.kerb, shadow)
    shapes += [shape for layer in layers for shape in layer.above]
    return shapes + stack_tabs(design, plan.stacks)


def draw_item(design: Design, scene: Scene, item: Item) -> Shape | None:
    name, box = item
    if name in scene.marks:
        shapes = design.kept(("scenery", name), lambda: scene.marks[name](design))
        return Group(shapes, box.x, box.y, scale=box.width / 100, reuse=True)
    # A line drawing's outline lies just outside its picture.
    picture = design.art(name, box.width * 0.96, box.height * 0.96)
    return picture and picture.centred(*box.centre)


def _waters(design: Design, scene: Scene, waters: Sequence[Water], side: float) -> list[Shape]:
    theme = design.theme
    shore = side * SHORE if theme.in_colour else 0.7
    layers = ((shore, theme.ink(scene.colours.shore)), (0.0, theme.fill(scene.colours.water)))
    return [
        Path(outline, colour)
        for grown, colour in layers
        for water in waters
        for outline in water_outline(water, grown)
    ]


def _header(
    design: Design,
    scene: Scene,
    board: Board,
    plan: LandscapePlan,
    landscape: Landscape,
    with_skyline: bool,
) -> list[Shape]:
    width, margin = plan.size.width, plan.header.height * 0.07
    tops = [place.centre[1] - place.radius * 1.05 for place in landscape.road.places]
    tops += [y - plan.side * 0.35 for link in landscape.links for _, y in link.curve.points]
    height = min(plan.header.bottom, *tops) - 1
    logo = design.logo(width * 0.08, height * 0.45)
    logo = logo and boxed(logo, (2 * MM, 2 * MM), WHITE, design.accent, 2 * MM)
    room = width * (0.36 if logo else 0.4)
    title = scene.title(design, room, height - margin, "across the top of the board")
    row = design.row([title, logo], margin * 2)
    start = plan.track.x + margin * 2
    used = start + row.width + margin * 2
    rest = width - used - plan.track.x
    beside = Box(design.left(used, rest, width), 0, rest, height)
    painter = scene if with_skyline else BARE
    skyline = painter.skyline(design, beside, board.scenery[:_ON_THE_SKYLINE])
    return [*skyline, row.at(design.left(start, row.width, width), (height - row.height) / 2)]
