"""The statistics and authors that an item bank keeps below each question's answer."""

import re
from collections import Counter

from deckc.exchange.banks.written.labels.tokens import Token, asks

_LABEL = re.compile(r"([A-Z][A-Za-z .#]{2,40}):")
_OF_A_BANK = re.compile(r"(?i)statistic|discrimination|biserial|p.value|last use|author|reviewe")
_FOR_PUPILS = re.compile(r"(?i)expla|rationale|hint|tip|fact|why|point|remember|answer")
_FEWEST_LABELS = 4


def find_bank_records(tokens: list[Token]) -> None:
    """Such a paragraph starts with a label that nearly every question has, and is left out."""
    labels = [_label(token) for token in tokens]
    answers = sum(token.kind == "answer" for token in tokens)
    counts = Counter(filter(None, labels))
    usual = {label for label, count in counts.items() if count >= max(answers * 0.8, 3)}
    if len(usual) < _FEWEST_LABELS or not any(map(_OF_A_BANK.search, usual)):
        return
    is_answered = in_record = False
    for index, token in enumerate(tokens):
        if asks(token) or token.kind in ("answer", "question", "heading"):
            is_answered, in_record = token.kind == "answer", False
        elif labels[index] in usual:
            in_record = is_answered and not _leads_to_options(tokens, index)
        elif token.line.gap or (token.kind, token.value) == ("letter", 1):
            in_record = False
        if in_record and not _leads_to_options(tokens, index):
            tokens[index] = token._replace(kind="clutter")


def _label(token: Token) -> str:
    label = _LABEL.match(token.rest.chars) if token.kind == "text" else None
    return label[1] if label and not _FOR_PUPILS.search(label[1]) else ""


def _leads_to_options(tokens: list[Token], index: int) -> bool:
    return any((t.kind, t.value) == ("letter", 1) for t in tokens[index + 1 : index + 2])
