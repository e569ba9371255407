"""The labels that Word's automatic lists give their paragraphs."""

import re
from xml.etree.ElementTree import Element

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.word.parts import value, whole_number

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Bullets of the Wingdings font that are ticks and ticked boxes.
_TICKED = "\uf0fc\uf0fd\uf0fe"


class Numbering:
    def __init__(self, root: Element) -> None:
        self._lists = {each.get("numId", ""): each for each in root.iterfind("num")}
        self._kinds = {each.get("abstractNumId"): each for each in root.iterfind("abstractNum")}
        self._linked = {value(each, "styleLink"): each for each in self._kinds.values()}
        self._counts: dict[Element | None, dict[int, int]] = {}
        self._restarted: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        """Count one more paragraph of this list and level, and return its label."""
        level = self._level(list_id, depth)
        if level is None:
            return ""
        # Lists of one kind count on from each other, unless one is told to start again.
        counts = self._counts.setdefault(self._kind(list_id), {})
        restart = value(self._override(list_id, depth), "startOverride")
        if restart and (list_id, depth) not in self._restarted:
            self._restarted.add((list_id, depth))
            counts[depth] = whole_number(restart, 1)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else self._start(list_id, depth)
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        pattern = value(level, "lvlText")
        if value(level, "numFmt") == "bullet":
            if pattern.isspace() and level.find("lvlPicBulletId") is None:
                return ""  # Pandoc gives an item's further paragraphs a bullet that can't be seen.
            return "✓" if pattern and pattern in _TICKED + words.TICKS else "•"

        def written(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            count = counts.get(at, self._start(list_id, at))
            return _written(count, value(self._level(list_id, at), "numFmt"))

        label = re.sub(r"%([1-9])", written, pattern).strip()
        return f"{label}." if label[-1:].isalnum() else label

    def _start(self, list_id: str, depth: int) -> int:
        return whole_number(value(self._level(list_id, depth), "start"), 1)

    def _kind(self, list_id: str) -> Element | None:
        kind = self._kinds.get(value(self._lists.get(list_id), "abstractNumId"))
        link = value(kind, "numStyleLink")
        return self._linked.get(link, kind) if link else kind

    def _override(self, list_id: str, depth: int) -> Element | None:
        own = self._lists.get(list_id)
        return None if own is None else own.find(f"lvlOverride[@ilvl='{depth}']")

    def _level(self, list_id: str, depth: int) -> Element | None:
        for owner in (self._override(list_id, depth), self._kind(list_id)):
            if owner is not None and (level := owner.find(f"lvl[@ilvl='{depth}']")) is not None:
                return level
        return None


def _written(count: int, number_format: str) -> str:
    if number_format == "none":
        return ""
    if number_format.endswith("Letter") or number_format.startswith("russian"):
        label = chr(ord("a") + (count - 1) % 26)
    elif number_format.endswith("Roman") and 0 < count < 40:
        label = "x" * (count // 10) + ("", *_ROMAN)[count % 10]
    else:
        label = str(count)
    return label.upper() if "upper" in number_format.lower() else label
