"""The table of diagram kinds. A new kind is a module, a line here and its schema."""

from typing import Any

from deckc.figures.bars import Bars
from deckc.figures.circuit import Circuit
from deckc.figures.diagram import Diagram
from deckc.figures.energy import EnergyTransfer
from deckc.figures.flow import Flow
from deckc.figures.forces import ForceDiagram
from deckc.figures.graph import Graph
from deckc.figures.labelled_picture import LabelledPicture
from deckc.figures.particles import Particles
from deckc.figures.table import Table
from deckc.findings import Finding, Node, error
from deckc.model.figure import Figure, PictureFile

_ALL: tuple[type[Diagram], ...] = (
    EnergyTransfer,
    ForceDiagram,
    Graph,
    Circuit,
    Table,
    Bars,
    Flow,
    Particles,
    LabelledPicture,
)
KINDS = {kind.key: kind for kind in _ALL}


def read_figure(data: Any, node: Node, findings: list[Finding]) -> Figure | None:
    """From the value of a card's `figure` or `answer_figure`, which has passed the schema."""
    if not data:
        return None
    if isinstance(data, str):
        return PictureFile(data)
    ((key, parts),) = data.items()
    diagram = KINDS[key].read(parts, node.nearest(key))
    faults = list(diagram.faults(parts))
    findings += [error("bad-diagram", node.at(key, *f.trail), f.message, f.hint) for f in faults]
    return None if faults else diagram
