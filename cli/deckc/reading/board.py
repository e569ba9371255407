"""Reading and checking board.yaml."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckc.findings import Finding, Node, error, failed, warning
from deckc.model import Board, Deck, Square
from deckc.model.board import standard_board, standard_wait
from deckc.reading.art_names import unknown_art
from deckc.reading.cards import find_category
from deckc.reading.schemas import check, load_schema
from deckc.reading.yaml_tree import read_yaml


def read_board(path: Path, deck: Deck, findings: list[Finding]) -> Board | None:
    node = read_yaml(path, findings, prose=False)
    return build_board(node, deck, findings) if node else None


def build_board(node: Node, deck: Deck, findings: list[Finding]) -> Board | None:
    """The board, or None if it has an error."""
    found: list[Finding] = []
    data = check(node, load_schema("board"), found, "board.yaml") or {}
    complete = not found

    def category(name: str | None, place: Node) -> str:
        if not name and complete:
            hint = "name a category"
            found.append(error("empty-text", place.place, "This entry is empty.", hint))
        known = find_category(name, deck, place, found) if name else None
        return known.id if known else ""

    looks = {"path": data.get("path", ""), "background": data.get("background", "")}
    scenery = tuple(name or "" for name in data.get("scenery", ()))
    for index, picture in enumerate(scenery):
        findings += unknown_art(picture, node.at("scenery", index))
    ids = [each.id for each in deck.categories]
    squares = [] if "squares" in data else list(standard_board(ids).squares)
    for index, entry in enumerate(data.get("squares", [])):
        fields: dict[str, Any] = entry if isinstance(entry, dict) else {"category": entry}
        name = category(fields.get("category"), node.nearest("squares", index, "category"))
        squares.append(Square(**{**fields, "category": name}))
    wait = standard_wait(ids)
    if "wait" in data:
        wait = tuple(category(name, node.nearest("wait", n)) for n, name in enumerate(data["wait"]))
    for index in range(len(squares)):
        found += _square_faults(squares, index, node.nearest("squares", index))
    findings += found
    return None if failed(found) else Board(tuple(squares), wait, node, **looks, scenery=scenery)


def _square_faults(squares: list[Square], index: int, node: Node) -> Iterator[Finding]:
    square, last = squares[index], len(squares) - 1
    if square.bridge is not None and not index < square.bridge <= last:
        way = "runs backward" if square.bridge < index else "leads to no later listed square"
        message = f"The bridge from square {index} to {square.bridge} {way}."
        hint = f"give a square from {index + 1} to {last}; Start is square 0"
        hint = hint if index < last else "the last square can't be a bridge"
        yield error("bad-bridge", node.at("bridge"), message, hint)
    if square.trap is not None and not 0 <= square.trap < index:
        message = f"The trap on square {index} slides to {square.trap}, which isn't before it."
        hint = f"give a square from 0 to {index - 1}" if index else "Start can't be a trap"
        yield error("bad-trap", node.at("trap"), message, hint)
    if square.stop + (square.bridge is not None) + (square.trap is not None) > 1:
        message = f"Square {index} is more than one of Stop, bridge and trap."
        yield error("mixed-square", node.place, message, "give each its own square")
    elif index == 0 and square.stop:
        message = "Start is a Stop, but no team ever lands on it by moving forward."
        yield warning("mixed-square", node.at("stop"), message, "take `stop` out")
