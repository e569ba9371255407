"""The rows of a back. In race one answer dominates; in collect nothing may show from afar."""

from collections.abc import Iterable, Iterator

from deckc.artwork.faces.contents import ANSWER, OPTION, REASON, TEXT, RowMaker
from deckc.artwork.faces.fitting import Content
from deckc.artwork.faces.headline import headline
from deckc.artwork.faces.plates import BULB, BULLET
from deckc.artwork.faces.rows import Row
from deckc.artwork.faces.style import Style
from deckc.markup import joined
from deckc.model.blocks import with_role
from deckc.model.responses.block import CardBlock
from deckc.text_parts import has_parts, joined_parts

_MOST_BULLETS = 5
_LIST = ("accept",)
_EXPLAINED = REASON._replace(indent=1.65, before=0.7)
_STATEMENT = OPTION._replace(before=0.35)


class BackRows(RowMaker):
    def contents(self, blocks: list[CardBlock]) -> Iterator[Content]:
        versions = list(self._forms(blocks))
        if self.design.deck.kind.everyone_answers:
            for each in versions:
                yield from self._discreet(each)
        else:
            for tallest, skips in ((0.36, 2), (0.2, 0)):
                for each in versions:
                    yield from self._dominant(each, tallest, skips)
        if not self.frame.banner:
            for each in versions:
                bare = self.content(sorted(each, key=lambda block: block.role != "summary"))
                yield bare
            if bare.figure:  # Beside a figure, even the answer's plate may be too much.
                yield bare._replace(
                    rows=[
                        r._replace(style=TEXT) if r.style.plate and not r.mark else r
                        for r in bare.rows
                    ]
                )

    def rows(self, block: CardBlock) -> list[Row]:
        if block.role == "answer" and block.path == _LIST:
            return [self.row(block.text, block.path, ANSWER._replace(before=0.3))]
        if block.role != "picked":
            return super().rows(block)
        why = [self.row(block.why, block.why_path, REASON)] if block.why else []
        if self.design.deck.kind.everyone_answers:  # A number on a disc would show.
            label = f"**{self.design.words('cards.option', n=block.mark)}**"
            return [self.row(joined_parts([label, block.text], " "), block.path, TEXT), *why]
        under = REASON._replace(before=0.25, indent=0.45)
        return [*super().rows(block), *(row._replace(style=under) for row in why)]

    def _forms(self, blocks: list[CardBlock]) -> Iterator[list[CardBlock]]:
        """The blocks, and shorter ways to say the same."""
        items = with_role(blocks, "item")
        if len(items) <= _MOST_BULLETS or any(item.why for item in items):
            yield blocks
        if items:
            texts = [item.with_why for item in items]
            comma = self.design.words("common.comma") if all("," not in t for t in texts) else "; "
            start = blocks.index(items[0])
            together = CardBlock("answer", joined(texts, comma), items[0].path[:1])
            yield [*blocks[:start], together, *blocks[start + len(items) :]]
        if with_role(blocks, "step", "pair"):
            # The letters alone settle the answer, so a long card may do without their texts.
            yield [block for block in blocks if block.role not in ("step", "pair")]

    def _keys(self, blocks: list[CardBlock]) -> list[CardBlock]:
        """The key in short, for a card that is answered with numbers or letters."""
        words, marks = self.design.words, [block.mark for block in with_role(blocks, "picked")]
        text = words("cards.answer_is", n=words("common.comma").join(marks))
        return with_role(blocks, "summary") or [CardBlock("summary", text)] * bool(marks)

    def _discreet(self, blocks: list[CardBlock]) -> Iterator[Content]:
        """The key comes first, small, on a plate that is the same whatever the key is."""
        keys = self._keys(blocks)
        style = Style(0, 0, 0.3, "key", size=self.least * 1.125, align="centre")
        head = [self.row(key.text, key.path, style, bold=True) for key in keys]
        yield from self._under(head, [block for block in blocks if block not in keys], 0)

    def _dominant(self, blocks: list[CardBlock], tallest: float, skips: int) -> Iterator[Content]:
        """The answer leads, in no more than this share of the height."""
        leads = [b for b in blocks if b.role in ("picked", "exact", "answer") and b.path != _LIST]
        leads = leads if len(leads) == 1 else self._keys(blocks)
        if not leads and self.frame.banner:
            leads = with_role(blocks, "heading")
        rest = [block for block in blocks if block not in leads]
        if len(leads) != 1 or has_parts(leads[0].text):  # A table or a list keeps its own look.
            yield from () if self.frame.banner else self._under([], blocks, skips)
            return
        lead = leads[0]
        if lead.why:
            rest.insert(0, CardBlock("explanation", lead.why, lead.why_path))
        if lead.role == "summary":
            lead = lead._replace(text=self._without_label(lead.text))
        category, frame = self.design.category(self.card.category), self.frame
        head = [
            headline(self.design, category, frame, self.unit, lead, tallest * frame.body.height)
        ]
        if self.frame.banner and (also := with_role(rest, "also")):
            rest.remove(also[0])
            style = head[0].style._replace(before=0.2, size=0, scale=0.75)
            head = [
                head[0]._replace(style=head[0].style._replace(after=0)),
                self.row(also[0].text, also[0].path, style),
            ]
        yield from self._under(head, rest, skips)

    def _without_label(self, summary: str) -> str:
        """`C, A, B` for `Answer: C, A, B`, where the frame says `Answer` in large type already."""
        if not self.design.theme.illustrated or self.card.response.keyed_truth is not None:
            return summary
        before, _, after = self.design.words("cards.answer_is", n="#").partition("#")
        return summary.removeprefix(before).removesuffix(after)

    def _under(self, head: list[Row], blocks: list[CardBlock], skips: int) -> Iterator[Content]:
        """The blocks below the head: with statements on plates, and then without."""
        content = self.content(blocks, head, skips)
        if statements := with_role(blocks, "statement"):
            plated = self._plated(content, {block.path[:2] for block in statements})
            if self.design.theme.illustrated and self.frame.body.height > 24 * self.least:
                plated = plated._replace(picture="emblem")
            if self.design.theme.illustrated and (pictured := self.with_option_art(plated, 23)):
                yield pictured._replace(skips=max(skips, 1))
            yield plated
        elif not content.figure and (self.card.art or self.design.theme.illustrated):
            content = content._replace(picture="emblem")
        if self.design.theme.illustrated:
            yield content._replace(rows=list(_marked(content.rows)), skips=max(skips, 1))
        yield content

    def _plated(self, content: Content, options: set[tuple[str | int, ...]]) -> Content:
        key = None if self.design.deck.kind.everyone_answers else str(self.card.key)
        rows = [
            row._replace(style=_STATEMENT._replace(plate="key" if row.mark == key else "pale"))
            if row.trail[:2] in options
            else row
            for row in content.rows
        ]
        return content._replace(rows=rows)


def _marked(rows: Iterable[Row]) -> Iterator[Row]:
    """With a bulb before the first explanation, and room for a tick before each right answer."""
    bulb = BULB
    for row in rows:
        if row.style is REASON and row.trail[-1:] in (("explanation",), ("why",)):
            yield row._replace(mark=bulb, style=_EXPLAINED)
            bulb = ""
        else:
            yield row._replace(style=row.style._replace(indent=1.3)) if row.mark == BULLET else row
