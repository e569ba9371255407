"""Parsing the cells of a log: answers, rolls, squares, times and chips."""

import re
from functools import lru_cache

from deckc.findings import did_you_mean, listed
from deckc.markup import plain
from deckc.model import Board, Card, Deck
from deckc.model.responses.answers import Answer, Judged, Listed, Marked, Picked
from deckc.model.responses.base import Response
from deckc.model.responses.marks import positions
from deckc.playtest.logs.option_text import by_text

_TICKS, _CROSSES = "✓✔☑✅√🗸", "✗✘✕✖×☒❌❎"
_YES = {"yes", "y", "true", "sí", "si", "verdadero", *_TICKS}
_NO = {"no", "n", "false", "falso", *_CROSSES}
_RIGHT = {"right", "r", "correct", "ok", "correcto", "bien", *_TICKS}
_WRONG = {"wrong", "w", "incorrect", "x", "incorrecto", "mal", *_CROSSES}
_AMBIGUOUS = (_YES | _NO | _RIGHT | _WRONG | {"-", "pass"}) - {
    "true",
    "false",
    "verdadero",
    "falso",
}
"""Words that are verdicts even where an option says the same."""
_DITTO = re.compile(r"""["“”„″〃'’`]+|ditto|same|idem|ídem""")
_DARED = {"1", "cross", "crossed", "risk", "risked", "risk it"}
_DASH = re.compile("[-‐–—]+")
_OPTION = re.compile(r"(?:option ?|#|\()?(?:([0-9]{1,3})(?:[.,]0+)?|([a-j]))\)?")
_COUNT = re.compile(r"([0-9]{1,3}) ?([^\s0-9,;/+&]+?)(?: ?[,;/+&] ?(?!$)| and | |(?=[0-9])|$)")
_WHOLE = re.compile(r"([-+]?[0-9]{1,6})(?:[.,]0+)?")
_SECONDS = re.compile(r"([0-9]{1,5}(?:[.,][0-9]+)?) ?(?:s|secs?|seconds?)?")
_CLOCK = re.compile(r"(?:0?0:)?([0-9]{1,2}):([0-5][0-9])")
_CHIPS = re.compile(r"(?:([0-9]{1,2}) ?[x×*]? ?)?(.+?)(?: chips?)?(?: ?[x×*] ?([0-9]{1,2}))?")
_CHIP_WORD = re.compile(r"[+,;/&]|[^\s+,;/&]+")
_LONGEST = 200
# Full-width letters become plain, and invisible marks spaces. NFKC would also read 2³ as 23.
_PLAIN = {
    **{code + 0xFEE0: code for code in range(0x21, 0x7F)},
    **dict.fromkeys((0xFE0E, 0xFE0F, *range(0x200B, 0x2010)), ord(" ")),
    ord("−"): ord("-"),
}


class Unreadable(Exception):
    """Why a cell can't be read, as the end of a sentence about it, and a way out."""

    def __init__(self, why: str, hint: str) -> None:
        super().__init__(why)
        self.why, self.hint = why, hint


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    """In lower case, without stray spaces or a closing stop."""
    return " ".join(text.translate(_PLAIN).casefold().split()).rstrip(".! ")


def is_ditto(text: str) -> bool:
    return bool(_DITTO.fullmatch(_bare(text)))


def is_nothing(text: str) -> bool:
    """A dash, where a cell has nothing to say."""
    return _bare(text) == "n/a" or bool(_DASH.fullmatch(_bare(text)))


@lru_cache(maxsize=4096)
def any_answer(text: str) -> Answer | None:
    """The answer that a cell states, whatever its card."""
    bare = _bare(text)
    if bare in _RIGHT or bare in _YES:
        return Judged(True)
    if bare in _WRONG or bare in _NO:
        return Judged(False)
    if bare in ("pass", "passed") or _DASH.fullmatch(bare):
        return Judged(False, passed=True)
    if option := _OPTION.fullmatch(bare):
        return Picked(int(option[1]) if option[1] else ord(option[2]) - ord("a") + 1)
    return _counts(bare)


def _counts(bare: str) -> Listed | None:
    counts: dict[bool, int] = {}
    position = 0
    while position < len(bare):
        part = _COUNT.match(bare, position)
        if not part or part[2] not in _RIGHT | _WRONG or (part[2] in _RIGHT) in counts:
            return None
        counts[part[2] in _RIGHT] = int(part[1])
        position = part.end()
    return Listed(counts.get(True, 0), counts.get(False, 0)) if counts else None


def answer(text: str, card: Card | None) -> Answer:
    """An answer that this card can have been given. `2` is a position before it is a text."""
    worded = by_text(text, card) if card else None
    if worded and isinstance(any_answer(text), Judged) and _bare(text) not in _AMBIGUOUS:
        return worded
    try:
        return labelled_answer(text, card)
    except Unreadable:
        if worded is None or isinstance(any_answer(text), Judged):
            raise
        return worded


def labelled_answer(text: str, card: Card | None) -> Answer:
    """An answer given as a verdict, a count, or the letters or positions of options."""
    found = any_answer(text)
    if card and not isinstance(found, Judged):
        found = card.response.read_answer(_bare(text)) or found
    if found is None and card is None and positions(text):
        found = Marked(positions(text))
    if found is None:
        near = did_you_mean(text, ("right", "wrong"))
        raise Unreadable("is not an answer that deckc knows", near or _ways_to_answer(card))
    if card is None:
        return found
    if why := card.response.objection(found, card.id):
        raise Unreadable(why, _ways_to_answer(card))
    if isinstance(found, Judged) and _bare(text) not in ("right", "wrong", "-"):
        for position, option in enumerate(card.options, 1):
            if _says(text, option.text) and (position == card.key) != found.right:
                why = f"may be the verdict or option {position} of card {card.id}"
                raise Unreadable(why, _ways_to_answer(card))
    return found


def _says(text: str, option: str) -> bool:
    typed, printed = _bare(text), _bare(plain(option))
    return typed == printed or (typed, printed) in (("y", "yes"), ("n", "no"))


def _ways_to_answer(card: Card | None) -> str:
    return (card.response if card else Response).log_hint


def dared(text: str) -> bool | None:
    """None for an `x`, with which some tick a box and others say no."""
    bare = _bare(text)
    if bare in _YES or bare in _DARED:
        return True
    if bare in _NO or bare == "0" or is_nothing(bare):
        return False
    if bare == "x":
        return None
    raise Unreadable("is neither yes nor no", "write `yes`, or leave the cell empty")


def switch(text: str) -> bool:
    """The value of a rule option that is on or off."""
    bare = _bare(text)
    if bare in _YES | _NO | {"on", "off", "1", "0"}:
        return bare in _YES | {"on", "1"}
    raise Unreadable("is neither yes nor no", "write `yes` or `no`")


def whole(text: str, hint: str) -> int:
    if match := _WHOLE.fullmatch(_bare(text)):
        return int(match[1])
    raise Unreadable("is not a whole number", hint)


def roll(text: str) -> int | None:
    if is_nothing(text):
        return None
    return whole(text, "write the total of the dice, without any bonus")


def square(text: str, board: Board) -> int | None:
    if is_nothing(text):
        return None
    named = {"start": 0, "wait": board.wait_square, "finish": board.finish_square}
    hint = "write the square's number, `Start`, `Wait` or `Finish`"
    number = named[_bare(text)] if _bare(text) in named else whole(text, hint)
    if number < 0:
        raise Unreadable("is not a square", hint)
    return number


def seconds(text: str) -> float | None:
    bare = _bare(text)
    if match := _SECONDS.fullmatch(bare):
        return float(match[1].replace(",", "."))
    if match := _CLOCK.fullmatch(bare):
        return int(match[1]) * 60 + int(match[2])
    if is_nothing(bare):
        return None
    raise Unreadable("is not a time", "write the seconds as a number, such as 20")


def returns(text: str, deck: Deck) -> tuple[str, ...] | None:
    """The categories of the chips given back, one for each chip."""
    if category := deck.category(text):
        return (category.id,)
    if is_nothing(text):
        return None
    if _bare(text) in ("none", "nothing", "0"):
        return ()
    chips = _chips(_CHIP_WORD.findall(_bare(text)), deck) if len(text) <= _LONGEST else None
    if chips:
        return tuple(chips)
    ids = [category.id for category in deck.categories]
    strange = (word for word in re.findall(r"\w+", text[:_LONGEST]) if not deck.category(word))
    usual = f"name a category for each chip, with + between; there are {listed(ids, 'and')}"
    raise Unreadable("does not name chips", did_you_mean(next(strange, ""), ids) or usual)


def _chips(words: list[str], deck: Deck) -> list[str] | None:
    """A category's name may itself hold `and` or a comma, so the longest reading is taken."""
    chips: list[str] = []
    while words:
        for end in range(len(words), 0, -1):
            if found := _of_one_colour(" ".join(words[:end]), deck):
                chips += found
                break
        else:
            if words[0] not in ("and", *"+,;/&"):
                return None
        words = words[end:]
    return chips


def _of_one_colour(text: str, deck: Deck) -> list[str]:
    if category := deck.category(text):
        return [category.id]
    match = _CHIPS.fullmatch(text)
    if match and not (match[1] and match[3]) and (category := deck.category(match[2])):
        return [category.id] * int(match[1] or match[3] or 1)
    return []
