"""Runs the rules over a deck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckc.findings import Finding, in_order
from deckc.lint.card_text import CardText
from deckc.lint.catalogue import RULES, Rule
from deckc.lint.fault import Fault
from deckc.lint.locale import Locale
from deckc.model import Deck
from deckc.model.waivers import Waivers

_MOST_TOLD_SINGLY = 3


def lint_deck(deck: Deck, advice: bool = False) -> list[Finding]:
    """What the rules find in the cards and drafts, less what is waived, in file order."""
    locale = Locale.of(deck.language)
    texts = [CardText(card, locale) for card in (*deck.cards, *deck.drafts)]
    scopes = {"card": texts, "deck": texts[: len(deck.cards)]}
    scopes["any-options"] = [text for text in texts if text.options]
    scopes["any-items"] = [
        t for t in texts if t.options or t.card.response.answered_by == "letters"
    ]
    for text in texts:
        scopes.setdefault(text.card.response.answered_by, []).append(text)
    waivers = Waivers(deck)
    findings: list[Finding] = []
    # The rules about waivers go last, when it is known which were used.
    for rule in sorted(RULES.values(), key=lambda rule: rule.scope == "waiver"):
        wanted = advice or not (rule.severity == "advice" or waivers.ignores(rule.code))
        # A waiver is written for the source, and may well find nothing in a translation.
        wanted &= not (deck.original and rule.code == "unused-waiver")
        if wanted and (locale.english or not rule.english_only):
            faults = _faults(rule, deck, scopes.get(rule.scope, ()), waivers)
            faults = (fault for fault in faults if advice or not fault.advice)
            found = [_finding(rule, f) for f in faults if not waivers.waive(rule.code, f.cards)]
            findings += _summed_up(found) if rule.summed_up else found
    return in_order(findings)


def _faults(rule: Rule, deck: Deck, texts: Sequence[CardText], waivers: Waivers) -> Iterator[Fault]:
    if rule.scope == "waiver":
        yield from rule.module.check(waivers)
    elif rule.scope == "deck":
        yield from rule.module.check(deck, texts)
    elif texts:
        check = rule.module.check
        # A file's defaults put one fault on many cards, and it is told once.
        told = set()
        for text in texts:
            for fault in check(text):
                cause = (fault.place, fault.message, text.card.allow, text.card.draft)
                if cause not in told or not fault.place.file:
                    told.add(cause)
                    yield fault._replace(cards=(text.card,))


def _summed_up(findings: list[Finding]) -> Iterator[Finding]:
    by_file: dict[str, list[Finding]] = {}
    for finding in findings:
        by_file.setdefault(finding.place.file, []).append(finding)
    for first, *others in by_file.values():
        if len(others) < _MOST_TOLD_SINGLY:
            yield from (first, *others)
        else:
            more = f"The same goes for {len(others):,} more cards in this file."
            yield replace(first, message=f"{first.message} {more}")


def _finding(rule: Rule, fault: Fault) -> Finding:
    card = fault.cards[0] if fault.cards else None
    severity = "warning" if card and card.draft and rule.severity == "error" else rule.severity
    severity = "advice" if fault.advice else severity
    card_id = card.id if card else None
    return Finding(
        rule.code, severity, fault.place, fault.message, fault.hint, card_id, fault.related
    )
