"""A deck's title as a logo: heavy outlined capitals, stacked and tilted."""

import math
from itertools import combinations, pairwise

from deckc.artwork.design import SMALLEST, Design
from deckc.artwork.ornament import outlined
from deckc.markup import has_marks, plain
from deckc.shapes import Block, Group, Path
from deckc.shapes.colour import WHITE
from deckc.shapes.outlines import circle

_JOINING = {"and", "&", "of", "in", "to", "on", "vs", "y", "e", "de", "en", "et", "und"}
_DISC, _TILT, _MEASURE = "#C62F1E", 4, 100


def capitals(title: str) -> str:
    """Unless that would spoil a formula, a unit or a word such as pH."""
    words = title.split()
    simple = all(len(word) > 1 or word in _JOINING or not word.islower() for word in words)
    simple &= all(word[1:] == word[1:].lower() or word.isupper() for word in words)
    return title.upper() if simple and not has_marks(title) else title


def logo_lettering(design: Design, width: float, height: float, where: str) -> Block:
    theme, title = design.theme, design.deck.title
    room = width * 0.93, height - width * math.sin(math.radians(_TILT)) * 0.5
    lines, size = _best_lines(design, title, *room)
    if size < 2 * SMALLEST:
        size = min(height / 3, 40)
        text = design.fit(title, size, (width - 6, height - 6), where, WHITE, display=True)
        return (
            _edged(design, text, 18)
            if theme.in_colour
            else design.fit(title, size, (width, height), where, display=True)
        )
    colours = [WHITE, theme.fill(theme.palette.highlight)]
    colours = colours[::-1] if len(lines) % 2 else colours
    rows = [_line(design, *line, size, colours[n % 2]) for n, line in enumerate(lines)]
    block = design.column(rows, -size * _squeeze(design, title), "centre")
    tilted = Group(
        [block.centred(0, 0)], block.width / 2, height / 2, _TILT * (2 * design.backward - 1)
    )
    return Block([tilted], block.width, height)


def _squeeze(design: Design, title: str) -> float:
    """Capitals need less room between their lines than letters with tails or accents."""
    return 0.26 if title.isascii() and capitals(title).isupper() else 0.02


def _best_lines(
    design: Design, title: str, width: float, height: float
) -> tuple[list[tuple[str, str]], float]:
    """The way to break the title that gives the largest letters. A line may open with `and`."""
    words, shown = title.split(), capitals(title).split()
    if " ".join(map(plain, words)) != plain(title):
        return [], 0  # A mark runs over several words.
    if not 0 < len(words) <= 10:
        return [], 0
    ways = []
    for count in range(min(len(words), 3)):
        for cuts in combinations(range(1, len(words)), count):
            lines, widest = [], 0.0
            for start, end in pairwise((0, *cuts, len(words))):
                joins = 0 < start < end - 1 and words[start].lower() in _JOINING
                lines.append((words[start].lower() * joins, " ".join(shown[start + joins : end])))
                used = design.paragraph(lines[-1][1], display=True).width(_MEASURE) / _MEASURE
                widest = max(widest, used + 0.72 * joins + 0.2)
            tall = 1.15 + count * (1.22 - _squeeze(design, title))
            size = min(width / widest, height / tall)
            ways.append((size * (1.2 if any(word for word, _ in lines) else 1), size, lines))
    _, size, lines = max(ways)
    return lines, size


def _edged(design: Design, text: Block, size: float) -> Block:
    if design.theme.in_colour:
        return outlined(text, design.accent, size * 0.095, size * 0.075)
    return outlined(text, design.accent, size * 0.025, size * 0.03)


def _line(design: Design, joining: str, text: str, size: float, colour: str) -> Block:
    letters = _edged(design, design.label(text, size, colour, display=True), size)
    if not joining:
        return letters
    fill, ink = design.theme.plate(_DISC)
    word = design.label(
        joining, max(size * (0.3 if len(joining) > 2 else 0.4), SMALLEST), ink, display=True
    )
    radius = max(size * 0.31, word.width * 0.58)
    disc = Path(circle(radius, radius, radius), fill, design.accent, size * 0.04)
    badge = Block([disc, word.centred(radius, radius * 0.96)], 2 * radius, 2 * radius)
    return design.row([badge, letters], size * 0.1)
