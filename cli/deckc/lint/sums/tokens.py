"""Splits a line of text into amounts, signs and words."""

import math
import re
from typing import Literal, NamedTuple

from deckc import plain_text
from deckc.lint.english import FUNCTION_WORDS, singular, word_set
from deckc.lint.locale import Locale
from deckc.lint.quantities.numbers import MIXED, SCALES, TEN_POWER, read_decimal
from deckc.lint.quantities.units import ONE, Unit, read_unit
from deckc.lint.spelling import normalised
from deckc.text_parts import Table, split_parts


class Amount(NamedTuple):
    number: float
    step: float = 0
    """The value of its last digit. A fraction is exact, and has none."""
    unit: Unit = ONE
    symbol: str = ""
    """The unit as it was written."""
    noun: str = ""
    """What it counts, as in `4 legs`; or the word after its unit, as in `5 N left`."""
    maybe_algebra: bool = False
    """Whether its unit could be a variable, as in `2m`."""


Kind = Literal["amount", "sign", "equals", "word", "stop", "unknown"]


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    amount: Amount | None = None


# Next to a sum, these words are part of it, so the signs alone don't tell its value.
LINKS = word_set(
    "of times plus minus negative by over than from per mod modulo sin cos tan log ln exp sqrt "
    "csc sec cot arcsin arccos arctan "
    "root twice double half halve triple squared cubed divided multiplied less factorial choose "
    "halves third thirds quarter quarters fourths fifth fifths sixths eighths tenth tenths "
    "hundredths thousandths de del por entre más menos sen raíz von mal durch"
)
_SIGNS = {
    **dict.fromkeys("×*·∗✕", "*"),
    **dict.fromkeys("÷/∕", "/"),
    **dict.fromkeys("([", "("),
    **dict.fromkeys(")]", ")"),
    **{sign: sign for sign in "+-^√"},
}
_NUMBER = re.compile(r"(?:[$€£¥] ?)?(?P<digits>[.,]?[0-9](?:[0-9]|[.,' ](?=[0-9]))*)")
_FRACTION = re.compile(r"/([1-9][0-9]{0,5})(?![.,]?[0-9]|\^| ?[x×*·] ?10\^)")
_SCALE = re.compile(r" (hundred|thousand|[mb]illion|trillion)\b")
_UNIT_END = re.compile(
    r"[=≈×*÷]| [-+·x] |(?<![\^(])(?<![\w-])[0-9]|\( ?[-0-9]|(?<=\w)\+|"
    # `s-1` may be a power, but `N-20` and the `m-3 m` of `5 m-3 m` subtract.
    r"(?<=(\w))-(?=[04-9]|[0-9][.,]?[0-9]|[0-9] ?\w?\1\b)|$"
)
_NOUN = re.compile(
    r" ?[€£¢]|×(?= ?[=×.,;]\D|\.?$)|"
    r" (?P<first>[^\W\d_]{3,})(?:(?: ?/ ?| per )[^\W\d_]{2,})?(?![\w(^'-])"
)
_TIMES = re.compile(r"(?<=[^ ])[xX](?=[0-9$.])|(?<= )[xX](?= ?[0-9$(√]| [-.][0-9])")
_OTHER = re.compile(
    r"(?P<equals>(?:=|(?P<rough>[≈≅≃]))(?![=>])(?P<about> ?(?:about|roughly|approx\w*\.?|~))?)"
    r"|(?P<stop>[.,;:?](?![\w.])|(?<![0-9)])!|[\"—•✓]|=>|[→⇒∴])"
    r"|(?P<word>[^\W\d_]+(?:['-][^\W\d_]{2,}|'[st])*(?![\w(^√]))"
    r"|(?P<unknown>\w+|\S)"
)
_LONGEST_NUMBER = 40


def lines_of(markup: str) -> list[str]:
    """Each line, list item and table cell, without marks. A formula reads like `(1 + 2)/3`."""
    texts: list[str] = []
    for part in split_parts(markup):
        if isinstance(part, Table):
            texts += (cell for row in part.rows for cell in row)
        else:
            texts += [part] if isinstance(part, str) else (item.text for item in part.items)
    return [normalised(line) for text in texts for line in plain_text.readable(text).split("\n")]


def amounts(markup: str, locale: Locale) -> list[Amount]:
    """Each number that the text writes in digits, with its unit and without its sign."""
    return [t.amount for line in lines_of(markup) for t in tokens(line, locale) if t.amount]


def tokens(line: str, locale: Locale, tight: bool = True) -> list[Token]:
    """With `tight`, `1/2` is one amount and `2π` one factor; without, they have no precedence."""
    found: list[Token] = []
    position = 0
    while position < len(line):
        if line[position] == " ":
            position += 1
            continue
        token = _token(line, position, locale, tight, found[-1] if found else None)
        if found and _multiplies(found[-1], token):
            found.append(Token("sign", "·" if tight else "*", position, position))
        found.append(token)
        position = token.end
    return found


def _multiplies(before: Token, token: Token) -> bool:
    """Whether two neighbours are a product, as in `2(3 + 4)` and `(2 kg) (3 m/s)`."""
    if before.text == ")" and token.text == "(":
        return True
    ends = before.kind == "amount" or before.text == ")"
    begins = token.kind == "amount" or token.text in ("(", "√")
    return ends and begins and before.end == token.start


def _token(line: str, start: int, locale: Locale, tight: bool, last: Token | None) -> Token:
    character = line[start]
    after_value = last is not None and (last.kind == "amount" or last.text == ")")
    if number := _NUMBER.match(line, start):
        # `9^1/2` is a root, but `2^3/4` is a quarter of a power.
        is_power = last is not None and last.text == "^" and number[0] != "1"
        return _amount(line, number, locale, tight and not is_power)
    if character == "π":
        return Token("amount", "π", start, start + 1, Amount(math.pi, 0.01))
    if last and (after_value or last.kind == "word") and _TIMES.match(line, start):
        return Token("sign", "*", start, start + 1)
    if after_value and line[start - 1 : start + 2] == " : ":
        return Token("sign" if locale.decimal_comma else "unknown", "/", start, start + 1)
    if character in _SIGNS:
        return Token("sign", _SIGNS[character], start, start + 1)
    other = _OTHER.match(line, start)
    assert other is not None
    if other["equals"]:
        return Token("equals", "≈" if other["rough"] or other["about"] else "=", start, other.end())
    if other["word"]:
        letter = len(other[0]) == 1 and other[0] not in "ayI"
        variable = after_value and (letter or line[start - 1] != " ")
        joins = other[0].lower() in LINKS or other[0] in ("am", "pm")
        return Token("unknown" if variable or joins else "word", other[0], start, other.end())
    return Token("stop" if other["stop"] else "unknown", other[0], start, other.end())


def _amount(line: str, number: re.Match[str], locale: Locale, tight: bool) -> Token:
    start, digits = number.start(), number["digits"]
    read = read_decimal(digits, locale) if len(digits) < _LONGEST_NUMBER else None
    after_word = line[start - 1 : start].isalpha() and not digits[0].isdigit()
    if read is None or read[1][:1] not in ("", " ") or after_word:
        return Token("unknown", number[0], start, number.end())
    value, end = float(read[0]), number.end() - len(read[1])
    places = re.search(r"[.,]([0-9]+)$", line[start:end])
    whole = read[0] == int(re.sub(r"\D", "", line[start:end]))
    step = 10.0 ** -len(places[1]) if places and not whole else 1.0
    power = TEN_POWER.match(line, end)
    if power and ("(" not in power[0] or ")" in power[0]):
        end = power.end() if "(" in power[0] else power.end(1)
        value, step = value * 10.0 ** int(power[1]), step * 10.0 ** int(power[1])
    elif whole and (mixed := _mixed(line, end, tight)):
        value, step, end = value + int(mixed[1]) / int(mixed[2]), 0, mixed.end()
    elif whole and tight and (below := _FRACTION.match(line, end)):
        value, step, end = value / int(below[1]), 0, below.end()
    if scale := _SCALE.match(line, end) if locale.english else None:
        value, step, end = value * SCALES[scale[1]], step * SCALES[scale[1]], scale.end()
    unit, unit_end = _unit(line, end)
    symbol = line[end:unit_end]
    noun, end = _noun(line, unit_end)
    if start < number.start("digits"):
        noun = line[start]
    elif scale and not noun:
        noun = scale[1]
    algebra = len(symbol) in (1, 2) and symbol.isalpha()
    amount = Amount(value, step, unit, symbol.strip(), noun, algebra)
    return Token("amount", line[start:end], start, end, amount)


def _mixed(line: str, start: int, tight: bool) -> re.Match[str] | None:
    """The fraction of `2 1/2` or `2 and 1/2`."""
    mixed = MIXED.match(line, start)
    proper = mixed and int(mixed[1]) < int(mixed[2]) and (tight or "and" not in mixed[0])
    return mixed if proper else None


def _unit(line: str, start: int) -> tuple[Unit, int]:
    """The unit at this place, or `ONE`, and where it ends."""
    text = line[start : start + 60]
    limit = _UNIT_END.search(text)
    text = text[: limit.start() if limit else None]
    depth = 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth < 0 or (character == "(" and text[:index].strip()[-1:] not in ("/", "^")):
            text = text[:index]
            break
    text = text.rstrip()
    if not re.match(r" ?(?:[^\W\d]|[°%‰])|/[^\W\d]", text) or re.match(r" ?pm\b", text):
        return ONE, start
    unit, rest = read_unit(text)
    if unit is None or not text.endswith(rest):
        return ONE, start
    return unit, start + len(text[: len(text) - len(rest)].rstrip())


def _noun(line: str, start: int) -> tuple[str, int]:
    """Up to two words that name what is counted, and where they end."""
    words: list[str] = []
    while len(words) < 2 and (match := _NOUN.match(line, start)):
        first = (match["first"] or "").lower()
        if first in LINKS or (first in FUNCTION_WORDS and first != "down"):
            break
        words.append(singular(first) or match[0].strip())
        start = match.end()
    return " ".join(words), start
