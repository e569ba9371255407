"""Several option numbers or letters typed as one answer, such as `1 3`, `A, C` or `CAB`."""

import re

_BETWEEN = re.compile(r"\s*(?:[,;&+|/.>→–-]+|\band\b|\by\b|\s)\s*")
_MARK = re.compile(r"\(?([a-n]|10|[1-9])\)?")


def letter(position: int) -> str:
    return chr(ord("A") + position - 1)


def positions(text: str, rising: bool = False) -> tuple[int, ...]:
    """From 1; none if the text is anything else.

    With `rising`, marks that are run together must be in order, so that `bad` stays a word.
    """
    parts = [part for part in _BETWEEN.split(text.casefold().strip().removesuffix(".0")) if part]
    together = len(parts) == 1 and not _MARK.fullmatch(parts[0])
    matches = [_MARK.fullmatch(part) for part in (parts[0] if together else parts)]
    marks = [match[1] for match in matches if match]
    if len(marks) < len(matches) or len({mark.isdigit() for mark in marks}) > 1:
        return ()
    found = tuple(int(mark) if mark.isdigit() else ord(mark) - ord("a") + 1 for mark in marks)
    return () if together and rising and list(found) != sorted(set(found)) else found
