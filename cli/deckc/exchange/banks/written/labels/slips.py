"""A slip of the keyboard in one label, which the test's other questions show up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.letters import find_bare_letters
from deckc.exchange.banks.written.labels.mistyped_letters import mend_mistyped_letters
from deckc.exchange.banks.written.labels.tokens import Token, asks, tokenise
from deckc.exchange.banks.written.text import Line, Text

_NUMBERED = ("number", "question")
_NUMBER = re.compile(
    rf"(?P<word>(?i:{words.QUESTION})\W{{0,2}}|\.)?(?P<value>\d{{1,3}})"
    r"(?:(?P<sign> ?[,;'`/>_]+)\s*|\s+|(?=[A-Z][a-z]+ ))(?=[^\W\d]|[¿\"“])"
)
_LABEL = re.compile(r"([A-Za-z]{5,7})\s?(?:[:;]|,(?=\s*\w$))\s*(?=\S)")
_AN_OPTION = re.compile(r"(?!.*\b(?:19|20)\d\d\b|(?i:choose|select|circle|tick)\b)[A-Z\d][^:?]*")
_OWN_OPTIONS = re.compile(r"(?:[?:.\s] |\t)[(\[]?[aA][.)\]].{1,200}\s[(\[]?[bB][.)\]]")
_LONGEST_STEM = 4  # lines


def without_slips(lines: Sequence[Line]) -> list[Line]:
    tokens = [tokenise(line) for line in lines]
    find_bare_letters(tokens)
    mend_mistyped_letters(tokens)
    _mend_letters(tokens)
    _mend_last_options(tokens)
    _mend_rows(tokens)
    _mend_numbers(tokens)
    _mend_answer_labels(tokens)
    return [token.line for token in _with_questions_apart(tokens)]


def _is_plain(token: Token) -> bool:
    return token.kind == "text" and not (token.line.verbatim or token.line.folded)


def _place(token: Token) -> int:
    """Its place in a list of options, or 0."""
    return token.value if token.kind == "letter" and len(token.letter) == 1 else 0


def _mend_letters(tokens: list[Token]) -> None:
    """A plain line stands where a letter is due, and has no label."""
    places = [_place(token) for token in tokens]
    sizes = Counter(a for a, b in pairwise([*places, 0]) if a > 1 and b != a + 1)
    usual = sizes.most_common(1)[0][0] if sizes else 0
    # Questions with two options say nothing of how many the others have.
    longer = next((size for size, n in sizes.most_common() if size > 2 and n > 1), 0)
    longer *= longer > 3
    for index in range(1, len(tokens)):
        above, token = tokens[index - 1], tokens[index]
        below = tokens[index + 1] if index + 1 < len(tokens) else above.as_text()
        due = _place(above) + 1
        if not _is_plain(token) or token.rest.pictures or _place(below) not in (0, due + 1):
            continue
        if due == 1:
            rest = tokens[index + 1 : index + usual]
            is_asked = above.kind in _NUMBERED and bool(above.rest) and not below.line.word_list
            is_whole = [_place(each) for each in rest] == [*range(2, max(usual, 3) + 1)]
            fits = (
                is_asked
                and is_whole
                and ((asks(above) and not asks(token)) or _is_like(token, rest))
            )
        elif _place(below):
            # It could be the end of the option above.
            fits = len(above.rest.chars) < 40 and bool(re.match(r"[A-Z\d]", token.rest.chars))
            fits &= _place(below) <= usual >= 3
        else:
            rest = tokens[max(index - due + 1, 0) : index]
            ends = below.kind in (*_NUMBERED, "answer", "explanation") or index + 1 == len(tokens)
            is_whole = [_place(each) for each in rest] == [*range(1, longer)]
            fits = ends and is_whole and _is_like(token, rest) and token.line.gap <= above.line.gap
        if fits:
            model = below if due == 1 else above
            label = re.sub("[Aa]", chr(ord(model.letter) + due - model.value), model.shape)
            tokens[index] = tokenise(token.line.relabelled(0, f"{label} "))


def _mend_last_options(tokens: list[Token]) -> None:
    """Between Word's list and the answer, a few words like the options' are one more of them."""
    places = [
        index
        for index in range(2, len(tokens) - 1)
        if _is_plain(tokens[index]) and _place(tokens[index - 1]) > 1
        if tokens[index + 1].kind == "answer"
    ]
    # What many questions have there is a source, a topic or a remark.
    for index in places if len(places) * 3 <= sum(t.kind == "answer" for t in tokens) else ():
        above, chars = tokens[index - 1], tokens[index].rest.chars
        options = [each.rest.chars for each in tokens[max(index - above.value, 0) : index]]
        is_alike = len(chars) <= max(map(len, options)) + 10 and chars not in options
        is_alike &= chars.endswith(".") == options[-1].endswith(".")
        is_own = above.line.word_list and tokens[index].line.number == above.line.number + 1
        if is_own and is_alike and len(options[-1]) < 40 and _AN_OPTION.fullmatch(chars):
            label = re.sub("[Aa]", chr(ord(above.letter) + 1), above.shape)
            tokens[index] = tokenise(tokens[index].line.relabelled(0, f"{label} "))


def _mend_rows(tokens: list[Token]) -> None:
    """In a row of numbered options, the last label may lack its bracket, or the space before it."""
    for index, token in enumerate(tokens):
        own = str(token.value)
        if token.shape not in ("1)", "(1)") or token.value > 7:
            continue
        text, start, label = token.line.text, len(token.label.chars), own
        form = token.shape.replace("1", "{}")
        while (at := _set_off(form.format(due := chr(ord(label) + 1)), text.chars, start)) > 0:
            start, label = at, due
        is_listed = label != own or (index and tokens[index - 1].shape == token.shape)
        below = (each.line.text.chars for each in tokens[index + 1 : index + 3])
        if not is_listed or any(form.format(due) in chars for chars in below):
            continue
        pattern = rf"(?:\t|\s\s)\({due}\s+(?![^(]*\))(?=\w)"
        if form == "{})" and token.value + (label != own) > 1:
            pattern += rf"|(?<=[a-z]{{2}})[. ]?{due}\) ?(?=[A-Z])"
        slip = re.compile(pattern).search(text.chars, start + 1)
        before = text.chars[start : slip.start()] if slip else ""
        if slip and before.strip() and before.count("(") <= before.count(")"):
            parts = [text[: slip.start()], Text(f"\t{form.format(due)} "), text[slip.end() :]]
            tokens[index] = tokenise(token.line._replace(text=Text.join(parts)))


def _set_off(label: str, chars: str, start: int) -> int:
    """Where the label ends, if it stands after a wide space; otherwise 0."""
    found = re.compile(rf"(?:\t|\s\s){re.escape(label)}").search(chars, start)
    return found.end() if found else 0


def _is_like(token: Token, options: Sequence[Token]) -> bool:
    """Whether the line starts and ends as the short options do, and repeats none of them."""
    texts = [each.rest.chars.rstrip(f" *{words.TICKS}") for each in (*options, token)]
    ends = {re.sub(r".*\w", "", text) for text in texts}
    starts = {(text[:1].isupper(), text[:1].isdigit(), text[:1].islower()) for text in texts}
    sizes = [len(text.split()) for text in texts]
    is_alike = len(ends) == len(starts) == 1 and sizes[-1] <= max(sizes[:-1])
    # Among bare words in lower case, it could be the end of the option above.
    is_whole = len(texts[-2]) < 40 and (ends != {""} or not texts[-1][:1].islower())
    is_new = texts[-1] not in texts[:-1] and len(texts[-1]) > 1 and not token.line.heading
    return is_alike and is_whole and is_new


def _leads_to_options(tokens: Sequence[Token], index: int) -> bool:
    if _OWN_OPTIONS.search(tokens[index].rest.chars):
        return True
    below = tokens[index + 1 : index + 1 + _LONGEST_STEM]
    return next((_place(token) for token in below if token.kind != "text"), 0) == 1


def _with_questions_apart(tokens: Sequence[Token]) -> Iterator[Token]:
    """The next question may start on the line of the last option, or of the answer."""
    last: Token | None = None
    for index, token in enumerate(tokens):
        last = token if token.kind in _NUMBERED else last
        label = last.label.chars.strip("_ \t") if last and last.value else ""
        has_next = last and label and str(last.value + 1) in token.rest.chars
        if last and has_next and (token.kind in ("answer", "explanation") or _place(token) > 1):
            due = re.sub(r"\d+", f"0?{last.value + 1}", re.escape(label))
            found = re.compile(rf"\s({due})\s*(?:[A-Z¿\"“]|(?<=[a-z] {last.value + 1})$)").search(
                token.line.text.chars, len(token.label.chars) + 1
            )
            if found and not label.isdigit() and _leads_to_options(tokens, index):
                line = token.line
                yield tokenise(line._replace(text=line.text[: found.start()].strip()))
                line = line._replace(text=line.text[found.start(1) :], gap=False, word_list="")
                token = last = tokenise(line._replace(indent=last.line.indent))
        yield token


def _mend_numbers(tokens: list[Token]) -> None:
    """A line above options starts with the number that its neighbours leave out."""
    loose = {
        index: match
        for index, token in enumerate(tokens)
        if _is_plain(token)
        and (match := _NUMBER.match(token.rest.chars))
        and _leads_to_options(tokens, index)
        and not (index and tokens[index - 1].kind in _NUMBERED)
    }
    numbers = [
        (index, int(loose[index]["value"]) if index in loose else token.value)
        for index, token in enumerate(tokens)
        if index in loose or token.kind in _NUMBERED
    ]
    values = [-1, *(value for _, value in numbers), -1]
    for (index, value), above, below in zip(numbers, values, values[2:], strict=False):
        is_due = (above == value - 1 or below == value + 1) and value not in (above, below)
        if is_due and (match := loose.get(index)):
            # In `3 pupils time a swing`, the number may be the sentence's own.
            is_label = match["word"] or match["sign"] or not match.string[match.end()].islower()
            if is_label or len(loose) * 2 > len(numbers):
                label = f"{'Q' * (match['word'] not in (None, '.'))}{value}. "
                tokens[index] = tokenise(tokens[index].line.relabelled(match.end(), label))


def _mend_answer_labels(tokens: list[Token]) -> None:
    """`Anwser: B` closes a list of options, as `Answer: C` closes the others."""
    for index in range(1, len(tokens)):
        token = tokens[index]
        label = _LABEL.match(token.rest.chars) if _is_plain(token) else None
        if label and _place(tokens[index - 1]) and OSA.distance(label[1].lower(), "answer") < 2:
            tokens[index] = tokenise(token.line.relabelled(label.end(), "Answer: "))
