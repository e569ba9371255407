"""Finds LaTeX that would print, but not as its author meant: the `stray-latex` warning."""

import re
from collections.abc import Iterator

from deckc.latex.chemistry import doubtful_ions
from deckc.latex.extensions import without_extensions
from deckc.markup import parse

_COMMANDS = (
    "ce|SI|qty|d?frac|sqrt|times|cdot|div|pm|approx|vec|text|mathrm|circ|rightarrow|"
    "alpha|beta|gamma|[Dd]elta|theta|lambda|mu|pi|rho|[Oo]mega"
)
_OUTSIDE = re.compile(rf"\\\(.+?\\\)|\\\[.+?\\\]|\\(?:{_COMMANDS})(?![A-Za-z])")
_DOUBLED = re.compile(r"(?<![\\$])\$\$[^$]+\$\$")
_UNBRACED = re.compile(r"(?<!\\)(?:\^(?:[-+]?\d{2,}|[-+]\d+)|_(?:\d{2,}|[a-z]{3,}))")


def stray_latex(text: str) -> Iterator[tuple[str, str, str]]:
    """For each mistake: the text at fault, a message and a hint."""
    hint = "put one $ at each end of a formula, with no space just inside it"
    if doubled := _DOUBLED.search(text):
        yield doubled[0], "The outer dollar signs of `$$...$$` print as they are.", hint
    for run in parse(text.replace("\\\\", " ")):
        for typed, ion, count in doubtful_ions(run.text) if run.maths else ():
            message = f"In `{typed}`, the last digit is lowered, as a count of atoms."
            yield typed, message, f"write {ion} for that charge, or {count} if it is a count"
        found = (
            _UNBRACED.search(without_extensions(run.text))
            if run.maths
            else _OUTSIDE.search(run.text)
        )
        if found:
            culprit = found[0]
            if run.maths:
                message = f"In `{culprit}`, only `{culprit[1]}` is raised or lowered."
                yield culprit, message, f"write {culprit[0]}{{{culprit[1:]}}}"
            else:
                yield culprit, f"`{culprit}` is outside a formula, so it prints as typed.", hint
