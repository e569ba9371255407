"""What an Excel worksheet holds besides text and numbers: pictures, text boxes, shapes, charts."""

from deckc.reading.tables.table import Drawing
from deckc.reading.tables.xlsx_parts import Parts, link_id

_NOT_PICTURES = {"sp", "cxnSp", "graphicFrame"}
_PICTURE_KEY = "_rvRel:LocalImageIdentifier"


def read_drawings(parts: Parts, sheet: str) -> tuple[dict[int, list[bytes]], list[Drawing]]:
    """The pictures that lie over a sheet, by row, and everything else that does."""
    pictures: dict[int, list[bytes]] = {}
    others: list[Drawing] = []
    for drawing in parts.links(sheet, "drawing").values():
        images = {key: parts.read(part) for key, part in parts.links(drawing, "image").items()}
        for anchor in parts.elements(drawing, "oneCellAnchor", "twoCellAnchor"):
            row, column = (int(anchor.findtext(f"from/{n}", "0")) + 1 for n in ("row", "col"))
            for blip in anchor.iter("blip"):
                if image := images.get(link_id(blip, "embed")):
                    pictures.setdefault(row, []).append(image)
            if any(each.tag in _NOT_PICTURES for each in anchor.iter()):
                others.append(Drawing(row, column, "".join(t.text or "" for t in anchor.iter("t"))))
    return pictures, list({each[:2]: each for each in others}.values())


def cell_pictures(parts: Parts) -> dict[str | None, bytes]:
    """The pictures that are placed in cells, by a cell's `vm` attribute.

    That counts into the metadata, which counts into the rich values, which count into the links.
    """
    listing = "xl/richData/richValueRel.xml"
    images = parts.links(listing, "image")
    if not images:
        return {}
    links = [link_id(each, "id") for each in parts.elements(listing, "rel")]
    structures = parts.elements("xl/richData/rdrichvaluestructure.xml", "s")
    keys = [[key.get("n", "") for key in structure] for structure in structures]
    values = [
        dict(zip(keys[int(value.get("s", 0))], (each.text for each in value), strict=False))
        for value in parts.elements("xl/richData/rdrichvalue.xml", "rv")
    ]
    blocks = [int(each.get("i", 0)) for each in parts.elements("xl/metadata.xml", "rvb")]
    found: dict[str | None, bytes] = {}
    for metadata in parts.elements("xl/metadata.xml", "valueMetadata"):
        for number, record in enumerate(metadata.iter("rc"), 1):
            if link := values[blocks[int(record.get("v", 0))]].get(_PICTURE_KEY):
                found[str(number)] = parts.read(images.get(links[int(link)], ""))
    return found
