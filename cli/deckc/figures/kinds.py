"""The table of diagram kinds. A new kind is a module, a line here and its schema."""

from typing import Any

from deckc.figures.circuit import Circuit
from deckc.figures.diagram import Diagram
from deckc.figures.energy import EnergyTransfer
from deckc.figures.forces import ForceDiagram
from deckc.figures.graph import Graph
from deckc.findings import Node
from deckc.model.figure import Figure, PictureFile

_ALL: tuple[type[Diagram], ...] = (
    EnergyTransfer,
    ForceDiagram,
    Graph,
    Circuit,
)
KINDS = {kind.key: kind for kind in _ALL}


def read_figure(data: Any, node: Node) -> Figure | None:
    """From the value of a card's `figure` or `answer_figure`, which has passed the schema."""
    if not data:
        return None
    if isinstance(data, str):
        return PictureFile(data)
    ((key, parts),) = data.items()
    return KINDS[key].read(parts, node.nearest(key))
