"""Comparing a written answer with the options' texts, and parting it from its explanation."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.text import Text

ANSWER_ENDS = re.compile(r"$|\s*[.:;(]\s*|\s+[-–—→]\s|\s*[–—]|,?\s+(?=(?i:because|since|as)\b)")


def spelling(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).strip(" .;,\"'“”`")


def truth_of(text: Text) -> tuple[bool, Text] | None:
    """For an answer that is `True` or `False`: which, and the explanation after it."""
    text = text.strip(f"{words.TICKS}{words.CROSSES}\ufe0f ")
    match = re.match(r"[^\W\d]+", text.chars)
    word = match[0].casefold() if match else ""
    end = ANSWER_ENDS.match(text.chars, len(word)) or re.compile(r",\s|\n").match(
        text.chars, len(word)
    )
    if word not in words.TRUE + words.FALSE or end is None:
        return None
    return word in words.TRUE, as_explanation(text[len(word) :])


def places_named(typed: str, names: Sequence[str]) -> list[int]:
    """Case tells `Co` from `CO`, and otherwise doesn't matter."""
    exact = [n for n, name in enumerate(names) if name == typed]
    return exact or [n for n, name in enumerate(names) if name.casefold() == typed.casefold()]


def places_listed(typed: str, texts: Sequence[str]) -> list[int]:
    """The options that it lists letter for letter, though they hold commas or quotation marks."""
    places: list[int] = []
    while typed:
        found = [n for n, text in enumerate(texts) if f"{typed}, ".startswith(f"{text}, ")]
        if len(found) != 1 or found[0] in places:
            return []
        places += found
        typed = typed[len(texts[found[0]]) + 2 :]
    return places


def is_near(typed: str, name: str) -> bool:
    """Whether they differ only in spaces, backticks, articles, or signs in words and decimals."""

    def core(text: str) -> str:
        text = re.sub(r"^(?:the|an?)\s", "", text.casefold().replace("`", ""))
        text = re.sub(r"(?<=\d),(?=\d\d?(?![\d,]))", ".", text) if text.count(",") == 1 else text
        return re.sub(r"(?<=[^\W\d])[-,'.](?=\s?[^\W\d])|\s", "", text)

    return core(typed) == core(name)


def places_of_truth(names: Sequence[str], truth: bool) -> list[int]:
    wanted = words.TRUE if truth else words.FALSE
    return [n for n, name in enumerate(names) if name.casefold() in wanted and len(names) == 2]


def option_at_start(answer: Text, names: Sequence[str]) -> tuple[int, Text, bool] | None:
    """The option whose text the answer starts with, what follows, and whether it is long."""
    for name in sorted(names, key=len, reverse=True):
        starts = name and answer.chars.casefold().startswith(name.casefold())
        end = ANSWER_ENDS.match(answer.chars, len(name)) if starts else None
        if end is None or names.count(name) > 1 or (len(name) < 3 and not end[0].startswith(", ")):
            continue
        if not answer.chars[end.end() :][:1].isdigit() or end[0][-1:].isspace():
            return names.index(name), as_explanation(answer[len(name) :]), len(name) > 4
    return None


def as_explanation(rest: Text) -> Text:
    rest = rest[len(rest.chars) - len(rest.chars.lstrip(" .:;,-–—→\n")) :].strip()
    return rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest.chars) else rest
