"""Text whose lines are records, with a mark such as `|` or `#` between their parts."""

import re
from collections import Counter

from deckc.exchange.banks.sheets.cell_kinds import most

_MARKS = re.compile(r"\|+|#+|~+|\^+|@+|\$+|%+|::+|;;+")
_AFTER_QUESTION = re.compile(rf"\? *({_MARKS.pattern}|[,;\t])")
_OTHER_FORMAT = ("|", "#", "::", "//", "$CATEGORY")


def shown_separator(text: str, suffix: str) -> str:
    """The mark that parts nearly every line. If there is none, the reader of CSV chooses."""
    lines = [line.strip() for line in text[:40_000].split("\n")[:60] if line.strip()]
    if not lines or suffix in (".gift", ".md") or re.search(r"\{[^{}]*[=~]", lines[0]):
        return ""
    if re.fullmatch(r"\w+ ?\| ?\w+", lines[0]) and most(["|" in line for line in lines], 0.9):
        return "|"  # Two headings.
    # One mark may part the cells, and another the options within a cell.
    after = Counter(match[1] for line in lines if (match := _AFTER_QUESTION.search(line)))
    for mark, count in after.most_common(1):
        if count * 2 > len(lines) and mark in lines[0] and _parts_all(mark, lines):
            return mark
    usual = "\t,;" if suffix in (".csv", ".tsv") else "\t"
    for mark, _ in Counter(_MARKS.findall("\n".join(lines))).most_common(2):
        others = (each for each in usual if each not in mark)
        is_in_a_cell = any(most([each in line for line in lines], 0.9) for each in others)
        if _parts_all(mark, lines) and not is_in_a_cell:
            return str(mark)
    return ""


def _parts_all(mark: str, lines: list[str]) -> bool:
    counts = [0 if line.startswith(_OTHER_FORMAT) else line.count(mark) for line in lines]
    parted = Counter(count for count in counts if count > 1)
    return parted.total() >= len(lines) * 0.9 and max(parted.values()) * 2 >= parted.total()
