"""PNGs for the page, rendered on first request and cached under a hash of their content."""

import hashlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckc import limits
from deckc.press.raster import render_pngs
from deckc.shapes import Page

_KEPT_BYTES = 96 * limits.MIB
# A browser keeps pictures for good, and another version of deckc may draw them differently.
_THIS_RUN = secrets.token_hex(8)

DRAWING = threading.RLock()
"""Hold this to use a font or PDFium: neither is thread-safe."""


class ImageSource(NamedTuple):
    """What is needed to render the images of one card or document page."""

    pages: Callable[[], Sequence[Page]]
    """Lays out the pages; returns none if that fails."""
    pixels: Mapping[str, int]
    """The longer side in pixels, by the name of each size that may be asked for."""


def content_hash(*content: object) -> str:
    return hashlib.sha256(ascii((_THIS_RUN, content)).encode()).hexdigest()[:20]


class ImageCache:
    """Keeps at most `capacity` bytes of PNGs, dropping the least recently used."""

    def __init__(self, capacity: int = _KEPT_BYTES) -> None:
        self.image_sources: Mapping[str, ImageSource] = {}
        """Everything that the page now shows, by image name."""
        self._free = capacity
        self._pngs: OrderedDict[tuple[str, str], list[bytes]] = OrderedDict()

    def picture(self, name: str, size: str, index: int) -> bytes | None:
        """One page as a PNG. A source's pages are rendered together, to load fonts once."""
        with DRAWING:
            if (name, size) not in self._pngs:
                source = self.image_sources.get(name)
                if not (source and size in source.pixels and (pages := source.pages())):
                    return None
                dpi = 72 * source.pixels[size] / max(pages[0].width, pages[0].height)
                try:
                    self._keep((name, size), list(render_pngs(pages, max(round(dpi), 1))))
                except OSError:  # A picture file has just changed, so new pages are on their way.
                    return None
            self._pngs.move_to_end((name, size))
            pngs = self._pngs[name, size]
            return pngs[index] if index < len(pngs) else None

    def _keep(self, key: tuple[str, str], pngs: list[bytes]) -> None:
        self._free -= sum(map(len, pngs))
        while self._free < 0 and self._pngs:
            self._free += sum(map(len, self._pngs.popitem(last=False)[1]))
        self._pngs[key] = pngs
