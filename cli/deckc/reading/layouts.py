"""Reading and checking a layout file, shipped or a team's own."""

from pathlib import Path

from deckc.findings import Finding, Node, error, failed
from deckc.model.printing import MM, Layout, Size, Stock, parse_length
from deckc.reading.schemas import check, load_schema
from deckc.reading.yaml_tree import read_yaml
from deckc.resources import LAYOUTS

_SIZES = (12, 10, 9, 8)
_SMALLEST_CARD = 30 * MM
_LARGEST_CARD = 1000 * MM


def shipped_layouts() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.yaml"))


def read_layout(path: Path, findings: list[Finding]) -> Layout | None:
    node = read_yaml(path, findings)
    found: list[Finding] = []
    data = check(node, load_schema("layout"), found, "A layout") if node else None
    findings += found
    if node is None or data is None or failed(found):
        return None
    gutter = _points(data.get("gutter", "3mm"))
    stock = None
    if grid := data.get("stock"):
        corners = {name: tuple(map(_points, grid[name])) for name in ("origin", "pitch")}
        stock = Stock(**{**grid, **corners})
    layout = Layout(
        name=path.stem,
        card=Size(_points(data["card"]["width"]), _points(data["card"]["height"])),
        sizes=tuple(sorted(set(data.get("sizes", _SIZES)), reverse=True)),
        safe=_points(data.get("safe", "4mm")),
        gutter=gutter,
        bleed=0 if stock else _points(data["bleed"]) if "bleed" in data else gutter / 2,
        stock=stock,
        one_per_page=data.get("one_per_page", False),
        node=node,
    )
    fault = _fault(layout, node)
    findings += [fault] if fault else []
    return None if fault else layout


def _points(text: str) -> float:
    return parse_length(text) or 0.0


def _fault(layout: Layout, node: Node) -> Finding | None:
    card, stock = layout.card, layout.stock
    if min(card) - 2 * layout.safe < _SMALLEST_CARD or max(card) > _LARGEST_CARD:
        key, message = "card", "A card needs 30 mm each way inside its margins, and ends at 1 m."
        hint = "check the units of `card` and `safe`"
    elif stock and layout.one_per_page:
        key, message = "stock", "A layout is either `stock` or `one_per_page`."
        hint = "take one out"
    elif stock and any(step < side - 0.01 for step, side in zip(stock.pitch, card, strict=True)):
        key, message = "stock", "The `pitch` is less than the card, so the cards would overlap."
        hint = "measure from one card's corner to the same corner of the next"
    elif layout.bleed > (20 * MM if layout.one_per_page else layout.gutter / 2 + 0.01):
        key, message = "bleed", "This much bleed would run onto the next card, or off the page."
        hint = "make it at most half the `gutter`"
    else:
        return None
    return error("bad-layout", node.at(key), message, hint)
