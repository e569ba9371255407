"""Numbers and letters that lack their dot or bracket, where their neighbours show what they are."""

import re

from deckc.exchange.banks.written.tokens import Token, letter_value

_NUMBER = re.compile(r"(\d{1,3})(?:$|\s+(?=[A-Z¿][a-z ]))")
_LETTER = re.compile(r"([A-Ha-h])(?:\s+|[-–,])(?=\S)")


def mend_letters(tokens: list[Token]) -> None:
    """`B text` between `A.` and `C.` is option B, and so is `A text` between a question and `B.`"""
    for index in range(1, len(tokens) - 1):
        above, token, below = tokens[index - 1 : index + 2]
        if token.kind != "text" or token.line.verbatim or below.kind != "letter":
            continue
        match = _LETTER.match(token.rest.chars)
        if not match or match[1].isupper() != below.shape.isupper():
            continue
        value = letter_value(match[1])
        if value == 1:
            # Below an option A, the line is only its end.
            fits = above.rest.chars.endswith(("?", ":")) and above.kind != "letter"
        else:
            fits = above.kind == "letter" and above.value == value - 1
        if fits and below.value == value + 1:
            rest = token.rest[match.end() :]
            tokens[index] = Token("letter", token.line, rest, value, below.shape)


def as_question(tokens: list[Token], index: int, last: int) -> Token | None:
    """A bare number starts a question if it is the next one due, and lettered options follow."""
    token = tokens[index]
    match = _NUMBER.match(token.rest.chars)
    if not match or int(match[1]) != last + 1 or token.line.verbatim or token.line.folded:
        return None
    rest = token.rest[match.end() :]
    if last and tokens[index - 1].kind not in ("letter", "answer", "heading", "rule"):
        return None
    # Below options, the first bare number may be their key.
    if not last and any(each.kind == "letter" for each in tokens[:index]):
        return None
    for offset, below in enumerate(tokens[index + 1 : index + 5]):
        if below.kind != "text":
            has_options = below.kind == "letter" and below.value == 1 and (offset or rest)
            return Token("question", token.line, rest, last + 1, "1") if has_options else None
    return None
