"""ExamView's export: shared passages, `Y` and `N`, and a line for each accepted answer."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written.text import Line, Text

_ANSWER = re.compile(r"(?:\d+\.\s+)?ANS:\s*")
_SECTION = re.compile(r"[A-Z]{3,}(?:[ /][A-Z]+)*")
_FIELD = re.compile(r"[A-Z]{3}:|\d+\.\s")
_YES_OR_NO = {"Y": "Yes", "N": "No"}


def rewritten(lines: Sequence[Line]) -> list[Line]:
    is_export = any(_ANSWER.match(line.text.chars) for line in lines)
    return list(_answers(list(_passages(lines)))) if is_export else list(lines)


def _passages(lines: Sequence[Line]) -> Iterator[Line]:
    """A passage stands between `NARRBEGIN: name` and `NARREND`. Its questions give its name."""
    for line in lines:
        chars = line.text.chars
        if chars.startswith("NARRBEGIN:"):
            field = re.compile(rf"\bNAR:\s*{re.escape(chars.partition(':')[2].strip())}(?:\t|$)")
            users = sum(bool(field.search(each.text.chars)) for each in lines)
            lead = f"Use the text for the next {max(users, 1)} questions."
            yield from (line._replace(text=Text(text)) for text in ("---", lead))
        elif chars != "NARREND":
            yield line


def _answers(lines: Sequence[Line]) -> Iterator[Line]:
    section, is_listing = "", False
    for line in lines:
        chars = line.text.chars
        label = _ANSWER.match(chars)
        is_listing &= not (_FIELD.match(chars) or line.gap)
        if is_listing:
            line = line.relabelled(0, "ANS: ")
        elif _SECTION.fullmatch(chars):
            section = chars
        elif label and section == "YES/NO" and re.match(r"[YN]\b", chars[label.end() :]):
            line = line.relabelled(label.end() + 1, label[0] + _YES_OR_NO[chars[label.end()]])
        elif label and section == "COMPLETION":
            is_listing = label.end() == len(chars)
        yield line
