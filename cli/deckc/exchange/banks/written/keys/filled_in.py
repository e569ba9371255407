"""A teacher's copy in which tables, lists and sentences are filled in, in the answers' colour."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.blanks import BLANK, with_its_blank
from deckc.exchange.banks.written.keys.coloured_help import is_for_help
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.labels.wording import holds_a_task, instructs
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.questions.option_lists import fold_into_stem, is_marked
from deckc.exchange.banks.written.text import Text

_KEY = re.compile(rf"(?i)\b{words.KEY_HEADING}\W*$")
_Span = tuple[int, int]


def answers_colour(items: Sequence[Item]) -> str:
    """The colour that several questions have where only an answer stands; or any, in a `KEY`."""
    titles = (token.rest.chars for item in items[:1] for token in item.before)
    is_key = any(map(_KEY.search, titles))
    found: Counter[str] = Counter()
    for item in items:
        lines = item.stem
        for colour in {s.highlight or s.colour for t in lines for s in t.rest.styles} - {""}:
            own = (_before(t, span) for t in lines for span in _spans(t, colour))
            if _is_whole(lines[0], colour):
                found[colour] -= 2  # Questions have it too.
            elif is_key or any(not text or text[-1] in ".?:=|_" for text in own):
                found[colour] += 1
    colour, count = found.most_common(1)[0] if found else ("", 0)
    is_usual = count >= max(sum(not item.options for item in items) * 0.4, 3)
    return colour if is_usual and not is_for_help(colour, items) else ""


def take_filled_in(items: Sequence[Item], colour: str) -> None:
    """What has the colour becomes a blank, or goes if it is a whole line."""
    is_mostly_choice = sum(bool(item.options) for item in items) * 2 > len(items)
    for item in items if colour else ():
        if item.answered or item.blank_key or not item.stem or _is_whole(item.stem[0], colour):
            continue
        found = [
            (t, list(_spans(t, colour))) for t in (*item.stem, *(o.token for o in item.options))
        ]
        # One coloured line among plain ones is a marked option.
        if not all(spans or t.line.verbatim or t.rest.pictures for t, spans in found[1:]):
            continue
        if item.options and (is_mostly_choice or _offers_a_choice(item)):
            continue
        answers = [t.rest[a:b].strip("_ ").unemphasised() for t, spans in found for a, b in spans]
        if not answers or instructs(answers[0].chars):
            continue
        fold_into_stem(item)
        item.blank_key = Text.join(answers, "\n" if len(item.stem) > 1 else ", ")
        item.stem = [_blanked(t, colour) for t in item.stem if not _is_whole(t, colour)]


def _offers_a_choice(item: Item) -> bool:
    """A pupil may type all the options in colour, and then mark one in another way."""
    is_truth = item.options[0].token.rest.chars.casefold() in words.TRUE
    return is_truth or is_marked(item)


def _is_whole(token: Token, colour: str) -> bool:
    is_labelled = token.kind == "text" and re.match(r"\(?\w[.)] ", token.rest.chars)
    text = token.rest[3:] if is_labelled else token.rest
    return text.share(lambda style: colour in (style.highlight, style.colour)) > 0.95


def _before(token: Token, span: _Span) -> str:
    return token.rest.chars[: span[0]].strip()


def _spans(token: Token, colour: str) -> Iterator[_Span]:
    """Within a sentence that sets a task, the colour is mere emphasis."""
    text = token.rest
    marks = "".join("x" if colour in (s.highlight, s.colour) else " " for s in text.styles)
    for run in re.finditer("x+(?: x+)*", marks):
        for word in re.compile(r"[^\s.,|](?:[^|]*[^\s.,|])?").finditer(text.chars, *run.span()):
            before = _before(token, word.span())
            is_apart = token.line.verbatim or not before or before[-1] in ".?:=_)"
            is_asked = "?" in text.chars[word.start() :] and not token.line.verbatim
            has_words = re.search(r"[^\W_]", word[0])
            if has_words and not is_asked and (is_apart or not holds_a_task(text.chars)):
                yield word.span()


def _blanked(token: Token, colour: str) -> Token:
    rest, spans = token.rest, list(_spans(token, colour))
    for span in reversed(spans):
        start, end = with_its_blank(rest.chars, *span)
        rest = Text.join([rest[:start], Text(BLANK), rest[end:]])
    line = token.line._replace(text=Text.join([token.label, rest]))
    return token._replace(rest=rest, line=line) if spans else token
