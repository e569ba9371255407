"""Markup as plain text, for places that can show no formatting."""

from deckc.markup import Run, has_marks, parse

_RAISED = dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True))
_LOWERED = dict(zip("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋", strict=True))


def readable(text: str) -> str:
    """Without marks, but 10³ does not become 103."""
    return "".join(map(_run, parse(text))) if has_marks(text) else text


def _run(run: Run) -> str:
    if not run.script:
        return run.text
    signs, mark = (_RAISED, "^") if run.script > 0 else (_LOWERED, "_")
    if set(run.text) <= signs.keys():
        return "".join(signs[character] for character in run.text)
    return mark + run.text
