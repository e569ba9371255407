"""What a QTI item's response processing gives for each answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from deckc.scalars import number

_BOUNDS = {"vargte": "at least", "vargt": "more than", "varlte": "at most", "varlt": "less than"}


class Rule(NamedTuple):
    values: list[str]
    """The options' idents, or the typed answers, that it applies to."""
    bounds: dict[str, str]
    credit: float
    feedback: list[str]
    always: bool
    responses: list[str]
    """The ident of the response that each of `values` is for."""
    any_value: bool
    """Whether one of `values` is enough."""

    def answers(self, numeric: bool) -> list[str]:
        """The accepted answers and ranges, worded for the back of a card."""
        values = [_short(value) if numeric else value for value in self.values]
        limits = [_short(self.bounds[tag]) for tag in _BOUNDS if tag in self.bounds]
        if len(limits) == 2:
            span = " to ".join(dict.fromkeys(limits))
        else:
            span = ", ".join(f"{_BOUNDS[tag]} {_short(v)}" for tag, v in self.bounds.items())
        if not span or span in values:
            return values
        return [f"{value} ({span})" for value in values] or [span]


def rules(item: Element) -> list[Rule]:
    found: list[Rule] = []
    for condition in item.iter("respcondition"):
        tests = [test for each in condition.iterfind("conditionvar") for test in _tests(each)]
        equal = [test for test in tests if test.tag in ("varequal", "varsubstring")]
        values = [(test.text or "").strip() for test in equal]
        bounds = {test.tag: (test.text or "").strip() for test in tests if test.tag in _BOUNDS}
        credit = max(map(_credit, condition.iterfind("setvar")), default=0)
        feedback = [each.get("linkrefid", "") for each in condition.iterfind("displayfeedback")]
        # After a right answer has ended the processing, `other` means any wrong one.
        always = [t.tag for t in tests] == ["other"] and not any(rule.credit for rule in found)
        responses = [test.get("respident", "") for test in equal]
        either = condition.find("conditionvar/or/varequal[2]") is not None
        found.append(Rule(values, bounds, credit, feedback, always, responses, either))
    return found


def _tests(element: Element) -> Iterator[Element]:
    """The tests that an answer must pass, and not those that it must fail."""
    for child in element:
        if child.tag in ("and", "or"):
            yield from _tests(child)
        elif child.tag != "not":
            yield child


def _credit(setting: Element) -> float:
    name, typed = setting.get("varname", setting.get("variablename", "")), setting.text or ""
    counts_faults = re.search("incorrect|wrong", name, re.I)
    if setting.get("action", "Set") not in ("Set", "Add") or counts_faults:
        return 0
    return 100 if typed.strip() == "SCORE.max" else number(typed.strip()) or 0


def _short(value: str) -> str:
    """Drop the `.0` that Canvas adds to whole numbers."""
    return value.removesuffix(".0")
