"""Finds options that refer to other options, such as "all of the above" or "A and B"."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from deckc.lint.locale import Locale

CatchAll = Literal["all", "none", "some"]

_NOUN = r"(?:answers?|options?|choices?|statements?|responses?|alternatives?|ones)"
_PLACED = r"(?:above|below|preceding|previous|foregoing|listed|given|mentioned|aforementioned)"
_RIGHT = r"(?:correct|true|right|valid|possible|appl(?:y|ies))"
_WRONG = r"(?:incorrect|false|wrong|untrue)"
_COUNT = r"(?: (?:two|three|four|[234]))?"
_THEM = (
    rf"{_COUNT}(?: of)?(?: the)?{_COUNT}(?:"
    # "Above" must not be a preposition, as in "all above 100 °C".
    rf" {_PLACED}(?! (?:the|a|an|its|sea|ground|zero|freezing|mass|amount)\b| -?\d)(?:[ ,].*)?"
    rf"| \w+ {_PLACED}(?: above| here)?(?: (?:is|are|have|can|would|will)\b.*)?"
    r"| (?:these|those)\b.*"
    rf"|(?: (?:them|this|following|others?|(?:other )?{_NOUN}))(?: (?:is|are)\b.*| {_RIGHT})?"
    rf"|(?: (?:is|are))? (?:{_RIGHT}|{_WRONG})(?: {_NOUN})?)"
)
_WORDINGS: dict[str, dict[CatchAll, str]] = {
    "en": {
        "none": rf"(?:none|neither|not any|not one){_THEM}|neither(?: one)?|nota|"
        rf".* none of the above|"
        rf"(?:there is )?no (?:correct|right) {_NOUN}.*|no {_NOUN} (?:\w+ )?is {_RIGHT}|"
        rf"(?:all|both) (?:(?:of )?(?:the |these )?(?:above |{_NOUN} )*)are {_WRONG}|not listed",
        "all": rf"(?:all|any|each|every one|everything){_THEM}|all (?:three|four|[34])|aota|"
        rf".* all of the above|they(?: are|'re) all {_RIGHT}|"
        rf"every {_NOUN}(?: above| is {_RIGHT})*",
        "some": r"(?:both|either|two|some|more than one|a combination)"
        rf"(?= of| are| is| {_NOUN}| the| above)"
        rf"{_THEM}|both|either(?: one)?|(?:only )?the (?:first|last) (?:two|three)(?: {_NOUN})",
    },
    "es": {
        "none": r"ningun[ao](?: de (?:las|los|estas|estos|ellas|ellos)(?: (?:respuestas|opciones))?"
        r"(?: anteriores| otras)?(?: es \w+)?| es (?:correct|ciert|verdader)[ao])",
        "all": r"tod[ao]s(?: (?:las|los))?(?: (?:respuestas|opciones))?"
        r"(?: anteriores(?: son \w+)?| ell[ao]s| son (?:correct|ciert|verdader)[ao]s)",
        "some": r"amb[ao]s(?: son (?:correct|ciert|verdader)[ao]s)?",
    },
}
_OPENINGS = (
    *("all", "any", "each", "every", "both", "either", "neither", "no", "there is no", "they"),
    *("two ", "some ", "more than one", "only the", "the first t", "the last t", "aota"),
    *("a combination", "ningun", "tod", "amb"),
)
_AMOUNT = re.compile(r"\d|^(?:one|two|three|half|some|most|a few|few|many|only)\b", re.I)


def catch_alls(question: str, options: Sequence[str], locale: Locale) -> dict[int, CatchAll]:
    language = "en" if locale.english else locale.language
    found: dict[int, CatchAll] = {}
    for index, option in enumerate(options):
        lower = option.lower()
        if not (lower.startswith(_OPENINGS) or lower.endswith("of the above")):
            continue
        if kind := _kind(lower.rstrip("!"), language):
            found[index] = kind
        elif lower in ("all", "none") and locale.english and not _counts(question, options):
            found[index] = "all" if lower == "all" else "none"
    return found


def _counts(question: str, options: Sequence[str]) -> bool:
    """Whether a bare "none" or "all" is an amount."""
    asks_amount = re.search(r"\bhow (?:many|much)\b|\beffect\b", question, re.I)
    return bool(asks_amount) or any(map(_AMOUNT.search, options))


@lru_cache(maxsize=1024)
def _kind(option: str, language: str) -> CatchAll | None:
    return next((kind for kind, form in _forms(language) if form.fullmatch(option)), None)


@cache
def _forms(language: str) -> list[tuple[CatchAll, re.Pattern[str]]]:
    return [(kind, re.compile(wording)) for kind, wording in _WORDINGS.get(language, {}).items()]
