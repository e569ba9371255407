"""Reads the number that a text starts with, in digits or in English words."""

import re
from fractions import Fraction
from functools import cache

from deckc.lint.locale import Locale

Read = tuple[Fraction, str]
"""A value and the text after it."""

_SMALL = {
    **dict(zip(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
         "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
         "eighteen", "nineteen"),
        range(20), strict=True)),
    **dict(zip(
        ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
        range(20, 100, 10), strict=True)),
}  # fmt: skip
SCALES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9,
    "trillion": 10**12,
}  # fmt: skip
_PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6,
    "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12, "sixteenth": 16,
    "hundredth": 100, "thousandth": 1000, "millionth": 10**6,
}  # fmt: skip
FIRST_WORDS = (*_SMALL, *SCALES, "a ", "an ", "half", "minus", "negative")

_WHOLE_THEN_SYMBOL = re.compile("([1-9][0-9]*)((?: [A-Za-z/]{1,4})?)")  # The usual case, in short.
_SIGN = re.compile(r"([-+]) ?|(minus|negative) ", re.I)
_WORD = re.compile(r"[ -]?([A-Za-z]+)\b")
TEN_POWER = re.compile(r"(?: ?[x×*·X] ?10 ?\^ ?\(?|[eE])([-+]?[0-9]{1,2})\)?(?![.,]?[0-9])")
_POWER = re.compile(r"\^\(?([-+]?[0-9]{1,2})\)?(?![.,/]?[0-9])")
MIXED = re.compile(r"(?: and)? ([0-9]{1,2})/([1-9][0-9]{0,2})(?![.,]?[0-9])")
_OVER = re.compile(r" ?/ ?")
_OUT_OF = re.compile(r" (?:out of|in) ")
_AND = re.compile(r" and ", re.I)
_RUNS_ON = re.compile(r"[.,:/]?\d|[\^!]|\.\.")


def read_number(text: str, locale: Locale) -> Read | None:
    if simple := _WHOLE_THEN_SYMBOL.fullmatch(text):
        return Fraction(int(simple[1])), simple[2]
    sign = _SIGN.match(text)
    if sign and sign[2] and not locale.english:
        return None
    rest = text[sign.end() :] if sign else text
    read = _in_digits(rest, locale) or (_in_words(rest) if locale.english else None)
    if read is None or _RUNS_ON.match(read[1]):
        return None
    value, rest = read
    if locale.english and (out_of := _OUT_OF.match(rest)):
        whole = read_decimal(rest[out_of.end() :], locale) or _whole_words(rest[out_of.end() :])
        if whole and whole[0] and not whole[1]:
            value, rest = value / whole[0], ""
    return (-value if sign and sign[1] != "+" else value), rest


@cache
def _notations(decimal_comma: bool) -> list[tuple[re.Pattern[str], str]]:
    """Ways to write a decimal, each with its decimal mark."""

    def notation(group: str, mark: str) -> tuple[re.Pattern[str], str]:
        whole = rf"[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+|[1-9][0-9]*|0"
        return re.compile(rf"(?:(?:{whole})(?:[{mark}][0-9]+)?|[{mark}][0-9]+)(?![.,]?\d)"), mark

    # Where the comma is usual, `0.5` still has one reading, while `1.500` is fifteen hundred.
    return [notation(".", ","), notation("", ".")] if decimal_comma else [notation(",", ".")]


def read_decimal(text: str, locale: Locale) -> Read | None:
    for pattern, mark in _notations(locale.decimal_comma):
        if match := pattern.match(text):
            whole, _, places = match[0].partition(mark)
            digits = whole + places if whole.isdigit() else re.sub(r"\D", "", match[0])
            return Fraction(int(digits), 10 ** len(places)), text[match.end() :]
    return None


def _in_digits(text: str, locale: Locale) -> Read | None:
    read = read_decimal(text, locale)
    if read is None or not read[1]:
        return read
    value, rest = read
    if power := TEN_POWER.match(rest):
        value, rest = value * Fraction(10) ** int(power[1]), rest[power.end() :]
    elif (power := _POWER.match(rest)) and 0 < value <= 100 and value.denominator <= 100:
        value, rest = value ** int(power[1]), rest[power.end() :]
    elif (mixed := MIXED.match(rest)) and value.denominator == 1:
        value, rest = value + Fraction(int(mixed[1]), int(mixed[2])), rest[mixed.end() :]
    elif over := _OVER.match(rest):
        below = read_decimal(rest[over.end() :], locale)
        if below and below[0]:
            value, rest = value / below[0], below[1]
    return _scaled(value, rest) if locale.english else (value, rest)


def _next_word(text: str) -> tuple[str, str]:
    match = _WORD.match(text)
    return (match[1].lower(), text[match.end() :]) if match else ("", text)


def _scaled(value: Fraction, rest: str) -> Read:
    word, after = _next_word(rest)
    return _scaled(value * SCALES[word], after) if word in SCALES else (value, rest)


def _in_words(text: str) -> Read | None:
    word, after = _next_word(text)
    if word == "half":
        return _part_of(Fraction(1, 2), after)
    read = (Fraction(1), after) if word in ("a", "an") else _whole_words(text)
    if word in ("a", "an") and _next_word(after)[0] in SCALES:
        read = _whole_words(after)
    if read is None:
        return None
    value, rest = read
    word, after = _next_word(rest)
    if parts := _PARTS.get(word.removesuffix("s")):
        return _part_of(value / parts, after)
    if word == "point":
        place = Fraction(1)
        while _SMALL.get((digit := _next_word(after))[0], 10) < 10:
            place /= 10
            value, rest, after = value + _SMALL[digit[0]] * place, digit[1], digit[1]
    elif _AND.match(rest) and (extra := _in_words(after)) and extra[0] < 1:
        value, rest = value + extra[0], extra[1]
    return _scaled(value, rest)


def _part_of(value: Fraction, rest: str) -> Read:
    """Skip the words after a fraction, as in half *an* hour or a quarter *of a* million."""
    return _scaled(value, re.sub(r"^(?: of)? an?(?= )", "", rest))


def _whole_words(text: str) -> Read | None:
    total = group = 0
    rest = text
    while True:
        word, after = _next_word(rest)
        if word == "and" and (total or group) and not group % 100:
            word, after = _next_word(after)
        # Units may follow tens, but `two three` and `nineteen eighty` are not sums.
        room = 100 if not group % 100 else 10 if group % 100 >= 20 and not group % 10 else 0
        if word in _SMALL and _SMALL[word] < room and (_SMALL[word] or rest is text):
            group += _SMALL[word]
        elif word in SCALES and (group or rest is text):
            group = (group or 1) * SCALES[word]
            if SCALES[word] > 100:
                total, group = total + group, 0
        else:
            return None if rest is text else (Fraction(total + group), rest)
        rest = after
        if word == "zero":
            return Fraction(0), rest
