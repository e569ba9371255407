"""A picture as a PDF image, resampled to the size at which it is printed."""

import io
import zlib
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageChops
from reportlab.pdfbase.pdfdoc import PDFImageXObject

from deckc.artwork import pixels
from deckc.shapes import Bitmap

_PHOTO_DPI = 300
_DRAWING_DPI = 600
_JPEG_QUALITY = 85
# Resampling by less than this would blur a picture, and save little.
_WORTH_RESAMPLING = 0.85
_SMALL_PIXELS = 100_000
_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


class _Encoded(NamedTuple):
    size: tuple[int, int]
    mode: str
    stream: bytes
    compression: str


def pdf_image(name: str, bitmap: Bitmap, points: float, cmyk: bool) -> Any:
    """The image for a width in points."""
    size, mode, stream, compression = (_drawn if bitmap.vector else _encoded)(bitmap, points, cmyk)
    # ReportLab's `drawImage` would decode the stream again, and keep the pixels in a cycle.
    image = PDFImageXObject(name)
    image.width, image.height = size
    image.bitsPerComponent, image.colorSpace = 8, _COLOUR_SPACES[mode]
    image.streamContent, image._filters = stream, (compression,)
    image._dotrans = compression == "DCTDecode"  # A CMYK JPEG holds its inks inverted.
    return image


def _encoded(bitmap: Bitmap, points: float, cmyk: bool) -> _Encoded:
    """A photo is stored as JPEG, and a drawing without loss."""

    def scale_for(dpi: int) -> float:
        scale = points / 72 * dpi / bitmap.width
        return scale if scale < _WORTH_RESAMPLING else 1

    data = pixels.file_bytes(bitmap)
    with pixels.opened(data) as source:
        photo = source.format in ("JPEG", "MPO")
        plain = (
            source.format == "JPEG" and source.mode in ("RGB", "L") and pixels.is_upright(source)
        )
        if plain and scale_for(_PHOTO_DPI) == 1 and not (bitmap.grey or bitmap.black or cmyk):
            return _Encoded(source.size, source.mode, data, "DCTDecode")
        scale = scale_for(_PHOTO_DPI if photo else _DRAWING_DPI)
        picture = pixels.on_white(pixels.scaled(source, scale))
    if not (photo or bitmap.vector) and _looks_like_photo(picture):
        photo, picture = True, pixels.scaled(picture, scale_for(_PHOTO_DPI) / scale)
    if bitmap.grey:
        picture = picture.convert("L")
    if black := bitmap.black:
        picture = picture.point(lambda value: black + value * (255 - black) // 255)
    if cmyk:
        picture = _separated(picture)
    if not photo:
        return _Encoded(picture.size, picture.mode, zlib.compress(picture.tobytes()), "FlateDecode")
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_JPEG_QUALITY)
    return _Encoded(picture.size, picture.mode, file.getvalue(), "DCTDecode")


# Each table set has the same pictures. Only an SVG's is kept, as it has no file that may change.
_drawn = lru_cache(maxsize=64)(_encoded)


def _looks_like_photo(picture: Image.Image) -> bool:
    """A drawing is mostly a few flat colours, and in a photo few neighbours are exactly alike."""
    if picture.width * picture.height < _SMALL_PIXELS:
        return False
    steps = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0))
    alike = steps.point(lambda step: 255 * bool(step)).convert("L").histogram()[0]
    return alike < picture.width * picture.height / 2


def _separated(picture: Image.Image) -> Image.Image:
    """As with flat colours, black ink takes over what the three others share."""
    inks = ImageChops.invert(picture.convert("RGB")).split()
    black = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
    return Image.merge("CMYK", [*(ImageChops.subtract(ink, black) for ink in inks), black])
