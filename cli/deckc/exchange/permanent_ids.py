"""Making derived ids permanent: written into YAML, or as a column to paste into a sheet."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deckc.exchange.yaml_writer import scalar
from deckc.findings import Finding, Node, Place, error
from deckc.model import Card, Deck
from deckc.reading.text import decode, decode_as_saved
from deckc.reading.yaml_tree import parse_yaml
from deckc.saving import save


class IdColumn(NamedTuple):
    first: Place
    """The row of the sheet's first card."""
    ids: list[str]
    """One for each row from there on; empty for a row without a card."""


def write_ids(deck: Deck, findings: list[Finding]) -> dict[str, int]:
    """How many ids each YAML file has gained. Nothing else in it changes."""
    gained = {}
    for (file, sheet), cards in _by_source(deck):
        if sheet is None:
            derived = [card for card in cards if card.id_derived]
            if content := _with_ids(Path(file).read_bytes(), derived, file):
                save(Path(file), content)
                gained[file] = len(derived)
            else:
                message = "Ids can't be added to this file without changing what else it says."
                hint = "save it as UTF-8 and write out its aliases, or add the ids yourself"
                findings.append(error("ids-not-written", derived[0].at(), message, hint))
    return gained


def id_columns(deck: Deck) -> Iterator[IdColumn]:
    for (_, sheet), cards in _by_source(deck):
        if sheet is not None:
            ids = {card.at().line: card.id for card in cards}
            rows = range(min(ids), max(ids) + 1)
            yield IdColumn(cards[0].at(), [ids.get(row, "") for row in rows])


def _by_source(deck: Deck) -> list[tuple[tuple[str, str | None], list[Card]]]:
    """The cards of each file or worksheet that has a derived id, from the top down."""
    groups = defaultdict(list)
    for card in sorted((*deck.cards, *deck.drafts), key=lambda card: card.at()[:3]):
        groups[card.at().file, card.at().sheet].append(card)
    return [group for group in groups.items() if any(card.id_derived for card in group[1])]


def _with_ids(data: bytes, cards: list[Card], file: str) -> bytes | None:
    """The file in its own encoding and line ends; None unless it reads back as it should."""
    saved = decode_as_saved(data)
    if saved is None:
        return None
    parts = re.split(r"(\r\n|\r|\n)", saved.text)
    lines, newline = parts[::2], parts[1] if len(parts) > 1 else "\n"
    for card in reversed(cards):
        if card.at().line > len(lines):
            return None
        _insert(card, lines, newline)
    parts[::2] = lines
    content = "".join(parts).encode(saved.encoding)
    before, after = (parse_yaml(decode(d, file, []) or "", file, []) for d in (data, content))
    if before is None or after is None:
        return None
    ids, nodes = {card.at(): card.id for card in cards}, before.nearest("cards").value
    for node in nodes if isinstance(nodes, list) else ():
        if isinstance(node.value, dict) and node.place in ids:
            node.value["id"] = Node(ids[node.place], node.place)
    return content if after.data() == before.data() else None


def _insert(card: Card, lines: list[str], newline: str) -> None:
    start = card.at()
    keys = card.node.value if isinstance(card.node.value, dict) else {}
    # A key above the card is one of the file's defaults, or comes through an alias.
    own = {name: place for name in keys if (place := card.node.key_at(name)) >= start}
    place = own.get("id") or min(own.values(), default=start)
    line = lines[place.line - 1]
    head, tail = line[: place.column - 1], line[place.column - 1 :]
    in_braces = re.match(r"(?:&\S+\s+)?\{", lines[start.line - 1][start.column - 1 :])
    entry = f'"id": {json.dumps(card.id)}' if tail[:1] == '"' else f"id: {scalar(card.id)}"
    if "id" in own:
        tail = re.sub(r"""["']?id["']?\s*:(?: *(?:""|''|null))?""", entry, tail, count=1)
    elif in_braces and head.strip():
        tail = f"{entry}, {tail}"
    else:
        indent = re.sub(r"\S", " ", head)
        tail = f"{entry}{',' if in_braces else ''}{newline}{indent}{tail}"
    lines[place.line - 1] = head + tail
