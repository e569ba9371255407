"""Reading the Markdown files of this folder."""

import re
from pathlib import Path


def areas() -> dict[str, dict[str, str]]:
    """Each area's title, and its entries by code."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*.md")):
        title, *parts = re.split(r"^## (.+)\n", path.read_text(encoding="utf-8"), flags=re.M)
        entries = zip(parts[::2], parts[1::2], strict=True)
        found[title.strip("# \n")] = {code: text.strip() for code, text in entries}
    return found
