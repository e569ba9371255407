"""Aiken: one line that asks, lettered options and `ANSWER:`. That line may look like anything."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.text import Line

_LINE = re.compile(r"([A-Z])[.)]\s|ANSWER:\s*[A-Z]$")


def rewritten(lines: Sequence[Line]) -> list[Line]:
    found = (_LINE.match(line.text.chars) for line in lines)
    shapes = "".join((match[1] or "=") if match else "?" for match in found)
    if not re.fullmatch(r"(?:[^=]AB[C-Z]*=)+", shapes):
        return list(lines)
    return [
        line.relabelled(0, "Question: ")
        if shapes[index - 1] == "=" and tokenise(line).kind not in ("number", "question")
        else line
        for index, line in enumerate(lines)
    ]
