"""Numbered lists that look like this test's key, but whose heading says that they are not."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written.keys.key_entries import KeyEntry
from deckc.exchange.banks.written.keys.key_rows import STARTS_AS_KEY
from deckc.exchange.banks.written.text import Line

_NOT_THESE_ANSWERS = re.compile(
    r"(?i)\b(?:(?:jumbled|scrambled|muddled|mixed[ -]up)(?=\W*$| answers)|(?:not in|out of) order"
    r"|(?:random|no particular|the wrong) order|(?:choose|pick) from|(?:answer|word) bank"
    r"|(?:last|previous) (?:week|lesson|class|time|night)|yesterday)"
    r"|(?:^\W*|: |common )(?:wrong|incorrect) answers"
    r"|^\W*(?:(?:write|put|type|record|enter) )?(?:your|my|(?:student|pupil|learner)\S*) answers"
    r"(?: here| below)?\W*$"
    r"|^\W*(?:[ts]us|mis|[tm]es|vos|[dm]eine|[st]uas) (?:resp\w+s|réponses|antworten)\W*$"
    r"|^\W*(?!teacher|tutor|instructor|examiner|author|today|quiz|test)\w+['’]s answers\W*$"
    r"|\bmost (?:popular|common|chosen) (?:answer|choice|response)|\balphabetical order"
    r"|\b(?:sample|example) only|\bhow to fill"
    r"|^\W*(?:old|outdated) (?:answer|key)|\(do not use\)"
    r"|^\W*(?:(?:question|target) )?(?:levels?|grades?|difficulty|criteria)\W*$"
    r"|\b(?:like this|like so|for example|e\.g|(?:this|the following) (?:format|form))\W*$"
)
# A list of letters is a key even below one of these.
_NOT_ANSWERS = re.compile(
    r"(?i)^\W*key (?!to\b|for\b|answers?\b|sheet\b)[a-z]+\W*$"
    r"|\b(?:(?:grad(?:e|ing)|diagram|map|colou?r|dichotomous) key|key (?:to|for) (?:the )?diagram"
    r"|hints? (?:for|to)|answer (?:hints|choices|options)|starters\W*$|words to use|match the"
    r"|teacher\S* (?:notes|comments)|marking(?: criteria)?\W*$|solutions (?:used|needed))"
)
_NAMED = re.compile(
    r"\b(?i:(version|form|set|chapter|unit|week|quiz|test|paper)) #?([A-D]|\d\d?)\b"
    r"(?![.,]\d| ?[-–&] ?\d)"
)
_GRADES = re.compile(r"(?i)\b(?:grad(?:es?|ing)|scor(?:es?|ing)|levels?)\b")
_EVERY_OTHER = re.compile(r"(?i)\b(?:(odd)|even)\b(?:[ -]number|\W*$| (?:questions|problems))")


def own_entries(
    titles: Sequence[Line], entries: list[KeyEntry], test: Sequence[Line]
) -> list[KeyEntry]:
    """Without those for other versions. If none are this test's, the first says why."""
    above = " ".join(title.text.chars for title in titles)
    others = {h for h in {e.heading for e in entries} if _is_for_another_test(h or above, test)}
    own = [entry for entry in entries if entry.heading not in others] or entries
    if own[0] is entries[0]:
        own[0].disowned_by = _disowning(titles, own, test)
    return own


def _disowning(titles: Sequence[Line], entries: Sequence[KeyEntry], test: Sequence[Line]) -> str:
    """The line above the entries that says so, or nothing."""
    are_letters = sum(bool(STARTS_AS_KEY.match(e.first_text)) for e in entries) * 2 > len(entries)
    for chars in (title.text.chars for title in titles):
        is_plain_key = are_letters or re.search(r"(?i)answer key", chars)
        if _NOT_THESE_ANSWERS.search(chars) or (not is_plain_key and _NOT_ANSWERS.search(chars)):
            return chars
        if (_GRADES.search(chars) and _is_a_scale(entries)) or _is_for_another_test(chars, test):
            return chars
        # A list that numbers itself turns 1, 3, 5 into 1, 2, 3.
        half = {bool(match[1]) for match in _EVERY_OTHER.finditer(chars)}
        if len(half) == 1 and any(e.number and e.number % 2 not in half for e in entries):
            return chars
    return ""


def _is_for_another_test(heading: str, test: Sequence[Line]) -> bool:
    """Whether it names Form A, say, where the test's title has Form B and no line has Form A."""
    if not (own := _names(heading)):
        return False
    titled = {noun for line in test[:5] for noun, _ in _names(line.text.chars)}
    shared = {(noun, label) for noun, label in own if noun in titled}
    return bool(shared) and not any(shared & _names(line.text.chars) for line in test)


def _names(chars: str) -> set[tuple[str, str]]:
    return {(noun.lower(), label.lstrip("0")) for noun, label in _NAMED.findall(chars)}


def _is_a_scale(entries: Sequence[KeyEntry]) -> bool:
    """Whether each higher number has a better grade, as in `10 = A`, `9 = B`, `8 = C`."""
    grades = [entry.first_text[:1] for entry in sorted(entries, key=lambda entry: -entry.number)]
    return grades == sorted(grades) and {"A", "B", "C"} <= set(grades) <= set("ABCDEFGU")
