"""Options, questions and answers that have no label, where the file's pattern shows them."""

import re
from collections import Counter
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.grouping import Item, Option
from deckc.exchange.banks.written.lists import asks
from deckc.exchange.banks.written.text import OBJECT
from deckc.exchange.banks.written.tokens import Token

_BARE_KEY = re.compile(r"\(?[A-Ha-h0-9][.)]?")
_MOST_OPTIONS = 10


def start_questions(tokens: list[Token]) -> None:
    """Where nothing is numbered or lettered, find the lines that start questions."""
    labelled = sum(token.kind in ("question", "letter", "number", "bullet") for token in tokens)
    if labelled * 8 >= len(tokens):
        return
    starts = [n for n, token in enumerate(tokens) if token.line.gap or n == 0]
    sizes = [end - start for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True)]
    if sum(3 <= size <= _MOST_OPTIONS + 3 for size in sizes) >= max(len(sizes) * 0.7, 2):
        chosen = [start for start, size in zip(starts, sizes, strict=True) if size > 2]
        if sum(asks(tokens[n]) or _is_keyed(tokens[n : n + 12]) for n in chosen) * 2 < len(chosen):
            return
    else:
        chosen = [n for n, token in enumerate(tokens) if asks(token) and not token.line.verbatim]
        if len(chosen) * 12 < len(tokens) or any(token.kind == "answer" for token in tokens):
            return
    for index in chosen:
        if tokens[index].kind == "text":
            tokens[index] = tokens[index]._replace(kind="question")


def _is_keyed(tokens: Sequence[Token]) -> bool:
    return any(token.kind == "answer" or _BARE_KEY.fullmatch(token.rest.chars) for token in tokens)


def take_bare_keys(items: Sequence[Item]) -> None:
    """A lone letter or digit on a question's last line is its key, if most questions have one."""
    lasts = []
    for item in items:
        if item.options and not item.answered:
            lasts.append((item, item.after, 0))
        elif len(item.stem) > 3 and not item.after:
            lasts.append((item, item.stem, -1))
    found = [(i, lines, at) for i, lines, at in lasts if lines and _is_bare_key(lines[at])]
    if len(found) >= max(len(lasts) * 0.8, min(len(items), 2)):
        for item, lines, at in found:
            token = lines.pop(at)
            item.after.insert(0, token._replace(kind="answer", rest=token.line.text))


def _is_bare_key(token: Token) -> bool:
    return token.kind == "text" and bool(_BARE_KEY.fullmatch(token.rest.chars))


def find_options(items: Sequence[Item]) -> None:
    """Take the plain lines below a question as its options, where that leaves no doubt."""
    for item in items:
        if len(item.options) == 1 and item.options[0].token.kind == "bullet":
            only = item.options.pop()
            plain = [token for token in item.after if token.kind == "text" and not item.answered]
            item.stem += [only.token, *plain]
            item.after = item.after[len(plain) :]
    found = [(item, lines) for item in items if not item.options and (lines := _below(item))]
    sizes = Counter(len(lines) for _, lines in found)
    sizes.update(len(item.options) for item in items if item.options)
    usual = sizes.most_common(1)[0][0] if sizes else 0
    for item, lines in found:
        texts = [token.rest.chars.casefold().strip("*. ") for token in lines]
        true_or_false = len(texts) == 2 and texts[0] in words.TRUE and texts[1] in words.FALSE
        above = item.stem[-len(lines) - 1]
        led_in = above.kind == "clutter" or (asks(above) and len(found) * 2 > len(items))
        if true_or_false or led_in or (len(lines) == usual and sizes[usual] > 1):
            del item.stem[-len(lines) :]
            item.options = _as_options(lines)
    for item in items:
        item.stem = [token for token in item.stem if token.kind != "clutter"]


def _as_options(lines: list[Token]) -> list[Option]:
    """One a line; or one a paragraph, if some lines have an empty one above them and some not."""
    by_paragraph = len({token.line.gap for token in lines[1:]}) > 1
    dashed = all(
        token.rest.chars.startswith("-") and token.rest.chars[1:2].isalpha() for token in lines
    )
    options: list[Option] = []
    for token in lines:
        if options and by_paragraph and not token.line.gap:
            options[-1].more.append(token)
        else:
            options.append(Option(token._replace(shape="none", rest=token.rest[dashed:])))
    return options


def _below(item: Item) -> list[Token]:
    """The lines after the last one that asks or announces something."""
    leads = [
        index
        for index, token in enumerate(item.stem[:-2])
        if token.kind == "clutter" or token.line.verbatim or _leads_in(token)
    ]
    lines = item.stem[max(leads, default=0) + 1 :]
    while lines and lines[0].rest.chars == OBJECT and lines[0].rest.pictures:
        del lines[0]
    if any(token.kind not in ("text", "bullet") or token.line.verbatim for token in lines):
        return []
    if sum(map(asks, lines)) == 1 and asks(lines[-1]):
        return []
    announced = item.stem[-len(lines) - 1].kind == "clutter" if lines else False
    is_even = announced or len({token.line.gap for token in lines[1:]}) == 1
    return lines if 2 <= len(lines) <= _MOST_OPTIONS and is_even else []


def _leads_in(token: Token) -> bool:
    return asks(token) or token.rest.chars.endswith(":")


def take_plain_answers(items: Sequence[Item]) -> None:
    """In a study list, every question has one paragraph below it, and that is its answer."""
    bare = [item for item in items if not item.options and not item.answered and item.stem]
    pairs = [
        item
        for item in bare
        if len(item.stem) == 2
        and not asks(item.stem[1])
        and re.search(r"\w", item.stem[1].rest.chars)
        and not item.stem[1].line.verbatim
    ]
    asked = sum(asks(item.stem[0]) for item in pairs)
    varied = len({item.stem[1].rest.chars for item in pairs}) > len(pairs) / 2
    if len(pairs) >= max(len(bare) * 0.8, 3) and asked > len(pairs) * 0.7 and varied:
        for item in pairs:
            item.after.insert(0, item.stem.pop()._replace(kind="answer", shape="none"))
