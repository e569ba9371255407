"""What a paragraph shows beyond its characters: blanks, signs in symbol fonts, and its label."""

import re

from deckc.exchange.banks.written.labels.parts import is_task
from deckc.exchange.banks.written.labels.tokens import tokenise
from deckc.exchange.banks.written.text import OBJECT, Line, Style, Text
from deckc.symbol_fonts import in_font

_WINGDINGS_BOXES = str.maketrans("\uf06f\uf0a8\uf071\uf0fd\uf0fe\uf078", "☐☐☐☒☑☒")
_BLANK = re.compile(
    r"(?:\t|[ \xa0]{2})[\t \xa0]*(?:(\w[^\t\n]{0,30}?)(?:\t|[ \xa0]{2})[\t \xa0]*)?"
)
_BESIDE_A_WORD = re.compile(
    rf"(?<={OBJECT})(?!th\b|st\b|[nr]d\b)(?=[a-z]{{2}})|(?<=[a-z]{{2}})(?={OBJECT})"
)
_LABELS = ("question", "number", "letter")


def with_blanks(text: Text) -> Text:
    """Underlined tabs and spaces are a blank, which may hold an answer. They become underscores."""
    marks = "".join("_" if style.underline else " " for style in text.styles)
    for run in reversed(list(re.finditer("_+", marks))):
        if blank := _BLANK.fullmatch(text.chars, *run.span()):
            filling = text[slice(*blank.span(1))] if blank[1] else Text()
            line = Text.join([Text("____"), filling, Text("____")])
            before, after = text[: run.start()], text[run.end() :]
            text = Text.join(
                [
                    before,
                    Text(" " * before.chars[-1:].isalnum()),
                    line,
                    Text(" " * after.chars[:1].isalpha()),
                    after,
                ]
            )
    return text


def with_formulas_apart(text: Text) -> Text:
    """An equation has a margin of its own, so authors type no space between it and a word."""
    for match in (
        reversed(list(_BESIDE_A_WORD.finditer(text.chars))) if OBJECT in text.chars else ()
    ):
        at = match.start()
        formula = text.styles[at if text.chars[at] == OBJECT else at - 1].latex
        if formula and not formula.startswith(("{}", "^", "_")):
            text = Text.join([text[:at], text[at:]], " ")
    return text


def shown_in(typed: str, font: str, style: Style) -> Text:
    if font.lower() == "wingdings" and (box := typed.translate(_WINGDINGS_BOXES)) != typed:
        return Text.of(box, style)
    shown = in_font(typed, font)
    if shown is not None and re.search("[\uf020-\uf0ff]", shown):
        shown = in_font(shown, "Symbol") if len(typed.strip()) == 1 else None
    if shown is None:
        return Text.of(OBJECT, Style(lost=f"a sign in the font {font or 'Symbol'}"))
    style = style._replace(lost="") if shown.isspace() else style
    return Text.of(re.sub("[\u200b\ufeff\ufffc\uec02\uec03]", "", shown), style)


def with_label(line: Line, shown: Text, word_list: str, is_apart: bool, in_key: bool) -> Line:
    """Put Word's label before the text, unless the author has typed one as well.

    `is_apart` says that the next paragraph is no item of the same list. `in_key` says that a key's
    heading stands above, so that `(a) Neon` is an answer and no option.
    """
    typed, label = tokenise(line), shown.chars
    automatic = tokenise(line._replace(text=Text(f"{label} x")))
    same = typed.kind == automatic.kind and typed.value == automatic.value
    spaced = typed.label.chars[-1:].isspace()
    is_own = ")" in typed.shape and not re.match(r"(?i)(?:and|or|&)\s|,", typed.rest.chars)
    if automatic.kind == "number" and (typed.kind, typed.value) == ("letter", 1):
        # `1. (a) Name the gas.` is a question's number and its first part.
        leads_in = is_apart and not re.search(r"\s\(?[bB][.)]", typed.rest.chars)
        leads_in &= len(typed.rest.chars.split()) > 4
        is_own &= not (leads_in or is_task(typed) or re.match(r"\(?i\)", typed.rest.chars))
    is_own &= not (in_key and automatic.kind == "number" != typed.kind)
    # A bullet stays before a letter, which may be an initial: `C. Darwin`.
    is_initial = label == "•" and typed.shape == "A." and not typed.sign
    if typed.kind in _LABELS and not is_initial and (label == "•" or (same and spaced) or is_own):
        return line
    if typed.kind == "bullet" and label == "•" and typed.sign != "+":
        return line
    if automatic.kind == "letter" and re.search(
        r"(?i)^(?:(?!\ba[.)]).)+(?:\t|\s\s)\(?b[.)]\s", line.text.chars
    ):
        # The other options are typed on the same line, whatever Word's count has come to.
        label = re.sub("[a-z]", "a", re.sub("[A-Z]", "A", label))
    return line._replace(
        text=Text.join([Text(label, shown.styles), line.text], " "), word_list=word_list
    )
