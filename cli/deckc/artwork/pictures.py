"""A picture file, checked and made ready to embed."""

import hashlib
import io
import re
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from deckc import limits
from deckc.shapes import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

# Enough for 300 dpi across the widest shipped card.
_LONGEST_SIDE = 2200
_SVG_SIDE = 1500
_SAVE_AGAIN = "open it in a picture editor, and save it as PNG or JPEG"


class BadPicture(Exception):
    """Why a picture can't be printed, and the way out."""


def load_picture(path: Path, fonts: tuple[str, ...], grey: bool = False) -> Bitmap:
    try:
        status = path.stat()
        if status.st_size > limits.FILE_BYTES:
            limit = limits.FILE_BYTES // limits.MIB
            raise BadPicture(f"is larger than {limit} MiB", "save a smaller copy")
        return _loaded(path, fonts, grey, status.st_mtime_ns, status.st_size)
    except OSError as problem:
        raise BadPicture("can't be opened", "check that you may read it") from problem


@lru_cache(maxsize=512)
def _loaded(path: Path, fonts: tuple[str, ...], grey: bool, modified: int, size: int) -> Bitmap:
    from PIL import Image, ImageOps

    data = path.read_bytes()
    vector = path.suffix.lower() == ".svg" or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    data = _drawn_svg(data, fonts) if vector else data
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            source = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"])
            if source.width * source.height > limits.PIXELS:
                raise Image.DecompressionBombError
            picture = _on_white(ImageOps.exif_transpose(source) or source)
            as_saved = source.mode in ("RGB", "L") and source.getexif().get(0x0112, 1) == 1
    except Image.DecompressionBombError as problem:
        raise BadPicture(f"has more than {limits.PIXELS:,} pixels", "scale it down") from problem
    except Exception as problem:  # Pillow's decoders raise many types on a damaged file.
        raise BadPicture("is damaged, or isn't a PNG, JPEG or SVG", _SAVE_AGAIN) from problem
    if vector and picture.convert("L").getextrema() == (255, 255):
        raise BadPicture("draws nothing", _SAVE_AGAIN)
    photo = source.format in ("JPEG", "MPO")
    if not (source.format == "JPEG" and as_saved) or grey or max(picture.size) > _LONGEST_SIDE:
        picture = picture.convert("L") if grey else picture
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        file = io.BytesIO()
        picture.save(file, "JPEG" if photo else "PNG", quality=92, compress_level=1)
        data = file.getvalue()
    return Bitmap(hashlib.sha256(data).hexdigest(), *picture.size, data, vector)


@lru_cache(maxsize=8)
def faded(bitmap: Bitmap, darkest: str) -> Bitmap:
    """The picture, so pale that its black is the grey `darkest`."""
    from PIL import Image

    floor, file = int(darkest[1:3], 16), io.BytesIO()
    picture = Image.open(io.BytesIO(bitmap.data)).convert("RGB")
    picture.point(lambda value: floor + value * (255 - floor) // 255).save(file, "JPEG", quality=92)
    return bitmap._replace(digest=f"{bitmap.digest}-faded", data=file.getvalue())


def _on_white(picture: "Image") -> "Image":
    from PIL import Image

    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")


def _drawn_svg(data: bytes, fonts: tuple[str, ...]) -> bytes:
    import resvg_py

    source = _checked_svg(data, fonts)
    family = "Noto Sans"
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=source,
            width=_SVG_SIDE,
            height=_SVG_SIDE,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(fonts),
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
            cursive_family=family,
            fantasy_family=family,
            monospace_family=family,
        )
    except ValueError as problem:
        raise BadPicture("is an SVG that can't be drawn", _SAVE_AGAIN) from problem
    return bytes(png)


def _checked_svg(data: bytes, fonts: tuple[str, ...]) -> str:
    """The SVG as text, unless part of it would be fetched, or be missing in print."""
    from defusedxml import ElementTree

    from deckc.typeset.fonts import Font

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as problem:
        raise BadPicture("is broken XML, or declares entities", _SAVE_AGAIN) from problem
    fallbacks = {id(child) for switch in root.findall(".//{*}switch") for child in switch}
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        links = [value for name, value in element.attrib.items() if name.endswith("href")]
        if tag != "a" and any(not re.match(r"\s*(#|data:image/(png|jpe?g|gif))", v) for v in links):
            raise BadPicture("links to another file", "embed what it links to, or save it as PNG")
        if tag in ("foreignObject", "flowRoot") and id(element) not in fallbacks:
            raise BadPicture("holds text that only some programs draw", _SAVE_AGAIN)
    lacking = {c for text in root.findall(".//{*}text") for c in "".join(text.itertext()).strip()}
    for path in fonts:
        lacking = lacking and lacking - Font(Path(path), False, False).characters - set("\n\t")
    if lacking:
        raise BadPicture(f"uses `{min(lacking)}`, which no font has", "turn its text into paths")
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")  # Often left out of one typed by hand.
    text: str = ElementTree.tostring(root, encoding="unicode")
    return text
