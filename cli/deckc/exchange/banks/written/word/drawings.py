"""The pictures, shapes and embedded objects of a Word document."""

import io
import struct
import warnings
from xml.etree.ElementTree import Element

from deckc import limits
from deckc.exchange.banks.rich import Picture
from deckc.exchange.banks.written.text import OBJECT, Style, Text
from deckc.exchange.banks.written.word.mathtype import embedded_latex
from deckc.exchange.banks.written.word.parts import Parts, whole_number

_RASTER = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"II*\0", b"MM\0*", b"RIFF")
_DRAWS_A_BITMAP = 81
_SIDES = ("cx", "cy")
_THIN = 50_000  # About 1.4 mm, in Word's units.
_LONG = 3_000_000
_ICON = 290_000


def drawing_text(drawing: Element, parts: Parts) -> Text:
    """One character that stands for the drawing; nothing, for a ruled line or a spacer."""
    short, long = sorted(_size(drawing))
    is_picture = drawing.find(".//blip") is not None
    is_thin = short < _THIN and (long > _LONG or (is_picture and long > 0))
    if is_thin or any(element.get("hr") for element in drawing.iter()):
        return Text()
    text = _content(drawing, parts)
    floats = any(e.tag == "anchor" or "position:absolute" in e.get("style", "") for e in drawing)
    return Text.of(OBJECT, text.styles[0]._replace(floats=True)) if text.styles and floats else text


def decoration_kind(drawing: Element) -> str:
    """What the copies of a watermark, or of an empty box to write in, have in common."""
    if (picture := drawing.find("anchor[@behindDoc='1']//blip")) is not None:
        return picture.get("embed", "")
    shapes = [each.get("prst") for each in drawing.iter("prstGeom")]
    is_empty = all(drawing.find(f".//{tag}") is None for tag in ("t", "blip", "ln/noFill"))
    if shapes in (["rect"], ["roundRect"]) and is_empty:
        return str([round(side / _THIN / 5) for side in _size(drawing)])
    return ""


def icon_kind(drawing: Element) -> str:
    """What the copies of a picture have in common, if it is hardly larger than a letter."""
    picture = drawing.find("inline//blip")
    short, long = sorted(_size(drawing))
    is_icon = 0 < long < min(_ICON, short * 1.3)
    return picture.get("embed", "") if picture is not None and is_icon else ""


def is_banner(drawing: Element) -> bool:
    """Whether it is WordArt that floats, as a paper's title or its school's name does."""
    warps = {each.get("prst") for each in drawing.iter("prstTxWarp")} - {"textNoShape"}
    shapes = sum(element.tag in ("wsp", "blip") for element in drawing.iter())
    return bool(warps) and shapes == 1 and drawing.find("anchor") is not None


def _size(drawing: Element) -> list[int]:
    extent = drawing.find(".//extent")
    return [whole_number(extent.get(side, "")) if extent is not None else 0 for side in _SIDES]


def _content(drawing: Element, parts: Parts) -> Text:
    tags = {element.tag for element in drawing.iter()}
    if (embedded := drawing.find(".//OLEObject")) is not None:
        if embedded.get("ProgID", "").startswith("Equation"):
            found = parts.linked(embedded.get("id", ""))
            formula = embedded_latex(found[1]) if found else None
            if formula is None:
                return _lost("an equation from the old equation editor")
            return Text.of(OBJECT, Style(latex=formula)) if formula else Text()
    elif "control" in tags:
        return Text()  # A radio button of a web page that was pasted.
    if "chart" in tags:
        return _lost("a chart")
    images = [element for element in drawing.iter() if element.tag in ("blip", "imagedata")]
    if not images and any(e.get("descr", "").startswith("http") for e in drawing.iter("docPr")):
        return _lost("a picture that is only linked")
    if len(images) != 1 or tags & {"wsp", "txbxContent", "line", "oval"}:
        return _lost("a drawing made in Word")
    found = parts.linked(images[0].get("embed") or images[0].get("id", ""))
    if found is None:
        return _lost("a picture that is only linked")
    name, data = found
    if bitmap := _wrapped_bitmap(data):
        name, data = f"{name.rpartition('.')[0]}.bmp", bitmap
    if not data.startswith(_RASTER):
        return _lost("a picture in a format of Office's own")
    shown = _as_shown(data, drawing)
    if shown is None:
        return _lost("a damaged picture")
    return Text.of(OBJECT, Style(picture=Picture(name, shown)))


def _wrapped_bitmap(data: bytes) -> bytes:
    """A pasted picture may be an EMF file, whose only record is one that draws a whole bitmap."""
    start = int.from_bytes(data[4:8], "little")
    if data[40:44] != b" EMF" or len(data) < start + 80:
        return b""
    kind, size, x, y, info, info_size, bits, bits_size = struct.unpack_from(
        "<2I24x2i8x4I", data, start
    )
    if kind != _DRAWS_A_BITMAP or x or y or not data.startswith(b"\x0e\0\0\0", start + size):
        return b""
    body = data[start + info :][:info_size] + data[start + bits :][:bits_size]
    return struct.pack("<2sI4xI", b"BM", 14 + len(body), 14 + min(info_size, len(body))) + body


def _lost(what: str) -> Text:
    return Text.of(OBJECT, Style(lost=what))


def _as_shown(data: bytes, drawing: Element) -> bytes | None:
    """Word keeps the whole picture, and what was cropped away may give the answer."""
    crop, turn = drawing.find(".//srcRect"), drawing.find(".//xfrm")
    cuts = [whole_number(crop.get(side, "")) / 1e5 for side in "ltrb"] if crop is not None else []
    settings = {} if turn is None else turn.attrib
    degrees = whole_number(settings.get("rot", "").lstrip("-")) / 60_000
    degrees *= -1 if settings.get("rot", "").startswith("-") else 1
    flips = [settings.get(flip) in ("1", "true") for flip in ("flipH", "flipV")]
    if not (any(cuts) or degrees or any(flips)):
        return data
    from PIL import Image, ImageOps

    result = io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data))
            if image.width * image.height > limits.PIXELS:
                return None
            is_photo = image.format == "JPEG" and not degrees % 90
            left, top, right, bottom = cuts or (0, 0, 0, 0)
            box = (left, top, 1 - right, 1 - bottom)
            x0, y0, x1, y1 = (round(a * b) for a, b in zip(box, image.size * 2, strict=True))
            image = image.crop((x0, y0, x1, y1)).convert("RGB" if is_photo else "RGBA")
            image = ImageOps.mirror(image) if flips[0] else image
            image = ImageOps.flip(image) if flips[1] else image
            image = image.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
            image.save(result, "JPEG" if is_photo else "PNG", quality=92)
    except Exception:  # Each of Pillow's decoders fails in a way of its own.
        return None
    return result.getvalue()
