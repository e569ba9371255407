"""The differences between two states of a deck, as lines for the terminal."""

import json
import textwrap
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Any

from deckc.compose.differences import CardChange, Difference, Differences
from deckc.compose.snapshot import CardState
from deckc.findings import counted, shortened

_WIDTH = 100
_GROUPS = {"rules": "Rules", "board": "Board", "categories": "Categories", "deck": "Deck"}
_ITEMS = {"options": "option", "accept": "item", "steps": "step", "pairs": "pair"}


def card_lines(differences: Differences) -> Iterator[str]:
    for heading, group in groupby(differences.cards, key=_heading):
        changes = list(group)
        yield f"{heading} ({len(changes)})"
        for change in changes:
            state = change.state
            place = f"  ({state.card.at()})" if change.new else ""
            yield f"  {state.card.id}  {_gist(state)}{place}"
            for field in change.fields:
                yield from _field_lines(field, change)
            if change.change == "changed" and not change.on_the_card:
                yield "    It plays as before, so the printed card will do."
        yield ""


def setting_lines(differences: Differences) -> Iterator[str]:
    for group, title in _GROUPS.items():
        if found := differences.settings.get(group):
            yield title
            yield from (f"  {name}: {_text(old)} -> {_text(new)}" for name, old, new in found)
            yield ""


def stale_lines(parts: dict[str, str]) -> Iterator[str]:
    yield from (f"  The {part.replace('-', ' ')}: {reason}." for part, reason in parts.items())


def id_lines(lead: str, ids: list[str]) -> list[str]:
    text = f"{lead} {counted(len(ids), 'card')}: {', '.join(ids)}"
    return textwrap.wrap(
        text, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
    )


def _heading(change: CardChange) -> str:
    if change.change == "changed":
        return "Changed answers" if change.answer_changed else "Other changed cards"
    return f"{change.change.capitalize()} cards"


def _gist(state: CardState) -> str:
    options = " / ".join(option["text"] for option in state.fields.get("options", ()))
    return shortened(" ".join((state.fields.get("question") or options).split()), 60)


def _field_lines(field: Difference, change: CardChange) -> Iterator[str]:
    name, old, new = field
    assert change.old and change.new
    if name == "wording":
        yield "    Its wording has changed. That manifest is too old to say what it was."
    elif name == "key":
        yield from _pair(name, _key(change.old), _key(change.new))
    elif name in _ITEMS:
        for number, (was, now) in enumerate(zip_longest(old or (), new or ()), 1):
            label = f"{_ITEMS[name]} {number}"
            was, now = (each if isinstance(each, dict) else {"text": each} for each in (was, now))
            for part in was | now:
                if was.get(part) != now.get(part):
                    title = label if part == "text" else f"{label}, {part}"
                    yield from _pair(title, was.get(part), now.get(part))
    else:
        for path, was, now in _leaves(name, old, new):
            yield from _pair(path, was, now)


def _leaves(path: str, old: Any, new: Any) -> Iterator[Difference]:
    """The smallest parts of a diagram that differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _leaves(f"{path}, {key}", old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and "," in path and len(old) == len(new):
        for number, (was, now) in enumerate(zip(old, new, strict=True), 1):
            yield from _leaves(f"{path} {number}", was, now)
    elif old != new:
        yield Difference(path, old, new)


def _key(state: CardState) -> list[str]:
    key, options = state.fields.get("key"), enumerate(state.fields.get("options", ()), 1)
    keys = key if isinstance(key, list) else [key]
    return [f"{n} ({option['text']})" for n, option in options if n in keys]


def _pair(title: str, old: Any, new: Any) -> Iterator[str]:
    yield f"    {title}"
    for sign, value in (("-", old), ("+", new)):
        for line in _text(value).split("\n"):
            yield from textwrap.wrap(
                line, _WIDTH, initial_indent=f"      {sign} ", subsequent_indent=" " * 8
            )


def _text(value: Any) -> str:
    if value is None or value in ("", []):
        return "(none)"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
