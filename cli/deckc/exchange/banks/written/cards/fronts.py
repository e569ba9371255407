"""The text on a card's front: the question, without its points and its room for an answer."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token
from deckc.exchange.banks.written.questions.items import Item, joined_lines
from deckc.exchange.banks.written.text import Text

# These are marks only after a sentence's end: `(2)`, `___/2`, `2M`, `3 marks`, `[2x2=4]`.
_BARE_POINTS = (
    r"\(\d\d?\)|_*\s?/\s?\d\d?|\(?\d\d?\s?(?:(?-i:M)|marks?|pts?|points?)\)?"
    r"|[(\[](?:[^][()]{0,40}[|,] ?)?(?:marks?|points?): ?\d\d?[)\]]"
    r"|[(\[]\d\d?(?:\s?[+×x*]\s?\d\d?)+(?:\s?=\s?\d\d?)?[)\]]"
)
_POINTS = re.compile(
    rf"(?<=[.?])\s*(?:{words.POINTS}\.|{_BARE_POINTS})$"
    r"|(?<=[a-z]{2})(?:\t|\s{3})\s*\(\d\)$"
    rf"|\s*(?:{words.POINTS}(?:(?=[?.:]?$)|[\s_.…]{{3,}}$)"
    r"|(?<=:)\s+[(\[]\d\d?\s?[×x*]\s?\d\d?\s?=\s?\d\d?[)\]]$)",
    re.I,
)
_LEADING_POINTS = re.compile(rf"(?:{words.POINTS}|\(\d,[05]\)(?= (?-i:[A-Z])))[.:]?\s*", re.I)
# The exam that a question is from: `[NEET 2019]`, `(CBSE 2018, 2020)`.
_EXAM = r"\([A-Z]{3,}\b[\w ,/-]{0,20}\b(?:19|20)\d\d\b[\w ,;/-]{0,40}\)"
_SOURCE = re.compile(
    r"\s(?:(?<=[?:.]\s)\[(?:19|20)\d\d\]|\[[A-Z][^][=]{1,60}\b(?:19|20)\d\d\b[^][=]{0,80}\]"
    rf"|{_EXAM})(?=[ \t]*(?:\n|$))"
)
# A question bank's code for it: `21M.1.SL.TZ2.4`, `0620/12/M/J/19`.
_PAPER = r"[(\[]?(?=\S*[A-Z])(?=[A-Z.]*\d)(?=\S*\d\d)[A-Z\d]+(?:[./_][A-Z\d]+){3,}[a-z]{0,3}[)\]]?"
_KIND = r"(?:multiple[ -]choice|single[ -]choice|short answer|essay|numeric(?:al)?)"
_LEVEL = r"(?:easy|medium|hard|⭐+)"
_TAGS = re.compile(
    rf"(?i)(?:[(\[](?:(?:difficulty|level): )?(?:{_LEVEL}|{_KIND}|(?-i:MCQ?|SC|TF|SA)|recall"
    r"|short|remember|understand|apply|analy[sz]e)(?:, ?\d+ ?(?:pts?|points?|marks?))?"
    r"[)\]][\s:.–—-]*"
    rf"|[·|]?\s*{_LEVEL}(?:\n|\s*[·|]\s*)|(?-i:[A-Z][A-Z &]+)[ –—-]+{_KIND}:?\s+"
    rf"|(?-i:MCQ?|SA|FIB)[.:]\s+|(?-i:\[[A-ZÄÖÜ]{{4,}}\]|{_PAPER})\n"
    rf"|(?-i:{_EXAM})\s+|#(?:quiz|question|card|flashcards?)\s+"
    r"|(?:question(?: text)?|q|stem|prompt|(?:statement|text)(?!.*\n))\s?:\s+|❓\s*)+(?=[^\s:])"
)
# A question that is pasted into one of Word's lists keeps the number that it had.
_OLD_NUMBER = re.compile(r"\d{1,3}[.)]\s+(?=[A-Z][a-z]* )(?!.*\s\d[.)]\s)")
_SECOND_DOT = re.compile(r"[.)]\s+(?=[A-Z¿])")
_CLOSING_DOTS = re.compile(r"(?:(?<=\?)\s*|(?<=[a-z]{3}\.)\s+(?!_))[_.…]{8}[\s_.…]*$")
_PROMPT = re.compile(r"(?<=[?:.])\s+(?:Options|Choices):$")
_ROOM = re.compile(
    r"\(?[a-h\d][.)]|[•-]|"
    r"(?:\(?\d[.)]?\s*|- |(?i:answer)\W*)?[_.…]{8}[\s_.…]*(?:\S{0,3}|\w+/\S+)"
    r"|(?i:working:|work:|answers? (?:will|may) vary\.?)"
)
# On a line of their own, these are no part of what is asked: `(3M)`, `[1+2]`, `JEE Main 2019`.
_TAG_LINE = re.compile(
    r"[(\[](?:\d\d? ?M|\d?½|(?i:one|two|three|four|five|six|ten) marks?)[)\]]|\[\d(?: ?\+ ?\d)+\]"
    r"|[(\[]?(?:JEE|IIT|NEET|AIEEE|AIIMS|AIPMT|CBSE|ICSE|UPSC|GATE|WAEC|JAMB|KCSE|I?GCSE)"
    r"(?:[ -](?:[A-Z]\w+\.?|\(\w+\))){0,2}[ ,-]+(?:(?:19|20)\d\d|Level|Mains?|Advanced)[)\]]?"
)
# How to mark an option on paper means nothing on a card.
_TICK_ONE = re.compile(
    r"(?i)(?<=[?.:])\s+\(?(?:tick|check|circle|shade) (?:\(\S\) )?(?:only )?"
    r"(?:one(?: box| answer)?|the (?:correct|right|best) (?:box|answer|letter))\.?\)?$"
)
_ON_PAPER = re.compile(
    r"(?i)(?:(?:various|four|choose)\b[^?\d]{0,100}\. )*write (?:down )?(?:only )?the letter\b[^?]*"
    r"|(?:choose|match)\b[^?]{0,60}\bcolumn [AB]\b[^?]{0,60}\bcolumn [AB]\b[^?]{0,120}"
)


def front_of(item: Item) -> Text:
    intro = [t for t in item.intro if not (item.options and _ON_PAPER.fullmatch(t.rest.chars))]
    front = Text.join(filter(None, [_text(intro), _text(item.stem)]), "\n")
    tick = _TICK_ONE.search(front.chars) if item.options else None
    return front[: tick.start()] if tick else front


def _text(tokens: Sequence[Token]) -> Text:
    text = joined_lines([t for t in tokens if not _TAG_LINE.fullmatch(t.rest.chars)] or tokens)
    is_listed = tokens and tokens[0].kind == "question" and tokens[0].line.word_list
    if is_listed and not tokens[1:] and (old := _OLD_NUMBER.match(text.chars)):
        text = text[old.end() :]
    if stray := _SECOND_DOT.match(text.chars):
        text = text[stray.end() :]
    if tags := _TAGS.match(text.chars):
        text = text[tags.end() :]
    if (source := _SOURCE.search(text.chars)) and source.start():
        text = Text.join([text[: source.start()].strip(), text[source.end() :]])
    first, *rest = map(_without_points, text.split_lines())
    kept = (line for line in rest if line and not _ROOM.fullmatch(line.chars))
    return Text.join([first, *kept], "\n").strip()


def _without_points(line: Text) -> Text:
    if leading := _LEADING_POINTS.match(line.chars):
        line = line[leading.end() :]
    if prompt := _PROMPT.search(line.chars, max(len(line.chars) - 12, 0)):
        line = line[: prompt.start()]
    points = _POINTS.search(line.chars, max(len(line.chars) - 120, 0))
    # In code, `[1]` is an index.
    is_index = points and "[" in points[0] and line.chars[: points.start()].endswith((*"=;{}]",))
    if points and not is_index:
        line = Text.join([line[: points.start()], line[points.end() :]])
    if dots := _CLOSING_DOTS.search(line.chars, max(len(line.chars) - 120, 0)):
        line = line[: dots.start()]
    return line.unemphasised()
