"""A quiz program's file, in which nearly every question takes the same lines in the same order.

The form that fits most of the file says what each line is, where its label and wording don't.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from deckc.exchange.banks.written.labels.sections import SECTION
from deckc.exchange.banks.written.labels.tokens import LISTS, Kind, Token, asks, letter_value
from deckc.exchange.banks.written.labels.wording import breaks_off, holds_a_task
from deckc.exchange.banks.written.text import Text

_SIGN = re.compile(r"[~=>@]+ ?(?=\w\W?$)")
_TITLE = re.compile(r"[A-Z][\w-]+(?: (?:of|and|the|in|&|[A-Z\d][\w-]*)){0,4}:?")
_PARTING = re.compile(r"[>#*=~|/-]{1,2}")
_SAMPLE = 200  # lines
_LEAST_SHARE = 0.7
_LONGEST_TITLE = 3  # lines


class _Form(NamedTuple):
    """A question, its options and its key, which may also come second; then some spare lines."""

    options: int
    key_is_second: bool
    spare: int

    @property
    def size(self) -> int:
        return self.options + 2 + self.spare


class _Record(NamedTuple):
    start: int
    question: Token
    options: Sequence[Token]
    key: Token
    spare: Sequence[Token] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.options) + 2 + len(self.spare)


# Of two forms that fit alike, the one with fewer spare lines is taken.
_FORMS = [_Form(*each[::-1]) for each in product(range(4), (False, True), range(2, 8))]


def with_records(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The tokens with each record's lines labelled, and the spare lines that are left out."""
    sample = tokens[:_SAMPLE]
    fitting = [(form, list(_records(sample, form))) for form in _FORMS]
    fitting = [(form, found) for form, found in fitting if _is_sound(found, form, sample)]
    if not fitting:
        return tokens, []
    form, _ = max(fitting, key=lambda each: sum(map(_weight, each[1])))
    records = list(_records(tokens, form))
    if not _is_sound(records, form, tokens) or not _needs_labels(records, form):
        return tokens, []
    kinds = [
        _kind_of([r.spare[n] for r in records if r.spare[n:]], form) for n in range(form.spare)
    ]
    if _has_a_lead(records, form) and kinds[-1] in ("answer", "explanation"):
        kinds[-1] = "text"
    end = records[0].start
    opening, titles = _without_titles(tokens[:end])
    result = opening + titles
    left_out: list[Token] = []
    for record in records:
        between, titles = _without_titles(tokens[end : record.start])
        if 0 < len(between) < 3 and between[0].kind != "heading" and not record.question.line.gap:
            is_led_into = all(t.kind == "text" and not asks(t) for t in between)
            if not (is_led_into and record.question.kind == "text" and asks(record.question)):
                continue  # Its options take more lines than usual.
            # Its question does.
            more = (token.as_text() for token in (*between[1:], *titles, record.question))
            result += [_as_question(between[0]), *more, *_labelled(record, form)[1:]]
        else:
            result += _irregular(between, form, left_out) + titles + _labelled(record, form)
        for kind, token in zip(kinds, record.spare, strict=False):
            if kind == "text":
                left_out.append(token.as_text())
            elif kind != "clutter":
                result.append(token if token.kind == kind else token.as_text()._replace(kind=kind))
        end = record.end
    rest, titles = _without_titles(tokens[end:])
    return result + _irregular(rest, form, left_out) + titles, left_out


def _without_titles(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The lines between two records may end in a parting sign and the next topic's name."""
    rest, titles = list(tokens), []
    if rest and rest[-1].kind == "text" and _is_a_title(rest[-1].rest.chars, len(rest) == 1):
        title = rest.pop()
        titles.append(Token("heading", title.line._replace(section=True), title.rest))
    if rest and _PARTING.fullmatch(rest[-1].line.text.chars):
        titles.insert(0, rest.pop()._replace(kind="rule"))
    return rest, titles


def _is_a_title(chars: str, is_alone: bool) -> bool:
    """Below other lines, a name without a colon may be their key."""
    is_named = _TITLE.fullmatch(chars) if is_alone or chars.endswith(":") else None
    is_named = is_named or SECTION.match(chars[:50])
    return bool(is_named) and not holds_a_task(chars)


def _records(tokens: Sequence[Token], form: _Form) -> Iterator[_Record]:
    start = 0
    while start < len(tokens):
        if not (record := _record_at(tokens, start, form)):
            start += 1
            continue
        start = end = record.end
        # A spare line may be missing, so that the next question stands in its place.
        while end < min(start + form.spare, len(tokens)):
            if _record_at(tokens, end, form) and _is_asked(tokens[end]):
                break
            end += 1
        yield record._replace(spare=tokens[start:end])
        start = end


def _record_at(tokens: Sequence[Token], start: int, form: _Form) -> _Record | None:
    question, *rest = tokens[start : start + form.options + 2]
    if len(rest) <= form.options or not _may_be_asked(question):
        return None
    key = rest.pop(0 if form.key_is_second else -1)
    fits = _names_one(key, rest, form) and _may_be_options(rest)
    return _Record(start, question, rest, key) if fits else None


def _said(key: Token) -> Text:
    if key.kind == "answer":
        return key.rest
    sign = _SIGN.match(key.line.text.chars)
    return key.line.text[sign.end() :].strip("|;") if sign else key.line.text


def _names_one(key: Token, options: Sequence[Token], form: _Form) -> bool:
    said = _said(key).chars
    if len(said) == 1 and said.isascii() and said.isdigit() and int(said) <= len(options):
        return True
    is_lettered = 0 < letter_value(said) <= len(options)
    if is_lettered and (key.kind == "answer" or not form.key_is_second):
        return True
    return any(said in (option.line.text.chars, option.rest.chars) for option in options)


def _may_be_asked(token: Token) -> bool:
    is_worded = " " in token.line.text.chars and not (token.line.verbatim or token.line.folded)
    return is_worded and token.kind in ("text", "number", "question")


def _may_be_options(tokens: Sequence[Token]) -> bool:
    if any(token.line.verbatim or token.line.folded or token.line.heading for token in tokens):
        return False
    if _have_labels(tokens):
        return True
    texts = [token.line.text.chars for token in tokens]
    starts_list = any(token.value == 1 and token.kind in LISTS for token in tokens)
    are_plain = not any(token.kind in ("answer", "question", "rule") for token in tokens)
    is_signed = tokens[0].kind == "bullet" and tokens[1].kind == "bullet"
    return (
        are_plain and len(set(texts)) > 1 and not (starts_list or is_signed or texts[0][-1] == "?")
    )


def _have_labels(options: Sequence[Token]) -> bool:
    return all(t.kind == options[0].kind and t.value == n for n, t in enumerate(options, 1))


def _is_asked(token: Token) -> bool:
    chars = token.rest.chars
    return token.kind != "text" or holds_a_task(chars) or breaks_off(chars) or chars.endswith(":")


def _weight(record: _Record) -> int:
    sureness = 2 + _is_asked(record.question) + _have_labels(record.options)
    return sureness * (record.end - record.start)


def _is_sound(records: Sequence[_Record], form: _Form, tokens: Sequence[Token]) -> bool:
    """Whether the form fits enough of the file, and the questions are where it has them."""
    fewest = 4 if form.options == 2 else 3 if form.spare else 2
    if len(records) < fewest or records[0].start > _LONGEST_TITLE:
        return False
    if _end_in_a_tag(records):
        return False
    if sum(len(record.spare) == form.spare for record in records) < (len(records) - 1) * 0.7:
        return False
    size = len(tokens) - records[0].start
    is_exact = records[-1].start == records[0].start + form.size * (len(records) - 1)
    is_exact &= size - len(records) * form.size < 2
    covered = sum(record.end - record.start for record in records)
    # A few records may fit by chance, and a number on the second line may count the options.
    may_be_loose = len(records) > 4 and not form.key_is_second
    if not (is_exact or (may_be_loose and size * _LEAST_SHARE <= covered)):
        return False
    # Among options that are all numbers or letters, the last may be just one more.
    has_words = any(len(record.options[1].line.text.chars) > 2 for record in records)
    asked = sum(_is_asked(record.question) for record in records)
    is_placed = asked * 2 >= len(records) or (is_exact and not (form.spare and records[0].start))
    elsewhere = sum(any(map(asks, record.options)) for record in records)
    # A long line above each question would be a part of it.
    is_led_into = _has_a_lead(records, form) and len(records[0].spare[-1].line.text.chars) > 25
    return has_words and is_placed and elsewhere * 3 < len(records) and not is_led_into


def _end_in_a_tag(records: Sequence[_Record]) -> bool:
    """Below options that differ, one and the same word is a level or a topic."""
    firsts, lasts = ({each.options[n].line.text.chars for each in records} for n in (0, -1))
    return len(firsts) > 2 and len(lasts) == 1 and lasts.pop().isalpha()


def _has_a_lead(records: Sequence[_Record], form: _Form) -> bool:
    """Whether the last spare line belongs to the next question, as its number or level does."""
    return len(records[-1].spare) < form.spare == len(records[0].spare) and records[0].start > 0


def _needs_labels(records: Sequence[_Record], form: _Form) -> bool:
    """An ordinary test has its own, and a bare number below its lists may be their marks."""
    spare = [token for record in records for token in record.spare if token.kind != "rule"]
    has_tags = bool(spare) and all(len(token.line.text.chars.split()) < 4 for token in spare)
    has_tags = has_tags and all(token.kind in ("text", "clutter") for token in spare)
    have_labels = all(_have_labels(record.options) for record in records)
    if have_labels and all(
        (r.question.kind, r.options[0].kind) == ("text", "number") for r in records
    ):
        return all(record.key.kind == "answer" for record in records) or has_tags
    if all(record.key.kind == "answer" for record in records):
        # An option such as `5 points` would be dropped, and the key's letter would pick another.
        odd = sum(any(token.kind == "clutter" for token in r.options) for r in records)
        return has_tags or 0 < odd < len(records) / 3 or (form.key_is_second and not have_labels)
    is_signed = all(_SIGN.match(record.key.line.text.chars) for record in records)
    is_varied = len({_said(record.key).chars for record in records}) > 1
    return not have_labels or (is_varied and (is_signed or has_tags))


def _kind_of(column: Sequence[Token], form: _Form) -> Kind:
    """What a spare line is, by its like in the other records. `text` is left out."""
    texts = [token.line.text.chars for token in column]
    if len({token.kind for token in column}) == 1 and column[0].kind in ("rule", "explanation"):
        return column[0].kind
    if texts == [str(number) for number in range(2, len(texts) + 2)]:
        return "clutter"  # The next question's number
    # Of two columns that may each be the key, neither is believed over the other.
    if len(set(texts)) > 1 and all(t.isdecimal() and int(t) <= form.options for t in texts):
        return "answer"
    are_own = len(set(texts)) * 3 > len(texts) * 2
    return "explanation" if are_own and all(text.count(" ") > 1 for text in texts) else "text"


def _labelled(record: _Record, form: _Form) -> list[Token]:
    options = list(record.options)
    if not _have_labels(options):
        options = [Token("bullet", t.line._replace(indent=0), t.line.text) for t in options]
    way = "its second line" if form.key_is_second else "its last line"
    key = Token("answer", record.key.line, _said(record.key), shape=way)
    return [
        _as_question(record.question),
        *options,
        record.key if record.key.kind == "answer" else key,
    ]


def _as_question(token: Token) -> Token:
    is_hashed = re.match(r"#\s?[^\W\d]", token.rest.chars)
    return token._replace(kind="question", rest=token.rest[1:].strip() if is_hashed else token.rest)


def _irregular(tokens: Sequence[Token], form: _Form, left_out: list[Token]) -> list[Token]:
    """Between two records, those that have more or fewer lines. Each still ends in its key."""
    if len(tokens) == form.size and not form.spare and asks(tokens[0]):
        # It has the usual lines, so its key is mistyped, which will be reported.
        question, *options = tokens
        key = options.pop(0 if form.key_is_second else -1)
        if key.kind == "text" and _may_be_options(options):
            return _labelled(_Record(0, question, options, key), form)
    result: list[Token] = []
    start = 0
    for end in (n for n, t in enumerate(tokens) if t.kind == "answer" or _is_a_letter(t)):
        is_followed = any(map(_is_a_letter, tokens[end + 1 : end + 2]))
        if form.key_is_second or end < start + 3 or is_followed or not _may_be_asked(tokens[start]):
            break
        key = tokens[end]._replace(kind="answer", rest=_said(tokens[end]))
        result += [_as_question(tokens[start]), *tokens[start + 1 : end], key]
        start = end + 1 + form.spare
        left_out += [t.as_text() for t in tokens[end + 1 : start] if t.kind != "rule"]
    return [*result, *tokens[start:]]


def _is_a_letter(token: Token) -> bool:
    return 0 < letter_value(_said(token).chars) < 9
