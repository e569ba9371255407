"""Laying out the cards, and tracing what goes wrong back to where it was typed."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from deckc.artwork.design import Design, Misfit
from deckc.artwork.faces import FaceMaker, LaidCard
from deckc.findings import Finding, Node, Place, error, warning
from deckc.model import Card
from deckc.model.printing import Layout
from deckc.reading.deck import about
from deckc.typeset import Fault


class Progress(Protocol):
    def __call__(self, step: str, done: int = 0, total: int = 0) -> None: ...


def lay_cards(
    design: Design,
    layout: Layout,
    cards: Sequence[Card],
    findings: list[Finding],
    progress: Progress | None = None,
) -> list[LaidCard]:
    maker, laid = FaceMaker(design, layout), []
    for number, card in enumerate(cards):
        if progress and number % 100 == 0:
            progress("Fitting cards", number, len(cards))
        if faces := lay_card(maker, card, findings):
            laid.append(faces)
    return laid


def lay_card(maker: FaceMaker, card: Card, findings: list[Finding]) -> LaidCard | None:
    laid = None
    try:
        laid = maker.lay_out(card)
    except Misfit as misfit:
        findings.append(misfit_finding(misfit, maker.design, [card]))
    for code, trail, message, hint in laid.front.problems + laid.back.problems if laid else ():
        findings.append(about(card, _finding(code, card.at(*trail), message, hint)))
    findings += type_faults(maker.design, [card])
    return laid


def _finding(code: str, place: Place, message: str, hint: str) -> Finding:
    level = warning if code in ("low-resolution", "stray-latex") else error
    return level(code, place, message, hint)


def type_faults(design: Design, cards: Sequence[Card]) -> Iterator[Finding]:
    """What the typesetter couldn't set since it was last asked: one finding of a kind a text."""
    faults, design.setter.faults = design.setter.faults, []
    said = set()
    traced: set[Fault] = design.kept("traced faults", set)
    # A document repeats the cards' texts, whose faults were traced card by card.
    faults = [fault for fault in dict.fromkeys(faults) if len(cards) == 1 or fault not in traced]
    traced.update(faults)
    for code, culprit, message, hint in faults:
        for place, card in _sources(culprit, design, cards):
            if (place, code) not in said or code == "bad-formula":
                said.add((place, code))
                finding = _finding(code, place, message, hint)
                yield about(card, finding) if card else finding


def misfit_finding(misfit: Misfit, design: Design, cards: Sequence[Card]) -> Finding:
    place, card = _sources(misfit.text, design, cards, whole=True)[0]
    finding = error("text-overflow", place, str(misfit), misfit.hint)
    return about(card, finding) if card else finding


def _sources(
    text: str, design: Design, cards: Sequence[Card], whole: bool = False
) -> list[tuple[Place, Card | None]]:
    """The values that hold a text: on the cards, else in deck.yaml, else that whole file."""

    def holds(value: str) -> bool:
        return value == text or (len(value) > 12 and value in text) if whole else text in value

    owners: list[tuple[Node, Card | None]] = [(card.node, card) for card in cards]
    for nodes in (owners, [(design.deck.node, None)]):
        found = [
            (n.place, card) for node, card in nodes for n in _values(node) if holds(str(n.value))
        ]
        if found:
            return found
    return [(design.deck.node.whole_file, None)]


def _values(node: Node) -> Iterator[Node]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            if key not in ("tags", "allow"):
                yield from _values(child)
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _values(child)
    elif node.value:
        yield node
