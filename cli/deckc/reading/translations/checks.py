"""What a translation must keep of its source: numbers, formulas, key words and distinctions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from deckc.findings import Finding, Place, error, listed, shortened, warning
from deckc.markup import bold_phrases, parse
from deckc.reading.translations.sheet import Entry, squeezed
from deckc.reading.translations.texts import Text

_NUMBER = re.compile(
    r"(?P<sign>(?<![\w)^])[-−–](?=\d))?"
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[.,' ])\d{3}(?:(?P=gap)\d{3})*(?!\d)|\d+)"
    r"(?:[.,](?P<decimals>\d+))?"
    r"(?: ?(?P<unit>(?:[kcmμnMG]?(?:m|g|L|s|N|J|W|V|A|Hz|Pa|Ω)|°[CF]|K)(?![\w'’])|%))?"
)
# Two elements or more, or one with a count. Capitals alone may be initials, such as DNA.
_CHEMICAL = re.compile(r"(?<![A-Za-z])(?:[A-Z][a-z]?\d*)+(?![A-Za-z])")
_IS_CHEMICAL = re.compile(r"\d|[a-z][A-Z]")
_WORDS_IN_MATHS = re.compile(
    r"\\(?:text\w*|mbox)\{[^{}]*\}|(?<=>)\[[^\W\d_ ]{3}[^\]\d]*\]|\\[,; ]|\s"
)
_RAISED = re.compile("[⁰¹²³⁴-⁻]+")
_JUDGED = ("answer", "accept", "also")


def differences(text: Text, entry: Entry) -> Iterator[Finding]:
    source, translation = text.source, entry.translation
    formulas = _mismatch(_formulas(source), _formulas(translation))
    found = {
        "translation-formulas": formulas,
        "translation-numbers": _numbers_mismatch(source, translation),
        "translation-key-words": _bold_mismatch(text, translation),
    }
    for code, message in found.items():
        if message and code not in entry.allow:
            hint = f"mend it; if it is meant, write {code} on this row, in a column headed `allow`"
            yield warning(code, entry.place, message, hint)


def _mismatch(source: Iterable[str], translation: Iterable[str]) -> str:
    """Saying a thing once more or less is a matter of style."""
    before, after = dict.fromkeys(source), dict.fromkeys(translation)
    lost = listed([shortened(each) for each in before if each not in after] or [""], "and")
    added = listed([shortened(each) for each in after if each not in before] or [""], "and")
    match bool(before.keys() - after), bool(after.keys() - before):
        case True, True:
            return f"The source has {lost}, but the translation has {added}."
        case True, False:
            return f"The source has {lost}, and the translation doesn't."
        case False, True:
            return f"The translation has {added}, and the source doesn't."
    return ""


def _flat(text: str) -> str:
    """The text outside formulas, in plain digits, with `^` before a power."""
    runs = (" " if run.maths else "^" * (run.script > 0) + run.text for run in parse(text))
    flat = unicodedata.normalize("NFKC", _RAISED.sub(r"^\g<0>", "".join(runs)))
    flat = re.sub(r"\d", lambda digit: str(int(digit[0])), flat)
    return flat.replace("\u066b", ".").replace("\u066c", ",").replace("\u066a", "%")


def _formulas(text: str) -> Iterator[str]:
    for run in parse(text):
        if run.maths:
            bare = _WORDS_IN_MATHS.sub("", run.text)
            yield "$" + re.sub(r"(?<=\d)(?:\{,\}|,)(?=\d)", ".", bare) + "$"
    yield from filter(_IS_CHEMICAL.search, _CHEMICAL.findall(_flat(text)))


def _numbers(text: str) -> dict[str, set[str]]:
    """Each number, however its language groups digits and marks decimals, with its units."""
    flat = _CHEMICAL.sub(lambda m: " " if _IS_CHEMICAL.search(m[0]) else m[0], _flat(text))
    numbers: dict[str, set[str]] = {}
    for found in _NUMBER.finditer(flat):
        power = re.search(r"\^[-−–]?$", flat[: found.start("whole")])
        number = (
            re.sub("[−–]", "-", power[0] if power else found["sign"] or "")
            + re.sub(r"\D", "", found["whole"])
            + (f".{found['decimals']}" if found["decimals"] else "")
        )
        numbers.setdefault(number, set()).update(filter(None, [found["unit"]]))
    return numbers


def _numbers_mismatch(source: str, translation: str) -> str:
    before, after = _numbers(source), _numbers(translation)
    # A unit may be spelt out, or be written in another script, so only two symbols are compared.
    both = [number for number in before if before[number] and after.get(number)]
    amounts = [[f"{n} {unit}" for n in both for unit in sorted(s[n])] for s in (before, after)]
    return _mismatch(before, after) or _mismatch(*amounts)


def _bold_mismatch(text: Text, translation: str) -> str:
    before, after = (list(filter(None, bold_phrases(each))) for each in (text.source, translation))
    if before and not after:
        return f"The source has {listed(before, 'and')} in bold, and the translation has no bold."
    if text.part.startswith(_JUDGED) and len(before) != len(after):
        return (
            "An answer must hold the bold key words. "
            f"The source has {len(before)}, and the translation has {len(after)}."
        )
    return ""


class Rendering(NamedTuple):
    """A text in both languages."""

    source: str
    translation: str
    place: Place | None
    """None where it has no translation, and its source stands in."""


def lost_distinctions(noun: str, items: Iterable[Rendering], shared: bool) -> list[Finding] | None:
    """None if texts that differ still do, and if, when `shared`, those that are one still are.

    A fault that only comes of a missing translation gives no finding of its own.
    """
    faults: list[Finding] | None = None
    for first, second in combinations(items, 2):
        was_alike = _identity(first.source) == _identity(second.source)
        if not was_alike and _identity(first.translation) == _identity(second.translation):
            code, hint = "duplicate-option", "translate one of them in other words"
            message = (
                f"The {noun} `{shortened(first.source)}` and `{shortened(second.source)}` "
                f"are both translated as `{shortened(second.translation)}`."
            )
        elif shared and (first.source == second.source) != (
            first.translation == second.translation
        ):
            code, hint = "bad-translation", "keep them as alike as they are in the source"
            message = (
                f"The partner `{shortened(first.source)}` is translated as "
                f"`{shortened(first.translation)}` and as `{shortened(second.translation)}`."
            )
        else:
            continue
        faults = faults or []
        if first.place and second.place:
            faults.append(error(code, second.place, message, hint, related=first.place))
    return faults


def _identity(text: str) -> str:
    """Letter case and powers count: `Rr` is not `rr`."""
    runs = ("^" * run.script + run.text for run in parse(text))
    return squeezed("".join(runs)).rstrip(".")
