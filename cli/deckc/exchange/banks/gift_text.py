"""GIFT's escapes and text formats."""

import re

from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.question import without_wildcards
from deckc.exchange.banks.rich import MATHS, Rich

FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_ESCAPE = re.compile(r"\\([\\:#={}~])")
# In a formula, `\nu` and `\neq` start no new line.
_COMMAND = re.compile(r"\0(?=(?:u|e|eq|eg|i|abla|ot|otin|leq|geq|mid|earrow|warrow)(?![a-z]))")
_WRAP = re.compile(r"\n(?![ \t]*(?:[-*•]|\w[.)]|[IVX]+[.)]|\d\d[.)])\s|\|)")


def masked(source: str) -> str:
    """Blank out the escaped characters, keeping the length, so that only GIFT's syntax is left."""
    return _ESCAPE.sub("\0\0", source)


def rich(source: str, text_format: str, wildcards: bool = False) -> Rich:
    """Convert GIFT text to markup, in the format that it names, or else in the question's."""
    if named := FORMAT.match(source):
        text_format, source = named[1], source[named.end() :]
    if text_format not in ("html", "markdown"):
        source = _WRAP.sub(" ", source)  # Where the file's lines end says nothing about a card's.
    text = re.sub(rf"{_ESCAPE.pattern}|\\n", lambda match: match[1] or "\0", source)
    text = MATHS.sub(lambda formula: _COMMAND.sub(r"\\n", formula[0]), text).replace("\0", "\n")
    return from_lms(without_wildcards(text) if wildcards else text.strip(), text_format)


def cut(source: str, mark: str) -> tuple[str, str]:
    """Split the text at the first `mark` that isn't escaped."""
    # The `#` of `&#176;` starts no feedback.
    index = re.sub(r"&#(?=\w+;)", "\0\0", masked(source)).find(mark)
    return (source, "") if index < 0 else (source[:index], source[index + len(mark) :])
