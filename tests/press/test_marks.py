import pytest

from deckc.model.printing import MM, PAPERS
from deckc.press.imposition import plan_grid
from deckc.press.marks import cut_marks
from deckc.reading.layouts import read_layout, shipped_layouts
from deckc.resources import LAYOUTS
from deckc.shapes import bounds


def marks(name, paper, duplex):
    """The slots, and the box of each mark."""
    layout = read_layout(LAYOUTS / f"{name}.yaml", [])
    grid = None if layout.stock or layout.one_per_page else plan_grid(layout, PAPERS[paper], duplex)
    paths = cut_marks(layout, grid.page, grid.slots, duplex == "fold") if grid else []
    boxes = [bounds([step for step in part if step]) for path in paths for part in path.outline]
    return grid.slots if grid else [], [box.grown(0.02) for box in boxes]


@pytest.mark.parametrize("duplex", ["long-edge", "fold"])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_cut_is_marked_and_no_mark_shows_on_a_card_cut_1_mm_off(paper, duplex):
    for name in shipped_layouts():
        slots, boxes = marks(name, paper, duplex)
        filled = name == "poker-tight" and paper in ("letter", "tabloid")
        for slot in slots:
            for x in (slot.x, slot.right, *[slot.centre[0]] * (duplex == "fold" and not filled)):
                assert any(abs(box.centre[0] - x) < 0.01 for box in boxes), name
            for y in (slot.y, slot.bottom):
                assert any(abs(box.centre[1] - y) < 0.01 for box in boxes), name
        showing = [box for box in boxes if any(box.overlaps(slot.grown(MM)) for slot in slots)]
        if filled:
            # Three rows fill all that a printer reaches: a 1 mm tick at each outer corner.
            assert all(max(box[2:]) < 1.1 * MM for box in showing)
        else:
            assert showing == [], name
