"""The fixed parts of a front: the category band, the flags and the id."""

from deckc.artwork.design import INK, MUTED, Misfit, boxed
from deckc.artwork.faces.frames import Frame, Framer
from deckc.artwork.symbols import symbol
from deckc.model import Card, Category
from deckc.shapes import Block, Box, Group, Path, Shape
from deckc.shapes.colour import WHITE, ink_on, mix
from deckc.shapes.outlines import circle, rectangle


class FrontFramer(Framer):
    def frame(self, card: Card, category: Category, watermark: bool) -> Frame:
        design, safe, unit = self.design, self.safe, self.unit
        art, top = self._kept(("band", category.id), lambda: self._band(category))
        shapes: list[Shape] = [Group(art, reuse=True)]
        bottom = safe.bottom - self.small * 1.22
        label, width = self._id(card, INK, bottom, safe.width)
        shapes += label
        tagline = self._tagline(category)
        if tagline.width + width + 4 * unit <= safe.width:
            shapes.append(self._placed(tagline, 0, bottom)._replace(reuse=True))
        elif design.set_name or design.deck.rules.time_limit:
            raise Misfit(design.set_name or card.id, "at the foot of the card, beside the id")
        bottom -= (1 if self.wide else 3.5) * unit
        for strip in self._flags(card, category):
            bottom -= strip.height + 1.5 * unit
            shapes.append(self._placed(strip, 0, bottom)._replace(reuse=True))
            bottom -= 1.5 * unit
        body = Box(safe.x, top, safe.width, bottom - top)
        if watermark and design.theme.in_colour:
            sign = symbol(category.symbol, *body.centre, min(body.width, body.height) * 0.42)
            shapes.insert(0, Path(sign, mix(category.color, WHITE, 0.91)))
        return Frame(shapes, body)

    def _band(self, category: Category) -> tuple[list[Shape], float]:
        design, safe, unit = self.design, self.safe, self.unit
        hatched = not design.theme.in_colour
        inset = self.layout.bleed == 0 or hatched
        pad = 4 * unit * inset
        ink = design.ink_on(category)
        room = (safe.width - 22 * unit - 2 * pad - 30 * unit * hatched, 21 * unit)
        name = design.fit(
            category.name,
            11.5 * unit,
            room,
            "in the band of a card",
            ink,
            align="start",
            smallest=self.small,
        )
        radius = 8 * unit
        sign = symbol(category.symbol, radius, radius, radius * (0.8 if inset else 0.62))
        marks = [Path(sign, ink)]
        if not inset:
            marks = [Path(circle(radius, radius, radius), WHITE), Path(sign, design.deep(category))]
        title = design.row([Block(marks, 2 * radius, 2 * radius), name], 5 * unit)
        if inset:
            return self._inset_band(category, title, pad)
        sheet = self.whole.grown(self.layout.bleed)
        edge = safe.y + title.height + (2 if self.wide else 5) * unit
        dip = (2.5 if self.wide else 5) * unit
        left, right = sheet.x, sheet.right
        curve = (
            right - sheet.width / 3,
            edge + dip,
            left + sheet.width / 3,
            edge + dip,
            left,
            edge - dip / 3,
        )
        outline = (((left, sheet.y), (right, sheet.y), (right, edge - dip / 3), curve, ()),)
        # The scattered symbols are shaded away from the name's colour, which keeps its contrast.
        shade = mix(category.color, ink_on(ink), 0.2 if ink == WHITE else 0.45)
        span = self.whole.width
        confetti = tuple(
            subpath
            for inward, down, size in ((12, 0.28, 9), (31, 0.12, 5), (26, 0.62, 3.5), (7, 0.74, 4))
            for subpath in symbol(
                category.symbol,
                design.left(span - inward * unit, 0, span),
                edge * down,
                size * unit,
            )
        )
        foot = Box(left, self.whole.bottom - self.layout.safe * 0.62, sheet.width, 0)
        shapes: list[Shape] = [
            Path(outline, category.color),
            Group(
                [Path(confetti, shade)] * (safe.x + title.width < span - 36 * unit), clip=outline
            ),
            Path(rectangle(foot._replace(height=sheet.bottom - foot.y)), category.color),
            self._placed(title, 0, safe.y),
        ]
        return shapes, edge + dip + (1 if self.wide else 3) * unit

    def _inset_band(
        self, category: Category, title: Block, pad: float
    ) -> tuple[list[Shape], float]:
        design, safe, unit = self.design, self.safe, self.unit
        box = Box(safe.x, safe.y - unit, safe.width, title.height + 3 * unit)
        shapes = design.field(category, rectangle(box, 4 * unit), box)
        if not design.theme.in_colour:
            plate = Block([], title.width + 2 * pad, box.height)
            clear = Path(rectangle(Box(0, 0, plate.width, plate.height), 4 * unit), WHITE, INK, 0.9)
            shapes.append(self._placed(plate._replace(shapes=[clear]), 0, box.y))
        return [*shapes, self._placed(title, pad, box.y + 1.5 * unit)], box.bottom + 4 * unit

    def _tagline(self, category: Category) -> Block:
        """The set's name if there is one, else the deck's; and the time, if it is limited."""
        design = self.design

        def make() -> Block:
            parts = [design.words("common.set", name=design.set_name)] if design.set_name else []
            if design.deck.rules.time_limit:
                parts.append(design.words("cards.seconds", n=category.seconds))
            return design.label(
                " · ".join(parts) or design.deck.title, self.small, MUTED, bold=bool(parts)
            )

        return self._kept(("tagline", category.id), make)

    def _flags(self, card: Card, category: Category) -> list[Block]:
        """The Must Choose, Risk It! and bonus strips, from the bottom up."""
        if not (card.must_choose or card.risk_it or card.bonus):
            return []
        key = ("flags", category.id, card.must_choose, card.risk_it, card.bonus)
        return self._kept(key, lambda: self._strips(card, category))

    def _strips(self, card: Card, category: Category) -> list[Block]:
        design, words, unit = self.design, self.design.words, self.unit
        strips = []
        if card.must_choose:
            target = design.category(card.must_choose)
            text = words("cards.must_choose", category=target.name)
            sign = design.badge(target, 6 * unit)
            strips.append(self._strip(sign, text, design.tint(target), design.deep(target)))
        if card.risk_it:
            fill = design.theme.fill(design.accent)
            bolt = Path(
                symbol("bolt", 6 * unit, 6 * unit, 6 * unit), design.theme.palette.highlight
            )
            text = f"**{words('cards.risk_it')}** {words('cards.risk_it_note')}"
            strips.append(
                self._strip(Block([bolt], 12 * unit, 12 * unit), text, fill, design.accent)
            )
        if card.bonus:
            text = card.bonus.worded(words)
            strips.append(self._strip(None, text, WHITE, design.deep(category)))
        return strips

    def _strip(self, sign: Block | None, text: str, fill: str, edge: str) -> Block:
        design, unit = self.design, self.unit
        inner = self.safe.width - 6 * unit
        room = inner - (sign.width + 3 * unit if sign else 0)
        one_line = design.setter.paragraph(text).width(9 * unit) <= room
        words = design.text(
            text,
            (9 if one_line else 8) * unit,
            room,
            ink_on(fill),
            align="start" if sign else "centre",
        )
        return boxed(
            design.row([sign, words], 3 * unit), (3 * unit, 1.5 * unit), fill, edge, 5 * unit
        )
