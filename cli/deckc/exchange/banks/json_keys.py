"""What the keys in JSON stand for: options' ids, or places that count from 0 or from 1."""

import re
from collections import Counter
from collections.abc import Sequence

from deckc.exchange.banks.bank_file import BankFile
from deckc.exchange.banks.json_records import Number, Record
from deckc.exchange.banks.option_labels import without_labels
from deckc.exchange.banks.rich import from_plain
from deckc.findings import Place, advice
from deckc.model.responses.keys import text_matches


def option_texts(record: Record) -> list[str]:
    return [from_plain(t).text for t in without_labels([o.text for o in record.options])]


def by_label(record: Record) -> set[int]:
    """The options whose ids or letters the answers name, if they all name one."""
    labels = [re.sub(r"[\W_]", "", option.label.lower()) for option in record.options]
    typed = [re.sub(r"[\W_]", "", answer.lower()) for answer in record.answers]
    if not all(each and labels.count(each) == 1 for each in typed):
        return set()
    places = {labels.index(each) + 1 for each in typed}
    # A number may be an id, a position or an option's text.
    by_text = {n for answer in record.answers for n in text_matches(answer, option_texts(record))}
    return places if by_text <= places else set()


def counting(questions: Sequence[tuple[Place, Record]], bank: BankFile) -> str | None:
    """Whether keys that are numbers count from 0, where the keys themselves show it."""
    keyed = [r for _, r in questions if r.options and r.answers and not by_label(r)]
    keyed = [r for r in keyed if "answertext" not in r.fields]
    if not keyed or not all(re.fullmatch("[0-9]", key) for r in keyed for key in r.answers):
        return None
    if all(text_matches(key, [o.text for o in r.options]) for r in keyed for key in r.answers):
        return None
    zeros = sum("0" in record.answers for record in keyed)
    if any(str(len(record.options)) in record.answers for record in keyed):
        return None
    if zeros:
        is_index = any("index" in name for name in keyed[0].fields)
        # Of so many keys that count from 1, one would name a last option.
        are_many = len(keyed) >= 8 and all(isinstance(r.answers[0], Number) for r in keyed)
        is_shown = is_index or are_many or zeros >= max(len(keyed) / 10, 2)
        return "zero-based" if is_shown else None
    if mode := _explained(keyed):
        return mode
    # This shape has always been read as counting from 1.
    is_usual = all(
        {"question", "answer"} <= r.fields.keys()
        and ("choices" in r.fields or not isinstance(r.answers[0], Number))
        for r in keyed
    )
    if is_usual and '"answer"' in bank.text:
        message = "No key is 0 or names a last option, so they are taken to count from 1."
        hint = "if they count from 0, delete the new cards and use `--key zero-based`"
        bank.findings.append(advice("zero-based-key", Place(bank.name), message, hint))
        return None
    return "unsure"


def _explained(keyed: Sequence[Record]) -> str | None:
    """The way of counting by which the explanations, time and again, quote the key."""
    votes: Counter[str] = Counter()
    for record in keyed:
        texts, key = without_labels([o.text for o in record.options]), int(record.answers[0])
        quoted = [
            mode
            for mode, place in (("zero-based", key), ("position", key - 1))
            if place < len(texts)
            and len(texts[place]) > 2
            and texts[place].casefold() in record.explanation.casefold()
        ]
        votes.update(quoted if len(quoted) == 1 else ())
    mode, count = votes.most_common(1)[0] if votes else (None, 0)
    return mode if count >= max(votes.total() * 0.9, len(keyed) / 4, 3) else None
