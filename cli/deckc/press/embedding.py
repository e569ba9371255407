"""Fonts as a PDF holds them: in subsets, with a code for each character or shaped glyph."""

import hashlib
import io
import struct
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from deckc.shapes import Glyph
from deckc.typeset.fonts import font_bytes, modified

_GLYPH_CODES = 0x100000


class _RememberedFlate:
    """ReportLab's filter, but a subset that one PDF has compressed is ready for the next."""

    pdfname = "FlateDecode"
    encode = staticmethod(lru_cache(maxsize=64)(zlib.compress))


class EmbeddedFont(TTFont):  # type: ignore[misc]
    def __init__(self, path: Path) -> None:
        data = font_bytes(path)
        digest = hashlib.sha256(data).hexdigest()[:8]
        super().__init__(f"deckc-{digest}", io.BytesIO(data), asciiReadable=True)
        self.digest = digest
        # Most documents need only the ASCII that each first subset starts with.
        subset = lru_cache(maxsize=16)(self.face.makeSubset)
        self.face.makeSubset = lambda codes: subset(tuple(codes))
        self._letters: dict[int, str] = {}

    def code_for(self, glyph: Glyph) -> str:
        """A private character that stands for a shaped glyph."""
        code = _GLYPH_CODES + glyph.id
        if code not in self.face.charToGlyph:
            self.face.charToGlyph[code] = glyph.id
            self.face.charWidths[code] = (
                self.face.hmetrics[glyph.id][0] * 1000 / self.face.unitsPerEm
            )
        self._letters[code] = self._letters.get(code) or glyph.text
        return chr(code)

    def addObjects(self, doc: Any) -> None:
        """Add our own map from codes to text: ReportLab's lacks shaped and rare glyphs."""
        subsets, name = self.state[doc].subsets, self.face.name
        # Two files may hold fonts of one name.
        self.face.name = name + b"-" + self.digest.encode()
        earlier = set(doc.idToObject)
        try:
            super().addObjects(doc)
        finally:
            self.face.name = name
        maps = [key for key in doc.idToObject if key not in earlier and "toUnicodeCMap:" in key]
        for key, subset in zip(maps, subsets, strict=True):
            doc.idToObject[key].content = self._text_map(subset)
        for key in doc.idToObject.keys() - earlier:
            if key.startswith("fontFile:"):
                doc.idToObject[key].filters = [_RememberedFlate]
        self._letters.clear()

    def _text_map(self, subset: list[int]) -> str:
        texts = (self._letters.get(code, chr(code)) or "\u200b" for code in subset)
        pairs = [f"<{n:02X}> <{text.encode('utf-16-be').hex()}>" for n, text in enumerate(texts)]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<00> <FF>\nendcodespacerange",
        ]
        for start in range(0, len(pairs), 100):
            batch = pairs[start : start + 100]
            lines += [f"{len(batch)} beginbfchar", *batch, "endbfchar"]
        return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])


def embedded_font(path: str) -> EmbeddedFont:
    return _loaded(Path(path), modified(Path(path)))


@lru_cache(maxsize=64)
def _loaded(path: Path, modified: int) -> EmbeddedFont:
    return EmbeddedFont(path)


def why_not_embeddable(path: Path) -> str | None:
    try:
        face = embedded_font(str(path)).face
        face.makeSubset(sorted(face.charToGlyph)[:255])
    except (TTFError, struct.error, LookupError, ValueError, TypeError, AssertionError) as problem:
        if "postscript" in str(problem).lower():
            return "it has PostScript outlines, as most .otf files do"
        if "embedding" in str(problem).lower():
            return "its licence forbids embedding it"
        return "it isn't a TrueType font, or it is damaged"
    return None
