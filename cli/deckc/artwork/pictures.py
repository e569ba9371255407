"""Checking a picture file. Its pixels are not kept: `pixels` reads them when a page is written."""

import hashlib
from functools import lru_cache
from pathlib import Path

from deckc import limits
from deckc.artwork.picture_faults import SAVE_AGAIN, PictureWarning
from deckc.artwork.picture_faults import BadPicture as BadPicture
from deckc.shapes import Bitmap

# Large enough that a hairline still shows.
_INSPECTED_SIDE = 400
_NEARLY_WHITE = 247


def load_picture(
    path: Path,
    fonts: tuple[str, ...],
    grey: bool = False,
    warnings: list[PictureWarning] | None = None,
) -> Bitmap:
    """Raises `BadPicture` if it can't be printed, and adds lesser faults to `warnings`."""
    try:
        status = path.stat()
        if status.st_size > limits.FILE_BYTES:
            limit = limits.FILE_BYTES // limits.MIB
            raise BadPicture(f"is larger than {limit} MiB", "save a smaller copy")
        bitmap, found = _checked(path.absolute(), fonts, status.st_mtime_ns, status.st_size)
    except OSError as problem:
        raise BadPicture("can't be opened", "check that you may read it") from problem
    if warnings is not None:
        warnings += found
    return bitmap._replace(grey=grey)


def faded(bitmap: Bitmap, darkest: str) -> Bitmap:
    """The picture, so pale that its black is the grey `darkest`."""
    return bitmap._replace(black=int(darkest[1:3], 16))


@lru_cache(maxsize=2048)
def _checked(
    path: Path, fonts: tuple[str, ...], modified: int, size: int
) -> tuple[Bitmap, tuple[PictureWarning, ...]]:
    from deckc.artwork import picture_detail, pixels

    data, found = path.read_bytes(), list[PictureWarning]()
    vector = path.suffix.lower() == ".svg" or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    sizes: list[float] = []
    if vector:
        from deckc.artwork.svg.drawing import svg_to_png

        data = svg_to_png(data, fonts, found, sizes)
    with pixels.opened(data) as source:
        width, height = pixels.upright_size(source)
        small = pixels.scaled(source, min(_INSPECTED_SIDE / max(width, height), 1))
    if pixels.darkest(small) >= _NEARLY_WHITE:
        if small.mode == "RGBA" and len(set(small.getchannel("A").getextrema())) > 1:
            hint = "save it with dark lines, or on a coloured background"
            raise BadPicture("is white on transparent, so nothing of it shows on paper", hint)
        if vector and pixels.darkest(small) == 255:
            raise BadPicture("draws nothing", SAVE_AGAIN)
        hint = "check that it is the right file"
        found.append(PictureWarning("blank-picture", "is blank", hint))
    digest = hashlib.sha256(data).hexdigest()
    words, detailed = min(sizes, default=0.0), False
    if not words and picture_detail.is_drawing(pixels.on_white(small)):
        with pixels.opened(data) as source:
            scale = min(picture_detail.INSPECTED_SIDE / max(width, height), 1)
            large = pixels.on_white(pixels.scaled(source, scale))
        words, detailed = picture_detail.inspect(large)
    bitmap = Bitmap(digest, width, height, data if vector else str(path), vector)
    return bitmap._replace(word_size=words, detailed=detailed), tuple(found)
