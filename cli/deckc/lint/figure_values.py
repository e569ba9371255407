"""The values that a diagram shows and hides, for comparing with the rest of its card."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckc.figures.bars import Bars
from deckc.figures.circuit import Circuit
from deckc.figures.circuit_symbols import Component
from deckc.figures.forces import ForceDiagram
from deckc.figures.particles import Particles
from deckc.figures.table import Table
from deckc.findings import Trail
from deckc.lint.locale import Locale
from deckc.lint.quantities import Quantity, read_quantity
from deckc.lint.quantities.units import ONE, read_unit
from deckc.lint.spelling import readable
from deckc.model.figure import Figure

_UNIT_IN_HEADING = re.compile(r"[(\[](.+)[)\]]$|(?: / | in |, )(.+)$")


class FigureValue(NamedTuple):
    text: str
    trail: Trail
    """Its path below the card's `figure`."""
    hidden: bool
    amount: Quantity | None = None
    """With its unit, which may come from a heading."""
    heading: str = ""


def figure_values(figure: Figure, locale: Locale) -> list[FigureValue]:
    values = []
    for each in figure.texts():
        text = readable(each.text)
        value = FigureValue(text, each.trail, each.hidden, read_quantity(text, locale))
        values.append(_in_table(value, figure) if isinstance(figure, Table) else value)
    return [*values, *_drawn_values(figure, locale)]


def _in_table(value: FigureValue, table: Table) -> FigureValue:
    _, part, row, column, *_ = (*value.trail, 0)
    if part != "rows" or not (isinstance(row, int) and isinstance(column, int)):
        return value
    labels = [*table.headings[column : column + 1], *table.rows[row][: min(column, 1)]]
    return _under(value, *(label.text for label in labels))


def _under(value: FigureValue, *headings: str) -> FigureValue:
    """The value with its headings, and the unit that one of them names, as `Mass (g)` does."""
    amount = value.amount
    for heading in map(readable, headings):
        named = _UNIT_IN_HEADING.search(heading)
        unit, rest = read_unit(named[1] or named[2]) if named else (None, "")
        if amount and amount.unit is ONE and unit and not rest:
            amount = amount._replace(unit=unit)
    return value._replace(amount=amount, heading=readable(" ".join(headings)))


def _drawn_values(figure: Figure, locale: Locale) -> Iterator[FigureValue]:
    """Those that are no text of the author's: sizes, heights, symbols and states."""
    if isinstance(figure, ForceDiagram) and figure.numbered:
        for index, force in enumerate(figure.arrows):
            text = f"{force.size_text} {readable(figure.unit)}".strip()
            amount = _number(force.size, readable(figure.unit))
            trail = ("forces", "arrows", index, "size")
            yield FigureValue(text, trail, force.hides("size"), amount, readable(force.label))
    elif isinstance(figure, Bars) and (figure.axis.numbers or figure.values):
        for index, bar in enumerate(figure.bars):
            path = ("bars", "bars", index, "value")
            value = FigureValue(bar.value_text, path, bar.hidden, _number(bar.value))
            yield _under(value, figure.axis.label.text)
    elif isinstance(figure, Circuit) and locale.english:
        for part in figure.walk():
            if isinstance(part, Component):
                yield FigureValue(part.part, ("circuit", "parts"), part.hidden)
    elif isinstance(figure, Particles) and locale.english:
        for index, box in enumerate(figure.boxes):
            yield FigureValue(box.state, ("particles", "boxes", index, "state"), box.hidden)


def _number(number: float, unit: str = "") -> Quantity | None:
    return read_quantity(f"{float(number)!r} {unit}".strip(), Locale("en", False))
