"""Reading what a colleague typed as an answer. What has two readings is not guessed."""

import re

from deckc.findings import Place
from deckc.markup import escape
from deckc.model import Card
from deckc.model.responses.answers import Marked
from deckc.model.responses.keys import resolve_key, text_matches
from deckc.model.responses.marks import positions
from deckc.review.front import Front
from deckc.review.opinion import Marks

_NONE = re.compile(
    r"(?:none|neither|nothing|ningun[ao])(?: of (?:them|these|the (?:above|options)))?"
    r"(?: (?:is|are) (?:right|correct))?|no (?:right |correct )?(?:answer|option)"
    r"(?: is (?:right|correct))?",
    re.I,
)
_NOTHING = re.compile(r"[-–—/.]*|no|nope|n/?a|no others?", re.I)
_REASON = re.compile(r"[.):,;]\s+|\s+[-–—]\s+|\s+(?=\(|because\b|since\b|porque\b)|\n", re.I)
_BETWEEN = re.compile(r"\s*(?:[,;&+/\n]|\b(?:and|or|y|o)\b)\s*", re.I)
_LONE_MARK = re.compile(r"\w|\d+")
_DECIMAL = re.compile(r"\d\.\d")
_OPTION = re.compile(r"\b(?:options?|opci[oó]n(?:es)?)\s*", re.I)


def says_none(text: str) -> bool:
    return bool(_NONE.fullmatch(text.strip(" .!")))


def says_nothing(text: str) -> bool:
    """Whether a cell is only a way of leaving it empty."""
    return says_none(text) or bool(_NOTHING.fullmatch(text.strip(" .!")))


def read_marks(text: str, card: Card, front: Front) -> tuple[Marks | None, str]:
    """The choices that a cell names, and any remark that follows them.

    The marks are empty if it says that none is right, and None if it can't be read.
    """
    cuts = [(m.start(), m.end()) for m in _REASON.finditer(text[:300])]
    for end, start in [(len(text), len(text)), *reversed(cuts)]:
        answer, remark = text[:end].strip(), text[start:].strip()
        marks = _marks(answer, card, front)
        if marks is None and not says_none(answer):
            continue
        if _LONE_MARK.fullmatch(remark) and _marks(remark, card, front) is None:
            break  # `1, 7` is a mistake, and no answer with a remark.
        named = _marks(remark, card, front) if remark else None
        # `2) Neon` repeats the option. If Neon is option 3, nobody knows which was meant.
        if named and named != marks:
            return None, ""
        return marks or (), "" if named else remark
    return None, ""


def _marks(text: str, card: Card, front: Front) -> Marks | None:
    response = card.response
    if response.answered_by == "letters":
        answer = response.read_answer(text)
        if not isinstance(answer, Marked) or response.objection(answer, card.id):
            return None
        whole = len(answer.marks) == len(front.items or front.choices)
        repeats = not front.items and len(set(answer.marks)) < len(answer.marks)
        return answer.marks if whole and not repeats else None
    texts = [escape(choice.text) for choice in front.choices]
    if one := _one(text, texts, bool(card.options)):
        return (one,)
    if len(text) == 1 or text_matches(escape(text), texts) or _DECIMAL.fullmatch(text):
        return None  # It is one option's text and another's number, or a value that none has.
    parts = [part for part in _BETWEEN.split(text) if part]
    marks = [_one(part, texts, bool(card.options)) for part in parts]
    if card.options and not all(marks):
        bare = _OPTION.sub("", text)
        # Among options that are numbers, `2 4` may be values, and `12` is one.
        if bare != text or (len(text.split()) == 1 and not any(t[:1].isdigit() for t in texts)):
            marks = list(positions(bare, rising=True))
        else:
            words = " ".join(parts).split()
            alike = any(all(map(kind, words)) for kind in (str.isdigit, str.isalpha))  # Not `2 A`.
            marks = [_one(word, texts, True) for word in words] if alike else []
    return tuple(sorted(set(marks))) if marks and all(0 < n <= len(texts) for n in marks) else None


def _one(text: str, texts: list[str], numbered: bool) -> int:
    if not numbered:
        matches = text_matches(escape(text), texts)
        return matches[0] if len(matches) == 1 else 0
    key = resolve_key(escape(text), texts, Place(""))
    # Among `Box B` and `Box A`, a bare `A` may be either.
    named = [n for n, each in enumerate(texts, 1) if each.lower().endswith(f" {text.lower()}")]
    return key if isinstance(key, int) and (len(text) > 1 or named in ([], [key])) else 0
