"""A typed test's blocks as a text, Markdown or Word file.

A block is a table, a paragraph that Word numbers, or a list of runs, each a text and its look.
"""

import re
import textwrap
from typing import NamedTuple

from tests.exchange.banks.written.documents import docx, p, run, table

LOOKS = {
    "bold": "<w:b/>",
    "underline": '<w:u w:val="single"/>',
    "highlight": '<w:highlight w:val="yellow"/>',
    "red": '<w:color w:val="FF0000"/>',
}


class Listed(NamedTuple):
    """A paragraph that Word numbers."""

    runs: list
    level: tuple


class Table(NamedTuple):
    rows: list


def file_of(blocks, habits):
    if habits["spacing"] == "double":
        blocks = [each for block in blocks if block for each in (block, [])]
    return _word(blocks) if habits["medium"] == "docx" else _text(blocks, habits)


def _word(blocks):
    def paragraph(runs, listed=None):
        return p(*(run(text, LOOKS.get(look, "")) for text, look in runs), listed=listed)

    def xml(block):
        if isinstance(block, Table):
            return table(*(map(paragraph, row) for row in block.rows))
        return paragraph(*block) if isinstance(block, Listed) else paragraph(block)

    return docx(*map(xml, blocks))


def _text(blocks, habits):
    def written(text, look):
        if habits["medium"] != "md" or not look:
            return text
        bullet, rest = re.match(r"(- |)(.*)", text).groups()
        return f"{bullet}**{rest}**"

    lines = []
    for block in blocks:
        if isinstance(block, Table):
            rows = ["| " + " | ".join(cell[0][0] for cell in row) + " |" for row in block.rows]
            lines += [rows[0], "| --- | --- |", *rows[1:]]
            continue
        line = "".join(written(*each) for each in block)
        width = habits["width"]
        lines += textwrap.wrap(line, width, break_on_hyphens=False) if width and line else [line]
    return "\n".join(lines) + "\n"
