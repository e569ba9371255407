"""Keys that their author has corrected: in place, or in a note such as `No. 4 should be B`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from deckc.exchange.banks.question import Skip
from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.text import Line, Text
from deckc.findings import shortened
from deckc.reading.looks import STRUCK

# In `should be a gas` and `is A lever`, the letter is a word.
_NEW = r"\s*(?:option )?\(?(?P<key>[a-h])(?=$|[).,;!]| \(| [-–—] | (?:not|instead)\b)"
_BECOMES = r"(?:should (?:be|read|have been)|(?:changed|corrected|updated) to|is (?:now|actually))"
_SORRY = r"(?:correction|erratum|errata|edit|update|oops|sorry|typo)"
_NUMBER = rf"(?:{words.QUESTION}|number|no\.?|#|answer(?: to| for)?) ?"
_IN_PLACE = re.compile(
    r"(?i)\(?(?P<old>[a-h])\b(?:\s*(?:[-=]+>|→)|\W{1,4}(?:now|no,|actually|I mean)"
    rf"|.{{0,40}}?\b(?:{_BECOMES}|{_SORRY}))[:,]?{_NEW}"
)
_MAY_CORRECT = re.compile(rf"(?i){_BECOMES}|{_SORRY}|not \(?[a-h]\b")
_NOTES = (
    re.compile(rf"(?i).*\b{_NUMBER}(?P<number>\d+) is(?=.{{2,4}} not \(?[a-h]\b){_NEW}"),
    re.compile(rf"(?i).*(?:\b|(?=#)){_NUMBER}(?P<number>\d+):? (?:answer )?{_BECOMES}{_NEW}"),
    re.compile(
        rf"(?i)\W*{_SORRY}\b\D{{1,40}}(?P<number>\d+)\s?(?:[.):=-]|is|{_BECOMES}){_NEW}(?!.*\d)"
    ),
)
_IN_AN_EXPLANATION = re.compile(
    rf"(?i:\b(?:correct|right) (?:answer|option|choice) (?:is|{_BECOMES})):? \(?([A-H])(?:[).]|$)"
)


def as_corrected(answer: Text, options: Sequence[str]) -> Text:
    """Without what is struck out. Raises `Skip` if nothing is left, or if a second letter is."""
    if any(style.lost == STRUCK for style in answer.styles):
        kept = (answer[n : n + 1] for n, style in enumerate(answer.styles) if style.lost != STRUCK)
        if not (answer := Text.join(kept).strip(" \t,/")):
            raise Skip("missing-answer", "Its answer is struck out.", "give the right one")
    match = _IN_PLACE.match(answer.chars)
    # An option's own text may be `A → B`.
    if match and match["old"] != match["key"] and not any(match[0] in text for text in options):
        message = f"The answer `{shortened(answer.chars)}` seems to correct itself."
        raise Skip("ambiguous-key", message, "keep only the right option's letter")
    return answer


def corrections_in(lines: Sequence[Line]) -> Iterator[tuple[int, Text]]:
    """The number of each question that a note corrects, with its new letter."""
    for chars in (line.text.chars for line in lines if _MAY_CORRECT.search(line.text.chars[:200])):
        if match := next(filter(None, (note.match(chars[:200]) for note in _NOTES)), None):
            yield int(match["number"]), Text(match["key"])


def letters_stated(explanation: Iterable[str]) -> list[Text]:
    """An explanation may work its way to another option than the key gives."""
    return [Text(key) for chars in explanation for key in _IN_AN_EXPLANATION.findall(chars)]
