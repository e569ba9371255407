r"""The school subset of mhchem's `\ce`, as standard LaTeX."""

import re
import unicodedata
from collections.abc import Iterator

from deckc.latex.scanner import BadFormula, Scanner
from deckc.latex.units import UNIT_COMMANDS, quantity

# Each arrow alone, and with labels.
_ARROWS = {
    **dict.fromkeys(["->", "-->", "→", "⟶"], (r"\longrightarrow", r"\xrightarrow")),
    **dict.fromkeys(["<-", "←"], (r"\longleftarrow", r"\xleftarrow")),
    **dict.fromkeys(["<->", "↔"], (r"\longleftrightarrow", r"\xleftrightarrow")),
    **dict.fromkeys(["<=>", "⇌"], (r"\rightleftharpoons", r"\xrightleftharpoons")),
    **dict.fromkeys(["<-->", "⇄"], (r"\rightleftarrows", r"\xtofrom")),
}
_ARROW = re.compile(r"\s*(<=>>|<<=>|<-->|<->|<=>|=>|(?<!\S)-->|->|<-|[→⟶←↔⇌⇄])")
_SIGN = re.compile(r"\s*(?<!\S)([-+=<>]|\\pm|\\approx|\\times)(?!\S)|\s+(\+)(?=[\dA-Z])")
_GAS_OR_SOLID = re.compile(r"\s+(?:\^|v|\(\^\)|\(v\))(?![^\s,;.])|\s*[↑↓]")
_DOT = re.compile(r"\s*(?:[*·⋅•]|\\cdot(?![a-z])|(?<!\S)\.(?=\s)|\.(?=[\dA-Z]|[nx]H))\s*")
_SPACE = re.compile(r"\s+")
_AMOUNT = re.compile(r"(\d+)/(\d+)|\d+(?:[.,]\d+)?|(?P<letter>[nxy])(?= ?[A-Z(\[])")
_LETTERS = re.compile(r"[^\W\d_]+")
_COUNT = re.compile(r"\d+|(?<=[)\]])[nx](?![a-z])")
_CHARGE = re.compile(r"[-+−]+?(?=$|[\s)\]},;.?/]|\((?:aq|[slg])\b|_|<?->|<=>|[→⇌])")
_SCRIPT = re.compile(
    r"([_^])(?:\{|(\+\d(?![\dA-Z])|\d*\+|\d*[-−](?![\d>A-Z])|-(?=[A-Z])|-?\d+|[IVX]+|[a-z][-+]?"
    r"|[.*]|\\[A-Za-z]+))"
)
_BEFORE_LAST_CHARGE = re.compile(r"\s+(?=[-+]$)")
_BONDS = {"-": "{-}", "=": "{=}", "#": r"{\equiv}", "≡": r"{\equiv}"}
_NAMED_BONDS = {**_BONDS, "1": "{-}", "2": "{=}", "3": r"{\equiv}", "...": r"{\cdots}"}
_ISOTOPE_END = re.compile(r"[A-Za-z]|\\[a-z]|[^\W\d]")
_DOUBTFUL_ION = re.compile(
    r"(?<![\w)\]^_])(?<![_^]\{)\d*(?P<ion>[A-Z][a-z]?[2-7]|[A-Z(\[][\w()\[\]]*?(?:[A-Za-z][2-9]|\])[234])"
    r"(?P<sign>[-+])(?![\w>])"
)
# H-2 and He-3 are the names of isotopes.
_SIGN_FIRST_ION = re.compile(
    r"(?<!\S)\d*(?!He?-)((?:[A-Z][a-z]?|[\d()\[\]])*?[A-Z][a-z]?[\d)\]]*)([-+])([1-4])"
    r"(?=$|[\s,;]|\((?:aq|[slg])\))"
)
# Pasted formulas have digits that are lowered or raised already.
_PASTED_SCRIPT = re.compile("([₀-₉]+)|[⁰¹²³⁴-⁹⁺⁻]+")
_DEEPEST = 10


def chemistry(source: str, depth: int = 0) -> str:
    if depth > _DEEPEST:
        raise BadFormula(f"This formula is nested more than {_DEEPEST} levels deep.", "split it")
    if ion := _SIGN_FIRST_ION.search(source):
        body, sign, size = ion.groups()
        message = f"In `{body}{sign}{size}`, the charge would not be raised."
        raise BadFormula(message, f"write {body}^{size.replace('1', '')}{sign}")
    return "".join(_Equation(_PASTED_SCRIPT.sub(_typed_script, source.strip()), depth).pieces())


def _typed_script(pasted: re.Match[str]) -> str:
    signs = unicodedata.normalize("NFKC", pasted[0]).replace("−", "-")
    return f"{'_' if pasted[1] else '^'}{{{signs}}}"


def doubtful_ions(latex: str) -> Iterator[tuple[str, str, str]]:
    """Ions such as `Ca2+`, whose digit would be lowered: as typed, as an ion and as a count."""
    for ion in _DOUBTFUL_ION.finditer(latex) if r"\ce" in latex else ():
        body, sign = ion["ion"], ion["sign"]
        yield body + sign, f"{body[:-1]}^{body[-1]}{sign}", f"{body}^{sign}"


class _Equation(Scanner):
    def __init__(self, source: str, depth: int) -> None:
        super().__init__(source)
        self._depth = depth
        self._last = ""
        """What the substance ends with so far: nothing, an `amount`, an `atom` or a `script`."""

    def pieces(self) -> Iterator[str]:
        while self.at < len(self.source):
            if between := self._between():
                self._last = ""
                yield between
            else:
                yield self._within()

    def _between(self) -> str:
        """What stands between two substances."""
        if arrow := self.match(_ARROW):
            if arrow[1] not in _ARROWS:
                raise BadFormula(f"deckc can't draw the arrow `{arrow[1]}`.", "use -> or <=>")
            labels = [self._label(), self._label()]
            self.match(_SPACE)
            alone, labelled = _ARROWS[arrow[1]]
            return f" {labelled}[{{{labels[1]}}}]{{{labels[0]}}} " if any(labels) else f" {alone} "
        if sign := self.match(_SIGN):
            self.match(_SPACE)
            return f" {sign[1] or sign[2]} "
        if phase := self.match(_GAS_OR_SOLID):
            return r"\,{\uparrow}" if set(phase[0]) & set("^↑") else r"\,{\downarrow}"
        if self.match(_DOT):
            return r"\,{\cdot}\,"
        if self.match(_SPACE):
            return r"\," if self._last == "amount" and self.peek().isupper() else "\\ "
        return ""

    def _label(self) -> str:
        if not self.source.startswith("[", self.at):
            return ""
        return chemistry(self.optional() or "", self._depth + 1)

    def _within(self) -> str:
        """The next piece of a substance."""
        last, self._last = self._last, "atom"
        if not last and (amount := self.match(_AMOUNT)):
            self._last = "amount"
            number = rf"\tfrac{{{amount[1]}}}{{{amount[2]}}}" if amount[1] else amount[0]
            return number.replace(",", "{,}") + r"\," * self.source[self.at :][:1].isupper()
        if self.source[self.at] in "^_":
            return self._scripts(last)
        # A second script needs a base of its own, which also sets a charge after the count.
        base = "{}" * (last == "script")
        if last in ("atom", "script"):
            if count := self.match(_COUNT):
                self._last = "script"
                return f"{base}_{{{count[0]}}}"
            if charge := self.match(_CHARGE):
                self._last = "script"
                return f"{base}^{{{''.join(f'{{{sign}}}' for sign in charge[0])}}}"
        if letters := self.match(_LETTERS):
            return rf"\mathrm{{{letters[0]}}}"
        return self._other(last)

    def _other(self, last: str) -> str:
        before, token = self.source[self.at - 1 : self.at], self.take()
        after = self.source[self.at : self.at + 2]
        if token == "+" and last in ("atom", "script"):
            hint = "put spaces round a plus sign, or ^ before a charge: H2 + O2, Na^+Cl^-"
            raise BadFormula(f"In `{self.source}`, a + could be a charge or a plus.", hint)
        if token == "-" and (last == "amount" or re.match(r"[a-z]{2}|\d", after)):
            self._last = ""
            return r"\text{-}"
        if token == "{":
            inside = self.until("}")
            return rf"\text{{{inside}}}" if inside else "{}"
        if token in _BONDS:
            self._last = ""
            return _BONDS[token]
        if token.startswith("\\"):
            return self._command(token)
        if token in "([/,;:+<>":
            self._last = ""
            return "{,}" if token == "," and before.isdigit() else f"{{{token}}}"
        if token in ")]?.'!%°" or token.isdigit():
            return rf"\{token}" if token == "%" else f"{{{token}}}"
        hint = "put words in braces, or outside the formula"
        raise BadFormula(rf"deckc doesn't understand `{token}` in `\ce`.", hint)

    def _command(self, command: str) -> str:
        if command == r"\ce":
            return chemistry(self.raw(command), self._depth + 1)
        if command[1:] in UNIT_COMMANDS:
            return quantity(self, command)
        if command == r"\bond":
            bond, self._last = self.raw(command), ""
            if bond not in _NAMED_BONDS:
                raise BadFormula(f"deckc can't draw the bond `{bond}`.", "use -, = or #")
            return _NAMED_BONDS[bond]
        spelt = f"{command} " if command[1:].isalpha() else command
        self.match(_BEFORE_LAST_CHARGE)
        while self.source.startswith("{", self.at):
            inside = self.raw(command)
            as_typed = re.match(r"\\(?:text|math|mbox|[hm]space|color|rule)", command)
            spelt += f"{{{inside if as_typed else chemistry(inside, self._depth + 1)}}}"
        return spelt

    def _scripts(self, last: str) -> str:
        scripts: dict[str, str] = {}
        while self.source[self.at : self.at + 1] not in scripts and (found := self.match(_SCRIPT)):
            scripts[found[1]] = found[2] or self.until("}")
        if not scripts:
            hint = r"write it like Ca^2+, ^{14}_{6}C or (CH2)_n; for a blank, write \_\_"
            raise BadFormula(f"In `{self.source}`, a `{self.source[self.at]}` lacks a part.", hint)
        isotope = last in ("", "amount") or (
            scripts.get("^", "").isdigit() and _ISOTOPE_END.match(self.source, self.at)
        )
        longest = max(map(len, scripts.values()))
        self._last = "" if isotope else "script"
        spelt = ""
        # A count comes before the charge, and a state after it.
        for mark in scripts if scripts.get("_", "").startswith("(") else sorted(scripts)[::-1]:
            # An isotope's numbers both end at its symbol.
            pad = "0" * (longest - len(scripts[mark])) if isotope else ""
            own_base = (not spelt and last != "atom") or bool(spelt) != bool(isotope)
            padding = rf"\hphantom{{{pad}}}" if pad else ""
            spelt += f"{'{}' * own_base}{mark}{{{padding}{_script(scripts[mark])}}}"
        return r"\," * (last == "amount") + spelt


def _script(text: str) -> str:
    """A lone small letter is a variable, as in `C_nH_{2n+2}`; other letters are upright."""

    def spelt(match: re.Match[str]) -> str:
        if match[0] in "+-":
            return f"{{{match[0]}}}"
        if match[0] == ".":
            return r"{\bullet}"
        return match[0] if match[0][0] == "\\" or match[0] in "nmxyz" else rf"\mathrm{{{match[0]}}}"

    return re.sub(r"\\?[A-Za-z]+|[-+]|(?<!\d)\.|\.(?!\d)", spelt, text)
