"""The slips that only a word processor allows: in its own numbering, and in formatting."""

import re

from tests.exchange.banks.written.typist.files import LOOKS, Listed
from tests.exchange.banks.written.typist.sheet import runs_of


def stray_look(sheet, chance, _):
    """Formatting that marks no key: it spills over from its neighbour, or stresses a word."""
    name = chance.choice(("space", "stop", "word", "all labels", "all options", "stem"))
    key, count = sheet.habits["key"], len(sheet.known.options)
    if sheet.habits["medium"] != "docx" or not sheet.is_plain:
        return None
    look = key if key in LOOKS else "bold"
    wrong = chance.choice([n for n in range(1, count + 1) if n != sheet.known.key])
    lines = [runs_of(sheet.blocks[sheet.option(n)[0]]) for n in range(1, count + 1)]
    runs, text = lines[wrong - 1], lines[wrong - 1][0][0]
    if name == "space":
        runs.append((" ", look))
    elif name == "stop":
        runs[:] = [(text.removesuffix("."), ""), (".", look)]
    elif name == "word" and (found := re.fullmatch(r"(.{12,} )([a-z]+)( .{8,})", text)):
        runs[:] = [(found[1], ""), (found[2], "bold"), (found[3], "")]
    elif name == "all labels" and sheet.has_typed_letters:
        for each in lines:
            (text, own), cut = each[0], re.match(r"\W*\w\W?", each[0][0]).end()
            each[:] = [(text[:cut], own or "bold"), (text[cut:], own)]
    elif name == "all options" and key not in LOOKS:
        for each in lines:
            each[0] = each[0][0], "bold"
    elif name == "stem":
        runs_of(sheet.blocks[sheet.stem])[0] = sheet.text(sheet.stem), look
    else:
        return None
    return name


def automatic_labels(sheet, chance, _):
    """One line is typed among those that Word labels, or Word labels a line too many."""
    name = chance.choice(("last option", "all options", "twice", "empty", "answer"))
    if sheet.habits["number"] != "automatic" or sheet.habits["label"] != "automatic":
        return None
    places = [sheet.option(n)[0] for n in range(1, len(sheet.known.options) + 1)]
    level = sheet.blocks[places[0]].level
    labelled = {
        at: [(f"{chr(97 + n)}) {sheet.text(at)}", runs_of(sheet.blocks[at])[0][1])]
        for n, at in enumerate(places)
    }
    if name in ("last option", "all options", "twice"):
        for at in places[-1:] if name == "last option" else places:
            sheet.blocks[at] = Listed(labelled[at], level) if name == "twice" else labelled[at]
    elif name == "empty":
        sheet.blocks.insert(places[-1] + 1, Listed([], level))
    elif name == "answer" and sheet.habits["key"].lower().startswith(("ans", "correct")):
        at = sheet.option(len(places) + 1)[0]
        sheet.blocks[at] = Listed(sheet.blocks[at], level)
    else:
        return None
    return name


def soft_breaks(sheet, chance, _):
    """Several of a question's lines are one paragraph."""
    name = chance.choice(("options", "stem and options", "everything"))
    if sheet.habits["medium"] != "docx" or not (sheet.is_plain and sheet.has_typed_letters):
        return None
    start = sheet.option(1)[0] if name == "options" else sheet.stem
    end = sheet.end if name == "everything" else sheet.option(len(sheet.known.options))[0] + 1
    for block in sheet.blocks[start + 1 : end]:
        runs_of(sheet.blocks[start]).extend([("\n", ""), *block])
    del sheet.blocks[start + 1 : end]
    return name
