"""How often each lint rule fires on a question bank, and its hits for reading.

    python -m tests.bench.lint_banks BANK.jsonl [CODE...]

Each line of the bank holds `question`, `choices` and `answer`, which counts from 0 or is a letter.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from deckc.findings import Node, Place
from deckc.lint import lint_deck
from deckc.lint.catalogue import RULES
from deckc.markup import escape
from deckc.model import Category, Deck, Item
from tests.support import make_card

CATCH_ALLS = ("all-of-the-above", "none-of-the-above", "combined-options")


def bank_deck(path):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    return deck_of(rows, path)


def deck_of(rows, path):
    cards = tuple(
        make_card(
            id=str(number),
            category="all",
            type="choice",
            question=escape(row["question"]),
            options=tuple(Item(escape(choice)) for choice in row["choices"]),
            key=key_of(row["answer"]),
            node=Node(None, Place(path.name, number)),
        )
        for number, row in enumerate(rows, 1)
    )
    return Deck(path.parent, path.stem, "race", (Category("all", "All", "#000000", ""),), cards)


def key_of(answer):
    return answer + 1 if isinstance(answer, int) else ord(answer) - ord("A") + 1


def shown(card):
    options = [("*" if n == card.key else "") + o.text for n, o in enumerate(card.options, 1)]
    return f"{card.question} {options}"


def report(deck, findings):
    hits, levels = defaultdict(set), defaultdict(set)
    for finding in findings:
        milder = finding.severity != RULES[finding.code].severity
        hits[finding.code + " (advice)" * milder].add(finding.card)
        if finding.card:
            levels[finding.severity].add(finding.card)
    total = len(deck.cards)
    for code, cards in sorted(hits.items()):
        print(f"{code:27} {len(cards):5} {len(cards) / total:6.1%}")
    catch_alls = set().union(*(hits[code] for code in CATCH_ALLS))
    flagged, rest = (levels["error"] | levels["warning"]) - catch_alls, total - len(catch_alls)
    share = len(flagged) / rest
    print(f"errors or warnings, catch-alls aside: {len(flagged)} of {rest}, {share:.1%}")
    others = {f.card for f in findings if f.severity != "advice" and f.code != "repeated-card"}
    print(f"and repeats aside: {len(flagged & others)}, {len(flagged & others) / rest:.1%}")
    print(f"advice: {len(levels['advice'])} of {total}, {len(levels['advice']) / total:.1%}")


def main(bank, *codes):
    deck = bank_deck(Path(bank))
    findings = lint_deck(deck, advice=True)
    if not codes:
        report(deck, findings)
    for code in codes:
        for finding in findings:
            if finding.code == code and finding.card:
                print(f"[{code}] {finding.message}")
                for line in sorted({finding.place.line, (finding.related or finding.place).line}):
                    print(f"    {shown(deck.cards[line - 1])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
