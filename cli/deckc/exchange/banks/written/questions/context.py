"""What stands between questions: a passage or a picture that they need, or text to leave out."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, asks
from deckc.exchange.banks.written.labels.wording import holds_a_task, instructs, sentences
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import OBJECT

SPAN = re.compile(
    r"(?i)\b(?:questions?|answer|items|preguntas|fragen|quest[õo]es|q\.?|for(?= #))"
    r"\s*(?:nos?\.?\s*)?#?(\d{1,4})"
    r"(?:\s*,\s*\d+)*,?\s*(?:[-–—&~]|to|and|through|a|y|et|à|bis|und)\s*#?(?:Q\.?\s?)?(\d{1,4})\b"
)
_ONE = re.compile(r"(?i)\bquestion\s*#?(\d{1,4})\b")
_NEXT = re.compile(r"(?i)\b(?:next|following)\s+(two|three|four|five|six|\d)\s+questions")
MOST_USERS = 6
_MOST_IN_A_SECTION = 10
_SCENARIO = re.compile(
    r"(?i)\W*(?:scenario|passage|case study|context|stimulus|snapshot|vignette)"
    r"(?:\s*\d| (?-i:[A-H]|[IVX]+))?\s*(?::|$)"
)
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_REFERS = re.compile(
    r"(?i)\b(?:(?:the|this|following|in|see)\s+(?:\w+\s+)?(?:figure|diagram|picture|image|graph"
    r"|chart|table|passage|exhibit|photo|drawing|information|data|text)s?|fig(?:ure)?\.? ?\d"
    r"|shown|above|below|figura|imagen|tabla|gr[áa]fic[ao]|sch[ée]ma|abbildung)\b"
)
_SHOWS = re.compile(
    r"(?i)(?:(?:the|this) (?:\w+ )?(?:diagram|figure|graph|picture|photo\w*|table|chart|map)s?"
    r"|fig\w*\.? ?[\d.]+)(?: below)? (?:show|represent|illustrate|give|list)"
)
_SUBJECT = re.compile(r"\b(?!which|follow|statement|correct|false|about|would|these)[a-z]{5,}")
_LINK = re.compile(r"https?://\S+$")
_POINTS_UP = re.compile(r"(?i)\b(?<!of the )above\b")
_USE = re.compile(r"(?i)\W*(?:use|refer|study|read|consider|look|base|examine|observe)\b")
_BASED = re.compile(
    r"(?i)based|refer|according to|(?:con|com) base|de acuerdo|de acordo|[àa] partir d|anhand"
)
_HEADS_A_PASSAGE = re.compile(
    r"(?i)\W*(?:\w+ )?(?:passage|scenario|case study)(?: \w{1,3})?\s*(?:[:(–—-]|$)"
)
_PRESENTS = re.compile(
    r"(?i)(?:(?:look (?:\w+ )?at|study|read|consider|examine|observe) "
    r"(?:this|these|the following|the(?=.* below))|here (?:is|are) (?:an?|some|the)) "
    r"(?!.*(?:question|instruction|direction|statement|example|carefully|word))[^.?:]{3,50}[:.]"
)
_INSTRUCTION = re.compile(rf"\W*{words.INSTRUCTION}", re.I)


def share_out(items: Sequence[Item]) -> list[Token]:
    """Move passages and figures into the questions that use them. Return what is left out."""
    left_out: list[Token] = []
    for index, item in enumerate(items):
        previous = items[index - 1] if index else None
        if previous and not item.before:
            item.before = _take_lead_in(previous, item)
        if previous and not item.before:
            item.intro += _take_material(previous, item)
        if previous and item.part:
            _take_what_names_it(previous, item)
        between = [token for token in item.before if token.kind != "heading"]
        start = next((n for n, t in enumerate(between) if opens_passage(t)), len(between))
        if start == len(between) - 1:
            start = _with_opening_first(between)
        passage = between[start:]
        if passage and (users := _users(passage[0], items, index)) and _has_content(passage):
            # `For questions 4 to 6` means nothing on a card.
            shown = passage[1:] if len(passage[0].rest.chars) < 120 else passage
            has_more = OBJECT in passage[0].rest.chars or re.search(
                r":\s+\w.{20}", passage[0].rest.chars
            )
            shown = passage if has_more else shown
            for user in users:
                user.intro += shown
            between = between[:start]
        elif (headed := _headed_passage(item.before)) and (users := _section(items, index)):
            for user in users:
                user.intro += headed
            between = between[: -len(headed)]
        elif presented := _presented(item.before):
            for user in takewhile(
                partial(_needs, presented, item), items[index : index + MOST_USERS]
            ):
                user.intro += presented
            between = between[: -len(presented)]
        shows = (n for n in range(len(between)) if _introduces_a_figure(between[n : n + 3]))
        if (start := next(shows, -1)) >= 0 and not has_figure(item):
            item.intro += between[start:]
            between = between[:start]
        start = max((n for n, token in enumerate(between) if not is_figure(token)), default=0)
        if not item.number and _sets_the_scene(between[start:], item) and not has_figure(item):
            item.intro += between[start:]
            between = between[:start]
        if figures := [token for token in between if is_figure(token)]:
            owner = item if refers(item) else previous if previous and refers(previous) else None
            if owner and not has_figure(owner):
                owner.stem += figures
                between = [token for token in between if token not in figures]
        left_out += between
    return left_out


def is_figure(token: Token) -> bool:
    return token.line.verbatim or bool(token.rest.pictures) or token.rest.chars == OBJECT


def has_figure(item: Item) -> bool:
    return any(map(is_figure, (*item.intro, *item.stem)))


def refers(item: Item) -> bool:
    return any(_REFERS.search(token.rest.chars) for token in item.stem)


def opens_passage(token: Token) -> bool:
    chars = token.rest.chars
    introduces = _USE.match(chars) and _REFERS.search(chars) and "question" in chars.lower()
    return bool(
        SPAN.search(chars[:200])
        or _NEXT.search(chars[:200])
        or introduces
        or _SCENARIO.match(chars)
    )


def _headed_passage(lines: Sequence[Token]) -> Sequence[Token]:
    """The text below a heading such as `Reading passage`."""
    start = max((n for n, token in enumerate(lines) if token.kind == "heading"), default=-1)
    if start < 0 or not _HEADS_A_PASSAGE.match(lines[start].rest.chars):
        return ()
    said = (token.rest.chars for token in lines[start + 1 :] if not instructs(token.rest.chars))
    return lines[start + 1 :] if sum(map(len, said)) > 100 else ()


def _with_opening_first(lines: list[Token]) -> int:
    """`Use the results for questions 1-4` may stand below them. Return its place, moved above."""
    start = last = len(lines) - 1
    while start and is_figure(lines[start - 1]) and _USE.match(lines[last].rest.chars):
        start -= 1
    caption = lines[start - 1].rest.chars if 0 < start < last else ""
    start -= caption.endswith((".", ":")) and not instructs(caption)
    lines.insert(start, lines.pop())
    return start


def _presented(lines: Sequence[Token]) -> Sequence[Token]:
    """A line such as `Look at this equation:`, with what it shows, right above a question."""
    start = max((n for n, t in enumerate(lines) if _PRESENTS.fullmatch(t.rest.chars)), default=-1)
    shown = lines[start:] if start >= 0 else ()
    return shown if shown[1:] and all(token.kind == "text" for token in shown) else ()


def _needs(shown: Sequence[Token], first: Item, item: Item) -> bool:
    """Whether it is the first question below them, or points to them, or takes up their words."""
    own, theirs = (" ".join(t.rest.chars for t in each).lower() for each in (item.stem, shown))
    is_about = refers(item) or any(word in own for word in _SUBJECT.findall(theirs))
    return item is first or (is_about and not (item.before or has_figure(item)))


def _section(items: Sequence[Item], start: int) -> Sequence[Item]:
    """The questions up to the next heading or text; none, if they are too many for one passage."""
    ahead = items[start : start + _MOST_IN_A_SECTION + 1]
    own = ahead[: next((n for n, item in enumerate(ahead) if n and item.before), None)]
    return own if len(own) <= _MOST_IN_A_SECTION else ()


def _has_content(passage: Sequence[Token]) -> bool:
    """`Questions 1 to 10 carry one mark each` is only an instruction."""
    first = passage[0].rest.chars
    if _SCENARIO.match(first):
        return True
    if SPAN.fullmatch(first.strip("():. ")):
        return any(is_figure(token) or len(token.rest.chars) > 200 for token in passage[1:])
    if not (_USE.match(first) or _REFERS.search(first) or _BASED.search(first)):
        return False
    texts = (token.rest.chars for token in passage[1:])
    return len(first) >= 120 or any(not (_INSTRUCTION.match(t) or _LINK.match(t)) for t in texts)


def _introduces_a_figure(lines: Sequence[Token]) -> bool:
    """Whether they start as `The diagram shows a cell.` does, above that diagram."""
    return bool(_SHOWS.match(lines[0].rest.chars)) and any(map(is_figure, lines[:3]))


def _sets_the_scene(lines: Sequence[Token], item: Item) -> bool:
    """Whether they are a sentence and its figure, and the question takes up one of its words."""
    if len(lines) < 2 or not all(map(is_figure, lines[1:])):
        return False
    chars = lines[0].rest.chars
    asked = " ".join(token.rest.chars for token in item.stem)
    is_taken_up = any(word in asked for word in re.findall(r"\w{6,}", chars))
    return is_taken_up and chars.endswith(".") and not instructs(chars)


def _users(opening: Token, items: Sequence[Item], start: int) -> Sequence[Item]:
    chars = opening.rest.chars
    if span := SPAN.search(chars):
        return _up_to(items, start, int(span[2])) if items[start].number == int(span[1]) else ()
    if counted := _NEXT.search(chars):
        count = _COUNTS.get(counted[1].lower()) or int(counted[1])
        return items[start : start + count]
    if (one := _ONE.search(chars)) and int(one[1]) == items[start].number:
        return _up_to(items, start, int(one[1]))
    end = start + 1
    while end < len(items) and not items[end].before:
        below = items[end - 1].after
        if any(map(opens_passage, (*items[end - 1].stem[1:], *below))):
            break
        if any(map(is_figure, below)) and not _follows_on(items[end], items[end - 1]):
            break
        end += 1
    # A few questions up to the next heading all belong to the passage.
    if end - start <= MOST_USERS and (end < len(items) or start == 0 or "follow" in chars):
        return items[start:end]
    end = start + 1
    while end < len(items) and not (items[end].before or has_figure(items[end])):
        above = items[end - 1].after
        is_about_it = refers(items[end]) and not any(map(is_figure, above))
        if any(map(opens_passage, above)) or not (
            is_about_it or _follows_on(items[end], items[end - 1])
        ):
            break
        end += 1
    return items[start:end]


def _follows_on(item: Item, previous: Item) -> bool:
    """Whether it is one sentence, which takes up two words of the answered question above it."""
    texts = [" ".join(token.rest.chars for token in each.stem) for each in (item, previous)]
    own, theirs = (set(_SUBJECT.findall(text.lower())) for text in texts)
    is_short = len(list(sentences(texts[0]))) == 1 and not has_figure(item)
    # A figure below the answer is that answer's, unless this question points to one.
    is_new = any(map(is_figure, previous.after[-1:])) and refers(item)
    return previous.answered and is_short and not is_new and len(own & theirs) > 1


def _up_to(items: Sequence[Item], start: int, last: int) -> Sequence[Item]:
    end = start + 1
    while end < len(items) and items[end - 1].number <= items[end].number <= last:
        end += 1
    return items[start:end]


def _take_material(previous: Item, item: Item) -> list[Token]:
    """A worksheet sets out a title, text and data below one question, for the next to use."""
    says_above = any(_POINTS_UP.search(token.rest.chars) for token in item.stem[:1])
    if not says_above or has_figure(item) or previous.options or previous.after:
        return []
    titles = [
        n for n, token in enumerate(previous.stem) if token.rest.is_bold and not is_figure(token)
    ]
    if not titles or titles[0] == 0 or not any(map(is_figure, previous.stem[titles[-1] :])):
        return []
    material = previous.stem[titles[-1] :]
    del previous.stem[titles[-1] :]
    return material


def _take_what_names_it(previous: Item, item: Item) -> None:
    """`Use the graph to answer part (d)` ends the part above (d), but is not its own."""
    names_it = re.compile(rf"(?i)\b(?:answer|for) part \(?{item.part[0]}\b")
    start = next((n for n, t in enumerate(previous.stem) if n and names_it.search(t.rest.chars)), 0)
    if start and item.part[:1] != previous.part[:1] and not (previous.options or previous.after):
        item.intro += previous.stem[start:]
        del previous.stem[start:]


def _take_lead_in(previous: Item, item: Item) -> list[Token]:
    """Take from the end of one question what really leads in to the next."""
    lines = previous.after or (previous.stem if not previous.options else [])
    floor = 0 if lines is previous.after else 1
    if floor and sum(bool(_SCENARIO.match(token.rest.chars)) for token in lines) > 1:
        return []  # The question is about comparing them.
    for index in range(floor, len(lines)):
        token = lines[index]
        if token.kind != "text" or token.line.folded:
            continue
        if any(later.kind in ("answer", "explanation") for later in lines[index:]):
            continue
        is_theirs = lines is previous.after and is_figure(token) and not has_figure(item)
        wanted_here = refers(previous) and not has_figure(previous)
        directs = _INSTRUCTION.match(token.rest.chars) and lines is previous.after
        shows = lines is previous.after and _introduces_a_figure(lines[index : index + 3])
        # Below an open question, it is set off and asks nothing more.
        is_over = token.line.gap and asks(lines[index - 1])
        is_over = is_over and not _REFERS.search(lines[0].rest.chars)
        if (lines is previous.after or is_over) and _presented(lines[index : index + 2]):
            shows |= not any(holds_a_task(each.rest.chars) for each in lines[index + 1 :])
        is_wanted = shows or (is_theirs and refers(item))
        if opens_passage(token) or directs or (is_wanted and not wanted_here):
            taken = lines[index:]
            del lines[index:]
            return taken
    return []
