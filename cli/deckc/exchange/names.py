"""A deck's title from its folder's name, and a path as an argument in a suggested command."""

import re
from pathlib import Path


def title_of(folder_name: str) -> str:
    words = " ".join(re.split(r"[-_\s]+", folder_name)).strip()[:40].strip() or "Questions"
    return words[:1].upper() + words[1:]


def as_argument(path: Path | str) -> str:
    """A path as it is typed in a command, in the quotes that every system's shell takes."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
