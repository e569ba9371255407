"""A number or a text as a cell with a number format shows it."""

import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import takewhile

from deckc.reading.tables.format_codes import Condition, Section, Token, UnknownFormat, parse_format

_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)
_LONGEST_FORMAT = 255
# A section's tokens, one letter each, show which of the three ways to write a number it asks for.
_LETTERS = {"digit": "0", "point": ".", "comma": ",", "power": "E", "slash": "/", "general": "G"}
_FRACTION = re.compile(
    r"(?P<whole>[^/]*0[^0/]+)?(?P<lead>[^0/]*)(?P<top>0+) */ *(?P<bottom>[0n]+)[^0]*"
)


def shown_number(value: float, code: str = "General") -> str:
    """Empty if the format hides the number. Raises `UnknownFormat`."""
    if code in ("General", "@", "") or not math.isfinite(value):
        return _general(value)
    if len(code) > _LONGEST_FORMAT:
        raise UnknownFormat
    section, signed = _section_for(value, parse_format(code).numbers)
    if section is None:
        return _general(value)
    size = Decimal(f"{abs(value):.15g}") * (100 if section.has("percent") else 1)
    text, is_zero = _written(size, section)
    text = re.sub(" +", " ", text).strip()
    return f"-{text}" if value < 0 and signed and text and not is_zero else text


def shown_text(text: str, code: str) -> str:
    """Empty if the format hides the text."""
    try:
        section = None if code in ("General", "@") else parse_format(code).text
    except UnknownFormat:
        return text
    if section is None:
        return text
    return "".join(text if token.kind == "text" else token.text for token in section.tokens)


def _general(value: float) -> str:
    text = f"{value:.15g}"
    return format(Decimal(text), "f") if 1e-9 <= abs(value) < 1e15 else text.upper()


def _section_for(value: float, sections: Sequence[Section]) -> tuple[Section | None, bool]:
    """The section that shows a value, and whether a negative value gets a minus before it."""
    if not sections:
        return None, True
    first, *others = sections
    if not others:
        return (first if not first.condition or first.condition.holds(value) else None), True
    second, third = others[0], others[1] if len(others) > 1 else None
    own = first.condition or Condition(">" if third or second.condition else ">=", 0)
    if own.holds(value):
        negative = own.test in ("<", "<=") and own.limit == 0 and not third
        return first, not (negative or (own.limit <= 0 and _has_dash(first.tokens)))
    if second.condition.holds(value) if second.condition else value < 0 or not third:
        # The second section is for negative numbers alone, unless a condition says otherwise.
        negative = own.limit == 0 and own.test in (">", ">=", "=")
        return second, not (negative or _has_dash(second.tokens))
    return third, not (third and _has_dash(third.tokens))


def _has_dash(tokens: Sequence[Token]) -> bool:
    """Whether a minus or a dash is written before the digits."""
    lead = takewhile(lambda token: token.kind == "literal", tokens)
    return any(dash in token.text for token in lead for dash in "-−–—")


def _written(size: Decimal, section: Section) -> tuple[str, bool]:
    """A number without its sign, and whether it has been rounded to zero."""
    tokens = section.tokens
    letters = "".join(map(_letter, tokens))
    if "G" in letters:
        if "0" in letters:
            raise UnknownFormat
        general = _general(float(size))
        return "".join(general if t.kind == "general" else t.text for t in tokens), False
    if "0" not in letters:
        return _literally(tokens), False
    if fraction := _FRACTION.fullmatch(letters):
        return _fraction(Fraction(size), tokens, fraction)
    if letters.count("E") > 1 or re.search(r"0 */ *[0n]|\..*\..*0|E.*\..*0|E[^0]*$", letters):
        raise UnknownFormat
    if "E" in letters:
        return _scientific(size, tokens, letters.index("E")), not size
    return _decimal(size, tokens)


def _letter(token: Token) -> str:
    if token.kind != "literal":
        return _LETTERS.get(token.kind, "x")
    return "n" if re.fullmatch("[1-9]", token.text) else " " if token.text == " " else "x"


def _literally(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)


def _decimal(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    kept: list[Token] = []
    grouped = False
    for index, token in enumerate(tokens):
        if token.kind != "comma" or not kept or kept[-1].kind not in ("digit", "point"):
            kept.append(token)
        elif next((t.kind for t in tokens[index:] if t.kind != "comma"), "") == "digit":
            grouped = True
        else:
            size = size.scaleb(-3)  # A comma after the digits counts in thousands.
    point = next((n for n, token in enumerate(kept) if token.kind == "point"), len(kept))
    before, after = kept[:point], kept[point + 1 :]
    places = sum(token.kind == "digit" for token in after)
    rounded = _WIDE.quantize(size, Decimal(1).scaleb(-places))
    whole, _, decimals = format(rounded, "f").partition(".")
    tail, shows_decimals = _decimals(decimals, after)
    # `#` shows nothing for zero. Unless a dash stands for it, as in accounts, a card needs the 0.
    whole = whole.lstrip("0") if shows_decimals or _has_dash(before) else whole
    return _whole(whole, before, grouped) + "." * shows_decimals + tail, not rounded


def _whole(digits: str, tokens: Sequence[Token], grouped: bool = False) -> str:
    """Fill the places from the right. The first place takes the digits that are left over."""
    places = [index for index, token in enumerate(tokens) if token.kind == "digit"]
    if not places:
        return _literally(tokens) + digits
    zeros = next((len(places) - n for n, at in enumerate(places) if tokens[at].text == "0"), 0)
    signs = [
        digit + "," * (grouped and n > 0 and n % 3 == 0)
        for n, digit in enumerate(reversed(digits.rjust(zeros, "0")))
    ]
    filled = dict(zip(reversed(places), signs, strict=False))
    filled[places[0]] = "".join(reversed(signs[len(places) - 1 :]))
    return "".join(filled.get(n, "") if t.kind == "digit" else t.text for n, t in enumerate(tokens))


def _decimals(digits: str, tokens: Sequence[Token]) -> tuple[str, bool]:
    """What follows the point, and whether that has any digit."""
    places = "".join(token.text for token in tokens if token.kind == "digit")
    shown = digits.rstrip("0").ljust(places.rfind("0") + 1, "0")
    remaining = iter(shown)
    return "".join(next(remaining, "") if t.kind == "digit" else t.text for t in tokens), bool(
        shown
    )


def _scientific(size: Decimal, tokens: Sequence[Token], at: int) -> str:
    mantissa, mark, exponent = tokens[:at], tokens[at].text, tokens[at + 1 :]
    whole, _, decimals = "".join(map(_letter, mantissa)).partition(".")
    # With `##0.0E+0`, the power is a multiple of three.
    step, power = whole.count("0") or 1, size.adjusted() if size else 0
    power -= power % step
    last_place = Decimal(1).scaleb(-decimals.count("0"))
    if _WIDE.quantize(size.scaleb(-power), last_place) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    return (
        _decimal(size.scaleb(-power), mantissa)[0]
        + mark[0]
        + sign
        + _whole(str(abs(power)), exponent)
    )


def _fraction(size: Fraction, tokens: Sequence[Token], parts: re.Match[str]) -> tuple[str, bool]:
    start, end = parts.span("bottom")
    bottom = _literally(tokens[start:end])
    if re.fullmatch(r"[1-9]\d*", bottom):
        denominator = int(bottom)
    else:
        denominator = size.limit_denominator(10 ** len(bottom) - 1).denominator
    numerator = math.floor(size * denominator + Fraction(1, 2))
    top, after = parts.start("top"), _literally(tokens[end:])
    if parts["whole"] is None:
        return f"{_literally(tokens[:top])}{numerator}/{denominator}{after}", not numerator
    whole, rest = divmod(numerator, denominator)
    last = parts["whole"].rindex("0") + 1
    grouped = any(token.kind == "comma" for token in tokens[:last])
    places = [token for token in tokens[:last] if token.kind != "comma"]
    written = _whole(str(whole) if whole or not rest else "", places, grouped)
    if rest:
        written += (
            f"{_literally(tokens[last:top]) if written[-1:].isdigit() else ''}{rest}/{denominator}"
        )
    return written + after, not numerator
