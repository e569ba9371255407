"""Parsing a spreadsheet's number format, such as `[>=1000]0.0," kg";0" g"`, into sections."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["literal", "digit", "point", "comma", "percent", "power", "slash", "general", "text"]

# The formats that a workbook names only by number, as an American copy of Excel shows them.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **{12: "# ?/?", 13: "# ??/??", 48: "##0.0E+0"},
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **{41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-"},
    **{43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-"},
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "d"),
}
# Everything that is understood. Colours, padding and the locale don't change what a number says.
_TOKEN = re.compile(
    r"""  "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)(?:-(?P<locale>[^]]*))?\]
        | \[(?P<test><=|>=|<>|[<>=])\s*(?P<limit>[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*\]
        | (?P<harmless>\[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r\s*\d+)\]|[_*].)
        | (?P<general>general|standard) | (?P<power>e[-+]) | (?P<digit>[0#?]) | (?P<point>\.)
        | (?P<comma>,) | (?P<percent>%) | (?P<slash>/) | (?P<text>@) | (?P<end>;)
        | (?P<bare>[^]["\\_*])""",
    re.I | re.S | re.X,
)
_TESTS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_KINDS: tuple[Kind, ...] = (
    "digit",
    "point",
    "comma",
    "percent",
    "power",
    "slash",
    "general",
    "text",
)


class UnknownFormat(Exception):
    """The format has a code that deckc doesn't understand."""


class Token(NamedTuple):
    kind: Kind
    text: str


class Condition(NamedTuple):
    test: str
    limit: float

    def holds(self, value: float) -> bool:
        return _TESTS[self.test](value, self.limit)


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    condition: Condition | None = None

    def has(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.tokens)


class Format(NamedTuple):
    numbers: tuple[Section, ...]
    """Up to three: without conditions, for positive numbers, negative numbers and zero."""
    text: Section | None


@lru_cache(maxsize=1024)
def parse_format(code: str) -> Format:
    sections: list[Section] = []
    tokens: list[Token] = []
    condition, position = None, 0
    while position < len(code):
        match = _TOKEN.match(code, position)
        # A long locale code asks for another script's digits.
        if match is None or re.fullmatch(r"0*[2-9A-F][0-9A-F]{6,}", match["locale"] or "", re.I):
            raise UnknownFormat
        position = match.end()
        if match["end"]:
            sections.append(Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif match["test"]:
            condition = Condition(match["test"], float(match["limit"]))
        elif not match["harmless"]:
            kind: Kind = next((kind for kind in _KINDS if match[kind]), "literal")
            literal = match["quoted"] or match["escaped"] or match["currency"] or match["bare"]
            tokens.append(Token(kind, literal or "" if kind == "literal" else match[0]))
    sections.append(Section(tuple(tokens), condition))
    if len(sections) > 4:
        raise UnknownFormat
    text = sections.pop() if len(sections) == 4 or sections[-1].has("text") else None
    return Format(tuple(sections), text)


@lru_cache(maxsize=1024)
def is_date(code: str) -> bool:
    codes = re.sub(
        r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^]]*\]|General|Standard', "", code.split(";")[0]
    )
    # A unit that is typed bare after digits, as in `0.0 m`, is no month.
    return bool(re.search("[dmyhs]", codes, re.I)) and not re.match(r"[^dmyhsDMYHS]*[0#]", codes)
