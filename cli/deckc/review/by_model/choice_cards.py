"""A model's opinion of a card that offers choices.

Where it differs from the key, it is asked again with the choices in another order. Only what it
says both times is kept.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from deckc.findings import shortened
from deckc.lint.card_text import CardText
from deckc.lint.locale import Locale
from deckc.lint.rules import combined_options
from deckc.model.responses.marks import letter
from deckc.review.by_model import prompts
from deckc.review.by_model.interview import Interview
from deckc.review.by_model.prompts import TEXT, TRUTH, each, one_of, record, several
from deckc.review.front import Choice, keyed_marks
from deckc.review.opinion import Marks

Listing = dict[int, Choice]
"""The choices as they are shown, by their positions on the card."""


class Verdicts(NamedTuple):
    right: set[int]
    reasons: dict[int, str]


def judge_options(interview: Interview) -> None:
    """For cards with options or terms."""
    opinion, key = interview.opinion, set(keyed_marks(interview.card, interview.front))
    first = second = _ask_options(interview, _listing(interview, str))
    if first.right != key:
        second = _ask_options(interview, _listing(interview, str, again=True))
    extra, rejected = (first.right & second.right) - key, key - first.right - second.right
    if not first.right and not second.right:
        opinion.no_answer = True
    elif rejected:
        opinion.marks = _rising(first.right & second.right or first.right or second.right)
    else:
        opinion.marks = _rising(key)
        opinion.defended = [(mark,) for mark in sorted(extra)]
        opinion.unsettled = first.right != key and not extra
    opinion.reason = _joined(first.reasons[n] for n in (*sorted(extra), *sorted(rejected)))


def _ask_options(interview: Interview, listing: Listing) -> Verdicts:
    truth = interview.card.response.keyed_truth
    task = prompts.OPTIONS if truth is None else f"{prompts.OPTIONS} {prompts.STATEMENTS[truth]}"
    marks = (choice.mark for choice in listing.values())
    fields = {"options": each(marks, record(reason=TEXT, right=TRUTH))}
    said = interview.ask(task, fields, list(listing.values()))["options"]
    return Verdicts(
        {n for n, choice in listing.items() if said[choice.mark]["right"]},
        {n: said[choice.mark]["reason"] for n, choice in listing.items()},
    )


def judge_order(interview: Interview) -> None:
    opinion, key = interview.opinion, keyed_marks(interview.card, interview.front)
    first, opinion.reason = _ask_order(interview, _listing(interview, letter))
    second = first
    if first != [key]:
        second, _ = _ask_order(interview, _listing(interview, letter, again=True))
    others = [order for order in first if order in second and order != key]
    if not first and not second:
        opinion.no_answer = True
    elif key not in first + second:
        opinion.marks = (others or first or second)[0]
    else:
        opinion.marks, opinion.defended = key, others
        opinion.unsettled = first != [key] and not others


def _ask_order(interview: Interview, listing: Listing) -> tuple[list[Marks], str]:
    places = {choice.mark: n for n, choice in listing.items()}
    letters = several(one_of(places))
    fields = {"reason": TEXT, "order": letters, "other_order": letters}
    names = ("order", "other_order")

    def fault(said: dict[str, Any]) -> str:
        whole = all(sorted(said[name]) in ([], sorted(places)) for name in names)
        return "" if whole else "Its order doesn't name each step once."

    said = interview.ask(prompts.ORDER, fields, list(listing.values()), fault=fault)
    orders = [tuple(places[mark] for mark in said[name]) for name in names]
    return list(dict.fromkeys(filter(None, orders))), _joined([said["reason"]])


def judge_pairs(interview: Interview) -> None:
    opinion, key = interview.opinion, keyed_marks(interview.card, interview.front)
    first, reasons = _ask_pairs(interview, _listing(interview, letter))
    second, keyed = first, [{mark} for mark in key]
    if first != keyed:
        second, _ = _ask_pairs(interview, _listing(interview, letter, again=True))
    marks, doubted = list(key), []
    for index, (one, two) in enumerate(zip(first, second, strict=True)):
        extra = sorted(one & two - keyed[index])
        if rejected := key[index] not in one | two:
            opinion.no_answer |= not one and not two
            marks[index] = min(extra or one or two or keyed[index])
        else:
            opinion.defended += [(*key[:index], mark, *key[index + 1 :]) for mark in extra]
        doubted += [reasons[index]] if rejected or extra else []
    opinion.marks = () if opinion.no_answer else tuple(marks)
    opinion.reason, opinion.unsettled = _joined(doubted), first != keyed and not doubted


def _ask_pairs(interview: Interview, listing: Listing) -> tuple[list[set[int]], list[str]]:
    places = {choice.mark: n for n, choice in listing.items()}
    items = [item.mark for item in interview.front.items]
    fields = {"items": each(items, record(reason=TEXT, partners=several(one_of(places))))}
    said = interview.ask(prompts.MATCH, fields, list(listing.values()))["items"]
    partners = [{places[mark] for mark in said[item]["partners"]} for item in items]
    return partners, [said[item]["reason"] for item in items]


def _listing(interview: Interview, mark: Callable[[int], str], again: bool = False) -> Listing:
    """The second time, the choices are rotated and marked afresh.

    Where an option speaks of the others, each keeps its mark, and "all of the above" its place.
    """
    choices = dict(enumerate(interview.front.choices, 1))
    order, fixed_marks = list(choices), False
    if again:
        text = CardText(interview.card, Locale.of(interview.deck.language))
        fixed_marks = bool(text.options and (text.catch_alls or any(combined_options.check(text))))
        free = [n for n in order if n - 1 not in text.catch_alls]
        rotated = iter(free[len(free) // 2 :] + free[: len(free) // 2])
        order = [next(rotated) if n in free else n for n in order]
    return {
        n: Choice(mark(n if fixed_marks else place), choices[n].text)
        for place, n in enumerate(order, 1)
    }


def _rising(marks: set[int]) -> Marks:
    return tuple(sorted(marks))


def _joined(reasons: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(shortened(reason, 300) for reason in reasons)).strip()
