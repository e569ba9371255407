"""Bullets below an option that say why it is right or wrong, and are no options themselves."""

import re

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token


def find_reasons(tokens: list[Token]) -> None:
    """Where each option has a tick or a cross, plain bullets below one give its reason."""
    signs = [token.sign[:1] if token.kind == "bullet" else "" for token in tokens]
    ticked = {n for n, sign in enumerate(signs) if sign and sign in words.TICKS}
    crossed = {n for n, sign in enumerate(signs) if sign and sign in words.CROSSES}
    are_usual = min(len(ticked), len(crossed)) > 2
    for index in range(1, len(tokens)) if are_usual else ():
        is_below = index - 1 in ticked or index - 1 in crossed
        if signs[index] in ("-", "*", "•") and (is_below or tokens[index - 1].kind == "feedback"):
            tokens[index] = tokens[index]._replace(kind="feedback")


def find_nested_reasons(tokens: list[Token]) -> None:
    """A bullet or a quotation that is indented below a check box or a ticked option explains it."""
    outer: Token | None = None
    groups: list[tuple[list[Token], list[int]]] = [([], [])]
    for index, token in enumerate(tokens):
        is_inner = token.line.quoted or (token.kind == "bullet" and len(token.sign) == 1)
        if outer and is_inner and token.line.indent > outer.line.indent + 1:
            if token.kind in ("bullet", "text") and re.search(r"\w\w.*[^:]$", outer.rest.chars):
                groups[-1][1].append(index)
        elif token.kind in ("bullet", "letter"):
            groups[-1][0].append(outer := token)
        else:
            outer = None
            groups.append(([], []))
    for options, inner in groups:
        marked = (re.search(f"[{words.TICKS}]|\\[[xX]]", each.line.text.chars) for each in options)
        for index in inner if len(options) > 1 and any(marked) else ():
            tokens[index] = tokens[index]._replace(kind="feedback")
