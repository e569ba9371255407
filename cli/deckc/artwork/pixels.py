"""Decoding a picture: upright, on white, and no larger than it is needed."""

import errno
import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageOps

from deckc import limits
from deckc.artwork.picture_faults import SAVE_AGAIN, BadPicture
from deckc.shapes import Bitmap

_ORIENTATION = 0x0112


def file_bytes(bitmap: Bitmap) -> bytes:
    """The PNG or JPEG that was checked. Raises `OSError` if its file has changed since."""
    if isinstance(bitmap.source, bytes):
        return bitmap.source
    data = Path(bitmap.source).read_bytes()
    if hashlib.sha256(data).hexdigest() != bitmap.digest:
        reason = "It changed while deckc was working. Run the command again"
        raise OSError(errno.ESTALE, reason, bitmap.source)
    return data


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Any failure to decode it within the block is `BadPicture`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"])
            if source.width * source.height > limits.PIXELS:
                raise Image.DecompressionBombError
            yield source
    except Image.DecompressionBombError as problem:
        raise BadPicture(f"has more than {limits.PIXELS:,} pixels", "scale it down") from problem
    except Exception as problem:  # Pillow's decoders raise many types on a damaged file.
        raise BadPicture("is damaged, or isn't a PNG, JPEG or SVG", SAVE_AGAIN) from problem


def is_upright(source: Image.Image) -> bool:
    return source.getexif().get(_ORIENTATION) not in range(2, 9)


def upright_size(source: Image.Image) -> tuple[int, int]:
    on_its_side = source.getexif().get(_ORIENTATION) in range(5, 9)
    return (source.height, source.width) if on_its_side else source.size


def scaled(source: Image.Image, scale: float) -> Image.Image:
    """The picture, upright and in mode L, RGB or RGBA, at a scale of 1 or less."""
    width, height = (max(round(side * scale), 1) for side in upright_size(source))
    # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is much quicker.
    source.draft(None, (max(round(source.width * scale), 1), max(round(source.height * scale), 1)))
    ImageOps.exif_transpose(source, in_place=True)
    if source.mode.startswith("I"):
        source = source.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if source.has_transparency_data else "L" if source.mode in "1L" else "RGB"
    if source.mode != mode:
        source = source.convert(mode)
    return source.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)


def on_white(picture: Image.Image) -> Image.Image:
    if picture.mode != "RGBA":
        return picture
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def darkest(picture: Image.Image) -> int:
    """The lowest value of any colour channel, on white paper."""
    counts = on_white(picture).histogram()
    return min(value % 256 for value, count in enumerate(counts) if count)
