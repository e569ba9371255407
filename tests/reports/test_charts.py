from itertools import combinations

import pytest

from deckc.artwork.design import Design
from deckc.playtest.intervals import Estimate
from deckc.reports.charts import ALERT, MAIN, Bar, Mark, bar_chart, heat, histogram, ticks
from deckc.shapes import Path, bounds, text_boxes
from deckc.shapes.colour import WHITE, contrast
from tests.playtest.simulation.decks import race

DESIGN = Design(race(2))


def boxes(block, fill):
    paths = [shape for shape in block.shapes if isinstance(shape, Path) and shape.fill == fill]
    return [bounds([step for step in path.outline[0] if step]) for path in paths]


@pytest.mark.parametrize(
    ("top", "expected"),
    [(1, [0, 0.2, 0.4, 0.6, 0.8, 1]), (0.27, [0, 0.1, 0.2, 0.3]), (61, [0, 20, 40, 60, 80])],
)
def test_ticks_are_round_and_reach_the_top(top, expected):
    assert ticks(top) == expected


def test_bars_are_to_scale():
    bars = [Bar("a", Estimate(0.1, 0, 0.2)), Bar("b", Estimate(0.4, 0.3, 0.5))]
    short, long = boxes(bar_chart(DESIGN, bars, 300), MAIN)
    assert (short.x, 4 * short.width) == pytest.approx((long.x, long.width))


def test_a_value_on_the_limit_is_within_it():
    chart = histogram(DESIGN, [45, 45, 44.5, 45.5], (400, 150), "Minutes", Mark(45, "End"))
    (within,), (beyond,) = boxes(chart, MAIN), boxes(chart, ALERT)
    assert within.height == pytest.approx(3 * beyond.height)
    assert within.right < beyond.x


@pytest.mark.parametrize(
    "chart",
    [
        histogram(DESIGN, [3], (400, 150), "Minutes", Mark(1440, "End of the lesson")),
        histogram(DESIGN, [0, 90_000], (400, 150), "Minutes", Mark(1, "End of the lesson")),
        bar_chart(DESIGN, [Bar("x" * 90, Estimate(0, 0, 0), "0%")] * 2, 240, mark=Mark(1, "All")),
    ],
)
def test_labels_stay_apart_and_inside_at_the_extremes(chart):
    texts = [box for _, box in text_boxes(chart.shapes)]
    assert all(box.x >= -0.01 and box.right <= chart.width + 0.01 for box in texts)
    assert not any(first.overlaps(second) for first, second in combinations(texts, 2))


def test_heat_darkens_steadily_so_that_it_reads_in_grey():
    darkness = [contrast(heat(step / 10), WHITE) for step in range(11)]
    assert darkness == sorted(set(darkness))
