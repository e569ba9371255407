"""An option's letter that lacks its dot or bracket, where the letters beside it show what it is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, asks, letter_value, tokenise
from deckc.exchange.banks.written.text import Text

_LABEL = re.compile(
    rf"(?<!\S)[*{words.TICKS}]?(?P<label>[(\[]?(?P<letter>[A-Ha-h])(?:(?P<close>[.):\]]|\t)"
    r"|(?P<slip>\s?[,;_/>-]\s*|\s[.)]\s|\s+|(?<=[a-h])(?=[A-Z][a-z]))(?=[^\s=])))"
)
_SET_OFF = re.compile(rf"(?:^|\t|\s\s)[*{words.TICKS}]?$")
# `D is right` and `B, C and D` speak of options, and `(a pure metal)` is a remark.
_IS_NO_OPTION = re.compile(r"(?:is|are|and|or|[A-H])\b(?! \w+ \w+ \w)(?=[ ,])|[^(]*\)")
_LONGEST_OPTION = 3  # lines


class Label(NamedTuple):
    row: int
    match: re.Match[str]

    @property
    def value(self) -> int:
        return letter_value(self.match["letter"])

    @property
    def place(self) -> tuple[int, int]:
        return self.row, self.match.start()

    def retyped(self, letter: str) -> str:
        return self.match["label"].replace(self.match["letter"], letter)


def mend_mistyped_letters(tokens: list[Token]) -> None:
    """Retype each like the sound labels of its list, whose options may share lines."""
    lists = list(_lists(tokens))
    sizes = Counter(max(each.value for each in sound) for sound, _ in lists if len(sound) > 1)
    # Of two slips with the same letter, the later one wins: it is nearer to the next option.
    mends = {
        (sound[0], label.value): label
        for sound, slips in lists
        for label in slips
        if _is_due(label, sound, tokens, sizes)
    }
    for (model, _), label in sorted(mends.items(), key=lambda each: each[1].place, reverse=True):
        line, (start, end) = tokens[label.row].line, label.match.span("label")
        typed = line._replace(text=line.text[start:])
        typed = typed.relabelled(end - start, f"{model.retyped(label.match['letter'])} ")
        tokens[label.row] = tokenise(line._replace(text=Text.join([line.text[:start], typed.text])))


def _lists(tokens: Sequence[Token]) -> Iterator[tuple[list[Label], list[Label]]]:
    """The sound labels of each list, and the possible slips from the list above to the next."""
    sound: list[Label] = []
    slips: list[Label] = []
    for row, token in enumerate(tokens):
        chars, is_plain = token.line.text.chars, not (token.line.verbatim or token.line.folded)
        if sound and token.kind not in ("text", "letter"):
            yield sound, slips
            sound = []
        slips = slips if token.kind in ("text", "letter") else []
        may_hold = is_plain and token.kind in ("text", "letter", "number", "question", "bullet")
        for match in _LABEL.finditer(chars) if may_hold else ():
            label = Label(row, match)
            is_first = not match.start() or match.start("label") == len(token.sign)
            is_set_off = _SET_OFF.search(chars, max(match.start() - 2, 0), match.start("label"))
            if not (match["close"] or (is_first and token.kind == "letter")):
                is_text = match.start() > len(token.label.chars) or token.kind == "text"
                slips += [label] if is_set_off and is_text else []
                continue
            if is_set_off and _starts_anew(label, sound):
                yield sound, slips
                sound, slips = [], [each for each in slips[-3:] if each.value == 1]
            if is_set_off or label.value == (sound[-1].value + 1 if sound else 1):
                sound.append(label)
    if sound:
        yield sound, slips


def _starts_anew(label: Label, sound: Sequence[Label]) -> bool:
    """A list whose A is mistyped starts with a second B."""
    values = [each.value for each in sound]
    return bool(sound) and (label.value == 1 or label.value == 2 in values or len(sound) > 9)


def _is_due(
    label: Label, sound: Sequence[Label], tokens: Sequence[Token], sizes: Counter[int]
) -> bool:
    match, token = label.match, tokens[label.row]
    is_alike = match["letter"].isupper() == sound[0].match["letter"].isupper()
    if not is_alike or any(each.value == label.value for each in sound):
        return False
    above = next((each for each in reversed(sound) if each.place < label.place), None)
    below = next((each for each in sound if each.place > label.place), None)
    if below and below.value != label.value + 1:
        return False
    if not above:
        # `A cart rolls.` may be the question, or a part of it.
        has_a_stem = label.row and tokens[label.row - 1].kind in ("text", "number", "question")
        is_next = below and below.row <= label.row + 1
        is_apart = match.start() or (has_a_stem and not asks(token))
        return bool(label.value == 1 and is_next and is_apart)
    if above.value != label.value - 1 or label.row > above.row + _LONGEST_OPTION:
        return False
    if below:
        return True
    is_marked = match["label"].strip() != match["letter"]
    is_usual = sizes[label.value] > 1 or (sizes.total() > 1 and (is_marked or label.value == 2))
    is_in_a_row = match.start() > 1 and len(sound) > 1
    return (is_usual or is_in_a_row) and not _IS_NO_OPTION.match(match.string, match.end())
