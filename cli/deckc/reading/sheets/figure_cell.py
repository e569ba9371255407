"""Undoes what autocorrection does to the YAML in a figure's cell."""

import re

_PIECES = re.compile(
    r"""(?<=[\[,: \xa0])(?:"(?:[^"\\]|\\.)*"|'[^']*')  # in straight quotes: left alone
      | (?<=[:,])(?P<space>\xa0)
      | (?<=[\[,: \xa0])[“”„](?P<item>[^“”"\\]*)[“”](?=\s*[,\]}])""",
    re.VERBOSE,
)


def as_typed(text: str) -> str:
    """With plain spaces after commas and colons, and straight quotes where YAML needs quotes."""

    def mended(piece: re.Match[str]) -> str:
        item = piece["item"]
        if item is not None and (not item or "," in item):
            return f'"{item}"'
        return " " if piece["space"] else piece[0]

    return _PIECES.sub(mended, text)
