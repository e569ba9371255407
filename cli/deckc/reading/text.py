"""Reading a file's bytes, and turning bytes into text."""

import codecs
import json
import math
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from deckc import limits
from deckc.findings import Finding, Place, error, warning
from deckc.lazy import lazy_pattern

_SURROGATE = lazy_pattern("[\ud800-\udfff]")
_SAVE_AS_UTF8 = "save it as UTF-8 text (in Excel: CSV UTF-8)"


def read_bytes(path: Path, findings: list[Finding]) -> bytes | None:
    place = Place(str(path))
    try:
        if not path.is_file():
            message = "There is no file of this name."
            findings.append(error("unreadable-file", place, message, "check the path"))
        elif path.stat().st_size > limits.FILE_BYTES:
            message = f"The file is larger than {limits.FILE_BYTES // limits.MIB} MiB."
            findings.append(error("too-large", place, message, "split it into smaller files"))
        else:
            return path.read_bytes()
    except OSError as problem:
        message = f"The file can't be opened: {problem.strerror}."
        hint = "close it in other programs, and check that you may read it"
        findings.append(error("unreadable-file", place, message, hint))
    return None


def read_text(path: Path, findings: list[Finding], encoding: str | None = None) -> str | None:
    data = read_bytes(path, findings)
    return None if data is None else decode(data, str(path), findings, encoding)


class Decoded(NamedTuple):
    text: str
    """With the file's own line ends."""
    encoding: str
    """What writes the text back as it was saved."""
    guessed: bool


def decode_as_saved(data: bytes, encoding: str | None = None, xml: bool = False) -> Decoded | None:
    """The text, or None if it is none. A byte-order mark outranks a named encoding."""
    unicode = json.detect_encoding(data)
    if encoding:
        named = codecs.lookup(encoding).name.removesuffix("-sig")
        if unicode == "utf-8":
            return _as_named(data, named)
        declared, allowed = None, {unicode, named}
    else:
        declared = any_specified_encoding(data, 120) if xml else None
        allowed = {unicode, declared or "cp1252", "cp1252"}
    # A sample of one byte and no threshold turn off the library's statistics, which misread short
    # files that are full of symbols. It then takes the first encoding that fits every byte.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=[name.removesuffix("-sig") for name in allowed],
        preemptive_behaviour=bool(declared),
    ).best()
    if match is None or "\0" in str(match):
        return None
    guessed = match.encoding == "cp1252" != declared and not encoding
    return Decoded(str(match), unicode if match.bom else match.encoding, guessed)


def _as_named(data: bytes, encoding: str) -> Decoded | None:
    """There is nothing to detect, and Python knows encodings that the library doesn't."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else Decoded(text, encoding, guessed=False)


def decode(
    data: bytes, file: str, findings: list[Finding], encoding: str | None = None, xml: bool = False
) -> str | None:
    """The text, with plain line ends; or None, and an error."""
    try:
        decoded = decode_as_saved(data, encoding, xml)
    except (LookupError, ValueError):
        message, hint = f"No encoding is called `{encoding}`.", "try utf-8, cp1252 or cp1250"
        findings.append(error("unreadable-file", Place(file), message, hint))
        return None
    if decoded is None:
        findings.append(_not_text(data, file))
        return None
    text = decoded.text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if decoded.guessed and (first := re.search(r"[^\x00-\x7f]", text)):
        place = Place(file, text.count("\n", 0, first.start()) + 1)
        message = (
            "The file isn't UTF-8, so it was read as Western European (cp1252). "
            f"Here that gives `{first[0]}`."
        )
        hint = f"if accents look wrong, {_SAVE_AS_UTF8} or name its encoding"
        findings.append(warning("guessed-encoding", place, message, hint))
    return text


def _not_text(data: bytes, file: str) -> Finding:
    if 0 < data.count(0) * 100 < len(data) and data.count(b"\n") * 200 > len(data):
        place = Place(file, data.count(b"\n", 0, data.index(0)) + 1)
        message = "The file isn't plain text: this line has an invisible NUL character."
        return error("unreadable-file", place, message, "type the line again")
    return error("unreadable-file", Place(file), "The file isn't plain text.", _SAVE_AS_UTF8)


def tidy(text: str) -> str:
    """A value without stray space at its ends, and with each accent joined to its letter."""
    if text.isascii():
        return text.strip()
    if _SURROGATE.search(text):
        # JSON writes an emoji as two escapes.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", text).strip().strip("\ufeff\u200b").strip()
