"""Aiken: a question, options lettered from A, and a line such as `ANSWER: B`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.question import Answer, Entry, Question, Skip, attempt, choice, malformed
from deckc.exchange.banks.rich import Rich, from_plain
from deckc.findings import Place, shortened

_OPTION = re.compile(r"\(?([A-Za-z])(?:\)\s*|\.(?:\s+|$))(.*)")
_KEY = re.compile(r"(?:correct\s+)?(?:answer|ans|respuesta)\s*:\s*(.*)", re.I)
_NUMBERING = re.compile(r"(\d{1,4})[.)]\s+")


class _Line(NamedTuple):
    number: int
    text: str
    letter: str
    """The capital that would label it as an option, if any."""


def recognise(bank: BankFile) -> Likelihood:
    lines = list(_lines(bank.text[:100_000]))
    pairs = sum((a.letter, b.letter) == ("A", "B") for a, b in pairwise(lines))
    keys = sum(bool(_KEY.match(line.text)) for line in lines)
    return Likelihood.SURE if pairs and keys else Likelihood.NO


def read(bank: BankFile) -> Iterator[Entry]:
    for count, (lines, key) in enumerate(_questions(bank.text), 1):
        # A question's number is dropped, as cards are drawn in any order.
        if lines and (label := _NUMBERING.match(lines[0].text)) and int(label[1]) == count:
            lines[0] = lines[0]._replace(text=lines[0].text[label.end() :])
        first = lines[0] if lines else key
        yield attempt(Place(bank.name, first.number if first else 1), _question, lines, key)


def _lines(text: str) -> Iterator[_Line]:
    for number, typed in enumerate(text.split("\n"), 1):
        if line := typed.strip():
            option = _OPTION.match(line)
            yield _Line(number, line, option[1].upper() if option else "")


def _questions(text: str) -> Iterator[tuple[list[_Line], _Line | None]]:
    lines: list[_Line] = []
    for line in _lines(text):
        if _KEY.match(line.text):
            *unanswered, last = _split_questions(lines)
            yield from ((each, None) for each in unanswered)
            yield last, line
            lines = []
        else:
            lines.append(line)
    yield from ((each, None) for each in _split_questions(lines) if each)


def _split_questions(lines: list[_Line]) -> list[list[_Line]]:
    """Split lines into questions. There are several where an ANSWER line was forgotten."""
    cuts = [0]
    for start, following in pairwise(_option_starts(lines)):
        end = start + 1
        # The next question keeps a line at least, even if that starts like `E. coli`.
        while end < following - 1 and lines[end].letter == chr(ord("A") + end - start):
            end += 1
        cuts.append(end)
    return [lines[a:b] for a, b in pairwise([*cuts, len(lines)])]


def _option_starts(lines: list[_Line]) -> list[int]:
    """The index of each option A that a B follows. A question's first line is never an option."""
    lettered = [(n, line.letter) for n, line in enumerate(lines) if n and line.letter]
    return [n for (n, first), (_, second) in pairwise(lettered) if first + second == "AB"]


def _question(place: Place, lines: list[_Line], key: _Line | None) -> Question:
    starts = _option_starts(lines)
    if not starts:
        hint = "write the question, then each option on its own line as `A. text`, `B. text`"
        raise malformed("This has no question with options A and B below it.", hint)
    options = _options(lines[starts[0] :])
    if key is None:
        hint = "add a line such as `ANSWER: B` below its options"
        raise Skip("missing-answer", "This question has no ANSWER line.", hint)
    right = _right(key.text.split(":", 1)[1].strip(), options)
    stem = from_plain("\n".join(line.text for line in lines[: starts[0]]))
    answers = [Answer(from_plain(text), letter == right) for letter, text in options.items()]
    return choice(place, stem, answers, Rich())


def _options(lines: list[_Line]) -> dict[str, str]:
    options: dict[str, list[str]] = {}
    for line in lines:
        due = chr(ord("A") + len(options))
        if not line.letter:
            options[next(reversed(options))].append(line.text)
        elif line.letter == due and (option := _OPTION.match(line.text)):
            options[due] = [option[2]]
        else:
            message = f"On line {line.number}, option {line.letter} stands where {due} is due."
            raise malformed(message, "letter the options A, B, C in order")
    return {letter: " ".join(parts) for letter, parts in options.items()}


def _right(typed: str, options: dict[str, str]) -> str:
    hint = f"give one letter from A to {max(options)}"
    if re.fullmatch(r"[a-z](?:\s*(?:[,;&/ ]|and)\s*[a-z]){1,9}", typed, re.I):
        message = f"`{typed}` marks several options as right, and a card has one right option."
        raise Skip("several-keys", message, hint)
    label = re.fullmatch(r"\(?([A-Za-z])(?:[.)]\s*(.*))?", typed)
    if label is None:
        raise Skip("unknown-answer", f"`{shortened(typed)}` is not an option's letter.", hint)
    letter = label[1].upper()
    if letter not in options:
        message = f"The key is `{letter}`, but the question has {len(options)} options."
        raise Skip("key-out-of-range", message, hint)
    if label[2] and label[2].casefold() != options[letter].casefold():
        message = f"The key is `{shortened(typed)}`, but option {letter} says something else."
        raise Skip("ambiguous-key", message, hint)
    return letter
