"""text2qti's Markdown: comments, siunitx, labels in any order, and signs for answers."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from deckc.exchange.banks.written.text import Line, Text

_OWN_WORDS = re.compile(r"^(?:Quiz (?:title|description):|END_(?:GROUP|COMMENT)$)", re.M)
_SIGNS = re.compile(r"\*[a-z]\)\s|\[\*\]\s")
_COMMENT = re.compile(r"^COMMENT\n(?:(?!COMMENT\n).*\n)*?END_COMMENT$|^%.*", re.M)
_SIUNITX = re.compile(r"\\(num|si|SI)\{([^{}]*)\}(?:(?<=[\d.]\})\{([^{}]*)\})?")
_UNITS = {"degree": "°", "celsius": "°C", "fahrenheit": "°F", "ohm": "Ω", "micro": "µ"}
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "+")
_QUESTION = re.compile(r"\d+\.\s")
_OPTION = re.compile(r"(\*?)[a-zA-Z]\)(?=\s)")
_SIGNED = re.compile(r"([*+!=-])\s+(?=\S)")


def has_own_words(text: str) -> bool:
    return bool(_OWN_WORDS.search(text))


def prepared(text: str) -> str:
    """What text2qti does before it reads Markdown. Each line keeps its number."""
    if has_own_words(text):
        text = _COMMENT.sub(lambda match: "\n" * match[0].count("\n"), text)
    return _SIUNITX.sub(_quantity, text)


def _quantity(match: re.Match[str]) -> str:
    number, unit = ("", match[2]) if match[1] == "si" else (match[2], match[3] or "")
    number = re.sub(r"[eE]([-+]?\d+)$", lambda m: "×10" + m[1].translate(_RAISED), number)
    unit = re.sub(r"\\([a-z]+) ?", lambda m: _UNITS.get(m[1], m[0]), unit).replace(".", "·")
    unit = re.sub(r"\^(-?\d+)", lambda m: m[1].translate(_RAISED), unit)
    return f"{number} {unit}".strip()


def rewritten(lines: Sequence[Line]) -> list[Line]:
    outer = [line.text.chars for line in lines if not (line.indent or line.verbatim)]
    numbers = [match[0] for match in map(_QUESTION.match, outer) if match]
    has_signs = any(map(_SIGNS.match, outer))
    is_sure = any(map(has_own_words, outer)) or (
        has_signs and len(set(numbers)) == 1 < len(numbers)
    )
    return list(_rewritten(lines, is_sure)) if is_sure or has_signs else list(lines)


def _rewritten(lines: Sequence[Line], is_sure: bool) -> Iterator[Line]:
    """Teachers star an option too, so labels are changed only where it `is_sure`."""
    options = 0
    for index, line in enumerate(lines):
        chars = line.text.chars
        if line.indent or line.verbatim:
            yield line
        elif is_sure and (option := _OPTION.match(chars)):
            yield line.relabelled(option.end(), f"{option[1]}{ascii_lowercase[options % 26]})")
            options += 1
        elif is_sure and chars.startswith("Text:"):
            yield from (line._replace(text=Text("---")), line)
        elif signed := _SIGNED.match(chars):
            label = _label(signed[1], lines, index, is_sure)
            yield line.relabelled(signed.end(), label) if label else line
        else:
            options *= chars.startswith("...")
            yield line


def _label(sign: str, lines: Sequence[Line], index: int, is_sure: bool) -> str:
    """`*` is an accepted answer, `+` and `-` are feedback, and `!` is the solution."""
    above = lines[index - 1].text.chars if index else ""
    below = (line.text.chars for line in lines[index + 1 : index + 30] if not line.indent)
    if sign == "!" and is_sure:
        return "Answer: " if next(below, "").startswith(("___", "^^^")) else "... "
    if sign == "*" and (is_sure or not above.startswith(("- ", "* "))):
        return "Answer: "
    return "... " if sign == "+" or (sign == "-" and above.startswith(("+ ", "... "))) else ""
