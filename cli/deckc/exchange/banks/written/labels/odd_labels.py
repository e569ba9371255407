"""Labels of an author's own making, such as `D1.` or `A>`, which show by counting on."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from string import ascii_lowercase
from unicodedata import normalize

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import PROMPT, Token, asks, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.syntaxes.liascript import DOUBLE_BOX
from deckc.exchange.banks.written.text import OBJECT, Line, Text

_NUMBER = re.compile(
    r"(?P<before>\W{0,6}(?:[^\W\d]{1,9}\W{0,2}){0,2})(?P<value>\d{1,3})"
    r"(?P<after>[ºª]?[^\w\s¿\"“(\ufffc]{0,3}(?: [-=*#]{2,}$)?)(?:\s*(?=[^\W\d_a-z]|[¿\"“])|\s+|$)"
)
_NO_LABEL = re.compile(
    rf"(?i)\b(?:{words.COMMAND}|{words.SECTION}|{words.ANSWER}|fig|figure|table|diagram|graph"
    r"|picture|image|page|statement|passage|text|case|scenario|experiment|step|option|choice)\b"
)
_LETTER = re.compile(
    r"(?P<before>[<{]|o\s+|(?i:opt(?:ion)?|choice|answer)[ _]?|)(?P<value>[A-Ha-h])"
    r"(?P<after>-?[^\w\s='’+*(\ufffc]|(?<=\w\s\w)(?=\s))\s*(?=\S)"
)
_QUESTION = re.compile(r"(?:[-*] (?i:question):|Q[>=-](?![\w ]?\d))\s*(?=[A-Z¿][a-z ])")
_WORDS = {
    "Question: ": re.compile(r"(?:MCQ?|SA|TF)[.:]\s+(?=\S)"),
    "Answer: ": re.compile(r"KEY\s+(?![A-Z]{3})(?=\w)"),
}
_KEY_HEADING = re.compile(
    rf"(?i)(?:{words.KEY_HEADING}|markscheme)[\s:–—-]*(?:$|(?<=\W)(?=(?P<letter>(?-i:[A-H]))$))"
)
_TIGHT_WORDS = re.compile(r"\s1\.[^\W\d].*\s2\.[^\W\d]")
_TIGHT_VALUES = re.compile(r"[?:]\s+(1\.)\S+\s+(2\.)\S+(?:\s+(3\.)\S+)?(?:\s+(4\.)\S+)?$")
_TICK = "[*✓✔✅√]"
_LABEL = r"(?<!\w)[(\[]?[a-eA-E1-5][.):\]]"
_ROW = re.compile(rf"{_LABEL}.+{_LABEL}")
_LEADING_TICK = re.compile(rf"(?:^|\s\s|\t){_TICK} ?{_LABEL}|{_TICK} ?\(?[aA][.)]")
_TICK_BETWEEN = re.compile(
    rf"(?<=\S) ?{_TICK}(?P<tight>(?=\(?[b-eB-E][.)]))?(?=(?(tight)| {_LABEL}))"
)
_CIRCLED = re.compile(r"([①-⑨Ⓐ-Ⓗⓐ-ⓗ]) ?(?![,.])")
_ALONE = re.compile(r"\(?([A-Ha-h])[.)]?")
_LATE_LETTER = re.compile(r"[(\[]([W-Zw-z])[)\]]\s+")
_NUMBERED_BOX = re.compile(r"(\d)[.)]\s+(?=\[[ xX]?\]\s)")


def with_usual_labels(lines: Sequence[Line]) -> list[Line]:
    lines = _with_ticks_placed(_with_letters_joined(_without_circles(lines)))
    tokens = [tokenise(line) for line in lines]
    _mend_boxes(tokens)
    for index, token in enumerate(tokens):
        if not token.line.verbatim and (label := _QUESTION.match(token.line.text.chars)):
            _relabel(tokens, index, label.end(), "Question: ")
        elif token.line.text.chars == "?" and index and asks(tokens[index - 1]):
            _relabel(tokens, index, 1, "Answer:")
        elif token.line.heading and token.kind == "heading" and PROMPT.fullmatch(token.rest.chars):
            tokens[index] = tokenise(token.line._replace(heading=0))
    _mend_words(tokens)
    _mend_key_headings(tokens)
    _mend_tight_numbers(tokens)
    _mend_letters(tokens)
    _mend_numbers(tokens)
    return [token.line for token in tokens]


def _relabel(tokens: list[Token], index: int, end: int, label: str) -> None:
    tokens[index] = tokenise(tokens[index].line.relabelled(end, label))


def _without_circles(lines: Sequence[Line]) -> Sequence[Line]:
    """Where lists start with `①` or `Ⓐ`, those become `(1)` and `(A)`, in the answers too."""
    if not any(line.text.chars.startswith(("①", "Ⓐ", "ⓐ")) for line in lines):
        return lines
    result = []
    for line in lines:
        for circle in reversed([] if line.verbatim else list(_CIRCLED.finditer(line.text.chars))):
            rest = line._replace(text=line.text[circle.start() :])
            label = f"({normalize('NFKC', circle[1])})" + " " * bool(rest.text[len(circle[0]) :])
            parts = line.text[: circle.start()], rest.relabelled(len(circle[0]), label).text
            line = line._replace(text=Text.join(parts))
        result.append(line)
    return result


def _with_letters_joined(lines: Sequence[Line]) -> list[Line]:
    """Copied from a table or a web page, each option's letter has a line of its own."""
    found = [None if line.verbatim else _ALONE.fullmatch(line.text.chars) for line in lines]
    shapes = "".join(
        match[1].lower() if match else "?" if line.text.chars[-1:] in f"?{OBJECT}" else "-"
        for match, line in zip(found, lines, strict=True)
    )
    joined = list(lines)
    for run in reversed(list(re.finditer("a-(?:[b-h]-){2,}", shapes))):
        letters = run[0][::2]
        if ascii_lowercase.startswith("".join(sorted(letters))):
            joined[run.start() : run.end()] = [
                lines[n + 1]
                .relabelled(0, f"{lines[n].text.chars.strip('().')}) ")
                ._replace(gap=lines[n].gap)
                for n in range(*run.span(), 2)
            ]
    return joined


def _with_ticks_placed(lines: list[Line]) -> list[Line]:
    """In `a) Argon ✓ b) Neon`, the tick is the first option's, unless the file's ticks lead.

    A second space after it keeps it from the next label.
    """
    rows = [line.text.chars for line in lines if _ROW.search(line.text.chars)]
    leading = sum(bool(_LEADING_TICK.search(row)) for row in rows)
    if leading > sum(bool(re.search(f"{_TICK}$", row)) for row in rows):
        return lines
    # A tick that touches a label is that label's, unless the file's other ticks all end a line.
    trailing = sum(bool(re.search(f"[^*]{_TICK}$", line.text.chars[-2:])) for line in lines)
    all_trail = trailing > 2 and not any(_LEADING_TICK.match(line.text.chars) for line in lines)
    placed = []
    for line in lines:
        for tick in reversed(
            [] if line.verbatim else list(_TICK_BETWEEN.finditer(line.text.chars))
        ):
            before = line.text[: tick.end()]
            if re.search(_LABEL, before.chars) and (tick["tight"] is None or all_trail):
                after = line.text[tick.end() :].strip()
                line = line._replace(text=Text.join([before, after], "  "))
        placed.append(line)
    return placed


def _mend_boxes(tokens: list[Token]) -> None:
    """Check boxes may be doubled, as in LiaScript, or numbered anew for each question."""
    # Among `(W)`, `(Y)` and `(Z)`, an `(X)` is no ticked box.
    letters = {n: m for n, t in enumerate(tokens) if (m := _LATE_LETTER.match(t.line.text.chars))}
    if len({match[1].upper() for match in letters.values()}) > 2:
        for index, match in letters.items():
            _relabel(tokens, index, match.end(), f"{match[1]}) ")
    for index, token in enumerate(tokens):
        if not token.line.verbatim and (box := DOUBLE_BOX.match(token.line.text.chars)):
            _relabel(tokens, index, box.end(), f"- [{box[1]}] ")
    found = {n: m for n, t in enumerate(tokens) if (m := _NUMBERED_BOX.match(t.line.text.chars))}
    if sum(match[1] == "1" for match in found.values()) > 1:
        for index, match in found.items():
            _relabel(tokens, index, match.end(), "- ")


def _mend_letters(tokens: list[Token]) -> None:
    found = [
        _LETTER.match(token.line.text.chars)
        if token.kind == "text" and not token.line.verbatim
        else None
        for token in tokens
    ]
    runs = []
    for shape, group in groupby(
        enumerate(found), lambda each: each[1] and each[1].group("before", "after")
    ):
        run = [(index, match) for index, match in group if match]
        letters = "".join(match["value"].lower() for _, match in run)
        if shape and len(run) > 1 and ascii_lowercase.startswith(letters):
            runs.append(run)
    usual = sum((token.kind, token.value) == ("letter", 1) for token in tokens)
    if sum(len(run) > 2 for run in runs) > max(usual, 1):
        for index, match in (each for run in runs for each in run):
            _relabel(tokens, index, match.end(), f"{match['value']}) ")


def _mend_numbers(tokens: list[Token]) -> None:
    series: dict[str, list[tuple[int, re.Match[str]]]] = {}
    for index, token in enumerate(tokens):
        is_free = token.kind in ("text", "heading", "question") and not token.value
        match = _NUMBER.match(token.line.text.chars) if is_free else None
        if match and (match["before"] or match["after"]) and not token.line.verbatim:
            series.setdefault(match["before"].casefold(), []).append((index, match))
    for before, found in series.items():
        values = [int(match["value"]) for _, match in found]
        steps = sum(b in (a + 1, 1) for a, b in pairwise([0, *values]))
        if max(values) < 3 or values[0] != 1 or steps < len(values) * 0.8:
            continue
        spans = pairwise([*(index for index, _ in found), len(tokens)])
        questions = sum(_is_one_question(tokens, start, end) for start, end in spans)
        if questions >= len(found) * 0.7 and not _NO_LABEL.search(before):
            for index, match in found:
                _relabel(tokens, index, match.end(), f"Q{int(match['value'])}. ")


def _is_one_question(tokens: Sequence[Token], start: int, end: int) -> bool:
    """Whether the lines ask once, and have no label of the usual kind above or among them."""
    if start and tokens[start - 1].kind == "question":
        return False
    below = [token for token in tokens[start + 1 : end] if token.kind not in ("text", "clutter")]
    if not below:
        return holds_a_task(tokens[start].rest.chars) and end - start < 8
    lists = sum((token.kind, token.value) == ("letter", 1) for token in below)
    is_listed = below[0].kind == "bullet" and (asks(tokens[start]) or below[0].sign.endswith("]"))
    return lists < 2 and (below[0].kind in ("letter", "answer") or is_listed)


def _mend_words(tokens: list[Token]) -> None:
    """A question's kind may stand for its number, and `KEY` without a colon before each answer."""
    is_numbered = any(token.kind in ("number", "question") for token in tokens)
    for label, pattern in _WORDS.items():
        plain = ((n, t) for n, t in enumerate(tokens) if t.kind == "text" and not t.line.verbatim)
        found = {n: match for n, token in plain if (match := pattern.match(token.rest.chars))}
        if len(found) > 1 and not (is_numbered and label == "Question: "):
            for index, match in found.items():
                _relabel(tokens, index, match.end(), label)


def _mend_key_headings(tokens: list[Token]) -> None:
    """A heading such as `Mark scheme` is an answer's label, where each question has its own."""
    found = {
        index: match
        for index, token in enumerate(tokens)
        if token.kind in ("text", "heading") and not token.line.verbatim
        if (match := _KEY_HEADING.match(token.line.text.chars))
    }
    below = (tokens[n + 1] for n, m in found.items() if not m["letter"] and n + 1 < len(tokens))
    letters = sum(bool(_ALONE.fullmatch(token.line.text.chars)) for token in below)
    letters += sum(bool(match["letter"]) for match in found.values())
    for index, match in found.items() if letters >= max(len(found) * 0.4, 2) else ():
        if match["letter"] or all(t.value != 1 for t in tokens[index + 1 : index + 2]):
            line = tokens[index].line._replace(heading=0)
            tokens[index] = tokenise(
                line.relabelled(match.end(), "Answer: " if match["letter"] else "Answer:")
            )


def _mend_tight_numbers(tokens: list[Token]) -> None:
    """Where other options are typed `1.Iron 2.Neon`, `1.30 2.60` are the options 30 and 60."""
    if sum(bool(_TIGHT_WORDS.search(token.rest.chars)) for token in tokens) < 2:
        return
    for index, line in enumerate([token.line for token in tokens]):
        if row := _TIGHT_VALUES.search(line.text.chars):
            cuts = [0, *(row.end(n) for n in range(1, 5) if row[n]), None]
            text = Text.join((line.text[start:end] for start, end in pairwise(cuts)), " ")
            tokens[index] = tokenise(line._replace(text=text))
