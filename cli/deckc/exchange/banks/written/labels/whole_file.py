"""Lines that look like one thing, but that the rest of the file shows to be another."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.asking_headings import (
    find_headings_that_ask,
    find_headings_within_questions,
)
from deckc.exchange.banks.written.labels.initials import find_initials
from deckc.exchange.banks.written.labels.option_reasons import find_nested_reasons, find_reasons
from deckc.exchange.banks.written.labels.sections import is_only_a_type
from deckc.exchange.banks.written.labels.tokens import LISTS, Token, asks
from deckc.exchange.banks.written.labels.wording import holds_a_task

_FIELD = re.compile(
    r"(?i)\W*(subject|concepts?|topics|domain|sub-?topic|(?:question |item )?id"
    r"|cognitive level|dok|grade"
    r"|competency|objective|time(?: limit)?|(?P<heading>category|chapter|level|lesson|unit))"
    r"\s*:.{1,80}"
)
_MARKER = re.compile(r"\W*(?:END|BEGIN|START|NEXT)(?:[ _]?QUESTION)?\W*")
_NUMBERED_ANSWER = re.compile(rf"(?i){words.ANSWER} ?(\d{{1,3}})[:.]?")
_BARE_KEY = re.compile(
    rf"(?i){words.ANSWER}\.? ?(?:no\.? ?|number |option )?\b(?P<key>[1-9]|(?-i:[A-H]))"
    r"(?:\s*[,;:.)]\s*(?!\d\d)|\s*$|\s*(?=[-–—(&])| (?=because|(?:and|or) \w\b))"
)
_NUMBERED_KEY = re.compile(rf"(?i){words.QUESTION} ?(\d+) {words.ANSWER} (?:is )?(\(?[a-h][.)]?)")
_WORDED = re.compile(r"(?i)((?-i:A)|answer|wrong|incorrect|correct)(?: answer)?:\s*(?=\S)")


def settle_by_the_file(tokens: list[Token]) -> None:
    find_initials(tokens)
    _find_title_of_a_key(tokens)
    _find_ranges(tokens)
    _find_bulleted_stems(tokens)
    _find_fields(tokens)
    _find_markers(tokens)
    _find_kinds(tokens)
    _find_mentions(tokens)
    _find_underlines(tokens)
    _find_second_labels(tokens)
    _find_keys_without_a_colon(tokens)
    _find_numbered_answers(tokens)
    _find_options_in_words(tokens)
    _find_repeated_options(tokens)
    find_reasons(tokens)
    find_nested_reasons(tokens)
    find_headings_that_ask(tokens)
    find_headings_within_questions(tokens)


def _find_title_of_a_key(tokens: list[Token]) -> None:
    """`ANSWERS` above question 1 says that this is the teacher's copy, and answers nothing."""
    first = next((n for n, t in enumerate(tokens[:12]) if t.kind in ("number", "question")), 0)
    if first and tokens[first].value == 1 and not any(map(asks, tokens[:first])):
        for index, token in enumerate(tokens[:first]):
            if token.kind == "answer" and not token.rest:
                tokens[index] = token._replace(kind="clutter")


def _find_ranges(tokens: list[Token]) -> None:
    """`10 - 15 years` has no label, unless it stands in turn among others with a dash."""
    dashed = [(n, t) for n, t in enumerate(tokens) if t.kind == "number" and t.shape[-1] in "-–—"]
    sure = {token.value for _, token in dashed if not token.rest.chars[:1].isdigit()}
    for index, token in dashed:
        if token.rest.chars[:1].isdigit() and not sure & {token.value - 1, token.value + 1}:
            line, sign = token.line, token.line.text.chars[0]
            is_bullet = sign in "-•"
            bullet = Token("bullet", line, line.text[1:].strip(), sign=sign)
            tokens[index] = bullet if is_bullet else token.as_text()


def _find_bulleted_stems(tokens: list[Token]) -> None:
    """After a bare number, the first bullet is the question if it alone sets a task."""
    for index, label in enumerate(tokens[:-1]):
        token, *below = tokens[index + 1 : index + 3]
        if label.kind not in ("number", "question") or token.kind != "bullet":
            continue
        asks_too = any(each.kind == "bullet" and asks(each) for each in below)
        if bullet := re.match(rf"{re.escape(token.sign)} (?=[^\W\d]{{2}})", label.rest.chars):
            tokens[index] = label._replace(rest=label.rest[bullet.end() :])
        elif not (label.rest or asks_too) and holds_a_task(token.rest.chars):
            tokens[index + 1] = token.without_label()


def _find_fields(tokens: list[Token]) -> None:
    """Nearly every question with options may have a line such as `Subject: Biology`."""
    lists = [n for n, token in enumerate(tokens) if (token.kind, token.value) == ("letter", 1)]
    found: dict[str, list[int]] = {}
    for index, token in enumerate(tokens):
        match = _FIELD.fullmatch(token.rest.chars) if token.kind == "text" else None
        # Above its question, a category is a heading.
        if match and lists and not token.line.verbatim:
            name = match[1].lower()
            found.setdefault(name, []).append(
                -1 if match["heading"] and index < lists[0] else index
            )
    for places in found.values():
        if places[0] >= 0 and len(places) >= max(len(lists) * 0.9, 3):
            for index in places:
                tokens[index] = tokens[index]._replace(kind="clutter")


def _find_markers(tokens: list[Token]) -> None:
    """A quiz program's file may have a line such as `END` after each question."""
    asked = sum(token.kind in ("question", "number") and bool(token.rest) for token in tokens)
    counts = Counter(t.line.text.chars for t in tokens if _MARKER.fullmatch(t.line.text.chars))
    for index, token in enumerate(tokens if counts else ()):
        if counts[token.line.text.chars] >= max(asked - 1, 3):
            tokens[index] = token._replace(kind="clutter")


def _find_kinds(tokens: list[Token]) -> None:
    """Where a bare `MCQ` starts some questions, `TF` or `SA` starts the others."""
    if any(token.line.text.chars == "MCQ" for token in tokens):
        for index, token in enumerate(tokens):
            if token.line.text.chars in ("TF", "SA", "FIB"):
                tokens[index] = Token("question", token.line, token.rest[:0], shape="Q")


def _find_mentions(tokens: list[Token]) -> None:
    """`Q25:` only names a question if it is in a list, and the questions themselves are not."""
    starts = [n for n, token in enumerate(tokens) if token.kind in ("question", "number")]
    listed = {n for n in starts if re.match(r"[-•]\s+Q", tokens[n].line.text.chars)}
    if len(starts) - len(listed) > 1:
        for index in listed:
            line = tokens[index].line
            if not asks(tokens[index]) and not _has_options(tokens, index):
                tokens[index] = Token("bullet", line, line.text[1:].strip(), sign="-")
    # So it does where it breaks into their numbers: 2, 25, 26, 3.
    numbered = [n for n in starts if tokens[n].kind != "bullet" and tokens[n].value]
    for place, index in enumerate(numbered):
        due, ahead = tokens[index].value + 1, numbered[place + 1 : place + 12]
        between = ahead[: next((n for n, at in enumerate(ahead) if tokens[at].value == due), 0)]
        if tokens[index].kind != "text" and all(
            tokens[n].shape == "Q"
            and not (asks(tokens[n]) or tokens[n].line.gap)
            and tokens[n].rest
            and tokens[n].value > due + 2
            and not _has_options(tokens, n)
            for n in between
        ):
            for inner in between:
                tokens[inner] = tokens[inner].as_text()


def _find_underlines(tokens: list[Token]) -> None:
    """A rule ends nothing between a question and its first option, or its options and its key."""
    for index in range(1, len(tokens) - 1):
        above, rule, below = tokens[index - 1 : index + 2]
        if rule.kind != "rule":
            continue
        is_first = (below.kind, below.value) == ("letter", 1) or below.sign.endswith("]")
        is_underline = not rule.line.gap and above.kind == "text"
        is_asked = above.line.heading or (above.kind not in LISTS and asks(above))
        options = takewhile(
            lambda t: t.kind == "letter", reversed(tokens[max(index - 9, 0) : index])
        )
        is_key = below.kind == "text" and any(o.rest.chars == below.rest.chars for o in options)
        if is_key or (is_first and (is_underline or is_asked)):
            tokens[index] = rule._replace(kind="clutter")


def _find_second_labels(tokens: list[Token]) -> None:
    """Below `Question 3: Multiple choice`, `Question:` only announces the text."""
    for index, (above, token) in enumerate(pairwise(tokens), 1):
        is_bare = token.kind == above.kind == "question" and above.value and not token.value
        if is_bare and token.rest and is_only_a_type(above.rest.chars):
            tokens[index] = token.without_label()


def _find_keys_without_a_colon(tokens: list[Token]) -> None:
    """Right below the options, `Answer 2` names one, unless such lines repeat the question's."""
    found: dict[int, re.Match[str]] = {}
    repeats = 0
    for index, token in enumerate(tokens):
        label = None if token.line.verbatim else _BARE_KEY.match(token.line.text.chars)
        if not (
            label and index and tokens[index - 1].kind in LISTS and tokens[index - 1].value > 1
        ):
            continue
        above = [t for t in reversed(tokens[max(index - 30, 0) : index]) if t.value]
        first = next((n for n, each in enumerate(above) if each.value == 1), len(above))
        asked = next((t for t in above[first + 1 :] if t.kind in ("number", "question")), token)
        repeats += label["key"] == str(asked.value or len(found) + 1)
        found[index] = label
    for index, label in found.items() if repeats < len(found) * 0.7 else ():
        line = tokens[index].line._replace(heading=0)
        tokens[index] = Token("answer", line, line.text[label.start("key") :].strip(" ,;"))


def _find_numbered_answers(tokens: list[Token]) -> None:
    """`Answer 3` may stand alone above the answer, right after question 3. Or `Q3 answer B`."""
    number = 0
    for index, token in enumerate(tokens):
        if token.kind == "question":
            number = token.value
        elif label := _NUMBERED_ANSWER.fullmatch(token.line.text.chars):
            if int(label[1]) == number and not token.line.verbatim:
                tokens[index] = Token("answer", token.line._replace(heading=0), token.rest[:0])
            number = 0
        elif (key := _NUMBERED_KEY.fullmatch(token.line.text.chars)) and int(key[1]) == number:
            tokens[index] = Token("answer", token.line, token.line.text[key.start(2) :])


def _find_options_in_words(tokens: list[Token]) -> None:
    """Each option may start with `A:`, or with `Wrong:` or `Correct:`."""
    found = [_WORDED.match(token.line.text.chars) for token in tokens]
    shapes = "".join(
        match[1].upper().replace("ANSWER", "N")[0] if match else " " for match in found
    )
    for run in re.finditer("[NA]AA+|(?=C?[WI]C?[WI])[WI]+C[WI]*", shapes):
        for index in range(*run.span()):
            line, label = tokens[index].line, found[index]
            assert label
            sign = "✓" if shapes[index] == "C" else "-"
            text = line.text[label.end() :]
            tokens[index] = Token("bullet", line._replace(text=text), text, sign=sign)


def _find_repeated_options(tokens: list[Token]) -> None:
    """Below `Answer:`, one labelled line that repeats an option is the answer."""
    for index, (above, token) in enumerate(pairwise(tokens), 1):
        if token.kind not in ("number", "letter") or above.kind != "answer" or above.rest:
            continue
        earlier = ((t.value, t.rest.chars) for t in tokens[max(index - 12, 0) : index])
        has_more = any(t.kind == "letter" for t in tokens[index + 1 : index + 2])
        is_key = re.search(r"(?i)key|s\W*$", above.line.text.chars)
        if (token.value, token.rest.chars) in earlier and not (has_more or is_key):
            tokens[index - 1] = above._replace(kind="clutter")
            tokens[index] = Token("answer", token.line, token.line.text)


def _has_options(tokens: Sequence[Token], index: int) -> bool:
    return any(token.kind in ("letter", "answer") for token in tokens[index + 1 : index + 2])
