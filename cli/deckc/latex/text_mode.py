r"""Parses the words within `\text{...}`, where spaces count and letters are upright."""

import re
import unicodedata

from deckc.latex import commands
from deckc.latex.nodes import EMPTY, Group, Marked, Node, Scripts, Space, Symbol
from deckc.latex.scanner import BadFormula, Scanner
from deckc.latex.symbols import symbol_for

_WORDS = re.compile(r"[^\\{}~]+")
_AFTER_COMMAND = re.compile(r"\s*")
_DEEPEST = 20


def unknown_command(command: str) -> BadFormula:
    if re.match(r"\\(?:(?:re)?newcommand|def$|newenvironment|DeclareMathOperator)", command):
        return BadFormula(f"`{command}` can't be used on a card.", "write the formula out")
    hint = r"check its spelling; `deckc explain bad-formula` lists what is understood"
    return BadFormula(f"deckc doesn't know the LaTeX command `{command}`.", hint)


def parse_text(source: str, alphabet: str, depth: int = 0) -> Group:
    if depth > _DEEPEST:
        raise BadFormula("The braces of this text are nested too deep.", "take some out")
    scanner = Scanner(source)
    items: list[Node] = []

    def inner(command: str, alphabet: str) -> Group:
        return parse_text(scanner.raw(command), alphabet, depth + 1)

    while scanner.at < len(source):
        if words := scanner.match(_WORDS):
            text = re.sub(r"\s+", " ", words[0]).replace("---", "—").replace("--", "–")
            items.append(Symbol(text, alphabet=alphabet))
            continue
        if scanner.peek() == "{":
            items.append(inner("{", alphabet))
            continue
        token = scanner.take()
        if token in commands.TEXTS:
            items.append(inner(token, _combined(alphabet, commands.TEXTS[token])))
        elif token in commands.ALPHABETS:
            items.append(inner(token, commands.ALPHABETS[token]))
        elif token in commands.MARKS:
            items.append(Marked(inner(token, alphabet), commands.MARKS[token]))
        elif token == r"\textsuperscript":
            items.append(Scripts(EMPTY, None, inner(token, alphabet)))
        elif token == r"\textsubscript":
            items.append(Scripts(EMPTY, inner(token, alphabet), None))
        elif token in commands.TEXT_ACCENTS:
            letter = scanner.raw(token).replace(r"\i", "i") + commands.TEXT_ACCENTS[token]
            text = unicodedata.normalize("NFC", letter) if letter[1:] else token[1]
            items.append(Symbol(text, alphabet=alphabet))
        elif token in commands.SPACES:
            items.append(Space(commands.SPACES[token]))
        elif token in commands.ALPHABET_SWITCHES:
            alphabet = commands.ALPHABET_SWITCHES[token]
            scanner.match(_AFTER_COMMAND)
        elif symbol := symbol_for(token, alphabet):
            items.append(Symbol(symbol.text, alphabet=alphabet))
        else:
            raise unknown_command(token)
    return Group(tuple(items))


def _combined(outer: str, inner: str) -> str:
    return "bold_italic" if {outer, inner} == {"bold", "italic"} else inner
