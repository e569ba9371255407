"""Turns markup into measured paragraphs. Each character takes the first font that has it."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from deckc.lazy import lazy_pattern
from deckc.markup import Run, has_marks, parse
from deckc.shapes import Block
from deckc.text_parts import has_parts
from deckc.typeset import direction
from deckc.typeset.breaks import GLUE, LONG_WORD, break_points, chain_breaks
from deckc.typeset.emoji import emoji_picture, with_emoji
from deckc.typeset.fonts import NEEDS_SHAPING, SHIPPED, Family, Font, fonts_for
from deckc.typeset.grid import Grid
from deckc.typeset.measuring import measured_parts, measured_table
from deckc.typeset.paragraph import Paragraph, Piece, RichParagraph, Word, script_scale
from deckc.typeset.passage import Passage

_INVISIBLE = lazy_pattern("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\u061c]")
_JOINERS = "\u200c\u200d"
_SIMPLE = lazy_pattern("[ -~\xa1-\xac\xae-\u024f\u0370-\u0482\u2010-\u2027]*")
_BEFORE_GLUE = re.compile("[0-9] ")
"""Much quicker to search for than `GLUE`. Simple text has no other digits."""
_OBJECT = "\ufffc"
"""Stands in a text for an emoji, or for a part of a formula."""
_MISSING = "□"
_MOST_REMEMBERED = 2048


class Fault(NamedTuple):
    """Something in a text that can't be printed as it was meant."""

    code: str
    culprit: str
    message: str
    hint: str


class Typesetter:
    def __init__(
        self, families: Sequence[Family] = (), backward: bool = False, in_colour: bool = True
    ) -> None:
        self.in_colour = in_colour
        self.backward = backward
        """Whether the deck's language runs from right to left."""
        self.faults: list[Fault] = []
        """The faults found so far. The caller empties the list and turns them into findings."""
        self._fonts = {
            (bold, italic): fonts_for([*families, *SHIPPED], bold, italic)
            for bold in (False, True)
            for italic in (False, True)
        }
        fonts = tuple(font for style in self._fonts.values() for font in style)
        self._measured = _measured_by(fonts, backward, in_colour)

    def has_all(self, letters: str) -> bool:
        """Whether the first font has them all, so that none would come from another."""
        return self._fonts[False, False][0].characters.issuperset(letters.replace("\n", ""))

    def paragraph(
        self, text: str, bold: bool = False, italic: bool = False, longest: int | None = None
    ) -> Paragraph:
        """Measures the markup. A word of `longest` characters or more may be broken anywhere."""
        font = self._fonts[bold, italic][0]
        if "\n" in text and has_parts(text):
            measure = partial(self.paragraph, italic=italic, longest=longest)
            return Passage(
                list(measured_parts(text, measure, bold, self.backward)), font, self.backward
            )
        if _is_simple(text, font) and not has_marks(text):
            words = text.split()
            if not words or max(map(len, words)) < (longest or LONG_WORD) <= LONG_WORD:
                if _BEFORE_GLUE.search(text):
                    glued = GLUE.sub("\0", text).split()
                    words = [word.replace("\0", " ") for word in glued]
                return Paragraph(words, font, self.backward)
        key = text, bold, italic, longest
        if (measured := self._measured.get(key)) is None:
            if len(self._measured) >= _MOST_REMEMBERED:
                self._measured.clear()
            measured = self._measured[key] = self._marked_up(*key)
        paragraph, faults = measured
        self.faults += faults
        return paragraph

    def _marked_up(
        self, text: str, bold: bool, italic: bool, longest: int | None
    ) -> tuple[Paragraph, list[Fault]]:
        """With its own faults, which are told again each time that the text is set."""
        before = len(self.faults)
        if "$" in text or "\\" in text:
            from deckc.typeset.stray_latex import stray_latex

            self.faults += [Fault("stray-latex", *found) for found in stray_latex(text)]
        runs = [Run(r.text, r.bold or bold, r.italic or italic, *r[3:]) for r in parse(text)]
        paragraph = self._rich(runs, self._fonts[bold, italic][0], longest)
        own = self.faults[before:]
        del self.faults[before:]
        return paragraph, own

    def table(
        self, rows: Sequence[Sequence[str | Block]], head: bool = True, row_heads: bool = False
    ) -> Grid:
        """Measures rows of one length, whose cells are markup or ready blocks. Heads are bold."""
        return measured_table(rows, self.paragraph, self.backward, head, row_heads)

    def _rich(self, runs: list[Run], font: Font, longest: int | None) -> Paragraph:
        # Each character of `text` has its run in `owners`.
        text, owners, objects = "", list[Run](), dict[int, Piece]()
        for run in runs:
            for part in self._parts(run, narrow=longest is not None):
                if isinstance(part, Piece):
                    objects[len(text)] = part
                text += part if isinstance(part, str) else _OBJECT
                owners += [run] * (len(text) - len(owners))
        levels = self._levels(text, owners)
        points = break_points(text, longest)
        bonds = {
            at: 1 for at in chain_breaks(text) if not (owners[at - 1].script or owners[at].script)
        }
        bonds |= {
            at + 1: p.formula.bond for at, p in objects.items() if p.formula and p.formula.bond
        }
        if bonds:
            points = sorted({*points, *((at, at) for at in bonds)})
        words = []
        start = 0
        for end, resume in [*points, (len(text), len(text))]:
            pieces = list(self._word(text, owners, levels, objects, start, end))
            gap, space = text[end:resume], None
            if gap.strip("\u200b"):
                run = owners[end]
                spacer = self._font_for(" ", self._fonts[run.bold, run.italic]) or font
                space = Piece(" ", spacer.widths[" "], spacer, 0, levels[end])
            elif end in bonds and pieces and (ending := pieces[-1].formula):
                space = Piece(" ", ending.gap, font, 0, levels[end])
            if pieces or "\n" in gap:
                words.append(Word(pieces, space, "\n" in gap, bonds.get(end, 0)))
            start = resume
        tall = any(levels) or bool(objects) or bool(NEEDS_SHAPING.search(text))
        return RichParagraph(words, font, self.backward, tall)

    def _parts(self, run: Run, narrow: bool) -> Iterator[str | Piece]:
        """The run's letters, and a ready piece for each emoji and each part of a formula."""
        fonts = self._fonts[run.bold, run.italic]
        if not run.maths:
            for letters, art in with_emoji(run.text, fonts):
                if art:
                    picture = emoji_picture(art, script_scale(run.script), self.in_colour)
                    yield Piece(letters, picture.width, fonts[0], run.script, picture=picture)
                else:
                    yield letters
            return
        from deckc.latex import BadFormula
        from deckc.typeset.maths import formulas

        try:
            for part in formulas(run.text, tuple(fonts), narrow):
                shown = part if self.in_colour else part.without_colour()
                yield Piece(run.text, part.width, fonts[0], formula=shown)
        except BadFormula as problem:
            self.faults.append(Fault("bad-formula", run.text, *problem.args))
            yield Piece("?", fonts[0].widths["?"], fonts[0])

    def _levels(self, text: str, owners: list[Run]) -> list[int]:
        if not direction.RIGHT_TO_LEFT.search(text):
            return [0] * len(text)
        # A formula reads from left to right, and a power stays with its base.
        plain = "".join(
            "x" if run.maths else "\u0300" if run.script else character
            for character, run in zip(text, owners, strict=True)
        )
        levels = direction.levels(plain, direction.runs_backward(text, self.backward))
        return [
            level + 1 if level % 2 and run.script and not NEEDS_SHAPING.match(character) else level
            for level, run, character in zip(levels, owners, text, strict=True)
        ]

    def _word(
        self,
        text: str,
        owners: list[Run],
        levels: list[int],
        objects: dict[int, Piece],
        start: int,
        end: int,
    ) -> Iterator[Piece]:
        while start < end:
            run, level, stop = owners[start], levels[start], start + 1
            if start in objects:
                yield objects[start]._replace(level=level)
            else:
                while (
                    stop < end
                    and owners[stop] is run
                    and levels[stop] == level
                    and stop not in objects
                ):
                    stop += 1
                fonts = self._fonts[run.bold, run.italic]
                yield from self._pieces(text[start:stop], fonts, run.script, level)
            start = stop

    def _pieces(self, text: str, fonts: list[Font], script: int, level: int) -> list[Piece]:
        scale, first = script_scale(script), fonts[0]
        if not level and _is_simple(text, first):
            return [Piece(text, first.widths[text] * scale, first, script)]
        pieces = []
        clusters = [self._cluster(cluster, fonts) for cluster in _clusters(text)]
        for font, group in groupby(clusters, key=lambda cluster: cluster[1]):
            part = "".join(letters for letters, _ in group)
            if level % 2 or NEEDS_SHAPING.search(part):
                glyphs, width = font.shape(part, bool(level % 2))
                pieces.append(Piece(part, width * scale, font, script, level, glyphs))
            elif part := _INVISIBLE.sub("", part):
                pieces.append(Piece(part, font.widths[part] * scale, font, script, level))
        return pieces

    def _cluster(self, cluster: str, fonts: list[Font]) -> tuple[str, Font]:
        """Picks the font for a letter with its accents; a box stands in if none has them."""
        visible = _INVISIBLE.sub("", cluster)
        controls = any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffc" for c in visible)
        if not controls and (font := self._font_for(visible, fonts)):
            return cluster, font
        lacking = next((c for c in visible if not self._font_for(c, fonts)), visible[0])
        name = f"U+{ord(lacking):04X} {unicodedata.name(lacking, '').lower()}".strip()
        if lacking.isprintable():
            message = f"No font has the character `{lacking}` ({name})."
            hint = "use another, or name a TrueType font that has it under `fonts` in deck.yaml"
        else:
            message = f"This text holds a character that can't be printed ({name})."
            hint = "retype it; in YAML, a backslash needs 'single quotes', not double ones"
        self.faults.append(Fault("missing-glyph", lacking, message, hint))
        return _MISSING, fonts[-1]

    @staticmethod
    def _font_for(letters: str, fonts: list[Font]) -> Font | None:
        for font in fonts:
            if font.characters.issuperset(letters):
                return font
        return None


@lru_cache(maxsize=16)
def _measured_by(
    fonts: tuple[Font, ...], backward: bool, in_colour: bool
) -> dict[Hashable, tuple[Paragraph, list[Fault]]]:
    """What any typesetter with these settings has measured.

    A text is tried in several frames and sizes, and is set again in the answer key, in each table
    set, and after each save in the editor.
    """
    return {}


def _is_simple(text: str, font: Font) -> bool:
    """Whether the font can set it letter by letter."""
    if font.has_ascii and text.isascii():
        return text.isprintable()
    return bool(_SIMPLE.fullmatch(text)) and font.characters.issuperset(text)


def _clusters(text: str) -> list[str]:
    clusters: list[str] = []
    for character in text:
        if clusters and (character in _JOINERS or unicodedata.category(character)[0] == "M"):
            clusters[-1] += character
        elif not _INVISIBLE.match(character):
            clusters.append(" " if character.isspace() else character)
    return clusters
