"""Whether a list's item is one more option, the first real option, or part of the next question."""

import re
from collections.abc import Sequence
from itertools import takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, asks
from deckc.exchange.banks.written.labels.wording import TELLS, breaks_off
from deckc.exchange.banks.written.questions.context import SPAN
from deckc.exchange.banks.written.questions.items import Item, wraps

_TASK = re.compile(
    r"(?i)(?!.*\b(?:which|choose|select|letter|best|correct)\b)"
    r"(?:write|create|design|draw|describe|explain|discuss) [^?]*$"
)
CLOSING_SIGN = re.compile(rf"(?i)(?:[{words.TICKS}]|\s\*|\(correct\))$")
_LETTERS = re.compile(
    r"(?i)(?=.*\b[a-f]\b)(?:\W*\b(?:[a-f]|only|and|both|n?either|n?or|is|are|correct|true)\b)+\W*"
)
_REFERS_BACK = re.compile(
    r"(?i)\b(?:[b-h]|[a-h]{3,5}$|true|false|both|only|neither|\w+ statements?|statements?)\b|^\d$"
)
_ABOUT_THE_LIST = re.compile(
    r"(?i)\b(?:above|these|them|those|statements?|choose|select|codes?|options?|answer|correct)\b"
)


def continues(item: Item, ahead: Sequence[Token], numbered: bool) -> bool:
    """Whether `ahead` starts with one more option. `numbered`: the file's questions are."""
    last, token = item.options[-1].token, ahead[0]
    below = [each for each in item.after if each.line.number >= last.line.number]
    if token.kind != last.kind or any(each.kind == "answer" for each in below):
        return False
    if token.kind != "bullet":
        return token.value > 1
    if _differ(last, token):
        return False
    is_other_list = token.line.word_list != last.line.word_list and item.after
    if is_other_list or any(each.kind not in ("text", "feedback") for each in item.after):
        return False
    if (
        item.labelled
        and numbered
        and not (any(map(asks, item.after)) or follows_a_stem(item, ahead))
    ):
        return token.line.indent <= last.line.indent + 1
    return all(each.line.verbatim or wraps(last, each) for each in item.after)


def follows_a_stem(item: Item, ahead: Sequence[Token]) -> bool:
    """Whether a sentence parts two lists of bullets, whose options are a line each."""
    lists = [option.token for option in item.options[:2]] + list(ahead[:2])
    if [token.kind for token in lists] != ["bullet"] * 4 or any(o.more for o in item.options):
        return False
    if (
        not any(re.search(f"[*{words.TICKS}]$", o.token.rest.chars) for o in item.options)
        and len(item.options) < 3
    ):
        return False
    plain = [t for t in item.after if t.kind == "text" and not t.line.verbatim]
    return (
        bool(plain)
        and plain == item.after
        and plain[0].rest.chars[0].isupper()
        and plain[0].line.indent <= lists[0].line.indent
    )


def replaces_options(item: Item, ahead: Sequence[Token]) -> bool:
    """Whether the list so far was statements, which the options `ahead` refer to."""
    first, token = item.options[0].token, ahead[0]
    if item.answered or any(t.kind == "explanation" for t in item.after):
        return False
    # A numbered line of code or a statement may end in a star, or be bold, and be no key.
    if is_marked(item) and (item.after or (first.kind, token.kind) != ("number", "letter")):
        return False
    if any(SPAN.search(each.rest.chars) for each in item.after):
        return False  # The list is for the questions that this line names.
    if len(item.after) < (3 if item.labelled else 1) and _name_letters(ahead):
        return True
    if not _differ(first, token) or not (item.labelled or len(item.after) < 2):
        return False
    if _starts_another_question(item, ahead):
        return False
    if token.kind == "letter" or token.sign.endswith(("]", "☐")):
        return True
    led_in = bool(item.after) and asks(item.after[-1])
    return (
        led_in
        if token.kind == "bullet"
        else led_in or (len(item.after) < 2 and (first.kind != "letter" or token.shape != "1."))
    )


def _name_letters(ahead: Sequence[Token]) -> bool:
    """Whether half of the list's items are such as `A and C only`, or `B, A, C`."""
    listed = [ahead[0], *takewhile(lambda t: t.kind == ahead[0].kind and t.value > 1, ahead[1:])]
    named = [token.rest.chars for token in listed if _LETTERS.fullmatch(token.rest.chars)]
    return len(named) * 2 >= len(listed) > 1 and any(len(chars) > 3 for chars in named)


def _starts_another_question(item: Item, ahead: Sequence[Token]) -> bool:
    """A paragraph and a list may be the next question, which has no number."""
    first = item.options[0].token
    if first.kind != "letter" or not item.after:
        return False
    if item.labelled and not _asks_anew(item):
        return False
    is_apart = item.labelled or item.after[0].line.gap
    if not (is_apart or (any(map(asks, item.stem)) and asks(item.after[-1]))):
        return False
    if ahead[0].kind != "letter":
        options = options_below(ahead)
        return options is not None and options.shape == first.shape
    listed = takewhile(lambda token: token.kind == "letter", ahead)
    return not any(_REFERS_BACK.search(token.rest.chars) for token in listed)


def _asks_anew(item: Item) -> bool:
    """Whether a question stands above the list, and another below it that isn't about the list."""
    below = " ".join(token.rest.chars for token in item.after)
    is_asked = asks(item.after[-1]) or breaks_off(below)
    return any(map(asks, item.stem[-1:])) and is_asked and not _ABOUT_THE_LIST.search(below)


def options_below(ahead: Sequence[Token]) -> Token | None:
    """The option A that directly follows a list of numbered statements, if one does."""
    kind = ahead[0].kind
    below = next((token for token in ahead if token.kind != kind and token.line.gap), None)
    for token in ahead if kind in ("roman", "number") else ():
        if token.kind == "letter" and token.value == 1:
            return token
        if token is below or token.kind not in (kind, "text"):
            break
    return None


def is_marked(item: Item) -> bool:
    """Whether some of the options stand out, as a key does."""
    looks = {
        (
            option.token.rest.share(lambda style: style.bold or style.highlight) > 0.9,
            bool(re.search(f"[*xX{words.TICKS}]", option.token.sign)),
            bool(CLOSING_SIGN.search(option.token.rest.chars[-12:])),
        )
        for option in item.options
    }
    # Numbered lines of code come in many colours.
    listed = [option.token for option in item.options if option.token.kind != "number"]
    coloured = sum(token.rest.share(lambda style: style.colour) > 0.9 for token in listed)
    return len(looks) > 1 or coloured == 1 < len(listed)


def lists_requirements(item: Item) -> bool:
    """Whether the list only says what a task such as `Write a report that:` must do."""
    if not item.options or item.options[0].token.line.shared:
        return False
    asked = " ".join(token.rest.chars for token in item.stem)
    return bool(_TASK.match(asked))


def lists_blanks(item: Item) -> bool:
    """Whether the list is only lines to write on."""
    texts = [option.token.rest.chars for option in item.options]
    if len(texts) > 1 and not any(texts) and not any(option.more for option in item.options):
        return bool(item.stem and TELLS.match(item.stem[0].rest.chars)) and not item.after
    return bool(texts) and all(re.fullmatch(r"\w?_{3,}|[.…]{8,}", text) for text in texts)


def fold_into_stem(item: Item) -> None:
    item.stem += [token for option in item.options for token in (option.token, *option.more)]
    below = list(
        takewhile(lambda token: token.kind != "answer" and not token.line.folded, item.after)
    )
    item.stem += below
    item.options, item.after = [], item.after[len(below) :]


def _differ(first: Token, second: Token) -> bool:
    if first.kind != second.kind or "unsure" in (first.shape, second.shape):
        return first.kind != second.kind
    if first.kind == "bullet":
        return second.sign.endswith("]") and not first.sign.endswith("]")
    return first.shape.isupper() != second.shape.isupper()
