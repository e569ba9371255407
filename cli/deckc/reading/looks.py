"""Formatted text from another program, as runs that a card can print.

Web pages and spreadsheets describe formatting as a `Look`. This module decides what each look
becomes on a card, and which looks carry a meaning that a card would lose.
"""

import colorsys
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckc.markup import Run
from deckc.symbol_fonts import in_font

BLANK = "_____"
STRUCK = "struck-out text"

_LATEX_SIGNS = {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "−": "-"}
_SPEAKS_OF_UNDERLINING = re.compile(r"underlin|subraya|soulign|unterstrich", re.I)
_SPEAKS_OF_MARKING = re.compile(r"highlighted|colou?red|shaded|resaltad|colore?ad", re.I)
# By the hue, in degrees, at which each ends. Neighbours overlap, as people name them loosely.
_COLOUR_NAMES = (
    (15, "red|roj[oa]s?"),
    (45, "orange|brown|naranja"),
    (70, "yellow|amarill[oa]s?"),
    (170, "green|verdes?"),
    (260, "blue|azul(?:es)?"),
    (330, "purple|violet|pink|morad[oa]s?"),
    (361, "red|pink|roj[oa]s?"),
)


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    scripts: tuple[int, ...] = ()
    """1 for each superscript and -1 for each subscript that the text is in, outermost first."""
    underline: bool = False
    overline: bool = False
    struck: bool = False
    colour: str = ""
    """Six hexadecimal digits; empty for the ordinary colour."""
    highlight: str = ""
    font: str = ""
    maths: bool = False
    """Whether the text is LaTeX."""


Stretch = tuple[str, Look]


class Styled(NamedTuple):
    runs: list[Run]
    unprintable: str = ""
    """What the runs lack, and the meaning needs, such as `struck-out text`."""


def styled_runs(stretches: Iterable[Stretch], underlining: bool = False) -> Styled:
    """`underlining` says that the text around these stretches speaks of it."""
    stretches = list(stretches)
    shown = [
        (
            text if look.maths else in_font(text, look.font) or text,
            look._replace(font="", colour="", highlight=""),
        )
        for text, look in stretches
    ]
    return Styled(
        list(_runs(_with_deep_scripts(_merged(shown)), underlining)), lost_meaning(stretches)
    )


def lost_meaning(stretches: Sequence[Stretch]) -> str:
    """Name a look that the text's meaning needs and that no card can show, if there is one."""
    if any(look.struck and text.strip() for text, look in stretches):
        return STRUCK
    for text, look in stretches:
        if look.font and not look.maths and in_font(text, look.font) is None:
            return f"a sign in the font {look.font}"
    return _meant_colour(stretches)


def speaks_of_underlining(text: str) -> bool:
    return bool(_SPEAKS_OF_UNDERLINING.search(text))


def as_latex(text: str) -> str:
    """Plain text for use inside a formula. Words stay upright; a lone letter is a variable."""

    def piece(match: re.Match[str]) -> str:
        found = match[0]
        if len(found) > 1 or found.isspace():
            return rf"\text{{{found}}}"
        return _LATEX_SIGNS.get(found, f"\\{found}")

    return re.sub(r"[^\W\d_]{2,}|\s|[\\^~−#$%&_{}]", piece, text)


def _merged(stretches: list[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for look, alike in groupby((each for each in stretches if each[0]), key=lambda each: each[1]):
        texts = [text for text, _ in alike]
        merged += [(text, look) for text in (texts if look.maths else ["".join(texts)])]
    return merged


def _with_deep_scripts(stretches: list[Stretch]) -> list[Stretch]:
    """Markup has one level of scripts, so a script within a script becomes a formula."""
    result: list[Stretch] = []
    for raised, group in groupby(stretches, key=lambda each: bool(each[1].scripts)):
        parts = list(group)
        if not raised or not any(len(look.scripts) > 1 or look.maths for _, look in parts):
            result += parts
            continue
        base = "{}"
        if result and not result[-1][1].maths:
            text, look = result[-1]
            if last := re.search(r"(?:\d+|(?<![^\W\d])[^\W\d_])\Z", text[-30:]):
                result[-1], base = (text[: -len(last[0])], look), last[0]
        result.append((base + scripted_latex(parts), Look(maths=True)))
    return result


def scripted_latex(stretches: Sequence[Stretch], depth: int = 0) -> str:
    """Stretches as one formula, with their scripts as `^{...}` and `_{...}`."""
    latex = ""
    for level, group in groupby(stretches, key=lambda each: each[1].scripts[depth : depth + 1]):
        parts = list(group)
        if level:
            latex += f"{'^' if level[0] > 0 else '_'}{{{scripted_latex(parts, depth + 1)}}}"
        else:
            latex += "".join(text if look.maths else as_latex(text) for text, look in parts)
    return latex


def _runs(stretches: list[Stretch], underlining: bool) -> Iterator[Run]:
    spoken_of = underlining or speaks_of_underlining("".join(text for text, _ in stretches))
    for index, (text, look) in enumerate(stretches):
        run = Run(text, look.bold, look.italic, look.scripts[0] if look.scripts else 0, look.maths)
        if look.underline and text.isspace():
            yield run._replace(text=f" {BLANK} " if len(text) > 2 and "\n" not in text else text)
        elif look.overline:
            yield from _lined(run, "overline")
        elif look.underline and (spoken_of or _splits_a_word(stretches, index)):
            yield from _lined(run, "underline")
        else:
            # An underline that only stresses a word prints as italic, in the card's own font.
            yield run._replace(italic=True) if look.underline else run


def _splits_a_word(stretches: list[Stretch], index: int) -> bool:
    """Whether an underlined stretch is part of a word or number, as the 7 of 472."""
    (text, look), plain = stretches[index], Look()
    before, left = stretches[index - 1] if index else ("", plain)
    after, right = stretches[index + 1] if index + 1 < len(stretches) else ("", plain)
    starts_inside = text[0].isalnum() and re.search(r"(?:[^\W_]|\d[.,])\Z", before[-2:])
    ends_inside = text[-1].isalnum() and re.match(r"[^\W_]|[.,]\d", after)
    return not look.scripts and bool(
        (starts_inside and not left.underline) or (ends_inside and not right.underline)
    )


def _lined(run: Run, command: str) -> Iterator[Run]:
    """Word by word, since a formula never breaks at the end of a line."""
    for word in [run.text] if run.maths else re.split(r"(\s+)", run.text):
        if word.strip():
            latex = rf"\{command}{{{word if run.maths else as_latex(word)}}}"
            script = {0: "{}", 1: "{{}}^{{{}}}", -1: "{{}}_{{{}}}"}[run.script]
            yield Run(script.format(latex), maths=True)
        else:
            yield Run(word)


def _meant_colour(stretches: Sequence[Stretch]) -> str:
    """Colour is decoration, unless the rest of the text points at it: "the red digit"."""
    if not any(look.colour or look.highlight for _, look in stretches):
        return ""
    named = [
        (text, {*map(_colour_names, (look.colour, look.highlight))}) for text, look in stretches
    ]
    for names in {names for text, both in named if text.strip() for names in both if names}:
        rest = " ".join(text for text, both in named if names not in both)
        if re.search(rf"\b(?:{names})\b", rest, re.I) or _SPEAKS_OF_MARKING.search(rest):
            return "a colour that marks some of its words"
    return ""


def _colour_names(shade: str) -> str:
    """A pattern for the words that name a colour; empty for black, white and grey."""
    if not (shade and re.fullmatch("[0-9A-Fa-f]{6}", shade)):
        return ""
    red, green, blue = bytes.fromhex(shade)
    if max(red, green, blue) - min(red, green, blue) < 64:
        return ""
    hue = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    return next(names for end, names in _COLOUR_NAMES if hue < end)
