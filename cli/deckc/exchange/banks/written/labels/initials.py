"""Answers whose label is a mere initial, such as `R =` for `Respuesta`."""

import re

from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.text import Text

_INITIAL = re.compile(r"(?:R\s?(?:\.?[-–=]|/+)|(?:A|Ans|Resp|Rp?ta)\.?\s?=)\s*(?=\S)")
_HAS_WORDS = re.compile(r"(?!.*=)(?:[^\W\d]+\)? )*[^\W\d]{4}")
_OTHER_SYMBOL = re.compile(r"\w\s?[-–=]")


def find_initials(tokens: list[Token]) -> None:
    """Most questions must have one, mostly with words of its own: `R = 12 Ω` is data."""
    texts = ["", *(token.line.text.chars for token in tokens), ""]
    found = {
        n: label
        for n, (above, below) in enumerate(zip(texts, texts[2:], strict=False))
        if (label := _INITIAL.match(texts[n + 1])) and not tokens[n].line.verbatim
        if not any(_OTHER_SYMBOL.match(each) and each[0].isalpha() for each in (above, below))
    }
    asked = sum(token.kind in ("question", "number") for token in tokens)
    worded = {m.string for m in found.values() if _HAS_WORDS.match(m.string, m.end())}
    if len(found) < asked * 0.6 or len(worded) <= max(len(found) / 2, 1):
        return
    for index, label in found.items():
        line = tokens[index].line
        parts = [line.text[label.end() :]]
        # Where all is typed as headings, the question and its answer go on in headings.
        for n in range(index + 1, len(tokens)):
            if tokens[n].kind != "heading" or not 0 < line.heading <= tokens[n].line.heading:
                break
            parts.append(tokens[n].rest)
            tokens[n] = tokens[n]._replace(kind="clutter", line=line._replace(heading=0))
        tokens[index] = Token("answer", line._replace(heading=0), Text.join(parts, "\n"))
    start = len(tokens)
    for index, token in enumerate(tokens):
        for n in range(start, index) if index in found else ():
            if tokens[n].kind == "heading":
                tokens[n] = Token("text", tokens[n].line._replace(heading=0), tokens[n].rest)
        if token.kind in ("question", "number", "answer"):
            start = len(tokens) if token.kind == "answer" else index
