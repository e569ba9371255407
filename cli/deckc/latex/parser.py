"""Parses a formula's LaTeX into nodes. A command that is not listed is an error."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from deckc.latex import commands
from deckc.latex.arrays import lines_of
from deckc.latex.constructs import READERS, colour_named, fenced
from deckc.latex.extensions import standard_latex
from deckc.latex.nodes import EMPTY, Fraction, Group, Node, Scripts, Space, Styled, Symbol
from deckc.latex.scanner import BadFormula, Scanner, lacks_a_part, unpaired_braces
from deckc.latex.symbols import symbol_for
from deckc.latex.text_mode import unknown_command

LONGEST = 1000
DEEPEST = 10
"""How far fractions, roots, scripts and arrays may lie within each other."""
_DEEPEST_BRACES = 60

_ENDS = frozenset(["", "}", "&", "\\\\", r"\cr", r"\end", r"\right"])
# A comma before three digits groups thousands, and takes no space after it.
_MORE_DIGITS = re.compile(r"(?:[0-9]|\.(?=[0-9])|,(?=[0-9]{3}(?![0-9])))*")
_PRIME = Symbol("′")


def parse_formula(latex: str) -> tuple[Node, ...]:
    """Raises `BadFormula` for anything that would not print as LaTeX sets it."""
    if len(latex) > LONGEST:
        raise BadFormula(f"This formula is too long: over {LONGEST} characters.", "split it")
    bare = re.sub(r"\\[^A-Za-z]", "x", latex)
    if bare.count("{") != bare.count("}"):
        raise unpaired_braces()
    source = standard_latex(latex)
    if "%" in re.sub(r"\\.", "", source):
        hint = r"write \% for a per cent sign"
        raise BadFormula("In a formula, % hides all that follows it.", hint)
    parser = Parser(source)
    items = lines_of(parser)
    parser.close("")
    return items


class Parser(Scanner):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.alphabet = ""
        self._depth = self._braces = 0

    @contextmanager
    def nested(self, levels: int = 1) -> Iterator[None]:
        """Within it, a switch such as `\\rm` holds only until the end."""
        alphabet = self.alphabet
        self._depth, self._braces = self._depth + levels, self._braces + 1
        if self._depth > DEEPEST or self._braces > _DEEPEST_BRACES:
            message = f"This formula is nested more than {DEEPEST} levels deep."
            raise BadFormula(message, "split it into simpler ones")
        yield
        self._depth, self._braces, self.alphabet = self._depth - levels, self._braces - 1, alphabet

    def row(self, until: str = "") -> tuple[Node, ...]:
        """The items up to the end of the group, cell or line."""
        items: list[Node] = []
        while (token := self.peek()) not in _ENDS and token != until:
            if token in commands.INFIX_FRACTIONS:
                self.take()
                with self.nested():
                    bottom = Group(self.row(until))
                fraction = Fraction(Group(tuple(items)), bottom, token == r"\over")
                brackets = commands.INFIX_FRACTIONS[token]
                return (fenced(brackets[0], (fraction,), brackets[1]) if brackets else fraction,)
            if token in commands.ALPHABET_SWITCHES:
                self.alphabet = commands.ALPHABET_SWITCHES[self.take()]
            elif token in commands.HARMLESS:
                self.take()
            elif token in commands.STYLES or token in commands.SIZES or token == r"\color":
                colour = colour_named(self) if self.take() == r"\color" else None
                with self.nested(0):
                    rest = self.row(until)
                style, scale = commands.STYLES.get(token), commands.SIZES.get(token)
                items.append(Styled(rest, style, scale, colour))
            else:
                base = EMPTY if token in "^_" else self._item(whole_number=True)
                items.append(self._scripted(base))
        return tuple(items)

    def argument(self, command: str, levels: int = 1) -> Node:
        """What a pair of braces holds, or else one symbol: `\\sqrt23` is the root of 2, then 3."""
        token = self.peek()
        if token in _ENDS or token in "^_":
            raise lacks_a_part(command)
        with self.nested(levels):
            return self._item(whole_number=False)

    def optional_argument(self) -> Node | None:
        if not self.skip("["):
            return None
        with self.nested():
            items = self.row("]")
        self.close("]")
        return Group(items)

    def close(self, closer: str) -> None:
        """Takes the token that must end what was just read."""
        token = self.take()
        if token == closer:
            return
        if token == "&":
            hint = r"write \& for the sign itself"
            raise BadFormula("`&` divides the columns of an array, and this is in none.", hint)
        if r"\right" in (token, closer):
            hint = r"give each \left a \right; write \right. where no bracket should show"
            raise BadFormula(r"`\left` and `\right` don't pair up.", hint)
        if r"\end" in (token, closer):
            raise BadFormula(r"`\begin` and `\end` don't pair up.", r"give each \begin an \end")
        if closer == "]":
            raise BadFormula("A [ of this formula is never closed.", "close it with a ]")
        raise unpaired_braces()

    def _item(self, whole_number: bool) -> Node:
        token = self.take()
        if token == "{":
            with self.nested(0):
                items = lines_of(self)
            self.close("}")
            return Group(items)
        if token in "0123456789":
            more = self.match(_MORE_DIGITS) if whole_number else None
            return Symbol(token + (more[0] if more else ""), alphabet=self.alphabet)
        if token in commands.SPACES:
            return Space(commands.SPACES[token])
        if token in READERS:
            return READERS[token](self, token)
        if token == "'":
            return _PRIME
        if symbol := symbol_for(token, self.alphabet):
            return symbol
        raise unknown_command(token)

    def _scripted(self, base: Node) -> Node:
        scripts: dict[str, Node] = {}
        primes: list[Node] = []
        while (token := self.peek()) in ("^", "_", "'", r"\limits", r"\nolimits"):
            self.take()
            if token == "'":
                primes.append(_PRIME)
            elif token in scripts:
                message = f"This formula has two `{token}` on one symbol."
                raise BadFormula(message, f"group them with braces: 2{token}{{3{token}2}}")
            elif token in "^_":
                scripts[token] = self.argument(token)
            elif isinstance(base, Symbol | Group):
                base = base._replace(limits=token == r"\limits")
        above = scripts.get("^")
        above = Group((*primes, above or EMPTY)) if primes else above
        return Scripts(base, scripts.get("_"), above) if scripts or primes else base
