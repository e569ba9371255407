"""Telling the letters and Roman numerals that form lists from those that only look like labels."""

import re
from collections.abc import Sequence

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import Token, asks, letter_value

_BARE_LETTER = re.compile(r"(?P<sign>[*✓✔]?)\s*(?P<letter>[A-HJa-h])\s+(?=[^\s=])")
_RUN = "ab(?:c(?:d(?:e(?:f(?:gh?)?)?)?)?)?|fghj"
_UNEVEN_RUN = "a-{0,2}b(?:-{0,2}(?:c|b(?=d))(?:-{0,2}[cd](?:-{0,2}[de](?:f(?:gh?)?)?)?)?)?|fghj"
_LONGEST_OPTION = 12  # lines
# Some tests letter every other question F, G, H, J, and some use P to S, or W to Z.
_OTHER_SERIES = "(?<![ae])fghjk?|(?<![ao])pqrs?|(?<![av])wxyz"


def find_bare_letters(tokens: list[Token]) -> None:
    """`A text` is an option only with `B text` right below it.

    Where several lists are like that, an option may run on, and a letter may be typed twice.
    """
    found = [
        _BARE_LETTER.match(token.rest.chars)
        if token.kind == "text" and not token.line.verbatim
        else None
        for token in tokens
    ]
    typed = "".join(
        match["letter"].lower() if match else "-" if _may_run_on(token) else " "
        for match, token in zip(found, tokens, strict=True)
    )
    is_usual = typed.count("abc") > 2
    for run in re.finditer(_UNEVEN_RUN if is_usual else _RUN, typed):
        for index in range(*run.span()):
            token, match = tokens[index], found[index]
            if not match:
                continue
            rest, value = token.rest[match.end() :], letter_value(match["letter"])
            tokens[index] = Token("letter", token.line, rest, value, "A", match["sign"])


def _may_run_on(token: Token) -> bool:
    return token.kind == "text" and not (asks(token) or token.rest.chars.endswith(":"))


def _find_other_series(tokens: list[Token]) -> None:
    """Count the options F, G, H, J from 1. A key names them by their own letters."""
    typed = "".join(token.letter[:1].lower() or " " for token in tokens)
    for run in re.finditer(_OTHER_SERIES, typed):
        for value, index in enumerate(range(*run.span()), 1):
            token = tokens[index]
            label = re.match(r"\W*\w\W\s*", token.line.text.chars)
            rest = (
                token.rest
                if token.kind == "letter" or not label
                else token.line.text[label.end() :]
            )
            tokens[index] = Token("letter", token.line, rest, value, "F)", token.sign)


def _find_option_q(tokens: list[Token]) -> None:
    """`Q.` is an option between `A.` or `P.` and `R.`, or as the last one after `O.` and `P.`"""
    typed = "".join(token.letter[:1].upper() or " " for token in tokens)
    for found in re.finditer("(?<=[AP])Q(?=R)|(?<=OP)Q(?!A)", typed):
        above, token = tokens[found.start() - 1], tokens[found.start()]
        if above.kind == "letter" and token.label.chars.strip()[1:] == above.shape[1:]:
            value = letter_value("q")
            tokens[found.start()] = token._replace(kind="letter", value=value, shape=above.shape)


def settle_letters(tokens: list[Token]) -> None:
    """Keep the letters that form lists. A lone `A:` is an answer, and `E. coli` is text."""
    _find_option_q(tokens)
    _find_other_series(tokens)
    listed: set[int] = set()
    for index, token in enumerate(tokens):
        if token.kind not in ("letter", "roman") or index in listed:
            continue
        run = _run_from(tokens, index) if token.value == 1 or token.line.word_list else [index]
        if len(run) > 1:
            listed.update(run)
            shift = token.value - 1  # Word's lettering may run on from the question before.
            for place, at in enumerate(run):
                value = tokens[at].value - shift
                if tokens[at].kind != token.kind:
                    value = letter_value(tokens[at].letter) - shift  # `i.` after `h.`
                value = value if value > 1 or not place else place + 1
                shape = "unsure" if shift else tokens[at].shape
                tokens[at] = tokens[at]._replace(kind=token.kind, value=value, shape=shape)
        elif token.kind == "letter" and _is_answer(tokens, index):
            tokens[index] = token._replace(kind="answer")
        elif _is_among_bullets(tokens, index):
            start = token.line.text.chars.index(token.sign) + 1
            tokens[index] = Token(
                "bullet", token.line, token.line.text[start:].strip(), sign=token.sign
            )
        else:
            tokens[index] = token.as_text()


def _is_among_bullets(tokens: list[Token], index: int) -> bool:
    """As `- C. Darwin` is, next to `- Mendel` or `- A. Einstein`."""
    sign = tokens[index].sign
    beside = [*tokens[max(index - 1, 0) : index], *tokens[index + 1 : index + 2]]
    return sign in ("o", *words.BULLETS) and any(token.sign == sign for token in beside)


def _is_answer(tokens: list[Token], index: int) -> bool:
    follows_q = index > 0 and tokens[index - 1].kind == "question"
    token = tokens[index]
    is_a = token.shape == "A:" or (follows_q and token.shape in ("A.", "A)"))
    return token.shape == "A1" or (token.value == 1 and is_a)


def _run_from(tokens: Sequence[Token], start: int) -> list[int]:
    run, first = [start], tokens[start]
    for index in range(start + 1, len(tokens)):
        token, due = tokens[index], first.value + len(run)
        if index - run[-1] > _LONGEST_OPTION or token.kind in ("question", "heading", "rule"):
            break
        if token.kind in ("number", "answer") and token.line.indent <= first.line.indent:
            break
        adjacent = index == run[-1] + 1
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.kind != first.kind:
            own = letter_value(token.letter)
            counts_on = own in (due, letter_value(tokens[run[-1]].letter) + 1) or (
                adjacent and following is not None and letter_value(following.letter) == own + 1
            )
            if token.kind == "roman" and first.kind == "letter" and own and counts_on:
                run.append(index)
            continue
        # text2qti lets every option be `a)`.
        all_a = (
            adjacent
            and tokens[run[-1]].value == 1
            and not (following and (following.kind, following.value) == ("letter", 2))
        )
        if (token.value == 1 and not (all_a and token.shape == "a)")) or (
            first.value > 1 and not adjacent
        ):
            break
        if following and following.kind == "letter" and following.value == 1 and token.value > 2:
            alike = following.shape == first.shape
            if alike and (token.line.gap or token.value != due or asks(token)):
                break  # The next question, which starts like `E. coli`.
        spaced = token.label.chars[-1:].isspace() or ")" in token.shape
        spaced |= adjacent and len(run) > 1 and not first.label.chars[-1:].isspace()
        # Word's lettering may go on from another question's after the A: `A. E. F. G.`
        runs_on = token.value == letter_value(tokens[run[-1]].letter) + 1 or (
            following is not None and letter_value(following.letter) == token.value + 1
        )
        is_near = token.value <= due + 2 or (adjacent and runs_on and token.shape[-1] in ".)")
        if token.value == due or (spaced and is_near and token.shape == first.shape):
            run.append(index)
    return run
