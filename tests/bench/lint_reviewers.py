"""How well lint agrees with people who labelled item-writing flaws.

    python -m tests.bench.lint_reviewers LABELS.jsonl tuning|held-out [FLAW...]

LABELS is judge_experiments/validation_data/writing_flaws_judge.jsonl of nbalepur/BenchMarker. A
hash of each question puts it in one half. Change rules only after reading the tuning half: naming
flaws lists the disagreements about them.
"""

import json
import sys
import zlib
from collections import Counter, defaultdict
from pathlib import Path

from deckc.lint import lint_deck
from tests.bench.lint_banks import deck_of, shown

# The labelled flaws that a rule looks for. The other eight need a judgement of meaning.
CODES = {
    "equal_length_options": {"option-length"},
    "avoid_negatives": {"negative-question"},
    "no_fill_in_blank": {"blank-in-question"},
    "ordered_options": {"unordered-numbers"},
    "no_vague_terms": {"vague-term"},
    "no_absolute_terms": {"absolute-term"},
    "no_none_of_the_above": {"none-of-the-above"},
    "no_all_of_the_above": {"all-of-the-above"},
    "avoid_k_type": {"combined-options"},
    "avoid_repetition": {"word-repeat", "answer-in-question"},
    "grammatical_consistency": {"grammar-cue"},
}


def half_of(row):
    return "held-out" if zlib.crc32(row["question"].encode()) % 2 else "tuning"


def f1(count):
    hits, misses, false_alarms = count[True, True], count[True, False], count[False, True]
    score = 2 * hits / (2 * hits + misses + false_alarms or 1)
    return f"found {hits:3}, missed {misses:3}, false alarms {false_alarms:3}, F1 {score:.2f}"


def main(labels, half, *flaws):
    rows = map(json.loads, Path(labels).read_text(encoding="utf-8").split("\n")[:-1])
    rows = [row for row in rows if half_of(row) == half and row["flaw_type"] in CODES]
    questions = [(row["question"], tuple(row["choices"]), row["answer"]) for row in rows]
    keys = ("question", "choices", "answer")
    distinct = list(dict.fromkeys(questions))
    deck = deck_of([dict(zip(keys, each, strict=True)) for each in distinct], Path(labels))
    cards = dict(zip(distinct, deck.cards, strict=True))
    raised = defaultdict(set)
    for finding in lint_deck(deck, advice=True):
        raised[finding.card].add(finding.code)
    counts = defaultdict(lambda: defaultdict(Counter))
    for row, question in zip(rows, questions, strict=True):
        flaw, card = row["flaw_type"], cards[question]
        source = "courses" if row["dataset"].startswith("human_") else "benchmarks"
        labelled, flagged = bool(row["label"]), bool(raised[card.id] & CODES[flaw])
        counts[source][flaw][labelled, flagged] += 1
        if flaw in flaws and labelled != flagged:
            print(f"[{flaw}, {source}] {'missed' if labelled else 'false alarm'}: {shown(card)!r}")
    for source, by_flaw in sorted(counts.items()):
        total = sum(by_flaw.values(), Counter())
        print(f"{f'{source}, {total.total()} labels':26} {f1(total)}")
        for flaw in CODES:
            print(f"  {flaw:24} {f1(by_flaw[flaw])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
