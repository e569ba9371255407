"""A chart's axis: its range, its steps and its numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckc.figures.diagram import BadDiagram
from deckc.figures.numbers import number_text
from deckc.figures.parts import Label, Part
from deckc.figures.sketch import Sketch
from deckc.shapes import Block

_MOST_STEPS = 40


@dataclass(frozen=True)
class Axis(Part):
    label: Label
    min: float | None = None
    max: float | None = None
    step: float | None = None
    numbers: bool = True


class Scale(NamedTuple):
    low: float
    high: float
    ticks: list[float]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def scale_for(axis: Axis, values: Sequence[float], name: str, what: str = "A point") -> Scale:
    # From zero, unless that would squeeze the points into a corner, as it would years.
    narrow = 0.75 * max(values) < min(values) < max(values)
    low = (min(values) if narrow else min(0, *values)) if axis.min is None else axis.min
    high = max(values) if axis.max is None else axis.max
    if min(values) < low or max(values) > high:
        message = f"{what} lies outside the {name} axis, which runs from {low:g} to {high:g}."
        raise BadDiagram(message, "widen `min` and `max`, or leave them out")
    if high - low <= max(abs(high) * 1e-9, 1e-30):
        high = low + max(abs(low), 1)
    power = 10 ** math.floor(math.log10((high - low) / 5))
    step = axis.step or next(n * power for n in (1, 2, 5, 10) if (high - low) / (n * power) <= 5)
    if (high - low) / step > _MOST_STEPS:
        message = f"The {name} axis would have more than {_MOST_STEPS} steps."
        raise BadDiagram(message, "give a larger `step`, or leave it out")
    low = math.floor(low / step + 1e-9) * step if axis.min is None else low
    high = math.ceil(high / step - 1e-9) * step if axis.max is None else high
    high = high if high > low else low + step
    first = low if axis.step and axis.min is not None else math.ceil(low / step - 1e-9) * step
    count = int((high - first) / step + 1e-9) + 1
    ticks = (first + n * step for n in range(count))
    return Scale(low, high, [0.0 if abs(tick) < step * 1e-9 else tick for tick in ticks])


def axis_numbers(axis: Axis, scale: Scale, sketch: Sketch) -> list[tuple[float, Block]]:
    ticks = scale.ticks if axis.numbers else []
    return [(tick, sketch.text(number_text(tick, sketch.design.words))) for tick in ticks]


def fine_ticks(scale: Scale, values: Sequence[float], most: float) -> list[float]:
    """At `most` this many lesser ticks, if with them every value could be read off exactly."""
    if len(scale.ticks) < 2:
        return []
    first, step = scale.ticks[0], scale.ticks[1] - scale.ticks[0]
    for parts in (1, 2, 5):
        counts = [(value - first) * parts / step for value in values]
        if (scale.high - scale.low) / step * parts <= most and all(
            abs(n - round(n)) < 1e-6 for n in counts
        ):
            ticks = (
                first + n * step / parts
                for n in range(-parts, len(scale.ticks) * parts)
                if n % parts
            )
            return [tick for tick in ticks if scale.low < tick < scale.high]
    return []


def thinned(
    numbers: list[tuple[float, Block]], length: float, needs: list[float]
) -> list[tuple[float, Block]]:
    """Every number, or every second or third where they would touch."""
    if len(numbers) < 2:
        return numbers
    step = math.ceil(max(needs) * (len(numbers) - 1) / length)
    zero = next((n for n, (value, _) in enumerate(numbers) if value == 0), 0)
    return numbers[zero % step :: step]
