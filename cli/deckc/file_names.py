"""Names for files and folders, made from a user's text."""

import re
import unicodedata
from collections.abc import Callable
from itertools import count

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.I)


def slug(text: str, fallback: str) -> str:
    """Letters and digits with hyphens between, which any disk takes as a name."""
    text = unicodedata.normalize("NFC", text)
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "_" else " " for c in text)
    name = "-".join(kept.split())[:50].rstrip("-") or fallback
    return f"{name}_" if _WINDOWS_DEVICES.fullmatch(name) else name


def is_portable(name: str) -> bool:
    """Whether every disk can hold a file of this name, and not as a hidden one."""
    refused = re.search(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[. ]|[. ]$|^$', name)
    return not (refused or _WINDOWS_DEVICES.fullmatch(name.split(".")[0])) and (
        len(name.encode()) <= 255
    )


def free_name(stem: str, suffix: str, is_free: Callable[[str], bool]) -> str:
    """The first that is free of `a.png`, `a-2.png`, `a-3.png`."""
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(filter(is_free, names))
