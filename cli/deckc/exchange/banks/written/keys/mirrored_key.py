"""A key without numbers, as copying from a word processor leaves it. It has the test's shape."""

from collections.abc import Sequence
from itertools import pairwise

from deckc.exchange.banks.written.keys.key_entries import KeyEntry
from deckc.exchange.banks.written.labels.tokens import Token, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.questions.task_lines import is_a_title
from deckc.exchange.banks.written.text import Line

_LONGEST = 200  # lines


def mirrored_key(lines: Sequence[Line], start: int, above: Sequence[Line]) -> list[KeyEntry]:
    """The rest of the file, if it has a letter for each list of options and a line for each task.

    Any titles in it must stand where the test's do.
    """
    tokens = _tokens(lines[start:]) if len(lines) - start < _LONGEST else []
    given = "".join(map(_given, tokens)).lstrip("#")
    if given.count("a") < 2 or "?" in given:
        return []
    test = _tokens(above)
    asked = "".join(_asked(*pair) for pair in pairwise([*test, *test[-1:]])).lstrip("#")
    letters = [token.value for token in tokens if _given(token) == "a"]
    # Letters that count on from A may be the last question's options.
    if given not in (asked, asked.replace("#", "")) or letters == [*range(1, len(letters) + 1)]:
        return []
    answers = (token for token in tokens if _given(token) != "#")
    return [KeyEntry(0, token.line.number, "", [token.as_text()]) for token in answers]


def _tokens(lines: Sequence[Line]) -> list[Token]:
    return [token for token in map(tokenise, lines) if token.kind not in ("rule", "clutter")]


def _given(token: Token) -> str:
    """`#` for a title, `a` for an option, `t` for words and `?` for anything else."""
    if is_a_title(token.line):
        return "#"
    if token.kind == "letter" or (token.kind == "text" and len(token.rest.chars) == 1):
        return "a"
    return "t" if token.kind == "text" and not token.rest.chars.endswith(("?", ":")) else "?"


def _asked(token: Token, below: Token) -> str:
    """What the key would have for this line of the test."""
    if token.kind == "letter":
        return "a" * (token.value == 1)
    if is_a_title(token.line):
        return "#"
    return "t" * (below.kind != "letter" and holds_a_task(token.rest.chars))
