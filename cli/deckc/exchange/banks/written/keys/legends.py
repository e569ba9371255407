"""Marks that look like a key, but that the file itself shows to be something else."""

import re
from collections.abc import Iterator, Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.blanks import replace_in_stem
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.questions.items import Item

_SPEAKS_OF_KEYS = re.compile(
    r"(?i)\b(?:answers?|correct|right|solutions?|key(?! ?(?:word|term)))\b"
)
_LOOKS = {
    "bold": r"bold\w*",
    "italics": r"italic\w*",
    "underlining": r"underlin\w+",
    "highlighting": r"highlight\w*|in yellow",
    "colour": r"in (?:red|blue|green|colou?r)|(?:red|blue|green|colou?red) (?:words|terms|text|=)",
}
_OTHER_USE = re.compile(
    r"(?i)\b(?:(?:key ?)?words|terms|vocab\w*|spelling|glossary|change[sd]|edit(?:s|ed)|reworded)\b"
)
_GRADE = r"(?:grades?|levels?|bands?|criteri(?:on|a)|strands?|categor(?:y|ies)|difficulty)\b(?! \d)"
_BRACKETS = r"(?:brackets|parenthes[ei]s|letters? (?:after|beside|next to))"
_EXPLAINS_TAGS = re.compile(rf"(?i)\b{_GRADE}.{{0,60}}{_BRACKETS}|{_BRACKETS}.{{0,60}}\b{_GRADE}")
_TAG = re.compile(r"(?:^|\s(?=.{3,4}$))[(\[]([A-Z]\*?)[)\]](?=\s|$)")


def looks_with_other_uses(notes: Sequence[Token]) -> set[str]:
    """By a line such as `Words in bold are in the glossary`."""
    texts = [chars for chars in _legends(notes) if _OTHER_USE.search(chars)]
    return {
        way
        for way, pattern in _LOOKS.items()
        if any(re.search(rf"(?i)\b(?:{pattern})", chars) for chars in texts)
    }


def drop_grade_tags(items: Sequence[Item], notes: Sequence[Token]) -> None:
    """A bracketed letter beside most questions may be each one's grade or category."""
    is_said = any(map(_EXPLAINS_TAGS.search, _legends(notes, items)))
    for item in items if is_said else ():
        item.after = [token for token in item.after if not _TAG.fullmatch(token.line.text.chars)]
    tags = [(i, tag) for i in items if i.stem and (tag := _TAG.search(i.stem[0].rest.chars))]
    tags = [(item, tag) for item, tag in tags if not item.is_under(words.TRUE_OR_FALSE)]
    if len(tags) < max(len(items) * 0.5, 3) or not any(item.options for item, _ in tags):
        return
    strays = sum(
        tag[1] not in ("T", "F", *(option.token.letter.upper() for option in item.options))
        for item, tag in tags
    )
    are_lettered = any(option.token.letter for item, _ in tags for option in item.options)
    # A bank may always list the right option first, but hardly ever third.
    letters = {tag[1] for _, tag in tags}
    are_alike = len(tags) > 4 and len(letters) == 1 and letters.isdisjoint("AT")
    if is_said or are_alike or (are_lettered and strays * 6 >= len(tags)):
        for item, tag in tags:
            replace_in_stem(item, 0, tag.span(), "")


def _legends(notes: Sequence[Token], items: Sequence[Item] = ()) -> Iterator[str]:
    for chars in {*(t.line.text.chars for t in notes), *(item.directions for item in items)}:
        sentences = re.split(r"(?<=[.!])\s|\n", chars)
        yield from (each for each in sentences if not _SPEAKS_OF_KEYS.search(each))
