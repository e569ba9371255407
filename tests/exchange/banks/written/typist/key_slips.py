"""Slips in how the key is given: in one answer line, or in one entry of the list at the end."""

import re

from tests.exchange.banks.written.typist.choices import ANSWER_LINES, SIGNS
from tests.exchange.banks.written.typist.files import LOOKS
from tests.exchange.banks.written.typist.sheet import runs_of

ANSWER_SLIPS = (
    *("Answer:{L}", "Answer : {L}", "Answer {L}", "answer: {l}", "Ans {L}", "Ans:- {L}"),
    *("Answer; {L}", "Answer: ({L})", "Answer: option {L}", "Answer: {L}.", "Answe: {L}"),
    *("Answer:\n{L}", "Answer:: {L}", "Answer-{L}", "Ans.{l}", "Answers: {L}", "Answer, {L}"),
    *("Answer: {L} {text}", "Answer: {L}){text}", "Answer: Answer: {L}", "Correct answer {L}"),
    *("Answer: {L} (see page 12)", "Answer is {L}", "nswer: {L}", "Answer: ({l}"),
)
ENTRY_SLIPS = ("{n} {L}", "{n}.{L}", "{n}) {L}", "{n}. {l}", "{n}, {L}", "{n}. ({L})", "{n}{L}")


def other_answer(sheet, chance, _):
    if sheet.habits["key"] not in ANSWER_LINES or not sheet.is_plain:
        return None
    form, key = chance.choice((*ANSWER_LINES, *ANSWER_SLIPS)), sheet.known.key
    lines = form.format(L=chr(64 + key), l=chr(96 + key), text=sheet.known.options[key - 1])
    at = sheet.option(len(sheet.known.options) + 1)[0]
    del sheet.blocks[at]
    sheet.insert(at, *lines.split("\n"))
    return form


def other_key(sheet, chance, _):
    """One question has no key, or has it in another way."""
    key = chance.choice(("none", "none", "none", *SIGNS[2:], ANSWER_LINES[0]))
    if sheet.habits["key"] not in (*ANSWER_LINES, *SIGNS, *LOOKS) or not sheet.is_plain:
        return None
    sheet.retype(key=key)
    sheet.known = sheet.known._replace(key=0) if key == "none" else sheet.known
    return key


def partial_look(sheet, chance, _):
    name = chance.choice(("label", "text", "text", "all but the end"))
    if sheet.habits["key"] not in LOOKS or not sheet.has_typed_letters:
        return None
    at, n = sheet.option(sheet.known.key)
    runs = runs_of(sheet.blocks[at])
    text, look = runs[n]
    label, space, rest = re.match(r"(\W?\w[.):\]]?)(\s*)(.*)", text).groups()
    if name == "all but the end" and not (len(rest) > 5 and rest[-2:].isalpha()):
        return None
    runs[n : n + 1] = {
        "label": [(label, look), (space + rest, "")],
        "text": [(label + space, ""), (rest, look)],
        "all but the end": [(text[:-1], look), (text[-1], "")],
    }[name]
    return name


def odd_entry(sheet, chance, _):
    form = chance.choice(ENTRY_SLIPS)
    if sheet.habits["key"] != "list":
        return None
    key = sheet.known.key
    sheet.entry[0] = form.format(n=sheet.number, L=chr(64 + key), l=chr(96 + key)), ""
    return form
