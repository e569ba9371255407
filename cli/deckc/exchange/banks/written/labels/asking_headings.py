"""Lines that are styled as headings, but are a question or a part of one."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.parts import is_task
from deckc.exchange.banks.written.labels.sections import DIRECTION, SECTION
from deckc.exchange.banks.written.labels.tokens import LISTS, Token, asks
from deckc.exchange.banks.written.labels.wording import TELLS, breaks_off, holds_a_task


def find_headings_that_ask(tokens: list[Token]) -> None:
    """Where most headings of one level have options, and ask or have a key, all of them ask."""
    starts = [n for n, token in enumerate(tokens) if token.line.heading]
    spans = [
        (start, end)
        for start, end in pairwise([*starts, len(tokens)])
        if tokens[start].kind in ("heading", "number")
    ]
    listed = [start for start, end in spans if _is_one_list(tokens[start + 1 : end])]
    keyed = {start for start, end in spans if _has_a_key(tokens[start + 1 : end])}
    titles = Counter(tokens[n].rest.chars for n in listed)
    listed = [n for n in listed if titles[tokens[n].rest.chars] < max(len(listed) / 3, 2)]
    sizes = Counter(tokens[n].line.heading for n in listed)
    asking = Counter(tokens[n].line.heading for n in listed if _is_a_stem(tokens[n]) or n in keyed)
    for index in listed:
        level = tokens[index].line.heading
        if asking[level] >= max(sizes[level] * 0.5, 2) and not tokens[index].line.section:
            tokens[index] = tokens[index]._replace(kind="question")


def _is_a_stem(heading: Token) -> bool:
    """It asks, or is a sentence for the options to finish. A title has fewer words."""
    chars = heading.rest.chars
    is_open = chars.endswith((":", "...", "…")) or "___" in chars or breaks_off(chars)
    is_for_several = any(each.match(chars) for each in (SECTION, DIRECTION, TELLS))
    return asks(heading) or (is_open and len(chars.split()) > 3 and not is_for_several)


def find_headings_within_questions(tokens: list[Token]) -> None:
    """A line between a numbered question and its first option or part heads nothing."""
    for index in range(1, len(tokens) - 1):
        above, token, below = tokens[index - 1 : index + 2]
        if token.kind != "heading" or token.line.section or SECTION.match(token.rest.chars):
            continue
        is_first = below.kind in ("letter", "roman") and below.value == 1
        # In Markdown, a heading is always meant.
        is_open = above.line.word_list and above.kind in ("number", "letter")
        is_inner = above.kind == "number" or (below.kind == "roman" and is_task(above))
        if is_first and is_open and is_inner and not token.line.after_room:
            tokens[index] = token._replace(line=token.line._replace(heading=0)).as_text()


def _has_a_key(tokens: Sequence[Token]) -> bool:
    bold = sum(t.kind == "bullet" and t.rest.is_bold for t in tokens)
    ticks = sum(any(tick in token.rest.chars[-2:] for tick in words.TICKS) for token in tokens)
    ticks += sum(token.sign.lower().endswith("[x]") for token in tokens)
    return bold == 1 or ticks == 1 or any(t.kind == "answer" or t.line.folded for t in tokens)


def _is_one_list(tokens: Sequence[Token]) -> bool:
    lines = (
        token
        for token in tokens
        if not (token.line.verbatim or token.rest.pictures or token.kind == "clutter")
    )
    runs = [(kind, list(run)) for kind, run in groupby(lines, lambda token: token.kind)]
    if not runs or runs[0][0] not in LISTS or any(kind == "question" for kind, _ in runs):
        return False
    return 1 < len(runs[0][1]) < 7 and not any(_sets_a_task(each) for each in runs[0][1])


def _sets_a_task(token: Token) -> bool:
    chars = token.rest.chars
    return asks(token) or (token.kind == "number" and chars[-1:] in "._" and holds_a_task(chars))
