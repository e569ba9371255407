"""One typed question, with the means to change its lines."""

import re

from tests.exchange.banks.written.typist.choices import END_KEYS, blocks_of
from tests.exchange.banks.written.typist.files import Listed, Table

BARE = {"opening": "none", "sections": "none", "closing": ""}


def runs_of(block):
    if isinstance(block, Table):
        return []
    return block.runs if isinstance(block, Listed) else block


class Sheet:
    def __init__(self, known, number, habits):
        self.known, self.number, self.habits = known, number, habits
        self.entry = []
        """Its line in a key that is a list."""
        self.retype()

    def retype(self, **changes):
        """Type it again, perhaps with other habits."""
        self.habits = {**self.habits, **changes}
        habits = {**self.habits, **BARE}
        if habits["key"] in END_KEYS:
            habits["key"] = "none"
        above = blocks_of([self.known] * (self.number - 1), habits)
        self.blocks = blocks_of([self.known] * self.number, habits)[len(above) :]

    @property
    def is_numbered(self):
        return bool(self.habits["number"])

    @property
    def has_typed_number(self):
        return "{n" in self.habits["number"]

    @property
    def has_typed_letters(self):
        return "{l}" in self.habits["label"].lower() and self.habits["options"] != "table"

    @property
    def is_plain(self):
        """Whether it has a number, and a line with a letter for each option."""
        is_lettered = self.has_typed_letters or self.habits["label"] == "automatic"
        return self.is_numbered and is_lettered and self.habits["options"] == "lines"

    @property
    def stem(self):
        """The place of the stem's last block."""
        return int(self.habits["number"].endswith("\n"))

    @property
    def end(self):
        """The place after its last block with text."""
        return max(at for at, block in enumerate(self.blocks, 1) if block)

    def option(self, place):
        """The places of an option's block and of its run. Options count from 1."""
        runs = [
            (at, n)
            for at, block in enumerate(self.blocks)
            for n, (text, _) in enumerate(runs_of(block))
            if text.strip() and (at, n) > (self.stem, 0)
        ]
        return runs[place - 1]

    def text(self, at, n=0):
        return runs_of(self.blocks[at])[n][0]

    def edit(self, at, n, pattern, new, count=1):
        runs = runs_of(self.blocks[at])
        text, look = runs[n]
        runs[n] = re.sub(pattern, new, text, count=count), look
        return runs[n][0] != text

    def insert(self, at, *lines):
        self.blocks[at:at] = [[(line, "")] if line else [] for line in lines]

    def break_line(self, at, how):
        """Break a block of one run before its last few words, with a new `line` or a `gap`."""
        runs = runs_of(self.blocks[at])
        text, look = runs[0]
        cuts = [cut.start() for cut in re.finditer("(?<=[a-z,]) (?=[a-z]{2})", text)][2:]
        if len(runs) > 1 or not cuts:
            return False
        first, rest = text[: cuts[-len(cuts) // 3]], text[cuts[-len(cuts) // 3] + 1 :]
        if how == "soft" and self.habits["medium"] == "docx":
            runs[0] = f"{first}\n{rest}", look
        else:
            runs[0] = first, look
            self.blocks[at + 1 : at + 1] = [*[[]] * (how == "gap"), [(rest, look)]]
        return True
