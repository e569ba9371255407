"""Reads a text that is a range of amounts: closed, open-ended or in words."""

import re
from fractions import Fraction
from math import inf
from typing import NamedTuple

from deckc.lint.english import word_set
from deckc.lint.locale import Locale
from deckc.lint.quantities.quantity import LONGEST, Quantity, read_quantity
from deckc.lint.quantities.units import ONE

_MORE = "more|greater|higher|larger|bigger|longer|older|faster|hotter|warmer|heavier|taller"
_LESS = "less|fewer|lower|smaller|shorter|younger|slower|colder|cooler|lighter"
# Each form: what stands before the amount, or after it; whether that is the low end; whether
# the end itself belongs to the range.
_OPEN_ENDED = (
    (rf"≥|>=|at least|(?:no|not) (?:{_LESS}) than|(?:{_MORE}) than or equal to|a minimum of",
     rf"or (?:{_MORE}|above|over)|and (?:up|above|over|{_MORE})", True, True),
    (rf"≤|<=|at most|up to|(?:no|not) (?:{_MORE}) than|(?:{_LESS}) than or equal to|a maximum of",
     rf"or (?:{_LESS}|below|under)|and (?:below|under|{_LESS})", False, True),
    (rf">|(?:{_MORE}) than|over|above|beyond|exceeding|in excess of", "", True, False),
    (rf"<|(?:{_LESS}) than|under|below", "", False, False),
)  # fmt: skip
_SIGNS = re.compile("[-—<>≤≥+]")
_WORDS = word_set(
    "than to or and over under above below least most beyond exceeding excess minimum maximum "
    "through"
)


class Range(NamedTuple):
    low: Fraction | float
    high: Fraction | float
    holds_low: bool
    holds_high: bool
    kind: object
    """Only ranges of one kind can be compared."""

    @classmethod
    def at(cls, quantity: Quantity) -> "Range":
        return cls(quantity.value, quantity.value, True, True, quantity.kind)

    def shared(self, other: "Range") -> "Range | None":
        """The overlap of two ranges, if they have one."""
        low, open_low = max((r.low, not r.holds_low) for r in (self, other))
        high, holds_high = min((r.high, r.holds_high) for r in (self, other))
        meet = low < high or (low == high and holds_high and not open_low)
        both = Range(low, high, not open_low, holds_high, self.kind)
        return both if meet and self.kind == other.kind else None


def read_range(text: str, locale: Locale) -> Range | None:
    """The range that a text is, if any. Outside English, only dashes and signs are read."""
    if len(text) > LONGEST or (_WORDS.isdisjoint(text.lower().split()) and not _SIGNS.search(text)):
        return None
    text = re.sub(r"(?i)^(?:about|around|approximately|roughly) ", "", text)
    # The one amount that is named where others have a unit: "pH below 7".
    named = re.fullmatch(r"(?:[Aa] )?pH ?(?:of |is )?(.+)", text)
    if named and (span := read_range(named[1], locale)):
        return span._replace(kind=Quantity(Fraction(), ONE, "pH").kind)
    return _two_limits(text, locale) or _closed(text, locale) or _open_ended(text, locale)


def _two_limits(text: str, locale: Locale) -> Range | None:
    """Read a range worded like "more than 5 but less than 10 m"."""
    parts = re.split(r",? (?:but|and) |, ", text)
    if len(parts) != 2 or not (second := _limit(parts[1], locale)):
        return None
    if not (first := _limit(parts[0], locale)):
        return None
    return _beyond(_completed(first[0], second[0]), *first[1:]).shared(_beyond(*second))


def _closed(text: str, locale: Locale) -> Range | None:
    opening = re.match(r"(?i)(between|from) ", text) if locale.english else None
    between = bool(opening and opening[1].lower() == "between")
    body = text[opening.end() :] if opening else text
    words = "| to | through " + ("| and " if between else "") if locale.english else ""
    # A dash between two words is a hyphen, as in "twenty-five".
    for joint in re.finditer(rf"(?<=\S) ?[-—] ?(?=[-$.\d]){words}", body):
        low = read_quantity(body[: joint.start()], locale)
        high = read_quantity(body[joint.end() :], locale)
        if not (low and high) or re.match(r"[-\d]", high.tail):
            continue
        low = _completed(low, high)
        scale = re.search(r"\d (thousand|million|billion)\b", body[joint.end() :])
        if scale and not re.search("[a-z]", body[: joint.start()]):  # 2 to 3 million
            scaled = read_quantity(f"{body[: joint.start()]} {scale[1]}", locale)
            if scaled and scaled.number < high.number:
                low = low._replace(number=scaled.number)
        high = high._replace(lead=high.lead or low.lead)
        if low.kind == high.kind and (low.value < high.value or (opening and low != high)):
            ends = sorted((low.value, high.value))
            return Range(ends[0], ends[1], not between, not between, low.kind)
    return None


def _completed(first: Quantity, second: Quantity) -> Quantity:
    """In `5 to 10 m of rope`, the first end takes its unit and its noun from the second."""
    unit = second.unit if first.unit is ONE and not first.tail else first.unit
    return first._replace(unit=unit, tail=first.tail or second.tail)


def _open_ended(text: str, locale: Locale) -> Range | None:
    limit = _limit(text, locale)
    return _beyond(*limit) if limit else None


def _limit(text: str, locale: Locale) -> tuple[Quantity, bool, bool] | None:
    if not (locale.english or re.match(r"[<>≤≥]|\d+\+", text)):
        return None
    # "50+" and "5+ years" are ranges, but a bare "2+" is an ion's charge.
    text = re.sub(r"^(\d(?=\+ \w{2})|[\d,.]{2,})\+(?= \w|$)", r"≥\1", text)
    for before, after, is_low, inclusive in _OPEN_ENDED:
        amount, found = re.subn(rf"(?i)^(?:{before}) ?", "", text)
        if after and not found:
            amount, found = re.subn(rf"(?i) (?:{after})\b(?! than)", "", text)
        if found and (quantity := read_quantity(amount, locale)):
            return quantity, is_low, inclusive
    return None


def _beyond(limit: Quantity, is_low: bool, inclusive: bool) -> Range:
    if is_low:
        return Range(limit.value, inf, inclusive, False, limit.kind)
    return Range(-inf, limit.value, False, inclusive, limit.kind)
