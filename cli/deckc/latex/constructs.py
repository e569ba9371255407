"""Reads each command that takes arguments. `READERS` has a function for each."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

from deckc.latex import commands, nodes
from deckc.latex.arrays import environment, lines_of, plain_array
from deckc.latex.nodes import EMPTY, Delimiter, Group, Node, Scripts, Space, Symbol
from deckc.latex.scanner import BadFormula, ems
from deckc.latex.symbols import symbol_for
from deckc.latex.text_mode import parse_text

if TYPE_CHECKING:
    from deckc.latex.parser import Parser

_DELIMITERS = "()[]{}|‖∣∥⟨⟩⌊⌋⌈⌉⟦⟧/\\↑↓↕⇑⇓⇕"


def fenced(left: str, items: tuple[Node, ...], right: str) -> Group:
    return Group((Delimiter(left, "open"), *items, Delimiter(right, "close")))


# The last words of LaTeX's colour names that CSS lacks, each with a colour near it.
_NEAR_COLOURS = {
    **dict.fromkeys(("Apricot", "Melon", "Peach"), "coral"),
    **dict.fromkeys(("Bittersweet", "Mahogany", "Sepia"), "brown"),
    **dict.fromkeys(("Mulberry", "Rhodamine", "Strawberry"), "mediumvioletred"),
    "Cerulean": "steelblue",
    "Dandelion": "goldenrod",
    "Emerald": "seagreen",
    "Periwinkle": "slateblue",
}


def colour_named(parser: Parser) -> str:
    from PIL import ImageColor

    model, name = parser.optional(), parser.raw(r"\color").strip()
    if not model and name.lower() not in ImageColor.colormap:
        last = re.sub(r"^[A-Z][a-z]+(?=[A-Z][a-z]+$)", "", name)  # BrickRed is a red.
        name = _NEAR_COLOURS.get(last, last)
    typed = {None: name, "HTML": f"#{name}", "RGB": f"rgb({name})"}.get(model, "")
    try:
        return "#{:02X}{:02X}{:02X}".format(*(min(v, 255) for v in ImageColor.getrgb(typed)))
    except ValueError:
        hint = "use a name such as red, or a code such as #C8371B"
        raise BadFormula(f"deckc doesn't know the colour `{name}`.", hint) from None


def _link(parser: Parser, command: str) -> Node:
    parser.raw(command)  # Paper has no use for the address.
    return parser.argument(command, 0)


def _coloured(parser: Parser, command: str) -> Node:
    colour = colour_named(parser)
    return nodes.Styled((parser.argument(command, 0),), colour=colour)


def _function(parser: Parser, command: str) -> Node:
    limits = None if command in commands.FUNCTIONS_WITH_LIMITS else False
    name = re.sub(r"(?<=^lim)(?=.)|(?<=^arg)(?=m)", " ", command[1:])
    return Symbol(name, "operator", "roman", limits)


def _named_function(parser: Parser, command: str) -> Node:
    limits = None if parser.skip("*") else False
    return Group((_in_alphabet(parser, r"\mathrm"),), "operator", limits)


def _in_alphabet(parser: Parser, command: str) -> Node:
    with parser.nested(0):
        parser.alphabet = commands.ALPHABETS[command]
        return parser.argument(command, 0)


def _text(parser: Parser, command: str) -> Node:
    return parse_text(parser.raw(command), commands.TEXTS[command])


def _fraction(parser: Parser, command: str) -> Node:
    top, bottom = parser.argument(command), parser.argument(command)
    if command in commands.BINOMIALS:
        return fenced("(", (nodes.Fraction(top, bottom, False, commands.BINOMIALS[command]),), ")")
    return nodes.Fraction(top, bottom, True, commands.FRACTIONS[command])


def _root(parser: Parser, command: str) -> Node:
    if command == r"\sqrt":
        degree = parser.optional_argument()
    else:
        with parser.nested():
            degree = Group(parser.row(r"\of"))
        parser.skip(r"\of")
    return nodes.Root(parser.argument(command), degree)


def _delimiter(parser: Parser, command: str) -> str:
    token = parser.raw(command).strip()
    symbol = symbol_for({"<": "⟨", ">": "⟩"}.get(token, token), "") if token else None
    if token != "." and not (symbol and symbol.text in _DELIMITERS):
        hint = rf"write it like {command}( or {command}\{{; {command}. shows no bracket"
        raise BadFormula(f"`{command}` needs a bracket after it.", hint)
    return symbol.text if symbol and token != "." else ""


def _left(parser: Parser, command: str) -> Node:
    left = _delimiter(parser, command)
    with parser.nested(0):
        items = lines_of(parser)
    parser.close(r"\right")
    return fenced(left, items, _delimiter(parser, r"\right"))


def _big(parser: Parser, command: str) -> Node:
    if command == r"\middle":
        return Delimiter(_delimiter(parser, command), "ordinary")
    height, kind = commands.BIG_DELIMITERS[command]
    return Delimiter(_delimiter(parser, command), kind, height)


def _accent(parser: Parser, command: str) -> Node:
    body = parser.argument(command)
    if command in commands.ACCENTS:
        return nodes.Accent(body, commands.ACCENTS[command])
    accent = nodes.Accent(body, commands.WIDE_ACCENTS[command], True, "under" in command)
    return Group((accent,), limits=True) if "brac" in command else accent


def _mark(parser: Parser, command: str) -> Node:
    as_text = command in commands.MARKS_OF_TEXT
    body = parse_text(parser.raw(command), "roman") if as_text else parser.argument(command)
    return nodes.Marked(body, commands.MARKS[command])


def _negated(parser: Parser, command: str) -> Node:
    body = parser.argument(command)
    while isinstance(body, Group) and len(body.items) == 1:
        body = body.items[0]
    if not isinstance(body, Symbol):
        return nodes.Marked(body, "not")
    composed = unicodedata.normalize("NFC", body.text + "\u0338")
    if len(composed) == 1:
        return body._replace(text=composed)
    return Group((nodes.Marked(body, "not"),), body.kind)


def _stacked(parser: Parser, command: str) -> Node:
    label, base = parser.argument(command), parser.argument(command)
    only = base.items[0] if isinstance(base, Group) and len(base.items) == 1 else base
    kind = only.kind if isinstance(only, Symbol) else "ordinary"
    base = Group((base,), "relation" if command == r"\stackrel" else kind, True)
    return Scripts(base, label, None) if command == r"\underset" else Scripts(base, None, label)


def _arrow(parser: Parser, command: str) -> Node:
    below = parser.optional_argument() or EMPTY
    return nodes.Arrow(commands.ARROWS[command], parser.argument(command), below)


def _of_kind(parser: Parser, command: str) -> Node:
    return Group((parser.argument(command, 0),), commands.KINDS[command])


def _space(parser: Parser, command: str) -> Node:
    parser.skip("*")
    return Space(parser.length(command))


def _rule(parser: Parser, command: str) -> Node:
    by = ems(parser.optional() or "0pt")
    return nodes.Raised(nodes.Rule(parser.length(command), parser.length(command)), by)


def _raised(parser: Parser, command: str) -> Node:
    by = parser.length(command) * (-1 if command == r"\lower" else 1)
    return nodes.Raised(parser.argument(command), by)


def _modulo(parser: Parser, command: str) -> Node:
    if command == r"\bmod":
        return Symbol("mod", "binary", "roman")
    word = Symbol("" if command == r"\pod" else "mod ", alphabet="roman")
    body = word, parser.argument(command)
    brackets = body if command == r"\mod" else (Symbol("(", "open"), *body, Symbol(")", "close"))
    return Group((Space(0.45), *brackets))


def _bra_or_ket(parser: Parser, command: str) -> Node:
    brackets = commands.BRAS_AND_KETS[command]
    return fenced(brackets[0], (parser.argument(command),), brackets[1])


def _tag(parser: Parser, command: str) -> Node:
    label = "{}" if parser.skip("*") else "({})"
    return Group((Space(1), parse_text(label.format(parser.raw(command)), "roman")))


def _verbatim(parser: Parser, command: str) -> Node:
    typed = parser.match(re.compile(r"(\S)(.*?)\1"))
    if not typed:
        raise BadFormula(f"`{command}` is never closed.", r"write it like \verb|text|")
    return Symbol(typed[2], alphabet="monospace")


def _by_number(parser: Parser, command: str) -> Node:
    code = parser.raw(command).strip()
    if not re.fullmatch(r"x[0-9A-Fa-f]{1,5}|[0-9]{1,6}", code):
        raise BadFormula(f"`{code}` isn't the number of a character.", "type the character itself")
    return Symbol(chr(int(code[1:], 16) if code[0] == "x" else int(code)), alphabet="roman")


READERS: dict[str, Callable[[Parser, str], Node]] = {
    **dict.fromkeys([*commands.FUNCTIONS, *commands.FUNCTIONS_WITH_LIMITS], _function),
    **dict.fromkeys(commands.ALPHABETS, _in_alphabet),
    **dict.fromkeys(commands.TEXTS, _text),
    **dict.fromkeys([*commands.FRACTIONS, *commands.BINOMIALS], _fraction),
    **dict.fromkeys([*commands.BIG_DELIMITERS, r"\middle"], _big),
    **dict.fromkeys([*commands.ACCENTS, *commands.WIDE_ACCENTS], _accent),
    **dict.fromkeys(commands.MARKS, _mark),
    **dict.fromkeys(commands.ARROWS, _arrow),
    **dict.fromkeys(commands.KINDS, _of_kind),
    **dict.fromkeys(commands.MEASURED_SPACES, _space),
    **dict.fromkeys(commands.BRAS_AND_KETS, _bra_or_ket),
    **dict.fromkeys([r"\sqrt", r"\root"], _root),
    **dict.fromkeys([r"\overset", r"\underset", r"\stackrel"], _stacked),
    **dict.fromkeys([r"\raise", r"\lower"], _raised),
    **dict.fromkeys([r"\mod", r"\bmod", r"\pmod", r"\pod"], _modulo),
    **dict.fromkeys(
        [r"\substack", r"\matrix", r"\pmatrix", r"\cases", r"\eqalign", r"\displaylines"],
        plain_array,
    ),
    r"\begin": environment,
    r"\left": _left,
    r"\not": _negated,
    r"\operatorname": _named_function,
    r"\rule": _rule,
    r"\tag": _tag,
    r"\verb": _verbatim,
    r"\textcolor": _coloured,
    r"\href": _link,
    r"\unicode": _by_number,
}
