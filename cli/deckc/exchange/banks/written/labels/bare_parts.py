"""Parts as publishers label them, with no bracket or dot: `2 a i Name the gas.`"""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line

_LABELS = re.compile(
    r"(?:(?P<number>\d\d?)\.?\s+)?(?:(?P<letter>[a-h])\s+)?(?:(?P<roman>i{1,3}|iv|vi?)\s+)?(?=\S)"
)


def with_parts_bracketed(lines: Sequence[Line]) -> list[Line]:
    """Only where some `a` and `b` start tasks. A label is bold, or stands before a capital."""
    found = {
        index: match
        for index, line in enumerate(lines)
        if not line.verbatim and (match := _LABELS.match(line.text.chars))
        if (match["letter"] or match["roman"]) and _is_label(line, match.end())
    }
    tasks = [m["letter"] for m in found.values() if holds_a_task(m.string[m.end() :])]
    result = list(lines)
    for index, match in found.items() if "a" in tasks and "b" in tasks else ():
        labels = [f"({label})" for label in match.group("letter", "roman") if label]
        number = [f"{match['number']}."] if match["number"] else []
        result[index] = lines[index].relabelled(match.end(), " ".join([*number, *labels, ""]))
    return result


def _is_label(line: Line, end: int) -> bool:
    label, rest = line.text[:end], line.text[end:]
    is_bold = label.share(lambda style: style.bold) == 1 > rest.share(lambda style: style.bold)
    return is_bold or "\t" in label.chars or bool(re.match(r"[A-Z][a-z]* [a-z]", rest.chars))
