"""What is drawn over, under or through a box: roots, accents, bars, frames and arrows."""

from deckc.latex.nodes import DISPLAY, Accent
from deckc.shapes import Point
from deckc.typeset.maths.boxes import (
    RULE,
    MathBox,
    Setting,
    Stroke,
    bar,
    centred,
    holding,
    on_axis,
)
from deckc.typeset.maths.letters import stretched

_X_HEIGHT = 0.48
_ROOT_RULE = 0.068
"""As thick as the top of the font's root sign."""
_PAIRS = {"⇌": "⇀↽", "⇋": "↼⇁", "⇄": "→←"}
_LAPS = {"llap": 1.0, "clap": 0.5, "rlap": 0.0}


def root(body: MathBox, degree: MathBox | None, setting: Setting) -> MathBox:
    size = setting.size
    rule, clear = _ROOT_RULE * size, (0.15 if setting.style == DISPLAY else 0.09) * size
    ascent = max(body.ascent, _X_HEIGHT * size)
    height = ascent + body.descent + clear + rule
    # A sign that is a little short looks better than the next size, which is much taller.
    sign = stretched("√", height - 0.05 * size, size, True)
    tall = sign.ascent + sign.descent
    top = ascent + clear + rule + max(tall - height, 0) / 2
    x = max(degree.width - 0.42 * size, 0.0) if degree else 0.0
    start = x + sign.width - sign.lean
    placed = [(x + 0.45 * size - degree.width, tall * 0.42 - top, degree)] if degree else []
    placed += [
        (x, sign.ascent - top, sign),
        (start, 0, body),
        (start - 0.01 * size, rule / 2 - top, bar(body.width + 0.05 * size, rule)),
    ]
    return holding(start + body.width + 0.08 * size, *placed)


def accented(body: MathBox, accent: Accent, size: float) -> MathBox:
    letter = body.accent_at is not None
    if accent.mark == "\u0304" and not letter:
        return marked(body, "overline", size)
    wide = accent.wide or (accent.mark == "\u20d7" and not letter)
    mark = stretched(accent.mark, body.width * 0.9 * wide, size, False)
    if accent.under:
        y = body.descent + 0.08 * size + mark.ascent
    else:
        y = -max(body.ascent, _X_HEIGHT * size) - 0.07 * size - mark.descent
    if wide and not letter:
        return centred((0, body), (y, mark))
    middle = body.width / 2 if body.accent_at is None else body.accent_at
    whole = holding(body.width, (0, 0, body), (middle - mark.width / 2, y, mark))
    return whole._replace(lean=body.lean, accent_at=body.accent_at)


def labelled_arrow(text: str, above: MathBox, below: MathBox, size: float) -> MathBox:
    length = max(above.width, below.width, 0.8 * size) + 0.7 * size
    # The font can't stretch a pair of arrows, so each is stretched alone.
    halves = _PAIRS.get(text, text)
    apart = (0.07 if text in "⇌⇋" else 0.14) * size * (len(halves) - 1)
    arrow = centred(
        *(
            (y, stretched(half, length, size, False))
            for y, half in zip((-apart, apart), halves, strict=False)
        )
    )
    up, down = arrow.ascent + above.descent, arrow.descent + below.ascent + 0.04 * size
    return centred((0, arrow), (-up - 0.02 * size, above), (down, below), least=length)


def marked(body: MathBox, mark: str, size: float) -> MathBox:
    """`mark` is a value of `latex.commands.MARKS`, or `not`."""
    width, ascent, descent = body[:3]
    rule = RULE * size
    if mark == "overline":
        return centred((0, body), (-max(ascent, 0) - 0.13 * size, bar(width, rule)))
    if mark == "underline":
        return centred((0, body), (max(descent, 0) + 0.13 * size, bar(width, rule)))
    if mark == "box":
        pad = 0.14 * size
        left, right, top = rule, width + 2 * pad + rule, -max(ascent, 0.3 * size) - pad
        corners = (left, top), (right, top), (right, descent + pad), (left, descent + pad)
        parts = (pad + rule, 0, body), (0, 0, Stroke(corners, rule, closed=True))
        return MathBox(right + rule, rule - top, descent + pad + rule, parts)
    if mark.endswith("phantom"):
        return MathBox(width * (mark != "vphantom"), *(body[1:3] if mark[0] != "h" else (0, 0)))
    if mark == "smash":
        return body._replace(ascent=0, descent=0)
    if mark == "vcenter":
        return on_axis(body, size)
    if mark in _LAPS:
        return holding(0, (-width * _LAPS[mark], 0, body))
    return _struck(body, mark, size)


def _struck(body: MathBox, mark: str, size: float) -> MathBox:
    width, over = body.width, 0.08 * size
    top, bottom, middle = -body.ascent - over, body.descent + over, -0.28 * size
    rising, falling = ((0.0, bottom), (width, top)), ((0.0, top), (width, bottom))
    slash = (width / 2 - 0.2 * size, 0.2 * size), (width / 2 + 0.2 * size, -0.72 * size)
    lines: dict[str, list[tuple[Point, Point]]] = {
        "cancel": [rising],
        "bcancel": [falling],
        "xcancel": [rising, falling],
        "strike": [((0, middle), (width, middle))],
        "not": [slash],
    }
    strokes = [(0.0, 0.0, Stroke(points, 0.05 * size)) for points in lines[mark]]
    return MathBox(width, -top, bottom, ((0, 0, body), *strokes))
