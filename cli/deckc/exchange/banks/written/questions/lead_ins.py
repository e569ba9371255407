"""Text below the room for one question's answer, which leads in to the next questions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

from deckc.exchange.banks.written.labels.parts import is_task
from deckc.exchange.banks.written.labels.tokens import Token, asks
from deckc.exchange.banks.written.labels.wording import holds_a_task, instructs, sentences
from deckc.exchange.banks.written.questions.context import (
    MOST_USERS,
    has_figure,
    is_figure,
    opens_passage,
    refers,
)
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import Style

_TITLE = re.compile(
    r"(?!Fig|Table|Diagram|Graph|(?i:true|false)$)[A-Z][^\s=]*(?: [^\s=]+){0,5}(?<![.:,])"
)
_MOVES_ON = re.compile(
    r"(?i)^(?:an?other|a second|next,|later,|now) |^the .{3,40}\b(?:now|then|repeat\w+)\b"
)
_NAMES_A_TEXT = re.compile(
    r"(?i)\b(?:(?:to|in|from) the text|the (?:passage|article|extract)|paragraph \d+)\b"
)
_REFERS_TO_A_TABLE = re.compile(r"(?i)(?:the|this) (?:\w+ )?table\b|table \d")
_ABOUT_DATA = re.compile(r"(?i)\b(?:the|th[ie]se?) (?:trend|pattern|results?)\b|conclu|anomal")
_WORD = re.compile(r"[^\W\d]{5,}?(?=s?\b)")
_NOUN = re.compile(r"\b(?!th|wh|with|from|have|does)[^\W\d]{4,}")
_INTRODUCED = re.compile(r"\b(?:an?|two|three|some) (?=(\w+(?: \w{4,})?))")
_TAKEN_UP = re.compile(r"\b(?:the|this|these|each) (\w+)")
_NAMED = re.compile(r"\b(?:[Tt]he|[Tt]his|[Ww]hich) (\w+)|(\w+) [A-Z]\b")
_ABOUT_THE_TEST = re.compile(
    r"(?i)\b(?:your?|we|quiz|test|exam|questions?|answers?|marks?|points|chapter|unit|lesson"
    r"|time (?:allowed|limit)|calculators?|(?:closed|open)[ -](?:book|notes?))\b"
)
_COMMON_WORDS = {"which", "about", "their", "there", "these", "would", "could", "using", "question"}


def move_lead_ins(items: Sequence[Item]) -> None:
    """A title becomes a heading. The rest goes to the questions that are about it."""
    for previous, item in pairwise(items):
        if _ends_in_its_scene(previous, item):
            item.intro.insert(0, previous.after.pop())
    found = {
        index: start
        for index, (previous, item) in enumerate(pairwise(items), 1)
        if not item.before and (start := _start(previous, item)) is not None
    }
    titles = {n: len(a.stem) - 1 for n, a in enumerate(items[:-1], 1) if _ends_in_a_title(a)}
    unsure = [n for n in titles if not items[n - 1].stem[-2].rest.share(_has_colour)]
    if len(unsure) * 4 <= sum(not item.options for item in items):
        found = dict(sorted((titles | found).items()))
    # Where most open questions have one more line, it is their answer.
    opens = list(filter(_awaits_an_answer, items))
    if sum(map(_has_one_more_line, opens)) > max(len(opens) * 0.6, 2):
        found = {n: start for n, start in found.items() if not _has_one_more_line(items[n - 1])}
    # Where most questions have such text, it is their answers, typed below the lines.
    if len(found) > max(len(items) * 0.5, 1):
        return
    for index, start in found.items():
        previous, item = items[index - 1], items[index]
        lines = previous.after if previous.options else previous.stem
        lead_in = lines[start:]
        del lines[start:]
        about = list(lead_in)
        if _is_title(lead_in[0]) and not item.part:
            item.before.insert(0, lead_in.pop(0)._replace(kind="heading"))
            _add_heading(item.before[0].rest.chars, items[index:])
        if any(map(opens_passage, lead_in)):
            item.before += lead_in
            continue
        item.intro += lead_in
        for later, other in enumerate(items[index + 1 : index + MOST_USERS], index + 1):
            if later in found or other.before or not _is_about(other, about, item):
                break
            other.intro += lead_in


def share_opening_material(items: Sequence[Item]) -> None:
    """A text or data may stand above a section's questions with no word of whom it is for."""
    for index, item in enumerate(items):
        lines = [token for token in item.before if token.kind == "text"]
        if not lines or any(map(opens_passage, lines)) or item.intro:
            continue
        run = [item, *takewhile(lambda each: not each.before, items[index + 1 : index + 12])]
        prose = [t for t in lines if len(t.rest.chars) > 80 and not instructs(t.rest.chars)]
        if prose and any(_NAMES_A_TEXT.search(t.rest.chars) for each in run for t in each.stem[:1]):
            passage = [t for t in lines[lines.index(prose[0]) :] if not instructs(t.rest.chars)]
            item.before = [token for token in item.before if token not in passage]
            for each in run:
                each.intro += passage
        elif scene := _scene(lines, item):
            item.before = [token for token in item.before if token not in scene]
            for each in takewhile(partial(_takes_up, scene), run[:MOST_USERS]):
                each.intro += scene
        elif table := list(takewhile(lambda token: token.line.verbatim, reversed(lines)))[::-1]:
            data = lines[-len(table) - 1 :]
            if not (refers(item) or any(_REFERS_TO_A_TABLE.match(t.rest.chars) for t in data)):
                continue
            for each in run[1:MOST_USERS]:
                each.intro += table if _is_about(each, data, item) else []


def _scene(lines: Sequence[Token], item: Item) -> Sequence[Token]:
    """The last paragraph, with any table below it, if it gives figures that `item` is about."""
    start = max((n for n, token in enumerate(lines) if not token.line.verbatim), default=0)
    scene, chars = lines[start:], lines[start].rest.chars
    if scene[-1] is not item.before[-1] or has_figure(item) or _ABOUT_THE_TEST.search(chars):
        return ()
    said = [sentence for _, sentence in sentences(chars)]
    if not chars.endswith((".", ":")) or holds_a_task(chars) or instructs(said[-1]):
        return ()
    has_data = scene[1:] or (said[1:] and re.search(r"\d", chars))
    return scene if has_data and not refers(item) and _takes_up(scene, item) else ()


def _takes_up(scene: Sequence[Token], item: Item) -> bool:
    """Whether it has two of the scene's words, or one after `the` or before a label."""
    told, asked = (" ".join(t.rest.chars for t in each) for each in (scene, item.stem))
    own, theirs = ({w[:6].rstrip("s") for w in _NOUN.findall(t.lower())} for t in (asked, told))
    named = {(a or b)[:6].rstrip("s") for a, b in _NAMED.findall(asked)}
    return len(own & theirs) > 1 or bool(named & own & theirs)


def _ends_in_its_scene(previous: Item, item: Item) -> bool:
    """With no number to part them, a paragraph goes with the question whose words it shares."""
    if item.labelled or item.before or not previous.after:
        return False
    *above, last = previous.after
    chars = last.rest.chars
    is_paragraph = last.kind == "text" and last.line.gap and chars.endswith(".")
    is_announced = above and (not above[-1].rest or above[-1].rest.chars.endswith(":"))
    if not is_paragraph or is_announced or last.line.folded or last.line.quoted or instructs(chars):
        return False
    asked = " ".join(token.rest.chars for token in item.stem).lower()
    own = [*previous.stem, *(option.token for option in previous.options), *above]
    said = set(_NOUN.findall(chars.lower()))
    known = said & set(_NOUN.findall(" ".join(token.rest.chars for token in own).lower()))
    # `A nail` is new, and `the nail` takes it up.
    new = " ".join(_INTRODUCED.findall(chars.lower()))
    taken_up = set(_TAKEN_UP.findall(asked)) & set(new.split()) - known
    return bool(taken_up) and len(known) <= len(said & set(_NOUN.findall(asked)))


def _start(previous: Item, item: Item) -> int | None:
    """Where the lines at the end of `previous` start that aren't its own."""
    lines = previous.after if previous.options else previous.stem
    if previous.answered or not item.stem or (previous.after and not previous.options):
        return None
    tail = list(takewhile(lambda t: t.kind == "text" and not _is_asked(t), reversed(lines)))
    if len(tail) == len(lines) and not previous.options:
        return None
    starts = [n for n in range(len(lines) - len(tail), len(lines)) if lines[n].line.after_room]
    starts = starts or _without_room(previous, item, len(lines) - len(tail))
    if not starts:
        return None
    # A line such as `My plan:` has room of its own below it.
    start = max(n for n in starts if n == starts[0] or lines[n - 1].rest.chars.endswith(":"))
    if len(lines) - start > 1 and all(_is_title(token) for token in lines[start:]):
        return None  # Options without letters
    is_sure = any(map(is_figure, lines[start:])) and refers(item) and not has_figure(item)
    if any(map(is_figure, lines[start:])):
        own = previous if previous.options else replace(previous, stem=lines[:start])
        if (refers(own) and not (has_figure(own) or own.part)) or (
            is_figure(lines[start]) and not is_sure
        ):
            return None
    # Text with room of its own below it is one more thing to answer.
    return start if is_sure or not item.stem[0].line.after_room else None


def _awaits_an_answer(item: Item) -> bool:
    asked = (is_task(t) or re.search(r"\b_{3,}\b", t.rest.chars) for t in item.stem[:1])
    return any(asked) and not (item.options or item.answered)


def _has_one_more_line(item: Item) -> bool:
    return len(item.stem) == 2 and not (_is_asked(item.stem[1]) or is_figure(item.stem[1]))


def _ends_in_a_title(item: Item) -> bool:
    """A few bold words, in a test that has headings. They might also be an answer."""
    if item.options or item.after or len(item.stem) < 2 or not item.headings:
        return False
    first, last = item.stem[0], item.stem[-1]
    return _is_title(last) and last.rest.share(_is_bold) == 1 > first.rest.share(_is_bold)


def _without_room(previous: Item, item: Item, first: int) -> list[int]:
    """A bold title above more text or data, or a sentence that moves a question's story on."""
    for index, token in list(enumerate(previous.stem))[first:] if not previous.options else ():
        is_bold = token.rest.share(_is_bold) == 1 > previous.stem[0].rest.share(_is_bold)
        below = previous.stem[index + 1 :]
        if is_bold and _is_title(token) and below and below[0].rest.share(_is_bold) < 1:
            is_text = below[0].rest.chars.endswith(".") and asks(previous.stem[index - 1])
            return (
                [index]
                if is_text
                or (any(map(is_figure, below)) and _is_about(item, [token, *below], item))
                else []
            )
        if item.part and item.number == previous.number and _MOVES_ON.search(token.rest.chars):
            return [index]
    return []


def _is_bold(style: Style) -> bool:
    return style.bold


def _has_colour(style: Style) -> bool:
    return bool(style.colour or style.highlight)


def _is_title(token: Token) -> bool:
    chars = token.rest.chars
    bare = chars.rstrip(" :") if chars.istitle() else chars
    return bool(_TITLE.fullmatch(bare)) and not is_figure(token)


def _is_asked(token: Token) -> bool:
    return not token.line.verbatim and (is_task(token) or "___" in token.rest.chars)


def _add_heading(title: str, items: Sequence[Item]) -> None:
    above = items[0].headings
    for item in takewhile(lambda each: each.headings == above, items):
        item.headings = (*above, title)


def _is_about(item: Item, lead_in: Sequence[Token], first: Item) -> bool:
    """A later part of the same question may need any text; another question, only its data."""
    if has_figure(item):
        return False
    if item.number != first.number and (first.part or not any(map(is_figure, lead_in))):
        return False
    is_about_data = any(_ABOUT_DATA.search(token.rest.chars) for token in item.stem)
    return refers(item) or is_about_data or bool(_words(item.stem) & _words(lead_in))


def _words(tokens: Sequence[Token]) -> set[str]:
    return {word for t in tokens for word in _WORD.findall(t.rest.chars.lower())} - _COMMON_WORDS
