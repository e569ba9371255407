"""Questions whose answer puts their options in order, or pairs the items of two lists."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.answer_texts import spelling
from deckc.exchange.banks.written.keys.habits import Written
from deckc.exchange.banks.written.keys.marks import Marked
from deckc.exchange.banks.written.labels.tokens import LISTS, Token
from deckc.exchange.banks.written.lines.columns import LABEL, series
from deckc.exchange.banks.written.questions.items import joined_lines
from deckc.exchange.banks.written.text import Text

_ORDERS = re.compile(
    r"(?i)(?!.*(?:all that apply|which (?:of|are)))"
    r".*\b(?:(?:re)?arrange|rank|order(?! to)|sequence|sort)\b"
)
_BETWEEN = re.compile(r"\s*(?:[,;→⇒➔<\n]|-+>|>|\s[-–—]\s|(?<=\b\w)[-–](?=\w\b))\s*")
_NAME = r"\(?(\d{1,2}|[ivxIVX]{2,4}|[A-Za-z])\)?"
_PAIR = re.compile(rf"{_NAME}\s*(?:->|[-–—→=:.])?\s*{_NAME}(?![\w])[\s,;./|]*(?:[-–—]\s+)?")
_CLOSING_PAIR = re.compile(rf"(?:^|\s*→\s+|\s\s){_NAME}\s?[-–—→]\s?{_NAME}$")
# An item to match, in a table's first cell or before the place of a menu.
_LEFT = re.compile(r"^(?:\| )?(.+?)(?: \| .*|\s*Answer \d.*)$")
_PLACE = re.compile(r"_+\s?(\d)\s?_+\s*")
_STEPS, _MOST_PAIRS = range(3, 9), 6
_List = dict[str, Text]
Cards = list[tuple[Written, dict[str, Any]]]


def arranged(written: Written) -> Cards:
    """Each card's question, without its lists, and its fields. Nothing, for another kind."""
    if written.marked.marks or len(written.answers) > 1:
        return []
    if stated := next((token.line.stated_type for token in written.item.stem), ""):
        return _as_stated(written, stated)
    asked = " ".join(token.rest.chars for token in written.item.stem)
    if written.answers and re.search(
        rf"(?i){words.MATCH}|pair", f"{asked} {written.item.directions}"
    ):
        return _matched(written)
    return _ordered(written) if _ORDERS.match(asked) else []


def _bare(written: Written, stem: list[Token]) -> Written:
    return replace(written, item=replace(written.item, stem=stem, options=[]), marked=Marked([]))


def _as_stated(written: Written, stated: str) -> Cards:
    """The options are the steps in their right order, or each is a pair with `=` in it."""
    texts, stem = written.marked.texts, written.item.stem
    written = replace(written, answers=[("its `Type:` line", Text())])
    if stated == "order":
        fields = {"type": "order", "steps": _marked_up(texts)}
        return _card(_bare(written, stem), texts, fields) if len(texts) in _STEPS else []
    if not texts or any(text.chars.count("=") != 1 for text in texts):
        return []
    cuts = ((text, text.chars.index("=")) for text in texts)
    pairs = [(text[:at].strip(), text[at + 1 :].strip()) for text, at in cuts]
    rights = [right for _, right in pairs]
    return _match_cards(_bare(written, stem), [pair for pair in pairs if pair[0]], rights)


def _ordered(written: Written) -> Cards:
    item, texts = written.item, written.marked.texts
    if not written.answers:
        return _numbered_in_blanks(written)
    answer = written.answers[0][1].chars
    names = [spelling(text.chars).casefold() for text in texts]
    if spelling(answer).casefold() in names:
        return []
    labels = [(o.token.letter or str(o.token.value)).casefold() for o in item.options]
    given = [spelling(part).casefold() for part in _BETWEEN.split(answer)]
    given = [part.strip("().") for part in given] if len(given) > 1 else re.findall(r"\w", given[0])
    known = next((each for each in (names, labels) if sorted(each) == sorted(given)), [])
    if len(set(known)) != len(texts) or len(texts) not in _STEPS:
        return []
    if known is names and sorted(labels) == sorted(given) and labels != names:
        return []  # The steps are themselves numbers or letters.
    steps = [texts[known.index(part)] for part in given]
    return _card(_bare(written, item.stem), steps, {"type": "order", "steps": _marked_up(steps)})


def _numbered_in_blanks(written: Written) -> Cards:
    item = written.item
    lines = [*item.stem, *(option.token for option in item.options)]
    found = [
        (int(m[1]), t.line.text[m.end() :]) for t in lines if (m := _PLACE.match(t.line.text.chars))
    ]
    if (
        sorted(place for place, _ in found) != list(range(1, len(found) + 1))
        or len(found) not in _STEPS
    ):
        return []
    steps = [text for _, text in sorted(found, key=lambda each: each[0])]
    bare = _bare(written, [t for t in item.stem if not _PLACE.match(t.line.text.chars)])
    return _card(
        replace(bare, answers=[("its blank", Text())]),
        steps,
        {"type": "order", "steps": _marked_up(steps)},
    )


def _matched(written: Written) -> Cards:
    stem, lists = _lists(written)
    pairs = _pairs(written, *lists) if len(lists) == 2 else []
    if not pairs:
        return _spelt_out(written)
    # The card has letters of its own, so the file's would mislead.
    lines = (token._replace(rest=_without_pair(token.rest)) for token in written.explanation)
    written = replace(
        written, explanation=[token for token in lines if token.rest.chars.strip("- ")]
    )
    return _match_cards(_bare(written, stem), pairs, list(lists[1].values()))


def _spelt_out(written: Written) -> Cards:
    """The answer gives the pairs in words, as Moodle does: `Fe → iron, Sn → tin`."""
    stem, answer = written.item.stem, written.answers[0][1]
    lefts = [_LEFT.sub(r"\1", token.rest.chars) for token in stem]
    names = "|".join(map(re.escape, filter(None, lefts[1:])))
    found = list(re.finditer(rf"(?:^|[,;] )({names}) (?:→|->) ", answer.chars))
    if len(found) < 2 or found[0].start() or len(found) != len(re.findall("→|->", answer.chars)):
        return []
    ends = [*(match.start() for match in found[1:]), None]
    pairs = [
        (answer[slice(*match.span(1))], answer[match.end() : end])
        for match, end in zip(found, ends, strict=True)
    ]
    first = min(lefts.index(match[1], 1) for match in found)
    if not all(map(all, pairs)) or any(t.rest.pictures or t.rest.lost for t in stem[first:]):
        return []
    asked = [token for token in stem[:first] if not token.rest.chars.startswith("|")]
    return _match_cards(_bare(written, asked), pairs, [])


def _match_cards(written: Written, pairs: list[tuple[Text, Text]], rights: list[Text]) -> Cards:
    if not pairs:
        return []
    size = math.ceil(len(pairs) / math.ceil(len(pairs) / _MOST_PAIRS))
    used = [right for _, right in pairs]
    extra = [text for text in rights if text not in used] if size == len(pairs) else []
    cards: Cards = []
    for start in range(0, len(pairs), size):
        chunk = pairs[start : start + size]
        fields = {
            "type": "match",
            "pairs": list(map(_marked_up, chunk)),
            "extra": _marked_up(extra),
        }
        cards += _card(written, [*(left for left, _ in pairs), *rights], fields)
    return cards


def _without_pair(line: Text) -> Text:
    pair = _CLOSING_PAIR.search(line.chars, max(len(line.chars) - 30, 0))
    return line[: pair.start()] if pair else line


def _card(written: Written, texts: Sequence[Text], fields: dict[str, Any]) -> Cards:
    return [] if any(text.pictures or text.lost for text in texts) else [(written, fields)]


def _marked_up(texts: Sequence[Text]) -> list[str]:
    return [text.unemphasised().rich().text for text in texts]


def _lists(written: Written) -> tuple[list[Token], list[_List]]:
    """What is asked, and the lists: the columns of a table, or one list below the other."""
    item = written.item
    columns: dict[int, list[Text]] = {}
    stem = []
    for token in item.stem:
        if token.line.verbatim and token.rest.chars.startswith("|"):
            for place, cell in enumerate(_cells(token.rest)):
                columns.setdefault(place, []).append(cell)
        elif token.kind in LISTS:
            columns.setdefault(-2, []).append(token.line.text)
        elif not re.fullmatch(r"(?i)\W*(?:column|list)\W+\w+\b.{0,25}", token.rest.chars):
            stem.append(token)
    if item.options:
        columns[99] = [joined_lines([option.token, *option.more]) for option in item.options]
    lists = []
    for _, cells in sorted(columns.items()):
        bare = (cell.strip("_ ") for cell in cells)
        found = {
            m[1]: cell[m.end() :].strip("_ ") for cell in bare if (m := LABEL.match(cell.chars))
        }
        lists += [found] if len(found) > 1 and series(list(found)) else []
    return stem, lists


def _cells(row: Text) -> Iterator[Text]:
    return (row[slice(*cell.span())].strip() for cell in re.finditer(r"[^|]+", row.chars))


def _pairs(written: Written, left: _List, right: _List) -> list[tuple[Text, Text]]:
    """From `1-B, 2-A`, or from `B, A`. Each left-hand item must have one partner."""
    chars = written.answers[0][1].chars
    more = [token.line.text.chars for token in written.explanation]
    chars = " ".join([chars, *(line for line in more if not _PAIR.sub("", line).strip("- "))])
    typed = _PAIR.findall(chars) if not _PAIR.sub("", chars).strip("- \n") else []
    if len(typed) != len(left) and len(bare := re.split(r"[\s,;]+", chars.strip(" ."))) == len(
        left
    ):
        typed = list(zip(left, bare, strict=True))
    firsts, seconds = (
        {name.lower(): text for name, text in each.items()} for each in (left, right)
    )
    given = {a.lower(): b.lower() for a, b in typed}
    if (
        len(typed) != len(left)
        or set(given) != set(firsts)
        or not set(given.values()) <= set(seconds)
    ):
        return []
    return [(text, seconds[given[name]]) for name, text in firsts.items()]
