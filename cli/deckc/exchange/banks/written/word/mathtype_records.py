"""The structure of an equation from MathType or Word's old equation editor.

Both store it as MTEF records: the old editor in version 3, and MathType in version 5.
"""

import io
from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckc import limits
from deckc.exchange.banks.written.word.equations import NotUnderstood

_END, _LINE, _CHARACTER, _TEMPLATE, _PILE, _MATRIX, _ACCENT, _RULER, _FONT, _SIZE = range(10)
_COLOUR, _NEW_COLOUR, _NEW_FONT, _PREFERENCES, _NEW_ENCODING = range(15, 20)
_NUDGED = 8


class Record(NamedTuple):
    kind: Literal["line", "character", "template", "matrix", "accent"]
    code: int = 0
    """A character's code, the number of a template or an accent, or a matrix's columns."""
    variation: int = 0
    """A template's variation, or a character's typeface."""
    parts: tuple["Record", ...] = ()


def read_records(data: bytes) -> tuple[int, Record]:
    """The version, and the equation as a line."""
    reader = _Reader(io.BytesIO(data))
    records = tuple(reader.records(0))
    if len(records) > 1:
        raise NotUnderstood  # A record was misread, so the line ended too soon.
    return reader.version, Record("line", parts=records)


class _Reader:
    def __init__(self, data: io.BytesIO) -> None:
        self._data = data
        self.version = self._number(1)
        if self.version not in (3, 5):
            raise NotUnderstood
        self._bytes(4)
        if self.version == 5:
            self._skip_name()
            self._bytes(1)

    def records(self, depth: int) -> Iterator[Record]:
        if depth > limits.NESTING:
            raise NotUnderstood
        while tag := self._number(1):
            kind = tag & 15 if self.version == 3 else tag
            if _LINE <= kind <= _ACCENT:
                yield self._record(kind, tag >> 4 if self.version == 3 else self._number(1), depth)
            else:
                self._skip_setting(kind)

    def _record(self, kind: int, flags: int, depth: int) -> Record:
        parts = self.records(depth + 1)  # Read only once the record's own fields have been
        if flags & _NUDGED and self._bytes(2) == b"\x80\x80":
            self._bytes(4)
        if kind == _ACCENT:
            return Record("accent", self._number(2 if self.version == 3 else 1))
        if kind == _CHARACTER:
            typeface, code = self._number(1) - 128, self._number(2)
            if self.version == 5:
                if flags & 0x20:
                    raise NotUnderstood  # It has only its place in some font.
                self._bytes(bool(flags & 4) + 2 * bool(flags & 0x10))
            has_accents = flags & (1 if self.version == 5 else 2)
            return Record("character", code, typeface, tuple(parts) if has_accents else ())
        if kind == _TEMPLATE:
            code, variation = self._bytes(2)
            if self.version == 5 and variation & 0x80:
                variation = variation & 0x7F | self._number(1) << 8
            self._bytes(1)
            return Record("template", code, variation, tuple(parts))
        if kind == _MATRIX:
            rows, columns = self._bytes(5)[3:]
            self._bytes((rows + 4) // 4 + (columns + 4) // 4)
            return Record("matrix", columns, parts=tuple(parts))
        self._bytes(2 if kind == _PILE or flags & 4 else 0)
        if flags & 2:
            stops = self._number(1)
            self._bytes(3 * (self._number(1) if stops == _RULER else stops))
        if kind == _PILE:
            return Record("matrix", 1, parts=tuple(parts))
        return Record("line", parts=() if flags & 1 else tuple(parts))

    def _skip_setting(self, kind: int) -> None:
        """Sizes, fonts and colours, which a card sets by itself."""
        if kind == _SIZE:
            self._bytes({100: 3, 101: 2}.get(self._number(1), 1))
        elif kind == _FONT:
            self._bytes(2)
            self._skip_name(self.version == 3)
        elif kind == _COLOUR:
            self._bytes(1)
        elif kind == _NEW_COLOUR:
            flags = self._number(1)
            self._bytes(8 if flags & 1 else 6)
            self._skip_name(bool(flags & 4))
        elif kind in (_NEW_FONT, _NEW_ENCODING):
            self._bytes(kind == _NEW_FONT)
            self._skip_name()
        elif kind == _PREFERENCES:
            self._skip_preferences()
        elif kind >= 100:
            size = self._number(1)
            self._bytes(self._number(2) if size == 255 else size)
        elif not _SIZE < kind < _COLOUR:
            raise NotUnderstood

    def _skip_preferences(self) -> None:
        """Two lists of lengths, each of which ends in the half byte F; then a list of fonts."""
        self._bytes(1)
        for _ in range(2):
            left = self._number(1)
            while left > 0:
                left -= self._bytes(1).hex().count("f")
        for _ in range(self._number(1)):
            self._bytes(bool(self._number(1)))

    def _skip_name(self, is_there: bool = True) -> None:
        while is_there and self._number(1):
            pass

    def _number(self, size: int) -> int:
        return int.from_bytes(self._bytes(size), "little")

    def _bytes(self, size: int) -> bytes:
        if len(found := self._data.read(size)) < size:
            raise NotUnderstood
        return found
