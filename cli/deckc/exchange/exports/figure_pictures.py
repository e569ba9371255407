"""A card's figures as PNG pictures, drawn by the code that prints them."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

from deckc.artwork.design import Design, Misfit
from deckc.artwork.figures import screen_figure
from deckc.compose.blame import misfit_finding, type_faults
from deckc.findings import Finding
from deckc.model import Card
from deckc.model.blocks import card_blocks, figure_in_words, with_role
from deckc.model.printing import Size
from deckc.plain_text import readable
from deckc.press.raster import render_pngs
from deckc.saving import digest
from deckc.shapes import Block, Page

_WIDTH, _HEIGHT, _BORDER = 200, 125, 4
_SCALE = 5
"""Pixels a point, which keeps a figure sharp on a projector."""
_SHOWN = 2
"""CSS pixels a point, at which its labels are as large as ordinary text."""


class FigurePicture(NamedTuple):
    name: str
    """A file name, which tells nothing of the answer."""
    png: bytes
    width: int
    height: int
    alt: str
    block: Block


FigurePictures = dict[tuple[str, bool], FigurePicture]
"""By the card's id, and whether the picture is of its back."""


def figure_pictures(
    design: Design, cards: Sequence[Card], findings: list[Finding]
) -> FigurePictures:
    """A front's picture holds no trace of the hidden parts, and nor does its `alt`."""
    drawn = list(_drawn(design, cards, findings))
    pages = [
        Page(b.width + 2 * _BORDER, b.height + 2 * _BORDER, [b.at(_BORDER, _BORDER)])
        for _, b, _ in drawn
    ]
    pngs = render_pngs(pages, 72 * _SCALE) if pages else ()
    return {key: _trimmed(png, alt, b) for (key, b, alt), png in zip(drawn, pngs, strict=True)}


def _drawn(
    design: Design, cards: Sequence[Card], findings: list[Finding]
) -> Iterator[tuple[tuple[str, bool], Block, str]]:
    for card in cards:
        faces = card_blocks(card, design.deck, design.words)
        for revealed, face in zip((False, True), faces, strict=True):
            for figure in filter(None, (each.figure for each in with_role(face, "figure"))):
                try:
                    block = screen_figure(design, card, figure, revealed, Size(_WIDTH, _HEIGHT))
                except Misfit as misfit:
                    findings.append(misfit_finding(misfit, design, [card]))
                    continue
                findings += type_faults(design, [card])
                if block:
                    alt = readable(figure_in_words(card, figure, design.words, revealed))
                    yield (card.id, revealed), block, " ".join(alt.split())


def _trimmed(png: bytes, alt: str, block: Block) -> FigurePicture:
    """Without the blank sides of the column, which a phone has no room for."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    if box := ImageChops.invert(image).getbbox():
        edge = _BORDER * _SCALE
        left, top = (max(side - edge, 0) for side in box[:2])
        image = image.crop(
            (left, top, min(box[2] + edge, image.width), min(box[3] + edge, image.height))
        )
    file = io.BytesIO()
    image.save(file, "PNG")
    width, height = (round(side * _SHOWN / _SCALE) for side in image.size)
    data = file.getvalue()
    return FigurePicture(f"{digest(data)[:16]}.png", data, width, height, alt, block)
