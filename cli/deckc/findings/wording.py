"""Phrases that messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or nothing when none is near."""
    by_case = {word.casefold(): word for word in known}
    near = get_close_matches(typed.casefold()[:100], by_case, n=1, cutoff=0.65)
    return f"did you mean `{by_case[near[0]]}`?" if near else ""


def listed(words: Iterable[str], joiner: str = "or") -> str:
    """The items as a phrase: `a`, `b` or `c`."""
    *head, last = [f"`{word}`" for word in words] or [""]
    return f"{', '.join(head)} {joiner} {last}" if head else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, length: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"
