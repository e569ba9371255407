"""A card's text as the HTML that an LMS shows, with its tables, lists and formulas."""

from contextlib import suppress
from html import escape

from deckc.latex import BadFormula, standard_latex
from deckc.markup import Run, parse
from deckc.text_parts import BULLET, ItemList, Part, Table, split_parts


def as_html(markup: str) -> str:
    return "".join(map(_part, split_parts(markup)))


def _part(part: Part) -> str:
    if isinstance(part, Table):
        rows = (
            "".join(_cell(cell, "th" if part.head and not number else "td") for cell in row)
            for number, row in enumerate(part.rows)
        )
        return f'<table border="1">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'
    if isinstance(part, ItemList):
        # The options may refer to the markers, so those stay as typed, and no browser counts.
        lines = (
            f'<div style="margin-left: {2 * level}em">{"-" if marker == BULLET else marker} '
            f"{_inline(text)}</div>"
            for marker, text, level in part.items
        )
        return "".join(lines)
    return _inline(part)


def _cell(markup: str, tag: str) -> str:
    return f"<{tag}>{_inline(markup)}</{tag}>"


def _inline(markup: str) -> str:
    return "".join(map(_run, parse(markup)))


def _run(run: Run) -> str:
    text = run.text
    if run.maths:
        # Few LMSs know \ce or \SI. A formula that can't be read goes as it was typed.
        with suppress(BadFormula):
            text = standard_latex(text)
    text = escape(text, quote=False).replace("\n", "<br>")
    text = rf"\({text}\)" if run.maths else text
    tags = {"sup": run.script > 0, "sub": run.script < 0, "i": run.italic, "b": run.bold}
    for tag in filter(tags.get, tags):
        text = f"<{tag}>{text}</{tag}>"
    return text
