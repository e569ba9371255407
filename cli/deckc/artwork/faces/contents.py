"""A card's blocks as the rows of a face: the fullest version first, then more compact ones.

The last version of each face has no ornament that takes room, so what fits it fits any theme.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest

from deckc.artwork.design import MUTED
from deckc.artwork.faces.fitting import Content
from deckc.artwork.faces.frames import Frame, Framer
from deckc.artwork.faces.plates import BULLET, TRUE_GREEN
from deckc.artwork.faces.rows import Row
from deckc.artwork.faces.stamp import stamped_prompt
from deckc.artwork.faces.style import Style
from deckc.findings import Trail
from deckc.markup import plain
from deckc.model import Card
from deckc.model.blocks import with_role
from deckc.model.responses.block import GAME_ONLY, CardBlock, Role
from deckc.shapes.colour import WHITE
from deckc.text_parts import joined_parts

TEXT = Style()
OPTION = Style(0.3, 1.65, 0.28, "pale", disc=True, grows=True)
ANSWER = Style(0.55, 0, 0.4, "pale")
REASON = Style(0.55, scale=0.88)
_BARE_OPTION = Style(0.22, 1.7, disc=True)
_STYLES: dict[Role, Style] = {
    "prompt": TEXT,
    "option": OPTION,
    "left": Style(0.35, 1.55, disc=True),
    "right": Style(0.35, 1.25),
    "instruction": Style(0.5, scale=0.75, colour=MUTED),
    "terms": Style(1.0, 0, 0.45, "pale", scale=0.64, align="centre"),
    "statement": Style(0.5, 1.3),
    "summary": REASON,
    "picked": Style(0.55, 1.55, 0.4, "pale", disc=True),
    "step": Style(0.3, 1.3, scale=0.88),
    "pair": Style(0.3, 2.0, scale=0.88),
    "also": REASON,
    "heading": REASON,
    "item": Style(0.25, 0.9),
    "answer": ANSWER,
    "exact": ANSWER._replace(align="centre"),
    "explanation": REASON,
    "reason": Style(0.35, 1.3, scale=0.82),
}
_BOLD = ("instruction", "heading", "exact", "picked")
_TWO_COLUMNS = 38
"""The most characters across both columns of a `match` card, with the room for their marks."""


class RowMaker:
    """What both faces share."""

    def __init__(self, framer: Framer, card: Card, frame: Frame) -> None:
        self.design, self.card, self.frame, self.unit = framer.design, card, frame, framer.unit
        self.least = framer.layout.sizes[-1]

    def content(self, blocks: list[CardBlock], head: Sequence[Row] = (), skips: int = 0) -> Content:
        rows, figure, key, after = list(head), None, "figure", 0
        for block in blocks:
            if block.figure:
                figure, key, after = block.figure, str(block.path[0]), len(rows)
            else:
                rows += self.rows(block)
        on_banner = len(head) if self.frame.banner else 0
        after = after if figure else len(rows)
        return Content(rows, figure, key, after, skips=skips, headline=on_banner)

    def rows(self, block: CardBlock) -> list[Row]:
        role, text, path, mark = block[:4]
        if role == "statement":
            path = block.why_path if block.why else path
            text = joined_parts([block.verdict, block.why or text], " ")
        elif role == "item":
            text, path, mark = block.with_why, path[:-1], mark or BULLET
        return [self.row(text, path, _STYLES[role], mark, bold=role in _BOLD)]

    def row(self, text: str, path: Trail, style: Style, mark: str = "", bold: bool = False) -> Row:
        return Row(self.design.setter.paragraph(text, bold), path, style, mark)

    def with_option_art(self, content: Content, side: float) -> Content | None:
        """With its picture on the plate of every option; None unless each has one."""
        options = self.card.options
        if not (options and all(option.art for option in options)):
            return None
        # An illustrated theme puts the number on the plate's corner, and not before the picture.
        indent = 0.1 if self.design.theme.illustrated else 1.5
        rows = [
            row._replace(
                art=options[int(row.trail[1])].art,
                style=row.style._replace(art=side * self.unit, indent=indent),
            )
            if row.style.grows and row.trail[:1] == ("options",)
            else row
            for row in content.rows
        ]
        return content._replace(rows=rows)


class FrontRows(RowMaker):
    def contents(self, blocks: list[CardBlock]) -> Iterator[Content]:
        # The frame shows the bonus and the flags.
        blocks = [block for block in blocks if block.role not in GAME_ONLY]
        roles = {block.role for block in blocks}
        if "instruction" in roles and roles & {"option", "left"}:
            # What to do comes before what to do it with.
            blocks.sort(key=lambda block: block.role not in ("prompt", "instruction"))
        bare = self.content(blocks)
        if "left" in roles:
            yield from self._matching(blocks, bare)
            return
        full = self._dressed(bare, "option" in roles)
        if any(option.art for option in self.card.options):
            large = 34 if self.design.theme.illustrated else 26
            for side, skips in ((large, 2), (24, 2), (19, 1)):
                if pictured := self.with_option_art(full._replace(picture="", skips=skips), side):
                    yield from self._with_card_art(pictured)
                    yield pictured
        yield from self._with_card_art(full)
        yield full
        if "option" in roles:
            rows = [r._replace(style=_BARE_OPTION) if r.style.disc else r for r in bare.rows]
            yield bare._replace(rows=rows)
        elif "terms" in roles:
            # The rules list the terms too, so a long question may do without them.
            yield self.content([block for block in blocks if block.role != "terms"])

    def _matching(self, blocks: list[CardBlock], bare: Content) -> Iterator[Content]:
        """Short items stand in two columns, and long ones one list under the other."""
        sides = with_role(blocks, "left"), with_role(blocks, "right")
        left, right = (max(len(plain(block.text)) for block in side) + 8 for side in sides)
        share = min(max(left / (left + right), 0.38), 0.62)
        narrow = left + right <= _TWO_COLUMNS * (1.5 if len(sides[0] + sides[1]) > 9 else 1)
        start = next(n for n, row in enumerate(bare.rows) if row.mark)
        middle = start + len(sides[0])

        def forms(rows: list[Row]) -> list[Content]:
            rows[middle] = rows[middle]._replace(style=rows[middle].style._replace(before=0.7))
            blank = self.row("", (), Style(0.3))
            pairs = [
                (one or blank)._replace(
                    share=share - 0.02, beside=other and other._replace(share=0.98 - share)
                )
                for one, other in zip_longest(rows[start:middle], rows[middle:])
            ]
            both = [bare._replace(rows=[*rows[:start], *pairs]), bare._replace(rows=rows)]
            return both if narrow else both[::-1]

        plated = [
            row._replace(style=OPTION._replace(indent=row.style.indent, disc=row.style.disc))
            if row.mark
            else row
            for row in bare.rows
        ]
        for form in forms(plated):
            full = self._dressed(form, True)._replace(skips=1)
            yield from self._with_card_art(full)
            yield full
        yield from forms(list(bare.rows))

    def _dressed(self, content: Content, options: bool) -> Content:
        """The picture goes between the question and the first plate."""
        rows, truth = list(content.rows), self.card.response.keyed_truth
        first = next((n for n, row in enumerate(rows) if row.style.plate), len(rows))
        if options:
            rows[first] = rows[first]._replace(style=_after_question(rows[first].style))
        elif not content.figure:
            for n, row in enumerate(rows[:first]):
                rows[n] = row._replace(style=row.style._replace(align="centre"))
        if truth is not None and first and not rows[first - 1].trail:
            rows[first - 1] = self._true_or_false(rows[first - 1], truth)
        if content.figure:
            return content._replace(rows=rows, has_smaller=options)
        emblem = self.design.theme.illustrated or not options
        return Content(rows, figure_after=first, picture="emblem" if emblem else "")

    def _true_or_false(self, row: Row, true: bool) -> Row:
        design, width = self.design, self.frame.body.width
        if design.theme.illustrated and not self.card.figure:
            text = design.words(f"cards.{self.card.type}")
            key = "stamp", text, true, width, self.unit
            if drawn := design.kept(key, lambda: stamped_prompt(design, *key[1:])):
                return row._replace(drawn=drawn)
        colour = design.theme.ink(TRUE_GREEN) if true else WHITE
        style = Style(
            0.55, 1.3, 0.3, "true" if true else "false", size=10 * self.unit, colour=colour
        )
        return row._replace(style=style)

    def _with_card_art(self, content: Content) -> Iterator[Content]:
        """As large as it can be, and else small, beside the question."""
        if not self.card.art:
            return
        if not content.figure:
            yield content._replace(picture="art", skips=2)
        first, *rest = content.rows
        if not (first.drawn or first.style.plate):
            style = first.style._replace(art=30 * self.unit, art_last=True, align="start")
            rows = [first._replace(art=self.card.art, style=style), *rest]
            yield content._replace(rows=rows, picture="", skips=2 if content.figure else 1)


@cache
def _after_question(style: Style) -> Style:
    return style._replace(before=0.6)
