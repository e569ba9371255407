"""Giving each picture to the question that it is for, which Word's anchors don't always show."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import filterfalse, pairwise, takewhile

from deckc.exchange.banks.written.labels.tokens import Token, tokenise
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import OBJECT, Line, Text

_PICTURE = r"(?:figure|diagram|picture|image|graph|photo(?:graph)?|drawing|illustration|map)s?\b"
_NEEDS_ONE = re.compile(
    rf"(?i)\b(?:the|this|following|see)\s+(?:\w+\s+)?{_PICTURE}|\bfig\w*\.? ?\d"
    r"|\b(?:shown|pictured|label?led|marked|arrows?)\b|(?<!the )\babove\b"
    r"|\bbelow[.?:]|\b(?:is|are) (?:this|these)(?: \w+)?\?|\bthis (?:\w+ ){1,2}(?:called|shows?)\b"
    r"|\b(?:name|identify) (?:this|these)\b|\b(?:on|to|at) the (?:right|left)\b"
    r"|\b(?:figura|imagen|imagem|gr[áa]fic[ao]|sch[ée]ma|abbildung)\b"
)
_NAME = re.compile(r"(?i)\b(?:fig\w*\.?|diagram|graph|model) ?(\d+(?:[.-]\d+)?)")
_POINTS_BACK = re.compile(
    rf"(?i)\b(?:(?:above|same|previous)\s+(?:\w+\s+)?{_PICTURE}|{_PICTURE}\s+(?:(?:shown|given)\s+)?"
    r"(?:above|(?:in|from|for|of)\s+(?:the\s+previous\s+question|(?:question|q\.?)\s?#?(\d+))))"
    rf"|(?<!shown )\b(?:in|from|on|to|using) the {_PICTURE}"
    r"(?! (?:above|below|in|from|for|of|shown|given|that|you)\b)"
    r"|\b(?:(?<!to )(?<!in )(?<!from )part"
    r"|structure|organ|organelle|layer|arrow|label?led) (?-i:[A-Z])\b"
)


def without_floating(lines: Sequence[Line]) -> tuple[list[Line], list[Token]]:
    """Take out the pictures that are only anchored in a line, where they would hide its label."""
    kept: list[Line] = []
    floating: list[Token] = []
    for line in lines:
        text = line.text
        places = [n for n, s in enumerate(text.styles) if s.floats] if OBJECT in text.chars else []
        if places and not line.verbatim:
            edges = pairwise([-1, *places, len(text.chars)])
            rest = Text.join(text[start + 1 : end] for start, end in edges).strip()
            pictures = Text.join(text[n : n + 1] for n in places)
            token = tokenise(line._replace(text=rest))
            if token.rest:
                floating.append(Token("text", Line(line.number, pictures), pictures))
                line = token.line
            elif rest:  # A question or an option that is only a picture
                line = line._replace(text=Text.join([rest, pictures], " "))
        kept.append(line)
    return kept, floating


def place_floating(floating: Sequence[Token], items: Sequence[Item], left_out: list[Token]) -> None:
    """Each goes to the question that it is anchored in, unless a neighbour needs it more."""
    loose = list(floating)
    for lines in (left_out, *(item.after for item in items if not item.answered)):
        loose += filter(_floats, lines)
        lines[:] = filterfalse(_floats, lines)
    starts, outside = [item.line for item in items], {token.line.number for token in left_out}
    anchored = [(bisect(starts, token.line.number) - 1, token) for token in loose]
    anchored.sort(key=lambda each: (not _is_in_stem(items, *each), each[1].line.number))
    holders = {index for index, _ in anchored}
    for index, token in anchored:
        number = token.line.number
        near = {n: items[n] for n in range(index - 1, index + 2) if 0 <= n < len(items)}
        sharing = items[index + 1 : index + 30]
        if users := [i for i in sharing if any(t.line.number == number for t in i.intro)]:
            for user in users:
                user.intro = [*user.intro, token]
            continue
        own = None if number in outside else near.get(index)
        other = index - 1 if _is_in_stem(items, index, token) else index + 1
        may_pass = own is None or _pictures(own) or other not in holders
        order = (other, index) if own is None else (index, other) if may_pass else ()
        wanting = next((near[n] for n in order if n in near and _lacks_one(near[n])), None)
        # A question that points back shares the picture, and doesn't take it.
        if wanting and not (own and wanting is not own and "above" in _asked(wanting)):
            wanting.stem.append(token)
        elif own is None:
            left_out.append(token)
        else:
            is_on_back = any(t.kind != "text" and t.line.number <= number for t in own.after)
            (own.after if is_on_back and number > own.line else own.stem).append(token)


def lend_pictures(items: Sequence[Item]) -> None:
    """A question about `the diagram above` or `Figure 2` gets it from the question that has it."""
    for index, item in enumerate(items):
        asked = _asked(item)
        back, name = _POINTS_BACK.search(asked), _NAME.search(asked)
        if not (back or name) or _pictures(item):
            continue
        above = items[max(index - 30, 0) : index]
        if name:
            above = [each for each in above if name[1] in _NAME.findall(_asked(each))]
        elif back and back[1]:
            above = [each for each in above if each.number == int(back[1])]
        item.intro = [*item.intro, *(_pictures(above[-1]) if above else ())]


def _floats(token: Token) -> bool:
    return bool(token.rest.styles) and token.rest.share(lambda style: style.floats) == 1


def _is_in_stem(items: Sequence[Item], index: int, token: Token) -> bool:
    return index >= 0 and token.line.number <= max(
        (each.line.number for each in items[index].stem if not _floats(each)),
        default=items[index].line,
    )


def _asked(item: Item) -> str:
    return " ".join(token.rest.chars for token in item.stem)


def _lacks_one(item: Item) -> bool:
    has_table = any(token.line.verbatim for token in (*item.intro, *item.stem))
    return not (has_table or _pictures(item)) and bool(_NEEDS_ONE.search(_asked(item)))


def _pictures(item: Item) -> list[Token]:
    """Each picture or drawing on its front, as a line."""
    below = takewhile(lambda token: token.kind == "text", item.after)
    found = (
        (token.line.number, Text.of(OBJECT, style))
        for token in (*item.intro, *item.stem, *below)
        if OBJECT in token.rest.chars
        for style in token.rest.styles
        if style.picture or re.search("drawing|chart|picture", style.lost)
    )
    return [Token("text", Line(number, text), text) for number, text in found]
