"""Works out one side of an equation, both as bare numbers and with its units."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckc.lint.quantities.units import ONE, Unit
from deckc.lint.sums.tokens import Amount, Token

_MOST_TOKENS = 120


class Value(NamedTuple):
    number: float
    """With the units ignored. It is NaN where that means nothing, as in `1 km + 500 m`."""
    base: float
    """In base units."""
    unit: Unit | None
    """None where the units can't be followed, as in `50 − 20 N`."""


class Side(NamedTuple):
    value: Value
    amounts: tuple[Amount, ...]
    signs: frozenset[str]
    """Its operators, without brackets or a leading minus."""
    unlike: tuple[str, str] | None
    """Two units that it adds, though they measure different things."""


class _Unreadable(Exception):
    pass


def read_side(tokens: Sequence[Token]) -> Side | None:
    """None unless all the tokens make one expression, whose meaning is plain."""
    if not 0 < len(tokens) <= _MOST_TOKENS or any(t.kind == "unknown" for t in tokens):
        return None
    parser = _Parser(tokens)
    try:
        value = parser.sum()
    except (_Unreadable, ArithmeticError, ValueError):
        return None
    if parser.position < len(tokens) or not math.isfinite(value.base):
        return None
    amounts = tuple(token.amount for token in tokens if token.amount)
    return Side(value, amounts, frozenset(parser.signs), parser.unlike)


class _Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.position = 0
        self.signs: set[str] = set()
        self.unlike: tuple[str, str] | None = None

    def take(self, *signs: str) -> str:
        token = self.tokens[self.position] if self.position < len(self.tokens) else None
        if token is None or token.kind != "sign" or token.text not in signs:
            return ""
        self.position += 1
        return token.text

    def sum(self) -> Value:
        start = self.position
        total = self.product()
        first = self._lone_amount(start)
        while sign := self.take("+", "-"):
            self.signs.add(sign)
            start = self.position
            term = self.product()
            other = self._lone_amount(start)
            # `5 N left + 3 N right` and `2 dollars + 50 cents` say more than their numbers.
            nouns = {each.noun for each in (first, other) if each and each.noun}
            if len(nouns) > 1 and nouns != {"proton", "neutron"}:
                raise _Unreadable
            if first and other and _measure_unlike_things(first.unit, other.unit):
                self.unlike = first.symbol, other.symbol
            total = _added(total, term, 1 if sign == "+" else -1)
            first = first if first and first.noun else other or first
        return total

    def _lone_amount(self, start: int) -> Amount | None:
        return self.tokens[start].amount if self.position == start + 1 else None

    def product(self) -> Value:
        value = self.neighbours()
        while sign := self.take("*", "/"):
            self.signs.add(sign)
            value = _times(value, self.neighbours(), 1 if sign == "*" else -1)
        return value

    def neighbours(self) -> Value:
        """Factors with no sign between them bind first: `6/2π` is 6 ÷ (2π)."""
        value = self.signed()
        while self.take("·"):
            self.signs.add("*")
            value = _times(value, self.signed(), 1)
        return value

    def signed(self) -> Value:
        start = self.position
        if sign := self.take("-", "+"):
            # Set apart at the start, it is a dash, or goes on from the words before it.
            if start == 0 and self.tokens[1:2] and self.tokens[0].end < self.tokens[1].start:
                raise _Unreadable
            value, factor = self.signed(), -1 if sign == "-" else 1
            return Value(factor * value.number, factor * value.base, value.unit)
        if self.take("√"):
            self.signs.add("^")
            return _raised(self.signed(), 0.5)
        value = self.atom()
        if not self.take("^"):
            return value
        self.signs.add("^")
        exponent = self.signed()
        power = _raised(value, exponent.number)
        # In `3^2 m`, the unit belongs to the whole power.
        unit = exponent.unit or ONE
        return power if unit is ONE else _times(power, Value(1, float(unit.size), unit), 1)

    def atom(self) -> Value:
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise _Unreadable
            return value
        amount = self.tokens[self.position].amount if self.position < len(self.tokens) else None
        if amount is None:
            raise _Unreadable
        self.position += 1
        return Value(amount.number, amount.number * float(amount.unit.size), amount.unit)


def _measure_unlike_things(one: Unit, other: Unit) -> bool:
    return bool(one.dimension and other.dimension) and one.dimension != other.dimension


def _added(one: Value, other: Value, sign: int) -> Value:
    number, base = one.number + sign * other.number, one.base + sign * other.base
    if not (one.unit and other.unit) or one.unit.dimension != other.unit.dimension:
        return Value(number, number, None)
    if one.unit.size == other.unit.size:
        return Value(number, base, one.unit)
    if not one.unit.dimension:
        raise _Unreadable  # `50 + 10%` may be 55.
    return Value(math.nan, base, one.unit)


def _times(one: Value, other: Value, power: int) -> Value:
    unit = one.unit.times(other.unit, power) if one.unit and other.unit else None
    if power < 0:
        return Value(one.number / other.number, one.base / other.base, unit)
    return Value(one.number * other.number, one.base * other.base, unit)


def _raised(value: Value, exponent: float) -> Value:
    unit = value.unit
    if unit and unit != ONE:
        unit = ONE.times(unit, int(exponent)) if exponent in range(-4, 5) else None
    return Value(math.pow(value.number, exponent), math.pow(value.base, exponent), unit)
