"""The small deck that `deckc init` writes: one card of each type that the game has."""

import os
from pathlib import Path
from typing import Any

from deckc.exchange.names import title_of
from deckc.exchange.yaml_writer import mapping_yaml
from deckc.model import GAMES, Category, Deck
from deckc.model.deck import FORMAT
from deckc.reading.cards import build_card
from deckc.reading.paths import named_file, visible_files
from deckc.reading.yaml_tree import parse_yaml
from deckc.resources import SCHEMAS
from deckc.saving import real_path

_CATEGORIES: dict[str, list[dict[str, Any]]] = {
    "race": [
        {"id": "red", "name": "Multiple choice"},
        {"id": "blue", "name": "Diagrams"},
        {"id": "yellow", "name": "Name the force", "terms": ["friction", "gravity", "magnetism"]},
        {"id": "green", "name": "General science", "seconds": 60},
    ],
    "collect": [
        {"id": "life", "name": "Life Science", "color": "yellow"},
        {"id": "earth", "name": "Earth and Space", "color": "blue"},
    ],
}
_SPARE_COLUMNS = ("option4", "why4", "figure", "standards", "source", "draft")


def starter_files(folder: Path, game: str, source: str) -> dict[str, bytes]:
    """Return the files by path. deck.yaml comes last, as it makes the folder a deck."""
    cards = Path(__file__).with_name(f"{game}.yaml").read_text(encoding="utf-8")
    names = (f"{name}.schema.json" for name in ("deck", "cards", "board"))
    files = {f"schema/{name}": (SCHEMAS / name).read_bytes() for name in names}
    if source == "xlsx":
        files["cards/cards.xlsx"] = _workbook(folder, game, cards)
    else:
        files["cards/cards.yaml"] = (_schema_line("../schema/cards") + cards).encode()
    title = title_of(real_path(folder).name)
    settings = {
        "format": FORMAT,
        "title": title,
        "game": game,
        "theme": GAMES[game].theme,
        "categories": _CATEGORIES[game],
    }
    files["deck.yaml"] = (_schema_line("schema/deck") + mapping_yaml(settings)).encode()
    return files


def in_the_way(folder: Path, files: dict[str, bytes]) -> Path | None:
    """A file that would be overwritten, or that would become part of the new deck."""
    taken = (folder / name for name in files if os.path.lexists(folder / name))
    return named_file(folder, "deck") or next(
        iter([*taken, *visible_files(folder / "cards")]), None
    )


def _schema_line(path: str) -> str:
    return f"# yaml-language-server: $schema={path}.schema.json\n"


def _workbook(folder: Path, game: str, text: str) -> bytes:
    from deckc.exchange.exports.xlsx import xlsx_bytes

    root = parse_yaml(text, game, [])
    nodes = root.value if root and isinstance(root.value, list) else []
    cards = [card for node in nodes if (card := build_card(node, []))]
    categories = tuple(Category(each["id"], each["name"], "", "") for each in _CATEGORIES[game])
    deck = Deck(folder, "", GAMES[game].name, categories)
    note = "The example cards are model-written. Change them, or delete them and write your own."
    return xlsx_bytes(deck, cards, _SPARE_COLUMNS, [note])
