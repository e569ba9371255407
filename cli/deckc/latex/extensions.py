r"""Spells out `\ce`, `\SI` and their kin in standard LaTeX."""

import re
from collections.abc import Iterator

from deckc.latex.chemistry import chemistry
from deckc.latex.scanner import BadFormula, Scanner
from deckc.latex.units import UNIT_COMMANDS, quantity

_COMMAND = re.compile(rf"\\\\|(\\(?:ce|{'|'.join(UNIT_COMMANDS)}))(?![A-Za-z])")
_TEXT = re.compile(r"\\\\|(\\text(?:rm|normal)?)\s*\{")


def has_extensions(latex: str) -> bool:
    return any(match[1] for match in _COMMAND.finditer(latex))


def only_extensions(latex: str) -> bool:
    """Whether the formula is all chemistry and units, which belong in the font of the text."""
    return has_extensions(latex) and not without_extensions(latex).strip(" .,;:?")


def without_extensions(latex: str) -> str:
    """What is left of the formula without its chemistry and units; nothing if they are wrong."""
    try:
        return " ".join(piece for piece, spelt in _pieces(latex) if not spelt)
    except BadFormula:
        return ""


def standard_latex(latex: str) -> str:
    """The same formula for a reader that lacks mhchem and siunitx. May raise `BadFormula`."""
    if not has_extensions(latex):
        return latex
    return "".join(piece for piece, _ in _pieces(_out_of_text(latex)))


def _pieces(latex: str) -> Iterator[tuple[str, bool]]:
    """The formula in pieces, each with whether it was spelt out."""
    scanner = Scanner(latex)
    while match := _COMMAND.search(latex, scanner.at):
        yield latex[scanner.at : match.start() if match[1] else match.end()], False
        scanner.at = match.end()
        if match[1]:
            spelt = (
                chemistry(scanner.raw(match[1]))
                if match[1] == r"\ce"
                else quantity(scanner, match[1])
            )
            # As the argument of a script or an accent, it must stay in one piece.
            taken = re.search(r"(?:[_^}]|\\[A-Za-z]+)\s*$", latex[: match.start()])
            whole = (taken and match[1] != r"\ce") or scanner.peek() in ("^", "_")
            yield f"{{{spelt}}}" if whole or (taken and taken[0][0] in "_^") else spelt, True
    yield latex[scanner.at :], False


def _out_of_text(latex: str) -> str:
    r"""`\text{mass of \ce{CO2}}` as `{\text{mass of }\ce{CO2}\text{}}`."""
    scanner, result = Scanner(latex), ""
    while match := _TEXT.search(latex, scanner.at):
        start, scanner.at = scanner.at, match.end()
        words = scanner.until("}") if match[1] else ""
        if has_extensions(words):
            pieces = (p if spelt else rf"\text{{{p}}}" for p, spelt in _pieces(words))
            result += f"{latex[start : match.start()]}{{{''.join(pieces)}}}"
        else:
            result += latex[start : scanner.at]
    return result + latex[scanner.at :]
