"""The fixed parts of a back: the heading, the id, the judge's line and the QR code."""

from deckc.artwork.design import HAIRLINE, INK, MUTED, Misfit
from deckc.artwork.faces.frames import Frame, Framer
from deckc.model import Card, Category
from deckc.model.printing import MM
from deckc.shapes import Block, Box, Code, Group, Path, Shape
from deckc.shapes.outlines import line

# The bytes that each version of a QR code holds at error correction M.
_QR_BYTES = (14, 26, 42, 62, 84, 106, 122, 152, 180, 213)
_QR_MODULE = 0.45 * MM


class BackFramer(Framer):
    def frame(self, card: Card, category: Category) -> Frame:
        """No colour reaches the edge, so a back that drifts still looks right."""
        design, safe, unit = self.design, self.safe, self.unit
        code = design.deck.qr_text(card)
        side = _code_side(code, unit) if code else 0.0
        key = ("back", category.id, card.response.ruling(design.words), side)
        art, body = self._kept(key, lambda: self._back_art(card, category, side))
        label, width = self._id(card, INK, safe.y, safe.width - 14 * unit)
        shapes: list[Shape] = [Group(art, reuse=True), *label]
        heading = self._kept(("heading", category.id), lambda: self._heading(category))
        if heading.width + width + 16 * unit <= safe.width:
            shapes.append(self._placed(heading, 13 * unit, safe.y)._replace(reuse=True))
        if code:
            x = safe.x + design.left(safe.width - side, side, safe.width)
            shapes.append(Code(Box(x, safe.bottom - side, side, side), code))
        return Frame(shapes, body)

    def _heading(self, category: Category) -> Block:
        design = self.design
        parts = [design.words("cards.answer")]
        parts += [design.words("common.set", name=design.set_name)] if design.set_name else []
        return design.label(" · ".join(parts), self.small, design.deep(category), bold=True)

    def _back_art(self, card: Card, category: Category, side: float) -> Frame:
        design, safe, unit = self.design, self.safe, self.unit
        # A code needs a quiet zone of about four modules.
        beside = safe.width - side - (2.4 * MM if side else 0)
        judge = design.text(
            card.response.ruling(design.words),
            self.small,
            max(beside, 30),
            MUTED,
        )
        top = safe.y + 12.5 * unit
        foot = judge.height if self.wide else max(judge.height, side + 1.2 * MM * bool(side))
        bottom = safe.bottom - foot - 3 * unit
        start = safe.x + design.left(0, beside, safe.width)
        shapes: list[Shape] = [
            self._placed(design.badge(category, 5 * unit), 0, safe.y),
            Path(
                line((safe.x, top), (safe.right, top)),
                None,
                design.theme.ink(category.color, INK),
                1.2 * unit,
            ),
            Path(
                line((start, bottom + 1.5 * unit), (start + beside, bottom + 1.5 * unit)),
                None,
                HAIRLINE,
                0.5,
            ),
            self._placed(judge, 0, safe.bottom - (foot + judge.height) / 2),
        ]
        top += 4.5 * unit
        body = (
            Box(start, top, beside, bottom - top)
            if self.wide
            else Box(safe.x, top, safe.width, bottom - top - 1.5 * unit)
        )
        return Frame(shapes, body)


def _code_side(text: str, unit: float) -> float:
    length = len(text.encode())
    version = next((n for n, most in enumerate(_QR_BYTES, 1) if length <= most), None)
    if version is None:
        raise Misfit(text, f"in a QR code, which here holds {_QR_BYTES[-1]} characters")
    return max(15 * MM * min(unit, 1.4), (17 + 4 * version) * _QR_MODULE)
